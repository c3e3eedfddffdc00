//! Hints in words: the clue that the first one gives, and the step that each later one points to.

use super::Steering;
use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::jet::first_rabbit;
use crate::lapin::twist::{Clue, Twist, heading_at_the_rabbit, toll};
use crate::lapin::{Heading, Route, start_jet};
use crate::table::run::{Advice, Run};
use crate::view::text::listed;
use crate::view::words::say;

pub fn lines(language: Language, run: &Run, steering: &Steering) -> Vec<String> {
    let clue = run.clue.and_then(|clue| match clue {
        Clue::Twist(named) => Some(twist(language, &run.puzzle, named)),
        Clue::FirstRabbit => {
            let Puzzle { garden, best, .. } = &run.puzzle;
            let first = first_rabbit(garden, &start_jet(garden, &best.route).path)?;
            Some(say!(language, "hint-first-rabbit", row = first.row, column = first.column))
        }
    });
    let advice = run.advice().map(|next| advice(language, next, steering));
    clue.into_iter().chain(advice).collect()
}

fn advice(language: Language, advice: Advice, steering: &Steering) -> String {
    match advice {
        Advice::Undo => say!(language, "hint-undo"),
        Advice::Fire => say!(language, "hint-fire"),
        Advice::Place(cell, mirror) => match steering.label_of(cell, mirror) {
            Some(label) => {
                say!(language, "hint-steer", label = label, row = cell.row, column = cell.column)
            }
            // A very large garden has more cells than letters.
            None => {
                let typed = Route::from_iter([(cell, mirror)]).to_string();
                say!(language, "hint-type", typed = typed)
            }
        },
    }
}

/// Names a twist, and gives no mirror away.
fn twist(language: Language, puzzle: &Puzzle, twist: Twist) -> String {
    let Puzzle { garden, best, .. } = puzzle;
    match twist {
        Twist::Toll => {
            let mut statues = toll(garden, &best.route);
            // In the route's own order, the statues would say where the route goes.
            statues.sort();
            let values = Vec::from_iter(statues.iter().map(|statue| statue.value().to_string()));
            say!(language, "hint-toll", count = values.len(), values = listed(language, &values))
        }
        Twist::Backwards => match heading_at_the_rabbit(garden, &best.route) {
            Some(Heading::Left) => say!(language, "hint-from-the-right"),
            _ => say!(language, "hint-from-below"),
        },
        Twist::BothFaces => say!(language, "hint-both-faces"),
        Twist::Tangle => say!(language, "hint-tangle"),
        Twist::OneShort => say!(language, "hint-one-short"),
    }
}
