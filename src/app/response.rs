//! What a use case has to show.

use std::sync::Arc;

use crate::ids::UserId;
use crate::live::Played;
use crate::table::Table;
use crate::view::{self, Form, Look, Message};

/// In the order that it is to be shown.
#[derive(Default)]
pub struct Response(pub Vec<Output>);

pub enum Output {
    /// The board that was asked for.
    Board(Board),
    /// A board that has changed on the side, such as a race's scoreboard.
    OtherBoard(Board),
    Private(Message),
    Public {
        message: Message,
        ping: Vec<UserId>,
    },
    /// In place of the private message whose control was used.
    Replacement(Message),
    Form(Form),
}

/// A table to be drawn.
#[derive(Clone)]
pub struct Board {
    pub table: Arc<Table>,
    pub look: Look,
    pub placement: Placement,
    /// Whether it is the first picture of a timed turn.
    pub begins_a_turn: bool,
    /// A player to ping in a line of their own, once the board is up.
    pub remind: Option<UserId>,
}

/// Where a board goes. The answer to a command is always a new message.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    /// Where it stands.
    InPlace,
    /// Where it stands, unless chat has buried it.
    InView,
    /// In a message of its own, whatever was pressed.
    New,
}

impl Board {
    pub fn in_place(table: Arc<Table>) -> Self {
        Self {
            table,
            look: Look::Plain,
            placement: Placement::InPlace,
            begins_a_turn: false,
            remind: None,
        }
    }

    pub(super) fn after(played: &Played) -> Self {
        let placement = match played.before {
            None => Placement::New,
            Some(_) if played.moved() => Placement::InView,
            Some(_) => Placement::InPlace,
        };
        Self {
            placement,
            begins_a_turn: played.began_a_turn(),
            ..Self::in_place(Arc::clone(&played.table))
        }
    }
}

impl Response {
    pub(super) fn and(mut self, more: impl IntoIterator<Item = Output>) -> Self {
        self.0.extend(more);
        self
    }
}

impl From<Output> for Response {
    fn from(output: Output) -> Self {
        Self(vec![output])
    }
}

impl From<Board> for Response {
    fn from(board: Board) -> Self {
        Output::Board(board).into()
    }
}

/// The board, a call to those who were waiting for this game, and the boards that it displaced.
impl From<Played> for Response {
    fn from(played: Played) -> Self {
        let called = played.before.as_ref().map(|before| played.table.called_since(before));
        let call = called.filter(|called| !called.is_empty()).map(|ping| Output::Public {
            message: view::lcr::rematch_call(played.table.language, &ping),
            ping,
        });
        let response = Self::from(Board::after(&played)).and(call);
        response.and(played.replaced.into_iter().map(Board::in_place).map(Output::OtherBoard))
    }
}
