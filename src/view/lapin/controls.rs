//! A garden's buttons, and its form.

use super::Steering;
use crate::ids::UserId;
use crate::language::Language;
use crate::table::run::{Advice, Ending, Run};
use crate::view::BoardRef;
use crate::view::words::say;
use crate::view::{Action, Button, Control, Form, Look, Row, Style};

pub fn in_play(
    board: BoardRef,
    run: &Run,
    look: Look,
    draws_its_line: bool,
    steering: &Steering,
    own: Vec<Button>,
) -> Vec<Row> {
    let button = |action, key, style| Button::on(board, action, key, style);
    let to_confirm = match look {
        Look::Quitting => Some((Action::Quit, "button-confirm")),
        Look::Firing => Some((Action::FireAnyway, "button-fire-anyway")),
        Look::Plain | Look::Answer | Look::ObviousRoute => None,
    };
    if let Some((action, label)) = to_confirm {
        // Keep playing stands where Fire was, so the second tap of a double click is harmless.
        return vec![Row::Buttons(vec![
            button(Action::Back, "button-keep-playing", Style::Main),
            button(action, label, Style::Danger),
        ])];
    }
    let advice = run.advice();
    let stands_out = !draws_its_line || run.puzzle.is_solved_by(&run.route);
    let mut buttons = vec![
        button(Action::Fire, "button-fire", if stands_out { Style::Main } else { Style::Plain })
            .enabled_if(!run.route.is_empty())
            .hinted_if(advice == Some(Advice::Fire)),
        button(Action::Undo, "button-undo", Style::Plain)
            .enabled_if(run.can_undo())
            .hinted_if(advice == Some(Advice::Undo)),
        button(Action::Route, "button-type", Style::Plain),
    ];
    buttons.extend(own);
    buttons.push(button(Action::AskToQuit, "button-quit", Style::Danger));
    // These come first, so that they stay where they are as the steering buttons come and go.
    [Row::Buttons(buttons)].into_iter().chain(steering.rows(board, advice)).collect()
}

/// The button that switches between the best route and the last shot.
pub fn answer(board: BoardRef, run: &Run, look: Look) -> Button {
    match (look, &run.shot) {
        (Look::Answer, Some(_)) => Button::on(board, Action::Back, "button-my-route", Style::Plain),
        _ => Button::on(board, Action::BestRoute, "button-best-route", Style::Plain),
    }
}

/// The button that switches between the obvious route and the board as the run left it.
pub fn obvious_route(board: BoardRef, run: &Run, look: Look) -> Button {
    let (action, label) = match (look, run.ending) {
        (Look::ObviousRoute, Some(Ending::Quit { .. })) => (Action::Back, "button-best-route"),
        (Look::ObviousRoute, _) => (Action::Back, "button-my-route"),
        _ => (Action::ObviousRoute, "button-obvious-route"),
    };
    Button::on(board, action, label, Style::Plain)
}

/// The modal, which edits the whole layout as text.
pub fn route_form(language: Language, board: BoardRef, run: &Run, typist: UserId) -> Form {
    let layout = || run.route.to_string().replace(", ", "\n");
    Form {
        control: Control::on(board, Action::Lay),
        title: say!(language, "route-title"),
        label: say!(language, "route-label"),
        example: r"1 2 \, 6 2 b".into(),
        text: run.draft_of(typist).map_or_else(layout, str::to_owned),
    }
}
