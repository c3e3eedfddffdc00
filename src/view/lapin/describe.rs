//! A garden in sentences, for screen readers. It has no drawing, and no symbol that would be skipped.

use super::lesson::Lesson;
use super::{Scoring, Steering, hints, steering, trick, verdict};
use crate::language::Language;
use crate::lapin::steering::{MOST_CELLS_FOR_BUTTONS, Stretch};
use crate::lapin::{Cell, Garden, Mirror, Occupant, Route, start_jet};
use crate::table::run::{Ending, Run};
use crate::view::text::listed;
use crate::view::words::say;
use crate::view::{self, Message};

/// A garden in play: its pieces, the player's mirrors, any hints, and where the next mirror can go.
pub fn in_play(language: Language, run: &Run, draws_its_line: bool) -> Message {
    let garden = &run.puzzle.garden;
    let mut lines = pieces(language, garden);
    if let Some(shot) = &run.shot {
        lines.push(say!(language, "describe-shot", mirrors = mirrors(language, shot)));
        lines.push(verdict::mishap(language, garden, &start_jet(garden, shot)));
    }
    lines.extend(mirrors_placed(language, &run.route));
    let line = draws_its_line.then(|| start_jet(garden, &run.route));
    let steering = Steering::after(garden, &run.route, line.as_ref());
    lines.push(verdict::progress(language, &run.puzzle, &run.route, line.as_ref()));
    lines.extend(next_cells(language, garden, &run.route, &steering));
    lines.extend(hints::lines(language, run, &steering));
    lines.join("\n").into()
}

/// An ended garden: its pieces, how it ended, and its answer unless that is still `sealed`.
pub fn ended(
    language: Language,
    run: &Run,
    ending: Ending,
    scoring: Scoring,
    sealed: bool,
) -> Message {
    let mut lines = pieces(language, &run.puzzle.garden);
    match ending {
        Ending::Closed(why) => lines.push(view::closure(language, why)),
        Ending::Quit { .. } => lines.push(say!(language, "garden-quit")),
        Ending::Won { .. } | Ending::Crossed { .. } => {
            lines.extend(verdict::lines(language, run, scoring));
            let merit = run.merit().filter(|_| scoring == Scoring::Points);
            lines.extend(merit.map(|merit| view::scoreboard::points(language, merit)));
        }
    }
    if !sealed {
        let best = mirrors(language, &run.puzzle.best.route);
        lines.push(say!(language, "describe-answer", mirrors = best));
        lines.extend(trick::trick(language, &run.puzzle));
    }
    lines.join("\n").into()
}

pub fn lesson(language: Language, lesson: &Lesson) -> Message {
    let (garden, route) = (&lesson.puzzle.garden, &lesson.step.route);
    let mut lines = vec![lesson.title(language)];
    lines.extend(pieces(language, garden));
    lines.extend(mirrors_placed(language, route));
    lines.extend(lesson.sentences(language));
    if !lesson.step.fired {
        lines.extend(next_cells(language, garden, route, &lesson.steering()));
    }
    lines.join("\n").into()
}

/// The garden's size, and what stands in each row.
fn pieces(language: Language, garden: &Garden) -> Vec<String> {
    let size = garden.size();
    let row = |row| {
        let piece = |column| {
            Some(match garden.occupant(Cell::new(row, column))? {
                Occupant::Rabbit => say!(language, "describe-rabbit", column = column),
                Occupant::Statue(statue) => {
                    say!(language, "describe-statue", value = statue.value(), column = column)
                }
            })
        };
        let pieces: Vec<String> = (1..=size.columns()).filter_map(piece).collect();
        (!pieces.is_empty())
            .then(|| say!(language, "describe-row", row = row, pieces = listed(language, &pieces)))
    };
    let outline = say!(language, "describe-size", rows = size.rows(), columns = size.columns());
    let both = (garden.rabbits().len() > 1).then(|| say!(language, "garden-two-rabbits"));
    [outline].into_iter().chain(both).chain((1..=size.rows()).filter_map(row)).collect()
}

fn mirrors_placed(language: Language, route: &Route) -> Option<String> {
    (!route.is_empty())
        .then(|| say!(language, "describe-mirrors", mirrors = mirrors(language, route)))
}

/// Where the jet is heading, and the cell that each steering button's letter stands for.
fn next_cells(
    language: Language,
    garden: &Garden,
    route: &Route,
    steering: &Steering,
) -> Vec<String> {
    let letter = |&(cell, letter): &(Cell, char)| {
        let letter = letter.to_string();
        say!(language, "describe-letter", letter = letter, row = cell.row, column = cell.column)
    };
    let heading = steering::heading(language, &Stretch::after(garden, route));
    // A longer list of cells would not fit in a message. The cells that are left out can still be typed.
    let letters = steering.letters.iter().take(MOST_CELLS_FOR_BUTTONS).map(letter);
    [heading].into_iter().chain(letters).collect()
}

fn mirrors(language: Language, route: &Route) -> String {
    let mirror = |(cell, mirror): (Cell, Mirror)| {
        let key = if mirror == Mirror::Slash { "describe-slash" } else { "describe-backslash" };
        say!(language, key, row = cell.row, column = cell.column)
    };
    route.mirrors().map(mirror).collect::<Vec<_>>().join("; ")
}
