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
    if let Some(Win { heading, costs, score }) = Win::of(language, run) {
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
    /// What kept the shot from the best score.
    pub costs: Vec<String>,
    /// The score, with its formula if that explains lost points.
    pub score: String,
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
        let mut win = Self {
            heading: say!(language, heading, time = stopwatch(run.time_taken())),
            costs: Vec::new(),
            score: say!(language, "garden-score", score = decimal(language, score)),
        };
        let lost = puzzle.best_score().points() - score.points();
        // Extra attempts raise a negative score, and then nothing was lost.
        if lost > 0.0 {
            let size = puzzle.garden.size();
            let sum = format!(
                " = ({} + {} − {damage}) / ({attempts} × 0.1)",
                size.rows(),
                size.columns()
            );
            win.score += &decimal(language, sum);
            let points = decimal(language, format!("{lost:.1}"));
            let causes = listed(language, &causes(language, run, &statues_hit));
            win.costs.push(say!(language, "garden-cost", costs = causes, points = points));
        }
        if damage > puzzle.best.damage {
            win.costs.push(say!(
                language,
                if puzzle.best.proven { "garden-compare" } else { "garden-compare-found" },
                mirrors = puzzle.best.route.len(),
                yours = shot.len(),
                hits = say!(language, "garden-hits", damage = puzzle.best.damage),
            ));
        }
        Some(win)
    }
}

fn causes(language: Language, run: &Run, statues_hit: &[Statue]) -> Vec<String> {
    let mut causes = Vec::new();
    if Statue::damage(statues_hit) > run.puzzle.best.damage {
        let values: Vec<String> =
            statues_hit.iter().map(|statue| statue.value().to_string()).collect();
        causes.push(say!(
            language,
            "garden-cost-statues",
            count = values.len(),
            values = listed(language, &values)
        ));
    }
    if run.attempts > 1 {
        causes.push(say!(language, "garden-cost-misses", count = run.attempts - 1));
    }
    causes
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
