//! What a use case has to show.

use std::sync::Arc;

use crate::ids::UserId;
use crate::live::Played;
use crate::table::Table;
use crate::table::challenge::PrivateRun;
use crate::view::{Form, Look, Message};

/// What a use case has to show, in the order that it is to be shown.
#[derive(Default)]
pub struct Response(pub Vec<Output>);

pub enum Output {
    /// The board that was asked for.
    Board(Board),
    /// A board that has changed on the side, such as a race's scoreboard.
    OtherBoard(Board),
    Run(RunBoard),
    Private(Message),
    Public(Message),
    /// In place of the private message whose control was used.
    Replacement(Message),
    Form(Form),
}

/// A private run's board, which only its player sees.
pub struct RunBoard {
    pub message: Message,
    /// Whether the board takes the place of the message that was pressed.
    pub replaces: bool,
    /// The run, if this is its first board, with which its clock has started.
    pub first_of: Option<Box<PrivateRun>>,
}

/// A table to be drawn in its channel.
#[derive(Clone)]
pub struct Board {
    pub table: Arc<Table>,
    pub look: Look,
    pub placement: Placement,
    /// Whether this is the first picture of a timed turn.
    pub begins_a_turn: bool,
    /// The players to ping, if the board goes up as a new message. An edit pings nobody.
    pub ping: Vec<UserId>,
    /// A player to ping in a line of their own, once the board is up.
    pub turn_ping: Option<UserId>,
}

/// Where a board goes. The answer to a command is always a new message.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    /// The board is edited where it stands.
    InPlace,
    /// The board is edited where it stands, or posted again if chat has buried it.
    InView,
    /// The board goes up as a new message, whatever was pressed.
    New,
}

impl Board {
    pub fn in_place(table: Arc<Table>) -> Self {
        Self {
            table,
            look: Look::Plain,
            placement: Placement::InPlace,
            begins_a_turn: false,
            ping: Vec::new(),
            turn_ping: None,
        }
    }

    pub(super) fn after(played: &Played) -> Self {
        let ping =
            played.before.as_ref().map_or(Vec::new(), |before| played.table.called_since(before));
        let placement = match played.before {
            Some(_) if !played.moved() => Placement::InPlace,
            Some(_) if ping.is_empty() => Placement::InView,
            Some(_) | None => Placement::New,
        };
        Self {
            placement,
            ping,
            begins_a_turn: played.began_a_turn(),
            ..Self::in_place(Arc::clone(&played.table))
        }
    }
}

impl Response {
    /// Has a private run's board take the place of the question that was answered.
    pub fn in_place_of_the_question(mut self) -> Self {
        if let Some(Output::Run(board)) = self.0.first_mut() {
            board.replaces = true;
        }
        self
    }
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

/// The played table's board, and the boards of the idle games that it displaced.
impl From<Played> for Response {
    fn from(played: Played) -> Self {
        let response = Self::from(Board::after(&played));
        response.and(played.replaced.into_iter().map(Board::in_place).map(Output::OtherBoard))
    }
}
