//! The last board: the winner, the finishing order, who called it, and the evening's tally.

use super::seats::{percent, spoken, spoken_sitter};
use crate::language::Language;
use crate::lcr::{Game, Seat};
use crate::table::lcr::{LastGame, LcrTable, Prediction, Round};
use crate::view::text::{escaped, first_few, small};
use crate::view::words::say;

/// The most people named among those who called the winner, and in the tally.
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
    let order = places(language, round.broke.iter().rev().map(|&seat| spoken(lcr, seat)));
    // A long order is small print.
    let (podium, rest) = order.split_at(order.len().min(MOST_NAMED - 1));
    let mut lines = Vec::new();
    lines.extend((!podium.is_empty()).then(|| podium.join(" · ")));
    lines.extend((!rest.is_empty()).then(|| small(&rest.join(" · "))));
    lines.extend(callers(
        language,
        round.predictions.iter().filter(|prediction| prediction.seat == winner),
    ));

    let mut small_print = Vec::from_iter(tally(language, lcr));
    small_print.extend(
        round
            .lowest_chance(winner)
            .map(|lowest| say!(language, "lcr-lowest", lowest = percent(language, lowest))),
    );
    lines.extend((!small_print.is_empty()).then(|| small(&small_print.join(" · "))));
    lines
}

/// The same in small print, for the lobby of the rematch.
pub fn recap(language: Language, lcr: &LcrTable, last_game: &LastGame) -> Vec<String> {
    let runners_up = last_game.runners_up.iter().take(MOST_NAMED - 1);
    let order = places(language, runners_up.map(|sitter| spoken_sitter(language, lcr, sitter)));
    let order = (!order.is_empty()).then(|| order.join(" · "));
    let lines = [order, callers(language, last_game.callers.iter()), tally(language, lcr)];
    lines.iter().flatten().map(|line| small(line)).collect()
}

/// The finishing order, from second place on.
fn places(language: Language, names: impl Iterator<Item = String>) -> Vec<String> {
    names
        .zip(2_usize..)
        .map(|(name, place)| say!(language, "lcr-place", place = place, name = name))
        .collect()
}

fn callers<'a>(language: Language, right: impl Iterator<Item = &'a Prediction>) -> Option<String> {
    let caller = |Prediction { person, chance, .. }: &Prediction| match *chance {
        Some(chance) => say!(
            language,
            "lcr-called-at",
            name = escaped(&person.name),
            chance = percent(language, chance.into())
        ),
        None => escaped(&person.name),
    };
    let callers: Vec<String> = right.map(caller).collect();
    (!callers.is_empty())
        .then(|| say!(language, "lcr-called", names = first_few(language, &callers, MOST_NAMED)))
}

fn tally(language: Language, lcr: &LcrTable) -> Option<String> {
    let winners = lcr.tally().into_iter().take(MOST_NAMED);
    let winners: Vec<(String, u32)> =
        winners.map(|(sitter, wins)| (spoken_sitter(language, lcr, &sitter), wins)).collect();
    // "CPU 2 1" would not read.
    let needs_brackets = winners.iter().any(|(name, _)| name.ends_with(char::is_numeric));
    let entry = |(name, wins): &(String, u32)| {
        if needs_brackets { format!("{name} ({wins})") } else { format!("{name} {wins}") }
    };
    let entries: Vec<String> = winners.iter().map(entry).collect();
    (!entries.is_empty())
        .then(|| say!(language, "lcr-tally", tally = entries.join(&say!(language, "list-comma"))))
}
