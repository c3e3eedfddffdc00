//! A garden's buttons, and the menus that let it be played with no typing.

use crate::language::Language;
use crate::lapin::{Cell, Mirror, Route};
use crate::table::Table;
use crate::table::run::Run;
use crate::view::words::say;
use crate::view::{Action, Button, Choice, Control, Form, Look, Menu, Row, Style};

pub fn controls(table: &Table, run: &Run, look: Look, own: Vec<Button>) -> Vec<Row> {
    let button = |action, key, style| Button::on(table, action, key, style);
    if run.ending.is_some() {
        let mut buttons = vec![button(Action::NewGarden, "button-new-garden", Style::Main)];
        buttons.push(match (look, &run.shot) {
            (Look::Answer, Some(_)) => button(Action::Back, "button-last-shot", Style::Plain),
            _ => button(Action::BestRoute, "button-best-route", Style::Plain),
        });
        buttons.extend(own);
        return vec![Row::Buttons(buttons)];
    }
    if look == Look::Quitting {
        return vec![Row::Buttons(vec![
            button(Action::Back, "button-keep-playing", Style::Main),
            button(Action::Quit, "button-confirm", Style::Danger),
        ])];
    }

    let mut buttons = vec![
        button(Action::Fire, "button-fire", Style::Main).enabled_if(!run.route.is_empty()),
        button(Action::Undo, "button-undo", Style::Plain).enabled_if(run.can_undo()),
        button(Action::Route, "button-route", Style::Plain),
    ];
    buttons.extend(own);
    let menus = menus(table, run, look).into_iter().filter(|menu| !menu.choices.is_empty());
    menus.map(Row::Menu).chain([Row::Buttons(buttons)]).collect()
}

fn menus(table: &Table, run: &Run, look: Look) -> [Menu; 4] {
    let language = table.language;
    let garden = &run.puzzle.garden;
    let free = |row| {
        let cells = (1..=garden.size().columns()).map(move |column| Cell::new(row, column));
        cells.filter(|&cell| garden.occupant(cell).is_none())
    };
    let rows: Vec<u8> =
        (1..=garden.size().rows()).filter(|&row| free(row).next().is_some()).collect();
    let wanted = match look {
        Look::Row(row) => Some(row),
        _ => run.route.mirrors().last().map(|(cell, _)| cell.row),
    };
    let row = wanted.filter(|row| rows.contains(row)).or(rows.first().copied()).unwrap_or(1);

    let menu = |action, placeholder, choices| Menu {
        control: Control::on(table, action),
        placeholder,
        choices,
    };
    let mirror_choice = |key, (cell, mirror): (Cell, Mirror)| Choice {
        label: say!(
            language,
            key,
            mirror = mirror.symbol().to_string(),
            row = cell.row,
            column = cell.column
        ),
        value: Route::from_iter([(cell, mirror)]).to_string(),
    };
    let slant = |action, mirror: Mirror| {
        let choices = free(row).map(|cell| mirror_choice("menu-mirror-choice", (cell, mirror)));
        let placeholder =
            say!(language, "menu-mirror", mirror = mirror.symbol().to_string(), row = row);
        menu(action, placeholder, choices.collect())
    };
    let row_choice = |row: &u8| Choice {
        label: say!(language, "menu-row-choice", row = *row),
        value: row.to_string(),
    };
    let placed = run.route.mirrors().map(|placed| mirror_choice("menu-take-back-choice", placed));
    [
        menu(
            Action::Row,
            say!(language, "menu-row", row = row),
            rows.iter().map(row_choice).collect(),
        ),
        slant(Action::Slash, Mirror::Slash),
        slant(Action::Backslash, Mirror::Backslash),
        menu(Action::TakeBack, say!(language, "menu-take-back"), placed.collect()),
    ]
}

/// The Route modal, which edits the whole layout as text.
pub fn route_form(language: Language, table: &Table, run: &Run) -> Form {
    Form {
        control: Control::on(table, Action::Lay),
        title: say!(language, "route-title"),
        label: say!(language, "route-label"),
        example: r"1 2 \, 6 2 \".into(),
        text: run.route.to_string().replace(", ", "\n"),
    }
}
