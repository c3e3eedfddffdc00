//! LCR's boards.

mod asides;
mod controls;
mod ending;
mod lobby;
mod ring;
pub mod seats;
pub mod story;

pub use asides::{odds, odds_footer, prediction_made, prediction_menu, rematch_call, reminder};

use super::Message;
use super::text::{LONGEST_MESSAGE, code_block, escaped, mention, relative, small};
use super::words::say;
use crate::language::Language;
use crate::lcr::odds::{Odds, OddsBook};
use crate::lcr::{Dice, Game, Phase, Seat};
use crate::table::Table;
use crate::table::lcr::{LcrTable, Round, Stage};
use seats::{Nameplate, nameplate, spoken, spoken_sitter};
use story::{Teller, emoji, oddities};

/// Above this many seats, a list of them all would push the ring off a phone's screen.
const MOST_LISTED: usize = 10;

/// How many seats a larger table lists: the one that is up, and the next to play.
const NEXT_UP: usize = 3;

pub(super) fn board(table: &Table, lcr: &LcrTable, odds: &OddsBook) -> Message {
    match &lcr.stage {
        Stage::Lobby { last_winner, .. } => lobby::board(table, lcr, last_winner.as_ref()),
        Stage::Round(round) => {
            let most_told = match round.game.phase() {
                Phase::Won(_) => 1,
                _ if lcr.sitters.len() > MOST_LISTED => 2,
                _ => round.recent.len(),
            };
            // Only a table with every oddity and the worst of names has to tell fewer.
            let telling = |told| round_text(table.language, lcr, round, odds, told);
            let fits = |text: &String| text.chars().count() <= LONGEST_MESSAGE;
            let text = (1..=most_told).rev().map(telling).find(fits).unwrap_or_else(|| telling(0));
            Message { text, rows: controls::rows(table, lcr, &round.game) }
        }
        Stage::Closed(why) => {
            let why = super::closure(table.language, *why);
            say!(table.language, "lcr-closed", why = why).into()
        }
    }
}

/// The ring, and these seats under it.
pub fn drawing(
    language: Language,
    game: &Game,
    listed: impl Iterator<Item = (Seat, Nameplate)>,
    odds: Option<&Odds>,
) -> Vec<String> {
    let mut lines = ring::ring(game);
    lines.push(String::new());
    lines.extend(listed.map(|(seat, plate)| seats::line(language, game, seat, &plate, odds)));
    lines
}

/// It tells at most `told` throws.
fn round_text(
    language: Language,
    lcr: &LcrTable,
    round: &Round,
    odds: &OddsBook,
    told: usize,
) -> String {
    let game = &round.game;
    let name = |seat| spoken(lcr, seat);
    let mut lines =
        vec![say!(language, "lcr-title", rules = game.rules().word(), throws = game.throws())];
    match game.phase() {
        Phase::Won(winner) => lines
            .extend([ending::heading(language, lcr, game, winner), code_block(&ring::ring(game))]),
        Phase::Roll(up) | Phase::Pick(up) => {
            let listed = seats_to_list(game, up)
                .into_iter()
                .map(|seat| (seat, nameplate(language, lcr.sitter(seat))));
            lines.push(code_block(&drawing(language, game, listed, odds.look_up(game).as_ref())));
        }
    }

    let cheat = game.seats().find(|seat| *game.players()[seat.index()].dice() == Dice::LOADED);
    let mut notes = oddities(language, &lcr.variant, cheat.map(name));
    notes.extend(
        (lcr.sitters.len() > MOST_LISTED && lcr.winner().is_none())
            .then(|| say!(language, "lcr-see-odds")),
    );
    let dropped = round.recent.len().saturating_sub(told);
    if round.untold > 0 && lcr.winner().is_none() {
        notes.push(say!(language, "lcr-untold", throws = round.untold as usize + dropped));
    }
    lines.extend((!notes.is_empty()).then(|| small(&notes.join(" · "))));
    if game.throws() == 0 {
        lines.push(say!(language, "lcr-how"));
    }
    let teller = Teller { language, rules: game.rules(), name: &name, die: emoji };
    for (index, (throw, by_a_stand_in)) in round.told().enumerate().skip(dropped) {
        let sentence = teller.throw(throw, by_a_stand_in);
        lines.push(if index + 1 < round.recent.len() { small(&sentence) } else { sentence });
    }
    match game.phase() {
        Phase::Won(winner) => lines.extend(ending::lines(language, lcr, round, winner)),
        phase @ (Phase::Roll(up) | Phase::Pick(up)) => lines.push(prompt(language, lcr, up, phase)),
    }
    if let [first, others @ ..] = &lcr.waiting[..] {
        lines.push(small(&say!(
            language,
            "lcr-waiting",
            name = escaped(&first.name),
            others = others.len()
        )));
    }
    lines.join("\n")
}

fn seats_to_list(game: &Game, up: Seat) -> Vec<Seat> {
    if game.players().len() <= MOST_LISTED {
        return game.seats().collect();
    }
    [up].into_iter().chain(game.opponents()).take(NEXT_UP).collect()
}

fn prompt(language: Language, lcr: &LcrTable, up: Seat, phase: Phase) -> String {
    if !lcr.anyone_present() {
        return say!(language, "lcr-paused");
    }
    let automatic = lcr.deadline().map(|due| say!(language, "lcr-automatic", when = relative(due)));
    let timer = automatic.map(|text| format!(" {text}")).unwrap_or_default();
    let name = spoken_sitter(language, lcr, lcr.sitter(up));
    let Some(person) = lcr.sitter(up).present() else {
        return say!(language, "lcr-to-continue", name = name, timer = timer);
    };
    let key = if let Phase::Pick(_) = phase { "lcr-to-pick" } else { "lcr-to-roll" };
    // A mention that may not ping can show as a bare id on a phone, so the name comes too.
    say!(language, key, name = format!("**{name}** ({})", mention(person.id)), timer = timer)
}
