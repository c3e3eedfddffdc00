//! A message as the player sees it, whatever carries it.

use super::{Action, BoardRef, Control};
use crate::lapin::steering::BUTTONS_IN_A_ROW;

#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Message {
    pub text: String,
    pub rows: Vec<Row>,
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        let rows = Vec::new();
        Self { text, rows }
    }
}

#[derive(Debug, Clone, PartialEq, Hash)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Row {
    /// As many rows as the buttons need.
    pub fn wrapping(buttons: impl Iterator<Item = Button>) -> Vec<Self> {
        let buttons = Vec::from_iter(buttons);
        buttons.chunks(BUTTONS_IN_A_ROW).map(|row| Self::Buttons(row.to_vec())).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Button {
    pub control: Control,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Style {
    /// The thing to press next.
    Main,
    Plain,
    /// The button that a hint points to.
    Hinted,
    /// Ends something.
    Danger,
}

#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Menu {
    pub control: Control,
    pub placeholder: String,
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

/// A modal with one text box.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub control: Control,
    pub title: String,
    pub label: String,
    pub example: String,
    pub text: String,
}

impl Button {
    pub fn new(control: Control, label: String, style: Style) -> Self {
        Self { control, label, style, enabled: true }
    }

    pub(super) fn on(board: impl Into<BoardRef>, action: Action, key: &str, style: Style) -> Self {
        let board = board.into();
        let label = super::words::format(board.language, key, None);
        Self::new(Control::on(board, action), label, style)
    }

    pub(super) fn hinted_if(self, is_hinted: bool) -> Self {
        if is_hinted { Self { style: Style::Hinted, ..self } } else { self }
    }

    pub(super) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
