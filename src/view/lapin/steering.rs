//! The lettered cells where the next mirror can go, and the buttons that put it there.

use std::collections::BTreeSet;

use crate::language::Language;
use crate::lapin::steering::{Steer, Stretch};
use crate::lapin::{Cell, Garden, Heading, Jet, Mirror, Route, start_jet};
use crate::table::run::{Advice, Run};
use crate::view::BoardRef;
use crate::view::words::say;
use crate::view::{Action, Button, Choice, Control, Menu, Row, Style};

/// Discord's limit.
const CHOICES_IN_A_MENU: usize = 25;

pub struct Steering {
    pub letters: Vec<(Cell, char)>,
    /// The turns up or left, then those down or right, each with its label.
    turns: [Vec<(String, Steer)>; 2],
    fits_the_buttons: bool,
}

impl Steering {
    /// `line` is the water's path, in a garden that shows it. Without it, the letters give nothing away.
    pub fn after(garden: &Garden, route: &Route, line: Option<&Jet>) -> Self {
        let mut stretch = Stretch::after(garden, route);
        if let Some(line) = line {
            stretch.stop_at_a_crossing(line);
        }
        stretch.cells.truncate(if route.len() < garden.mirrors() { CHOICES_IN_A_MENU } else { 0 });
        if !stretch.bends {
            // In reading order, whichever way the jet runs.
            stretch.cells.sort_by_key(|&(cell, _)| cell);
        }
        let letters = Vec::from_iter(stretch.cells.iter().map(|&(cell, _)| cell).zip('a'..));
        let mut turns = [Vec::new(), Vec::new()];
        for &(cell, letter) in &letters {
            for steer in stretch.steers(garden.size()).filter(|steer| steer.cell == cell) {
                let label = format!("{letter} {}", arrow(steer.towards));
                turns[usize::from(!steer.towards.goes_back())].push((label, steer));
            }
        }
        Self { letters, turns, fits_the_buttons: stretch.fits_the_buttons(garden.size()) }
    }

    /// The steering of a run as its board shows it.
    pub fn of(run: &Run, draws_its_line: bool) -> Self {
        let garden = &run.puzzle.garden;
        let line = draws_its_line.then(|| start_jet(garden, &run.route));
        Self::after(garden, &run.route, line.as_ref())
    }

    pub fn cell_lettered(&self, letter: char) -> Option<Cell> {
        self.letters.iter().find(|&&(_, shown)| shown == letter).map(|&(cell, _)| cell)
    }

    /// The label of the button, or of the menu's option, that places this mirror.
    pub fn label_of(&self, cell: Cell, mirror: Mirror) -> Option<&str> {
        let mut turns = self.turns.iter().flatten();
        let (label, _) = turns.find(|(_, steer)| (steer.cell, steer.mirror) == (cell, mirror))?;
        Some(label)
    }

    pub fn buttons(&self, advice: Option<Advice>, control: impl Fn(&Steer) -> Control) -> Vec<Row> {
        let button = |(label, steer): &(String, Steer)| {
            Button::new(control(steer), label.clone(), Style::Plain)
                .hinted_if(advice == Some(Advice::Place(steer.cell, steer.mirror)))
        };
        let rows_towards = |way| {
            let turns = self.turns.iter().flatten().filter(|(_, steer)| steer.towards == way);
            Row::wrapping(turns.map(button))
        };
        [Heading::Up, Heading::Left, Heading::Down, Heading::Right]
            .into_iter()
            .flat_map(rows_towards)
            .collect()
    }

    /// Buttons, or menus if there would be too many.
    pub fn rows(&self, board: BoardRef, advice: Option<Advice>) -> Vec<Row> {
        if self.fits_the_buttons {
            return self.buttons(advice, |steer| {
                Control::Steer(board.id, board.turn, steer.cell, steer.mirror)
            });
        }
        let menus = [Action::SteerBack, Action::SteerOn].into_iter().zip(&self.turns);
        menus
            .filter(|(_, turns)| !turns.is_empty())
            .map(|(action, turns)| menu(board, action, turns))
            .collect()
    }
}

fn menu(board: BoardRef, action: Action, turns: &[(String, Steer)]) -> Row {
    let choice = |(label, steer): &(String, Steer)| Choice {
        label: label.clone(),
        value: Route::from_iter([(steer.cell, steer.mirror)]).to_string(),
    };
    let arrows = turns.iter().map(|(_, steer)| arrow(steer.towards)).collect::<BTreeSet<_>>();
    Row::Menu(Menu {
        control: Control::on(board, action),
        placeholder: say!(board.language, "menu-steer", arrows = String::from_iter(arrows)),
        choices: turns.iter().map(choice).collect(),
    })
}

/// Where the jet is heading, in words.
pub fn heading(language: Language, stretch: &Stretch) -> String {
    let (key, line) = match stretch.heading {
        Heading::Right => ("steer-right", stretch.from.row),
        Heading::Left => ("steer-left", stretch.from.row),
        Heading::Down => ("steer-down", stretch.from.column),
        Heading::Up => ("steer-up", stretch.from.column),
    };
    say!(language, key, line = line)
}

fn arrow(heading: Heading) -> char {
    match heading {
        Heading::Right => '→',
        Heading::Down => '↓',
        Heading::Left => '←',
        Heading::Up => '↑',
    }
}
