//! Lapin Vorace's boards.

mod controls;
pub mod describe;
mod drawing;
mod hints;
pub mod lesson;
mod run;
mod steering;
mod trick;
mod verdict;

pub use controls::route_form;
pub(super) use drawing::Drawing;
pub(super) use run::{Frame, RunView};
pub use steering::Steering;
pub use verdict::{Scoring, mishap};

use super::text::{escaped, listed};
use super::words::say;
use super::{Action, Button, Look, Message, Style};
use crate::language::Language;
use crate::lapin::dealer::{Grade, Puzzle};
use crate::table::Table;
use crate::table::lapin::{LapinTable, Origin};

pub(super) fn board(table: &Table, lapin: &LapinTable, look: Look) -> Message {
    let language = table.language;
    let run = &lapin.run;
    let view = RunView {
        board: table.into(),
        run,
        look,
        draws_its_line: lapin.draws_its_line(),
        scoring: Scoring::Score,
        keeps_the_answer: false,
    };
    let mut about = vec![escaped(&run.owner.name)];
    about.extend(lapin.grade().map(|dealt| grade(language, dealt)));
    about.extend(lapin.together.then(|| say!(language, "garden-together")));

    let mut lines = Vec::new();
    let mut small_print = Vec::new();
    if run.is_live() {
        let last = lapin.crew.last.as_ref();
        small_print.extend(
            last.map(|last| say!(language, "garden-last-move", name = escaped(&last.name))),
        );
    } else {
        let names =
            Vec::from_iter(lapin.crew.credited_for(&run.route).map(|person| escaped(&person.name)));
        lines.extend(
            (!names.is_empty())
                .then(|| say!(language, "garden-credits", names = listed(language, &names))),
        );
    }
    small_print.extend((!lapin.is_ranked()).then(|| say!(language, "unranked")));
    // While a dealt garden is in play, its code could be solved in another channel.
    small_print.extend((!run.is_live() || lapin.origin == Origin::Code).then(|| view.code()));

    let button = if run.is_live() {
        Button::on(table, Action::Hint, "button-hint", Style::Plain)
    } else {
        Button::on(table, Action::NewGarden, "button-new-garden", Style::Main)
    };
    let title = say!(language, "garden-title", about = about.join(" · "));
    view.board(Frame {
        title,
        confirm_quit: "garden-confirm-quit",
        lines,
        small_print,
        buttons: vec![button],
    })
}

/// A garden with its best route drawn, and its trick.
pub(super) fn answer(language: Language, puzzle: &Puzzle) -> Vec<String> {
    let route = &puzzle.best.route;
    let mut lines =
        vec![Drawing::of_a_shot(&puzzle.garden, route).block(), say!(language, "garden-answer")];
    lines.extend(trick::trick(language, puzzle));
    lines
}

pub(super) fn grade(language: Language, grade: Grade) -> String {
    match grade {
        Grade::Easy => say!(language, "grade-easy"),
        Grade::Medium => say!(language, "grade-medium"),
        Grade::Hard => say!(language, "grade-hard"),
        Grade::Expert => say!(language, "grade-expert"),
    }
}
