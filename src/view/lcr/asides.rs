//! What LCR says beside its board: pings, odds and predictions.

use super::controls::seat_choice;
use super::seats::{nameplate, spoken};
use crate::ids::UserId;
use crate::language::Language;
use crate::lcr::Seat;
use crate::lcr::odds::Odds;
use crate::table::Table;
use crate::table::lcr::LcrTable;
use crate::view::text::{code_block, decimal, end_with_name, mention};
use crate::view::words::say;
use crate::view::{Control, Menu, Message, Row};

/// At half time, or after the turn if the bot came too late for that.
pub fn turn_ping(table: &Table, player: UserId) -> Message {
    let is_in_time = table.game.player_up() == Some(player);
    say!(
        table.language,
        if is_in_time { "lcr-reminder" } else { "lcr-reminder-late" },
        name = mention(player)
    )
    .into()
}

pub fn prediction_menu(
    language: Language,
    table: &Table,
    lcr: &LcrTable,
    seats: &[Seat],
) -> Message {
    let choices = lcr
        .round()
        .into_iter()
        .flat_map(|round| seats.iter().map(|&seat| seat_choice(language, lcr, &round.game, seat)));
    let menu = Menu {
        control: Control::Prediction(table.id, table.turn),
        placeholder: say!(language, "menu-predict"),
        choices: choices.collect(),
    };
    Message { text: say!(language, "lcr-predict"), rows: vec![Row::Menu(menu)] }
}

pub fn prediction_made(language: Language, lcr: &LcrTable, seat: Seat) -> Message {
    say!(language, "lcr-predicted", name = spoken(lcr, seat)).into()
}

/// The private answer to Odds.
pub fn odds(language: Language, lcr: &LcrTable, odds: &Odds, reader: UserId) -> Message {
    let round = lcr.round();
    let line = |(index, chance): (usize, &f64)| {
        let sitter = &lcr.sitters[index];
        let pointer = if round.is_some() && sitter.is(reader) { '>' } else { ' ' };
        let chips = round
            .map(|round| format!("({})", round.game.chips(Seat::at(index))))
            .unwrap_or_default();
        let chance = decimal(language, format!("{:5.1}", chance * 100.0));
        let mut line = format!("{pointer}{:2}{chips:4}{chance}% ", index + 1);
        // In a lobby the chances go with the seats, which are yet to be drawn.
        let loaded = lcr.variant.cheat && lcr.host.is_some_and(|host| sitter.is(host));
        if round.is_some() || loaded {
            let plate = nameplate(language, sitter);
            end_with_name(&mut line, &plate.name, plate.tag.as_deref());
        }
        line.trim_end().to_owned()
    };
    let lines = [
        say!(language, if round.is_some() { "odds-title" } else { "odds-title-lobby" }),
        code_block(&odds.win.iter().enumerate().map(line).collect::<Vec<_>>()),
        odds_footer(language, odds),
    ];
    lines.join("\n").into()
}

pub fn odds_footer(language: Language, odds: &Odds) -> String {
    let throws = decimal(language, format!("{:.1}", odds.throws));
    match odds.margin {
        None => say!(language, "odds-exact", throws = throws),
        Some(margin) => {
            let margin = decimal(language, format!("{:.1}", (margin * 1000.0).ceil() / 10.0));
            say!(language, "odds-estimate", throws = throws, margin = margin)
        }
    }
}
