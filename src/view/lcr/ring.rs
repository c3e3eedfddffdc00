//! The seats drawn as a ring around the pot. They go anticlockwise from the top, so that the next seat is on a
//! player's right, as at a real table.

use crate::language::Language;
use crate::lcr::Game;
use crate::view::text::BOARD_WIDTH;
use crate::view::words::say;

/// The columns of the ring's two sides, and of its middle.
const LEFT: usize = 3;
const RIGHT: usize = 24;
const CENTRE: usize = 13;

/// One line of the ring. Each character in it is one column wide.
type Line = [char; BOARD_WIDTH];

/// What is written at a seat. The two sides of a row hold up to 13 columns of a name, and 10 of a stack.
pub struct SeatLabel {
    pub name: String,
    pub stack: String,
}

/// Each seat's name, over its stack.
pub fn draw(language: Language, game: &Game, places: &[SeatLabel]) -> Vec<String> {
    let (top, rest) = places.split_at(1);
    let (left, rest) = rest.split_at((places.len() - 1) / 2);
    let (bottom, right) = rest.split_at(rest.len() - left.len());
    let inside = |text: &str| with(sides("|", "|"), CENTRE, text);

    let mut lines = vec![edge('.', Some(&top[0].name)), inside(&top[0].stack)];
    let pot = say!(language, "lcr-pot", chips = game.pot());
    for (row, (on_the_left, on_the_right)) in left.iter().zip(right.iter().rev()).enumerate() {
        lines.push(sides(&on_the_left.name, &on_the_right.name));
        let stacks = sides(&on_the_left.stack, &on_the_right.stack);
        lines.push(if row == (left.len() - 1) / 2 { with(stacks, CENTRE, &pot) } else { stacks });
    }
    lines.extend(left.is_empty().then(|| inside(&pot)));
    match bottom {
        [place] => lines.extend([inside(&place.name), edge('\'', Some(&place.stack))]),
        _ => lines.push(edge('\'', None)),
    }
    lines.into_iter().map(finished).collect()
}

fn sides(left: &str, right: &str) -> Line {
    with(with([' '; BOARD_WIDTH], LEFT, left), RIGHT, right)
}

fn edge(corner: char, label: Option<&str>) -> Line {
    let mut line = [' '; BOARD_WIDTH];
    line[LEFT..RIGHT].fill('-');
    (line[LEFT], line[RIGHT]) = (corner, corner);
    label.map_or(line, |label| with(line, CENTRE, &format!(" {label} ")))
}

/// The text is centred on that column, or as nearly as the line's ends allow.
fn with(mut line: Line, centre: usize, text: &str) -> Line {
    let width = text.chars().count();
    let start =
        centre.saturating_sub(width.saturating_sub(1) / 2).min(BOARD_WIDTH.saturating_sub(width));
    for (cell, character) in line[start..].iter_mut().zip(text.chars()) {
        *cell = character;
    }
    line
}

fn finished(line: Line) -> String {
    String::from_iter(line).trim_end().into()
}
