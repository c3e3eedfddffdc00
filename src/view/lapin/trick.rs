//! What was particular to a garden, for its last board.

use super::Drawing;
use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::jet::wets_the_far_one_first;
use crate::lapin::shortcut::Flaw;
use crate::lapin::twist::toll;
use crate::lapin::{Cell, start_jet};
use crate::view::text::listed;
use crate::view::words::say;

/// The most telling thing that the perfect route does. None for a garden that was not dealt by grade, since it may
/// have several perfect routes.
pub fn trick(language: Language, puzzle: &Puzzle) -> Option<String> {
    puzzle.grade()?;
    let at = |key, cell: Cell| say!(language, key, row = cell.row, column = cell.column);
    let Puzzle { garden, best, .. } = puzzle;
    let jet = start_jet(garden, &best.route);
    let statues =
        Vec::from_iter(toll(garden, &best.route).iter().map(|statue| statue.value().to_string()));
    Some(match (wets_the_far_one_first(garden, &jet.path), jet.mirror_met_twice()) {
        (true, Some(mirror)) => at("trick-far-first-and-twice", mirror),
        (true, None) => say!(language, "trick-far-first"),
        (false, Some(mirror)) => at("trick-used-twice", mirror),
        (false, None) if !statues.is_empty() => {
            say!(language, "trick-toll", count = statues.len(), values = listed(language, &statues))
        }
        (false, None) => {
            at("trick-turns-back", jet.path.iter().find(|(_, heading)| heading.goes_back())?.0)
        }
    })
}

/// The garden's shortcut, drawn with a mark where it fails, and why it does. None if the garden has none.
pub fn obvious_route(language: Language, puzzle: &Puzzle) -> Option<[String; 2]> {
    let shortcut = puzzle.shortcut()?;
    let (lacking, key) = match shortcut.flaw(&puzzle.garden) {
        Flaw::OneMirrorTooMany => {
            (shortcut.0.mirrors().last().map(|(cell, _)| cell), "obvious-one-more")
        }
        Flaw::Crosses(_) => (None, "obvious-crosses"),
    };
    Some([
        Drawing { lacking, ..Drawing::of_a_shot(&puzzle.garden, &shortcut.0) }.block(),
        say!(language, key),
    ])
}
