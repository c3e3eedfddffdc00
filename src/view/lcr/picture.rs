//! A table's code block: a ring with the names on it, or for a larger table a list.

use unicode_width::UnicodeWidthChar;

use super::ring::{self, SeatLabel};
use super::seats::{self, Nameplate, nameplate};
use crate::language::Language;
use crate::lcr::odds::Odds;
use crate::lcr::{Game, Seat};
use crate::table::Name;
use crate::table::lcr::LcrTable;
use crate::view::text::{LONGEST_LIST, end_cell_with_name, end_with_name, two_columns};
use crate::view::words::say;

/// With more seats, names and stacks would alternate down the ring's sides, and be hard to pair.
const MOST_ON_THE_RING: usize = 6;

/// The columns for a name on the ring, with its pointer and its tag.
const ROOM: usize = 13;

pub fn of_table(
    language: Language,
    lcr: &LcrTable,
    game: &Game,
    odds: Option<&Odds>,
) -> Vec<String> {
    let plates = game.seats().map(|seat| (seat, nameplate(language, lcr.sitter(seat))));
    let mut plates = Vec::from_iter(plates);
    if plates.len() <= MOST_ON_THE_RING {
        return as_a_ring(language, game, plates, odds);
    }
    if plates.len() > LONGEST_LIST {
        plates.retain(|&(seat, _)| !game.is_out(seat));
        // Only a list has room for the odds, which come once few seats are left.
        if plates.len() > MOST_ON_THE_RING {
            return in_two_columns(language, game, &plates);
        }
    }
    as_a_list(language, game, plates.into_iter(), odds)
}

fn in_two_columns(language: Language, game: &Game, plates: &[(Seat, Nameplate)]) -> Vec<String> {
    let stack = |seat| seats::stack(language, game, seat);
    let widest = plates.iter().map(|&(seat, _)| stack(seat).len()).max().unwrap_or(0);
    let cell = |(seat, plate): &(Seat, Nameplate)| {
        let mut cell = format!(
            "{}{:widest$} ",
            if seats::is_up(game, *seat) { '>' } else { ' ' },
            stack(*seat)
        );
        end_cell_with_name(&mut cell, &plate.name, plate.tag.as_deref());
        cell
    };
    let mut lines = two_columns(&Vec::from_iter(plates.iter().map(cell)));
    lines.push(format!(" {}", say!(language, "lcr-pot", chips = game.pot())));
    lines
}

/// A line for each seat, and then the pot.
pub fn as_a_list(
    language: Language,
    game: &Game,
    plates: impl Iterator<Item = (Seat, Nameplate)>,
    odds: Option<&Odds>,
) -> Vec<String> {
    let seats = plates.map(|(seat, plate)| seats::line(language, game, seat, &plate, odds));
    seats.chain([format!("  {}", say!(language, "lcr-pot", chips = game.pot()))]).collect()
}

/// A name that would bend the ring stands there as its seat's number, and in full below, where it ends its line.
fn as_a_ring(
    language: Language,
    game: &Game,
    plates: Vec<(Seat, Nameplate)>,
    odds: Option<&Odds>,
) -> Vec<String> {
    let plain: Vec<Option<String>> =
        plates.iter().map(|(_, plate)| plain_name(&plate.name)).collect();
    let mut places = Vec::new();
    let mut legend = Vec::new();
    for ((seat, plate), name) in plates.iter().zip(&plain) {
        let namesakes = plain
            .iter()
            .flatten()
            .filter(|other| name.as_ref().is_some_and(|name| Name::look_alike(name, other)));
        let number = (namesakes.count() != 1).then(|| format!("#{}", seat.number()));
        let pointer = seats::is_up(game, *seat).then(|| ">".to_owned());
        let tag = plate.tag.as_ref().map(|tag| format!("({tag})"));
        let taken: usize = [&pointer, &number, &tag]
            .into_iter()
            .flatten()
            .map(|part| part.chars().count() + 1)
            .sum();
        let short = name.as_ref().and_then(|name| shortened(name, ROOM.saturating_sub(taken)));
        let parts = Vec::from_iter([pointer, short, number, tag].into_iter().flatten());
        let stack = [Some(seats::stack(language, game, *seat)), seats::chance(game, *seat, odds)];
        places.push(SeatLabel {
            name: parts.join(" "),
            stack: Vec::from_iter(stack.into_iter().flatten()).join(" "),
        });
        if name.is_none() {
            let mut line = format!("#{} ", seat.number());
            end_with_name(&mut line, &plate.name, None);
            legend.push(line);
        }
    }
    [ring::draw(language, game, &places), legend].concat()
}

/// The part of a name that a phone's monospace font has, and draws from left to right. None if that is under half of it.
fn plain_name(name: &str) -> Option<String> {
    // Latin, Greek and Cyrillic all come before Armenian.
    let is_plain =
        |&c: &char| c.is_ascii() || (c.is_alphabetic() && c < '\u{530}' && c.width() == Some(1));
    let plain: String = name.chars().filter(is_plain).collect();
    (2 * plain.trim().chars().count() >= name.chars().count()).then(|| plain.trim().into())
}

fn shortened(name: &str, room: usize) -> Option<String> {
    if name.chars().count() <= room {
        return Some(name.into());
    }
    Some(name.chars().take(room.checked_sub(1)?).chain(['~']).collect())
}
