//! The controls of a game under way. They keep their places, so that a second tap cannot land on another.

use super::seats::nameplate;
use crate::language::Language;
use crate::lcr::{Game, Phase, Rules, Seat};
use crate::table::lcr::LcrTable;
use crate::table::{Name, Table};
use crate::view::text::isolated;
use crate::view::words::say;
use crate::view::{Action, Button, Choice, Control, Menu, Row, Style};

/// With more opponents than this, a wild's pick is a menu.
const MOST_NAMES_ON_BUTTONS: usize = 10;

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
        rows.extend(opponents(table, lcr, game));
    }
    rows
}

fn opponents(table: &Table, lcr: &LcrTable, game: &Game) -> Vec<Row> {
    let (language, seats) = (table.language, Vec::from_iter(game.opponents()));
    if seats.len() > MOST_NAMES_ON_BUTTONS {
        return vec![Row::Menu(Menu {
            control: Control::on(table, Action::Take),
            placeholder: say!(language, "menu-take"),
            choices: seats.iter().map(|&seat| seat_choice(language, lcr, game, seat)).collect(),
        })];
    }
    let name = |seat| nameplate(language, lcr.sitter(seat)).name;
    let button = |&seat: &Seat| {
        let has_a_namesake =
            seats.iter().any(|&other| other != seat && Name::look_alike(&name(other), &name(seat)));
        let number = if has_a_namesake { format!(" #{}", seat.number()) } else { String::new() };
        let label = format!("{}{number} ({})", isolated(name(seat)), game.chips(seat));
        Button::new(Control::Take(table.id, table.turn, seat), label, Style::Main)
    };
    Row::wrapping(seats.iter().map(button))
}

/// A seat as a menu's option. The seat's number tells apart two seats with one name.
pub fn seat_choice(language: Language, lcr: &LcrTable, game: &Game, seat: Seat) -> Choice {
    let name = isolated(nameplate(language, lcr.sitter(seat)).name);
    let label =
        say!(language, "menu-seat", seat = seat.number(), name = name, chips = game.chips(seat));
    Choice { label, value: seat.number().to_string() }
}
