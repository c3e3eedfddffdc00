//! LCR's boards.

mod asides;
mod controls;
mod ending;
mod lobby;
pub mod picture;
mod ring;
pub mod seats;
pub mod story;

pub use asides::{odds, odds_footer, prediction_made, prediction_menu, turn_ping};

use super::Message;
use super::text::{LONGEST_MESSAGE, code_block, escaped, mention, relative, small};
use super::words::say;
use crate::language::Language;
use crate::lcr::odds::{Odds, OddsBook};
use crate::lcr::{Dice, Phase, Seat};
use crate::table::Table;
use crate::table::lcr::{LcrTable, Round, Stage};
use seats::{spoken, spoken_sitter};
use story::{Teller, emoji, oddities, rules_name};

/// Above this many seats, a board tells fewer throws, to leave room for its list.
const LARGE_TABLE: usize = 10;

pub(super) fn board(table: &Table, lcr: &LcrTable, odds: &OddsBook) -> Message {
    match &lcr.stage {
        Stage::Lobby { last_game, .. } => lobby::board(table, lcr, last_game),
        Stage::Round(round) => {
            let odds = odds.look_up(&round.game).filter(|_| lcr.winner().is_none());
            let most_told = match round.game.phase() {
                Phase::Won(_) => 1,
                _ if lcr.sitters.len() > LARGE_TABLE => 2,
                _ => round.recent.len(),
            };
            // Only a table with every oddity and the worst of names has to tell fewer.
            let telling = |told| round_text(table.language, lcr, round, odds.as_ref(), told);
            let fits = |text: &String| text.chars().count() <= LONGEST_MESSAGE;
            let text = (1..=most_told).rev().map(telling).find(fits).unwrap_or_else(|| telling(0));
            Message { text, rows: controls::rows(table, lcr, &round.game, odds.is_some()) }
        }
        Stage::Closed(why) => {
            let why = super::closure(table.language, *why);
            say!(table.language, "lcr-closed", why = why).into()
        }
    }
}

/// The text of a game under way, which tells at most `told` throws.
fn round_text(
    language: Language,
    lcr: &LcrTable,
    round: &Round,
    odds: Option<&Odds>,
    told: usize,
) -> String {
    let game = &round.game;
    let name = |seat| spoken(lcr, seat);
    let mut lines = vec![say!(
        language,
        "lcr-title",
        rules = rules_name(language, game.rules()),
        throws = game.throws()
    )];
    lines.extend(lcr.winner().map(|winner| ending::heading(language, lcr, game, winner)));
    lines.push(code_block(&picture::of_table(language, lcr, game, odds)));

    let cheat = game.seats().find(|seat| *game.players()[seat.index()].dice() == Dice::LOADED);
    let mut notes = oddities(language, &lcr.variant, cheat.map(name));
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

fn prompt(language: Language, lcr: &LcrTable, up: Seat, phase: Phase) -> String {
    if !lcr.anyone_present() {
        return say!(language, "lcr-paused");
    }
    let automatic = lcr.deadline().map(|due| say!(language, "lcr-automatic", when = relative(due)));
    let timer = automatic.map(|text| say!(language, "sentence-gap") + &text).unwrap_or_default();
    let name = spoken_sitter(language, lcr, lcr.sitter(up));
    let Some(person) = lcr.sitter(up).present() else {
        return say!(language, "lcr-to-continue", name = name, timer = timer);
    };
    let key = if let Phase::Pick(_) = phase { "lcr-to-pick" } else { "lcr-to-roll" };
    say!(language, key, name = mention(person.id), timer = timer)
}
