//! The seats drawn as a ring around the pot. They go anticlockwise from the top, so that the next seat is on a
//! player's right, as at a real table.

use crate::language::Language;
use crate::lcr::{Game, Seat};
use crate::view::text::BOARD_WIDTH;
use crate::view::words::say;

/// The columns of the two sides. The widest number, `>25(500)`, still fits when centred on either.
const LEFT: usize = 3;
const RIGHT: usize = 24;
const CENTRE: usize = 13;

/// Up to this many seats a side, a bare row sets numbers apart.
const ROOMY: usize = 2;

/// One line of the ring. Each character in it is one column wide.
type Line = [char; BOARD_WIDTH];

/// What is written at a seat. The two sides of a row hold up to 13 columns of a name, and 10 of a stack.
pub struct SeatLabel {
    pub name: String,
    pub stack: String,
}

/// For a small table: each seat's name, over its stack.
pub fn named(language: Language, game: &Game, places: &[SeatLabel]) -> Vec<String> {
    let (top, rest) = places.split_at(1);
    let (left, rest) = rest.split_at((places.len() - 1) / 2);
    let (bottom, right) = rest.split_at(rest.len() - left.len());
    let inside = |text: &str| with(sides("|", "|"), CENTRE, text);

    let mut lines = vec![edge('.', &[&top[0].name]), inside(&top[0].stack)];
    let pot = say!(language, "lcr-pot", chips = game.pot());
    for (row, (on_the_left, on_the_right)) in left.iter().zip(right.iter().rev()).enumerate() {
        lines.push(sides(&on_the_left.name, &on_the_right.name));
        let stacks = sides(&on_the_left.stack, &on_the_right.stack);
        lines.push(if row == (left.len() - 1) / 2 { with(stacks, CENTRE, &pot) } else { stacks });
    }
    lines.extend(left.is_empty().then(|| inside(&pot)));
    match bottom {
        [place] => lines.extend([inside(&place.name), edge('\'', &[&place.stack])]),
        _ => lines.push(edge('\'', &[])),
    }
    lines.into_iter().map(finished).collect()
}

/// For any table: each seat's number and chips.
pub fn numbered(language: Language, game: &Game) -> Vec<String> {
    let labels: Vec<String> = game.seats().map(|seat| label(game, seat)).collect();
    let on_top = if labels.len() == 2 { 1 } else { 2 };
    let a_side = (labels.len() - on_top - 1) / 2;
    let (top, rest) = labels.split_at(on_top);
    let (left, rest) = rest.split_at(a_side);
    let (bottom, right) = rest.split_at(rest.len() - a_side);

    let mut middle = vec![sides("|", "|")];
    for (row, (left, right)) in left.iter().zip(right.iter().rev()).enumerate() {
        middle.push(sides(left, right));
        if a_side <= ROOMY || row + 1 == a_side {
            middle.push(sides("|", "|"));
        }
    }
    let centre = (middle.len() - 1) / 2;
    middle[centre] =
        with(middle[centre], CENTRE + 1, &say!(language, "lcr-pot", chips = game.pot()));

    let top = edge('.', &Vec::from_iter(top.iter().rev()));
    let bottom = edge('\'', &Vec::from_iter(bottom));
    [top].into_iter().chain(middle).chain([bottom]).map(finished).collect()
}

fn label(game: &Game, seat: Seat) -> String {
    let pointer = if super::seats::is_up(game, seat) { ">" } else { "" };
    let number = seat.number();
    if game.is_out(seat) {
        return format!("{number}(-)");
    }
    format!("{pointer}{number}({})", game.chips(seat))
}

fn sides(left: &str, right: &str) -> Line {
    with(with([' '; BOARD_WIDTH], LEFT, left), RIGHT, right)
}

fn edge(corner: char, labels: &[&String]) -> Line {
    let mut line = [' '; BOARD_WIDTH];
    line[LEFT..RIGHT].fill('-');
    (line[LEFT], line[RIGHT]) = (corner, corner);
    let centres: &[usize] = if labels.len() == 1 { &[CENTRE] } else { &[8, 18] };
    labels
        .iter()
        .zip(centres)
        .fold(line, |line, (label, &centre)| with(line, centre, &format!(" {label} ")))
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
