//! How a route is doing, and what a shot came to.

use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::{Cell, Garden, Jet, Outcome, Route, Score, Statue, start_jet};
use crate::table::run::Run;
use crate::view::text::{decimal, listed, run_together, stopwatch};
use crate::view::words::say;

/// What a board counts in.
#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    /// The exercise's score.
    Score,
    /// A daily's or a race's points.
    Points,
}

impl Scoring {
    /// What a win with this damage would earn, at this attempt.
    pub(super) fn worth(self, language: Language, run: &Run, damage: u16, attempt: u32) -> String {
        match self {
            Self::Points => say!(language, "points", points = run.points_for(damage, attempt)),
            Self::Score => {
                let score = Score::for_damage(&run.puzzle.garden, damage, attempt);
                say!(language, "garden-worth-score", score = decimal(language, score))
            }
        }
    }
}

/// The least that the statues can cost, what the `line` costs once it has a mirror, and the mirrors left.
pub fn progress(language: Language, puzzle: &Puzzle, route: &Route, line: Option<&Jet>) -> String {
    let Puzzle { garden, best, .. } = puzzle;
    let cost = match line.filter(|_| !route.is_empty()) {
        Some(line) => {
            say!(language, "garden-target-so-far", damage = line.damage(garden), best = best.damage)
        }
        None if best.proven => say!(language, "garden-target", best = best.damage),
        None => say!(language, "garden-target-found", best = best.damage),
    };
    format!("{cost} · {}", say!(language, "garden-mirrors", left = garden.mirrors() - route.len()))
}

/// What the last shot came to, if there is one.
pub fn lines(language: Language, run: &Run, scoring: Scoring) -> Vec<String> {
    let Some(shot) = &run.shot else { return Vec::new() };
    if let Some(Win { heading, costs, score, .. }) = Win::of(language, run) {
        return [heading]
            .into_iter()
            .chain(costs)
            .chain((scoring == Scoring::Score).then_some(score))
            .collect();
    }
    let jet = start_jet(&run.puzzle.garden, shot);
    let mut sentences = vec![mishap(language, &run.puzzle.garden, &jet)];
    sentences.extend(jet.is_crossed().then(|| match scoring {
        Scoring::Score => say!(language, "garden-lost", score = Score::CROSSED.to_string()),
        Scoring::Points => say!(language, "garden-lost-run"),
    }));
    vec![run_together(language, &sentences)]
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
        let heading = match puzzle.garden.rabbits() {
            _ if run.is_perfect() => "garden-perfect",
            [_] => "garden-won",
            _ => "garden-won-both",
        };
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
    run_together(language, &[compare, spares])
}

/// Says what is wrong with a line that is about to be fired and what it would earn, and asks whether to fire it.
pub fn warning(language: Language, run: &Run, line: &Jet, scoring: Scoring) -> String {
    let worth =
        |damage, attempts_on| scoring.worth(language, run, damage, run.attempts + attempts_on);
    let after_a_miss =
        || say!(language, "garden-after-a-miss", worth = worth(run.puzzle.best.damage, 2));
    let mut sentences = match line.outcome {
        Outcome::Won { .. } => {
            let damage = line.damage(&run.puzzle.garden);
            vec![say!(language, "garden-will-cost", damage = damage, worth = worth(damage, 1))]
        }
        Outcome::Crossed { .. } => vec![say!(language, "garden-will-cross")],
        Outcome::WrongExit { at } => {
            vec![
                say!(language, "garden-will-stray", row = at.row, column = at.column),
                after_a_miss(),
            ]
        }
        Outcome::MissedRabbit => {
            vec![dry(language, &run.puzzle.garden, line, "garden-will-miss"), after_a_miss()]
        }
    };
    sentences.push(say!(language, "garden-confirm-fire"));
    run_together(language, &sentences)
}

/// What went wrong with a shot. Empty for a win.
pub fn mishap(language: Language, garden: &Garden, jet: &Jet) -> String {
    match jet.outcome {
        Outcome::Won { .. } => String::new(),
        Outcome::Crossed { at } => {
            say!(language, "garden-crossed", row = at.row, column = at.column)
        }
        Outcome::WrongExit { at } => {
            say!(language, "garden-wrong-exit", row = at.row, column = at.column)
        }
        Outcome::MissedRabbit => dry(language, garden, jet, "garden-missed-rabbit"),
    }
}

/// Says which of two rabbits the jet misses. A garden with one has the message under `key`.
pub fn dry(language: Language, garden: &Garden, jet: &Jet, key: &str) -> String {
    if garden.rabbits().len() == 1 {
        return say!(language, key);
    }
    let missed = |at: Cell| say!(language, "garden-dry-rabbit", row = at.row, column = at.column);
    run_together(language, &Vec::from_iter(jet.dry_rabbits(garden).map(missed)))
}
