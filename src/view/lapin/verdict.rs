//! How a route is doing, and what a shot came to.

use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::{Jet, Outcome, Route, Score, Statue, start_jet};
use crate::table::run::Run;
use crate::view::text::{decimal, listed, stopwatch};
use crate::view::words::say;

/// The target, what the `line` would hit once it has a mirror, and the mirrors left.
pub fn progress(language: Language, puzzle: &Puzzle, route: &Route, line: Option<&Jet>) -> String {
    let Puzzle { garden, best, .. } = puzzle;
    let target = if best.proven { "garden-target" } else { "garden-target-found" };
    let mut parts = vec![say!(
        language,
        target,
        statues = say!(language, "garden-statues", damage = best.damage)
    )];
    let steered = line.filter(|_| !route.is_empty());
    parts.extend(
        steered.map(|line| say!(language, "garden-would-hit", damage = line.damage(garden))),
    );
    parts.push(say!(language, "garden-mirrors", left = garden.mirrors() - route.len()));
    parts.join(" · ")
}

/// What the last shot came to, if there is one.
pub fn lines(language: Language, run: &Run) -> Vec<String> {
    let Some(shot) = &run.shot else { return Vec::new() };
    if let Some(Win { heading, costs, score, .. }) = Win::of(language, run) {
        return [heading].into_iter().chain(costs).chain([score]).collect();
    }
    let jet = start_jet(&run.puzzle.garden, shot);
    let mut sentences = vec![mishap(language, &jet.outcome)];
    sentences.extend(
        jet.is_crossed().then(|| say!(language, "garden-lost", score = Score::CROSSED.to_string())),
    );
    vec![sentences.join(" ")]
}

pub struct Win {
    pub heading: String,
    /// How the win differs from a perfect one.
    pub costs: Vec<String>,
    pub score: String,
    /// How the score was worked out, if that explains why it is not the best.
    pub formula: Option<String>,
}

impl Win {
    pub fn of(language: Language, run: &Run) -> Option<Self> {
        let Run { puzzle, attempts, .. } = run;
        let shot = run.shot.as_ref()?;
        let Outcome::Won { statues_hit } = start_jet(&puzzle.garden, shot).outcome else {
            return None;
        };
        let score = run.score()?;
        let damage = Statue::damage(&statues_hit);
        let heading = if run.is_perfect() { "garden-perfect" } else { "garden-won" };
        let mut costs = Vec::new();
        costs.extend((*attempts > 1).then(|| say!(language, "garden-won-at", attempt = *attempts)));
        costs.extend(
            (damage > puzzle.best.damage).then(|| comparison(language, puzzle, shot, &statues_hit)),
        );
        let (rows, columns) = puzzle.garden.size().into();
        let formula = format!("({rows} + {columns} − {damage}) / ({attempts} × 0.1)");
        // Extra attempts raise a negative score, and then nothing was lost.
        let fell_short = score.points() < puzzle.best_score().points();
        Some(Self {
            heading: say!(language, heading, time = stopwatch(run.time_taken())),
            costs,
            score: say!(language, "garden-score", score = decimal(language, score)),
            formula: fell_short.then(|| decimal(language, formula)),
        })
    }
}

/// What the best route does better than a `shot` that won with more damage.
fn comparison(language: Language, puzzle: &Puzzle, shot: &Route, statues_hit: &[Statue]) -> String {
    let Puzzle { garden, best, .. } = puzzle;
    let also_hit_by_the_best = match start_jet(garden, &best.route).outcome {
        Outcome::Won { statues_hit } => statues_hit,
        _ => Vec::new(),
    };
    let spared = statues_hit.iter().filter(|statue| !also_hit_by_the_best.contains(statue));
    let spared = Vec::from_iter(spared.map(|statue| statue.value().to_string()));
    let compare = say!(
        language,
        if best.proven { "garden-compare" } else { "garden-compare-found" },
        mirrors = best.route.len(),
        yours = shot.len(),
        hits = say!(language, "garden-hits", damage = best.damage),
    );
    // A route that hits no statue needs no list of those that it spares.
    if best.damage == 0 {
        return compare;
    }
    let spares =
        say!(language, "garden-spares", count = spared.len(), values = listed(language, &spared));
    format!("{compare} {spares}")
}

/// Says what is wrong with a line that is about to be fired, and asks whether to.
pub fn warning(language: Language, line: &Jet) -> String {
    let fault = match line.outcome {
        // Only if another player has mended the line since Fire was pressed.
        Outcome::Won { .. } => String::new(),
        Outcome::Crossed { .. } => say!(language, "garden-will-cross"),
        Outcome::WrongExit { at } => {
            say!(language, "garden-will-stray", row = at.row, column = at.column)
        }
        Outcome::MissedRabbit => say!(language, "garden-will-miss"),
    };
    format!("{fault} {}", say!(language, "garden-confirm-fire")).trim_start().into()
}

/// What went wrong with a shot. Empty for a win.
pub fn mishap(language: Language, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Won { .. } => String::new(),
        Outcome::Crossed { at } => {
            say!(language, "garden-crossed", row = at.row, column = at.column)
        }
        Outcome::WrongExit { at } => {
            say!(language, "garden-wrong-exit", row = at.row, column = at.column)
        }
        Outcome::MissedRabbit => say!(language, "garden-missed-rabbit"),
    }
}
