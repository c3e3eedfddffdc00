//! The list of seats under the ring, and what each seat is called.

use crate::language::Language;
use crate::lcr::odds::Odds;
use crate::lcr::{Game, Phase, Seat};
use crate::table::lcr::{Presence, Sitter};
use crate::view::text::{end_with_name, escaped};
use crate::view::words::say;

/// A bigger stack is written as a number.
const TALLEST: usize = 6;

pub struct Nameplate {
    pub name: String,
    pub tag: Option<String>,
}

pub fn cpu_name(language: Language, number: u8) -> String {
    say!(language, "lcr-cpu", number = number)
}

pub fn nameplate(language: Language, sitter: &Sitter) -> Nameplate {
    let (name, tag) = match sitter {
        Sitter::Cpu(number) => (cpu_name(language, *number), None),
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

/// The sitter's name, for running text.
pub fn spoken(language: Language, sitter: &Sitter) -> String {
    match sitter {
        Sitter::Person(person, Presence::Left) => {
            format!("{} ({})", escaped(&person.name), say!(language, "lcr-tag-left"))
        }
        Sitter::Person(person, _) => escaped(&person.name),
        Sitter::Cpu(number) => cpu_name(language, *number),
    }
}

pub fn list(
    language: Language,
    game: &Game,
    names: &[Nameplate],
    odds: Option<&Odds>,
) -> Vec<String> {
    let digits = if names.len() < 10 { 1 } else { 2 };
    let line = |(seat, plate): (Seat, &Nameplate)| {
        let up = matches!(game.phase(), Phase::Roll(up) | Phase::Pick(up) if up == seat);
        let stack = match usize::from(game.chips(seat)) {
            0 if game.is_out(seat) => say!(language, "lcr-out"),
            0 => "-".into(),
            chips @ ..=TALLEST => "o".repeat(chips),
            chips => chips.to_string(),
        };
        let pointer = if up { '>' } else { ' ' };
        let mut line = format!("{pointer} {:digits$} {stack:TALLEST$}", seat.number());
        if let Some(odds) = odds {
            let chance = (!game.is_out(seat)).then(|| percent(odds.win[seat.index()]));
            line += &format!("{:>4}", chance.unwrap_or_default());
        }
        line.push(' ');
        end_with_name(&mut line, &plate.name, plate.tag.as_deref());
        line
    };
    game.seats().zip(names).map(line).collect()
}

/// Never rounded to a certainty, since the game is still on.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u8 {
        0 => "<1%".into(),
        100.. => "99%".into(),
        percent => format!("{percent}%"),
    }
}
