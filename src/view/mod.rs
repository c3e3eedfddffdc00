//! Everything that a player reads: boards, controls and sentences. Pure, and free of serenity.

pub mod admin;
pub mod challenge;
mod control;
pub mod daily_post;
pub mod help;
pub mod lapin;
pub mod lcr;
mod message;
mod race;
pub mod records;
pub mod refusal;
mod scoreboard;
pub mod text;
pub mod words;

pub use control::{Action, Control};
pub use message::{Button, Choice, Form, Menu, Message, Row, Style};

use crate::language::Language;
use crate::lcr::odds::OddsBook;
use crate::table::challenge::{PrivateRun, Race};
use crate::table::lapin::LapinTable;
use crate::table::lcr::LcrTable;
use crate::table::{Closure, Table, Visitor};
use crate::time::Timestamp;
use words::say;

/// How a board is being looked at. It is not part of the game, and is never saved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// Asking whether to give up.
    Quitting,
    /// With the best route drawn in place of the last shot.
    Answer,
}

pub fn board(table: &Table, look: Look, odds: &OddsBook, now: Timestamp) -> Message {
    table.game.visit(Board { table, look, odds, now })
}

struct Board<'a> {
    table: &'a Table,
    look: Look,
    odds: &'a OddsBook,
    now: Timestamp,
}

impl Visitor for Board<'_> {
    type Output = Message;

    fn lcr(self, game: &LcrTable) -> Message {
        lcr::board(self.table, game, self.odds)
    }

    fn lapin(self, game: &LapinTable) -> Message {
        lapin::board(self.table, game, self.look)
    }

    fn race(self, game: &Race) -> Message {
        race::board(self.table, game)
    }

    fn private(self, game: &PrivateRun) -> Message {
        challenge::board(self.table, game, self.look, self.now)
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
