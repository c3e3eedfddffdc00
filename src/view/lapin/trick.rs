//! What was particular to a garden, in its own numbers, for its last board.

use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::shortcut::{Flaw, Shortcut};
use crate::lapin::twist::toll;
use crate::lapin::{Cell, start_jet};
use crate::view::words::say;

/// More sentences than this would not fit on a line or two of a phone.
const MOST_SENTENCES: usize = 2;

/// Why the short way fails, and what the perfect route does instead. None for a garden that was not dealt by
/// grade, since it may have several perfect routes.
pub fn trick(language: Language, puzzle: &Puzzle) -> Option<String> {
    puzzle.grade()?;
    let at = |key, cell: Cell| say!(language, key, row = cell.row, column = cell.column);
    let Puzzle { garden, best, .. } = puzzle;
    let jet = start_jet(garden, &best.route);
    let turns = Vec::from_iter(jet.path.iter().filter(|(cell, _)| best.route.at(*cell).is_some()));
    let times_met = |mirror| turns.iter().filter(|(cell, _)| *cell == mirror).count();
    let used_twice = turns.iter().find(|(cell, _)| times_met(*cell) > 1);
    let first_turn_back = turns.iter().find(|(_, heading)| heading.goes_back());

    let mut sentences =
        Vec::from_iter(puzzle.shortcut().map(|shortcut| match shortcut.flaw(garden) {
            Flaw::OneMirrorTooMany => say!(language, "trick-one-more", mirrors = shortcut.0.len()),
            Flaw::Crosses(cell) => at("trick-crosses", cell),
        }));
    sentences.extend(used_twice.map(|&&(cell, _)| at("trick-used-twice", cell)));
    sentences.extend(payment(language, puzzle));
    if sentences.is_empty() {
        sentences.extend(first_turn_back.map(|&&(cell, _)| at("trick-turns-back", cell)));
    }
    sentences.truncate(MOST_SENTENCES);
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// The statues that the perfect route hits, as a sum. None if it hits none.
fn payment(language: Language, puzzle: &Puzzle) -> Option<String> {
    let Puzzle { garden, best, .. } = puzzle;
    let values =
        Vec::from_iter(toll(garden, &best.route).iter().map(|statue| statue.value().to_string()));
    // Paying is what saves the mirror only if the short way would have paid less.
    let saves_a_mirror = |shortcut: &Shortcut| {
        shortcut.flaw(garden) == Flaw::OneMirrorTooMany
            && start_jet(garden, &shortcut.0).damage(garden) < best.damage
    };
    let key = if puzzle.shortcut().is_some_and(saves_a_mirror) {
        "trick-saves-one"
    } else {
        "trick-pays"
    };
    (!values.is_empty()).then(|| say!(language, key, toll = values.join(" + ")))
}
