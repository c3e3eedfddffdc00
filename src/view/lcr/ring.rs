//! The seats drawn as a ring around the pot, clockwise from the top left.

use crate::lcr::{Game, Phase, Seat};
use crate::view::text::BOARD_WIDTH;

/// The columns of the two sides. The widest label, `>25(500)`, still fits when centred on either.
const LEFT: usize = 3;
const RIGHT: usize = 24;

/// Up to this many seats a side, a bare row sets them apart.
const ROOMY: usize = 2;

type Line = [u8; BOARD_WIDTH];

pub fn ring(game: &Game) -> Vec<String> {
    let labels: Vec<String> = game.seats().map(|seat| label(game, seat)).collect();
    let on_top = if labels.len() == 2 { 1 } else { 2 };
    let a_side = (labels.len() - on_top - 1) / 2;
    let (top, rest) = labels.split_at(on_top);
    let (right, rest) = rest.split_at(a_side);
    let (bottom, left) = rest.split_at(rest.len() - a_side);

    let mut middle = vec![sides("|", "|")];
    for (row, (left, right)) in left.iter().rev().zip(right).enumerate() {
        middle.push(sides(left, right));
        if a_side <= ROOMY || row + 1 == a_side {
            middle.push(sides("|", "|"));
        }
    }
    let centre = (middle.len() - 1) / 2;
    write(&mut middle[centre], BOARD_WIDTH / 2, &format!("pot {}", game.pot()));

    let lines = [edge(b'.', top.iter())].into_iter().chain(middle);
    let lines = lines.chain([edge(b'\'', bottom.iter().rev())]);
    lines.map(|line| String::from_utf8_lossy(line.trim_ascii_end()).into_owned()).collect()
}

fn label(game: &Game, seat: Seat) -> String {
    let up = matches!(game.phase(), Phase::Roll(up) | Phase::Pick(up) if up == seat);
    let pointer = if up { ">" } else { "" };
    let number = seat.number();
    if game.is_out(seat) {
        return format!("{number}(-)");
    }
    format!("{pointer}{number}({})", game.chips(seat))
}

fn sides(left: &str, right: &str) -> Line {
    let mut line = [b' '; BOARD_WIDTH];
    write(&mut line, LEFT, left);
    write(&mut line, RIGHT, right);
    line
}

fn edge<'a>(corner: u8, labels: impl ExactSizeIterator<Item = &'a String>) -> Line {
    let mut line = [b' '; BOARD_WIDTH];
    line[LEFT..RIGHT].fill(b'-');
    (line[LEFT], line[RIGHT]) = (corner, corner);
    let centres: &[usize] = if labels.len() == 1 { &[13] } else { &[8, 18] };
    for (label, &centre) in labels.zip(centres) {
        write(&mut line, centre, &format!(" {label} "));
    }
    line
}

fn write(line: &mut Line, centre: usize, text: &str) {
    let start = centre.saturating_sub((text.len() - 1) / 2);
    for (cell, byte) in line[start..].iter_mut().zip(text.bytes()) {
        *cell = byte;
    }
}
