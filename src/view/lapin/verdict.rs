//! What a shot came to.

use crate::language::Language;
use crate::lapin::{Outcome, Route, Score, Statue, start_jet};
use crate::table::run::Run;
use crate::view::text::{decimal, listed};
use crate::view::words::say;

pub fn lines(language: Language, run: &Run, shot: &Route) -> Vec<String> {
    let outcome = start_jet(&run.puzzle.garden, shot).outcome;
    match (&outcome, run.score()) {
        (Outcome::Won { statues_hit }, Some(score)) => win(language, run, shot, statues_hit, score),
        (Outcome::Crossed { .. }, _) => {
            let lost = say!(language, "garden-lost", score = Score::CROSSED.to_string());
            vec![format!("{} {lost}", mishap(language, &outcome))]
        }
        _ => vec![format!("{} {}", mishap(language, &outcome), say!(language, "garden-try-again"))],
    }
}

fn win(
    language: Language,
    run: &Run,
    shot: &Route,
    statues_hit: &[Statue],
    score: Score,
) -> Vec<String> {
    let Run { puzzle, attempts, .. } = run;
    let size = puzzle.garden.size();
    let damage = Statue::damage(statues_hit);
    let sum = format!("({} + {} − {damage}) / ({attempts} × 0.1)", size.rows(), size.columns());
    let won = say!(
        language,
        "garden-won",
        score = decimal(language, score),
        sum = decimal(language, sum)
    );
    if run.is_perfect() {
        return vec![say!(language, "garden-perfect"), won];
    }

    let mut lines = vec![won];
    let mut costs = Vec::new();
    if damage > puzzle.best.damage {
        let values: Vec<String> =
            statues_hit.iter().map(|statue| statue.value().to_string()).collect();
        costs.push(say!(
            language,
            "garden-cost-statues",
            count = values.len(),
            values = listed(language, &values)
        ));
    }
    if *attempts > 1 {
        costs.push(say!(language, "garden-cost-misses", count = attempts - 1));
    }
    let lost = puzzle.best_score().points() - score.points();
    // Extra attempts raise a negative score, and then nothing was lost.
    if lost > 0.0 {
        let points = decimal(language, format!("{lost:.1}"));
        lines.push(say!(
            language,
            "garden-cost",
            costs = listed(language, &costs),
            points = points
        ));
    }
    if damage > puzzle.best.damage {
        lines.push(say!(
            language,
            if puzzle.best.proven { "garden-compare" } else { "garden-compare-found" },
            mirrors = puzzle.best.route.len(),
            yours = shot.len(),
            hits = hits(language, puzzle.best.damage),
        ));
    }
    lines
}

/// What a route with this much damage does to the statues.
pub fn hits(language: Language, damage: u16) -> String {
    say!(language, "garden-hits", damage = damage)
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
