//! The last board: the winner, the finishing order, who called it, and the evening's tally.

use super::seats::{percent, spoken, spoken_sitter};
use crate::language::Language;
use crate::lcr::{Game, Seat};
use crate::table::lcr::{LcrTable, Round};
use crate::view::text::{escaped, first_few, small};
use crate::view::words::say;

/// Of those who called the winner, and of the tally.
const MOST_NAMED: usize = 6;

pub fn heading(language: Language, lcr: &LcrTable, game: &Game, winner: Seat) -> String {
    say!(
        language,
        "lcr-winner",
        name = spoken_sitter(language, lcr, lcr.sitter(winner)),
        chips = game.chips(winner) + game.pot()
    )
}

pub fn lines(language: Language, lcr: &LcrTable, round: &Round, winner: Seat) -> Vec<String> {
    let mut lines = Vec::new();
    let place = |(&seat, place): (&Seat, usize)| {
        say!(language, "lcr-place", place = place, name = spoken(lcr, seat))
    };
    let order: Vec<String> = round.broke.iter().rev().zip(2..).map(place).collect();
    // A long order is small print.
    let (podium, rest) = order.split_at(order.len().min(MOST_NAMED - 1));
    lines.extend((!podium.is_empty()).then(|| podium.join(" · ")));
    lines.extend((!rest.is_empty()).then(|| small(&rest.join(" · "))));

    let right = round.predictions.iter().filter(|prediction| prediction.seat == winner);
    let callers: Vec<String> = right
        .map(|prediction| match prediction.chance {
            Some(chance) => say!(
                language,
                "lcr-called-at",
                name = escaped(&prediction.person.name),
                chance = percent(chance.into())
            ),
            None => escaped(&prediction.person.name),
        })
        .collect();
    if !callers.is_empty() {
        lines.push(say!(language, "lcr-called", names = first_few(language, &callers, MOST_NAMED)));
    }

    let tally: Vec<String> = lcr
        .tally()
        .iter()
        .take(MOST_NAMED)
        .map(|(sitter, wins)| format!("{} {wins}", spoken_sitter(language, lcr, sitter)))
        .collect();
    let mut small_print = Vec::from_iter(
        (!tally.is_empty()).then(|| say!(language, "lcr-tonight", tally = tally.join(", "))),
    );
    small_print.extend(
        round
            .lowest_chance(winner)
            .map(|lowest| say!(language, "lcr-lowest", lowest = percent(lowest))),
    );
    lines.extend((!small_print.is_empty()).then(|| small(&small_print.join(" · "))));
    lines
}
