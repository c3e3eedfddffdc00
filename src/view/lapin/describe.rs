//! A garden in sentences, for screen readers. It has no drawing, and no symbol that would be skipped.

use super::{Steering, steering, verdict};
use crate::language::Language;
use crate::lapin::steering::{MOST_CELLS_FOR_BUTTONS, Stretch};
use crate::lapin::{Cell, Mirror, Occupant, Route, start_jet};
use crate::table::run::Run;
use crate::view::Message;
use crate::view::text::listed;
use crate::view::words::say;

pub fn describe(language: Language, run: &Run, draws_its_line: bool) -> Message {
    let garden = &run.puzzle.garden;
    let size = garden.size();
    let mut lines =
        vec![say!(language, "describe-size", rows = size.rows(), columns = size.columns())];
    for row in 1..=size.rows() {
        let piece = |column| {
            Some(match garden.occupant(Cell::new(row, column))? {
                Occupant::Rabbit => say!(language, "describe-rabbit", column = column),
                Occupant::Statue(statue) => {
                    say!(language, "describe-statue", value = statue.value(), column = column)
                }
            })
        };
        let pieces: Vec<String> = (1..=size.columns()).filter_map(piece).collect();
        if !pieces.is_empty() {
            lines.push(say!(
                language,
                "describe-row",
                row = row,
                pieces = listed(language, &pieces)
            ));
        }
    }
    match &run.shot {
        Some(shot) => {
            lines.push(say!(language, "describe-shot", mirrors = mirrors(language, shot)));
            lines.extend(verdict::lines(language, run));
        }
        None if run.route.is_empty() => {}
        None => {
            lines.push(say!(language, "describe-mirrors", mirrors = mirrors(language, &run.route)))
        }
    }
    if run.is_live() {
        let line = draws_its_line.then(|| start_jet(garden, &run.route));
        lines.push(verdict::progress(language, &run.puzzle, &run.route, line.as_ref()));
        lines.push(steering::heading(language, &Stretch::after(garden, &run.route)));
        let letter = |(cell, letter): (Cell, char)| {
            say!(
                language,
                "describe-letter",
                letter = letter.to_string(),
                row = cell.row,
                column = cell.column
            )
        };
        // A longer list of cells would not fit in a message. The cells that are left out can still be typed.
        let letters = Steering::after(garden, &run.route, line.as_ref()).letters;
        lines.extend(letters.into_iter().take(MOST_CELLS_FOR_BUTTONS).map(letter));
    }
    lines.join("\n").into()
}

fn mirrors(language: Language, route: &Route) -> String {
    let mirror = |(cell, mirror): (Cell, Mirror)| {
        let key = if mirror == Mirror::Slash { "describe-slash" } else { "describe-backslash" };
        say!(language, key, row = cell.row, column = cell.column)
    };
    route.mirrors().map(mirror).collect::<Vec<_>>().join("; ")
}
