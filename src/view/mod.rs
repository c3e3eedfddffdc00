//! Everything that a player reads: boards, controls and sentences. Pure, and free of serenity.

pub mod admin;
pub mod archive;
pub mod challenge;
mod control;
pub mod daily_post;
pub mod help;
pub mod lapin;
pub mod lcr;
mod marks;
mod message;
pub mod race;
pub mod records;
pub mod refusal;
mod scoreboard;
pub mod share;
pub mod stats;
pub mod text;
pub mod words;

pub use control::{Action, BoardRef, Control, seat_numbered};
pub use message::{Button, Choice, Form, Menu, Message, Row, Style};

use crate::language::Language;
use crate::lcr::odds::OddsBook;
use crate::table::{Closure, Table, TableGame};
use words::say;

/// How a board is being looked at. It is not part of the game, and is never saved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// Asking whether to give up.
    Quitting,
    /// Asking whether to fire a line that does not win.
    Firing,
    /// With the best route drawn in place of the last shot.
    Answer,
    /// With the garden's shortcut drawn there.
    ObviousRoute,
}

/// Whether a message has its players' names, or a `?` for each because the server's AutoMod blocked one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Names {
    #[default]
    Shown,
    Hidden,
}

pub fn board(table: &Table, look: Look, odds: &OddsBook) -> Message {
    match &table.game {
        TableGame::Lcr(game) => lcr::board(table, game, odds),
        TableGame::Lapin(game) => lapin::board(table, game, look),
        TableGame::Race(game) => race::board(table, game),
    }
}

/// What a board that could not be deleted says once a newer one is up.
pub fn superseded(language: Language) -> Message {
    say!(language, "board-moved").into()
}

fn closure(language: Language, why: Closure) -> String {
    match why {
        Closure::Stopped => say!(language, "closed-stopped"),
        Closure::Deserted => say!(language, "closed-deserted"),
        Closure::Replaced => say!(language, "closed-replaced"),
        Closure::TimeUp => say!(language, "closed-time-up"),
        Closure::Idle => say!(language, "closed-idle"),
    }
}
