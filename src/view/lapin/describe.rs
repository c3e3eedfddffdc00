//! A garden in sentences, for screen readers. It has no drawing, and no symbol that would be skipped.

use super::{steering, verdict};
use crate::language::Language;
use crate::lapin::steering::Stretch;
use crate::lapin::{Cell, Mirror, Occupant, Route};
use crate::table::run::Run;
use crate::view::Message;
use crate::view::text::listed;
use crate::view::words::say;

pub fn describe(language: Language, run: &Run) -> Message {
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
            lines.extend(verdict::lines(language, run, shot));
        }
        None if run.route.is_empty() => {}
        None => {
            lines.push(say!(language, "describe-mirrors", mirrors = mirrors(language, &run.route)))
        }
    }
    if run.is_live() {
        let left = garden.mirrors() - run.route.len();
        lines.push(say!(language, "garden-mirrors", left = left, mirrors = garden.mirrors()) + ".");
        lines.push(steering::heading(language, &Stretch::after(garden, &run.route)));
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
