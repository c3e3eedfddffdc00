//! What each seat is called, and what is shown of it.

use crate::language::Language;
use crate::lcr::odds::Odds;
use crate::lcr::{Game, Phase, Seat};
use crate::table::Name;
use crate::table::lcr::{LcrTable, Presence, Sitter};
use crate::view::text::{end_with_name, escaped};
use crate::view::words::say;

/// A bigger stack is written as a number.
const TALLEST: usize = 6;

pub struct Nameplate {
    pub name: String,
    pub tag: Option<String>,
}

/// A CPU's name, which is the same in every language.
pub fn cpu_name(number: u8) -> String {
    format!("CPU {number}")
}

pub fn nameplate(language: Language, sitter: &Sitter) -> Nameplate {
    let (name, tag) = match sitter {
        Sitter::Cpu(number) => (cpu_name(*number), None),
        Sitter::Person(person, presence) => {
            let tag = match presence {
                Presence::Here | Presence::Late => None,
                Presence::Away => Some(say!(language, "lcr-tag-away")),
                Presence::Left => Some(say!(language, "lcr-tag-left")),
            };
            (person.name.as_str().into(), tag)
        }
    };
    Nameplate { name, tag }
}

/// A seat's name for running text, with its number if another seat could be taken for it.
pub fn spoken(lcr: &LcrTable, seat: Seat) -> String {
    let sitter = lcr.sitter(seat);
    let name = plain(sitter);
    let is_namesake = |other: &Sitter| match (sitter, other) {
        (Sitter::Cpu(_), Sitter::Cpu(_)) => false,
        (Sitter::Cpu(_), Sitter::Person(person, _)) => {
            Name::look_alike(&name, person.name.as_str())
        }
        (Sitter::Person(person, _), Sitter::Person(other, _)) => {
            person.id != other.id && Name::look_alike(person.name.as_str(), other.name.as_str())
        }
        (Sitter::Person(person, _), Sitter::Cpu(number)) => {
            person.name.as_str().starts_with(['C', 'c'])
                && Name::look_alike(person.name.as_str(), &cpu_name(*number))
        }
    };
    if lcr.sitters.iter().any(is_namesake) { format!("{name} \\#{}", seat.number()) } else { name }
}

/// For a sitter who may no longer be at the table, or whose seat a CPU may have taken.
pub fn spoken_sitter(language: Language, lcr: &LcrTable, sitter: &Sitter) -> String {
    let seat = lcr.sitters.iter().position(|other| other.is_the_same_as(sitter));
    let name = seat.map_or_else(|| plain(sitter), |index| spoken(lcr, Seat::at(index)));
    match sitter.presence() {
        Some(Presence::Left) => format!("{name} ({})", say!(language, "lcr-tag-left")),
        _ => name,
    }
}

fn plain(sitter: &Sitter) -> String {
    match sitter {
        Sitter::Person(person, _) => escaped(&person.name),
        Sitter::Cpu(number) => cpu_name(*number),
    }
}

pub fn line(
    language: Language,
    game: &Game,
    seat: Seat,
    plate: &Nameplate,
    odds: Option<&Odds>,
) -> String {
    let digits = if game.players().len() < 10 { 1 } else { 2 };
    let pointer = if is_up(game, seat) { '>' } else { ' ' };
    let mut line =
        format!("{pointer} {:digits$} {:TALLEST$}", seat.number(), stack(language, game, seat));
    if odds.is_some() {
        line += &format!("{:>4}", chance(game, seat, odds).unwrap_or_default());
    }
    line.push(' ');
    end_with_name(&mut line, &plate.name, plate.tag.as_deref());
    line
}

pub fn is_up(game: &Game, seat: Seat) -> bool {
    matches!(game.phase(), Phase::Roll(up) | Phase::Pick(up) if up == seat)
}

pub fn stack(language: Language, game: &Game, seat: Seat) -> String {
    match usize::from(game.chips(seat)) {
        0 if game.is_out(seat) => say!(language, "lcr-out"),
        0 => "-".into(),
        chips @ ..=TALLEST => "o".repeat(chips),
        chips => chips.to_string(),
    }
}

/// A seat's chance to win, as text. None for a seat that is out.
pub fn chance(game: &Game, seat: Seat, odds: Option<&Odds>) -> Option<String> {
    odds.filter(|_| !game.is_out(seat)).map(|odds| in_hundredths(odds.win[seat.index()]) + "%")
}

/// A chance for running text. The board has no room for the space that some languages put before the sign.
pub fn percent(language: Language, chance: f64) -> String {
    say!(language, "percent", number = in_hundredths(chance))
}

/// Never rounded to a certainty, since the game is still on.
fn in_hundredths(chance: f64) -> String {
    match (chance * 100.0).round() as u8 {
        0 => "<1".into(),
        hundredths => hundredths.min(99).to_string(),
    }
}
