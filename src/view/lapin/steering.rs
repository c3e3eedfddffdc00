//! The buttons that follow the jet, and the line that says what they mean.

use std::collections::BTreeSet;

use crate::language::Language;
use crate::lapin::steering::{MOST_CELLS_FOR_BUTTONS, Steer, Stretch};
use crate::lapin::{Heading, Route};
use crate::table::Table;
use crate::table::run::Run;
use crate::view::words::say;
use crate::view::{Action, Button, Choice, Control, Menu, Row, Style};

/// Discord's limits.
const BUTTONS_IN_A_ROW: usize = 5;
const CHOICES_IN_A_MENU: usize = 25;

pub fn prompt(language: Language, run: &Run) -> String {
    if !has_mirrors_left(run) {
        return say!(language, "steer-no-mirrors");
    }
    let stretch = Stretch::after(&run.puzzle.garden, &run.route);
    let ask = match stretch.heading {
        _ if stretch.cells.is_empty() => "steer-nowhere",
        _ if stretch.bends => "steer-at-cell",
        Heading::Left | Heading::Right => "steer-at-column",
        Heading::Up | Heading::Down => "steer-at-row",
    };
    format!("{} {}", heading(language, &stretch), say!(language, ask))
}

pub fn heading(language: Language, stretch: &Stretch) -> String {
    let (key, line) = match stretch.heading {
        Heading::Right => ("steer-right", stretch.from.row),
        Heading::Left => ("steer-left", stretch.from.row),
        Heading::Down => ("steer-down", stretch.from.column),
        Heading::Up => ("steer-up", stretch.from.column),
    };
    say!(language, key, line = line)
}

/// First the turns up or left, then those down or right.
pub fn rows(table: &Table, run: &Run) -> Vec<Row> {
    let stretch = Stretch::after(&run.puzzle.garden, &run.route);
    if stretch.cells.is_empty() || !has_mirrors_left(run) {
        return Vec::new();
    }
    let mut steers: Vec<Steer> = stretch.steers().collect();
    if !stretch.bends {
        // In the order of the numbers on the board, whichever way the jet runs.
        steers.sort_by_key(|steer| steer.cell);
    }
    let (back, on): (Vec<Steer>, Vec<Steer>) =
        steers.into_iter().partition(|steer| steer.towards.goes_back());
    if stretch.cells.len() > MOST_CELLS_FOR_BUTTONS {
        return vec![
            menu(table, &stretch, Action::SteerBack, &back),
            menu(table, &stretch, Action::SteerOn, &on),
        ];
    }
    let button = |steer: &Steer| {
        Button::new(
            Control::Steer(table.id, table.turn, steer.cell, steer.mirror),
            label(&stretch, steer),
            Style::Plain,
        )
    };
    let rows = back.chunks(BUTTONS_IN_A_ROW).chain(on.chunks(BUTTONS_IN_A_ROW));
    rows.map(|steers| Row::Buttons(steers.iter().map(button).collect())).collect()
}

fn menu(table: &Table, stretch: &Stretch, action: Action, steers: &[Steer]) -> Row {
    let choice = |steer: &Steer| Choice {
        label: label(stretch, steer),
        value: Route::from_iter([(steer.cell, steer.mirror)]).to_string(),
    };
    let arrows = steers.iter().map(|steer| arrow(steer.towards)).collect::<BTreeSet<_>>();
    Row::Menu(Menu {
        control: Control::on(table, action),
        placeholder: say!(table.language, "menu-steer", arrows = String::from_iter(arrows)),
        choices: steers.iter().take(CHOICES_IN_A_MENU).map(choice).collect(),
    })
}

fn label(stretch: &Stretch, Steer { cell, towards, .. }: &Steer) -> String {
    let arrow = arrow(*towards);
    match stretch.heading {
        _ if stretch.bends => format!("{},{} {arrow}", cell.row, cell.column),
        Heading::Left | Heading::Right => format!("{} {arrow}", cell.column),
        Heading::Up | Heading::Down => format!("{} {arrow}", cell.row),
    }
}

fn arrow(heading: Heading) -> char {
    match heading {
        Heading::Right => '→',
        Heading::Down => '↓',
        Heading::Left => '←',
        Heading::Up => '↑',
    }
}

fn has_mirrors_left(run: &Run) -> bool {
    run.route.len() < run.puzzle.garden.mirrors()
}
