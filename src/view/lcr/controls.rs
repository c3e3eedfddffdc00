//! The controls of a game under way. They keep their places, so that a second tap cannot land on another.

use super::seats::nameplate;
use crate::language::Language;
use crate::lcr::{Game, Phase, Rules, Seat};
use crate::table::Table;
use crate::table::lcr::LcrTable;
use crate::view::words::say;
use crate::view::{Action, Button, Choice, Control, Menu, Row, Style};

pub fn rows(table: &Table, lcr: &LcrTable, game: &Game, shows_odds: bool) -> Vec<Row> {
    let button = |action, key, style| Button::on(table, action, key, style);
    let Some(up) = lcr.up() else {
        return vec![Row::Buttons(vec![button(Action::Rematch, "button-rematch", Style::Main)])];
    };
    let person_is_up = up.present().is_some();
    let picking = matches!(game.phase(), Phase::Pick(_));
    let roll = if person_is_up { "button-roll" } else { "button-continue" };
    let mut playing = vec![button(Action::Roll, roll, Style::Main).enabled_if(!picking)];
    playing.extend((!shows_odds).then(|| button(Action::Odds, "button-odds", Style::Plain)));
    // Skip is last in its row, since it comes and goes.
    playing.extend((!person_is_up).then(|| button(Action::Skip, "button-skip", Style::Plain)));

    let has_onlookers = table.place.guild.is_some();
    let can_be_knocked_out = game.rules() == Rules::Knockout && lcr.sitters.len() > 2;
    let mut around = Vec::new();
    around.extend(
        (has_onlookers || can_be_knocked_out)
            .then(|| button(Action::Predict, "button-predict", Style::Plain)),
    );
    around.extend(has_onlookers.then(|| button(Action::Join, "button-join", Style::Plain)));
    around.push(button(Action::Leave, "button-leave", Style::Plain));

    let mut rows = vec![Row::Buttons(playing), Row::Buttons(around)];
    if picking {
        rows.push(Row::Menu(Menu {
            control: Control::on(table, Action::Take),
            placeholder: say!(table.language, "menu-take"),
            choices: game
                .opponents()
                .map(|seat| seat_choice(table.language, lcr, game, seat))
                .collect(),
        }));
    }
    rows
}

/// A seat as a menu's option. The seat's number tells apart two seats with one name.
pub fn seat_choice(language: Language, lcr: &LcrTable, game: &Game, seat: Seat) -> Choice {
    let name = nameplate(language, lcr.sitter(seat)).name;
    let label =
        say!(language, "menu-seat", seat = seat.number(), name = name, chips = game.chips(seat));
    Choice { label, value: seat.number().to_string() }
}
