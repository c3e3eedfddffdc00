//! A table is a game with its people: who may move, and what happens when nobody does.
//!
//! Everything here is pure. A move returns the next table or a refusal, and time is an argument.

mod admission;
pub mod daily;
pub mod lapin;
pub mod lcr;
mod person;
pub mod record;
mod refusal;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use admission::make_room;
pub use person::{Actor, Name, Person};
pub use refusal::Refusal;

use crate::ids::{MessageId, Place, TableId, Turn, UserId, Version};
use crate::language::Language;
use crate::lcr::odds::OddsBook;
use crate::time::{DAY, Day, HOUR, MINUTE, Timestamp};
use lapin::{LapinMove, LapinTable};
use lcr::{LcrMove, LcrTable};
use record::Record;

/// After this long without a move, anyone may stop or replace a game.
pub const IDLE: Duration = MINUTE.saturating_mul(10);

/// How long an ended game's buttons go on working.
pub const KEPT: Duration = DAY.saturating_mul(7);

/// What a move may know of the world.
#[derive(Clone, Copy)]
pub struct Now<'a> {
    pub at: Timestamp,
    pub today: Day,
    /// When the bot came up. Time before that is held against nobody.
    pub awake_since: Timestamp,
    pub odds: &'a OddsBook,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: TableId,
    pub version: Version,
    pub place: Place,
    pub language: Language,
    pub turn: Turn,
    /// The turn at which the present game took the table.
    pub first_turn: Turn,
    /// The last move by a player.
    pub touched: Timestamp,
    pub posts: Posts,
    pub game: Game,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Lcr(LcrTable),
    #[serde(rename = "garden")]
    Lapin(LapinTable),
}

/// The messages that a table has in its channel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posts {
    pub board: Option<MessageId>,
    /// The line that told a player of a missed turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reminder: Option<(UserId, MessageId)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    Lcr(LcrMove),
    Lapin(LapinMove),
    /// Asks for the board again.
    Show,
}

/// Why a game ended with no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Closure {
    Stopped,
    Deserted,
    Replaced,
    Idle,
}

/// What a move did to its table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// An onlooker's doing, which leaves an idle game idle.
    Aside,
    /// A player came or went, and the buttons still hold.
    Presence,
    /// The buttons are out of date.
    Turn,
    /// Another game took the table.
    NewGame,
}

impl Table {
    pub fn new(place: Place, language: Language, game: Game, now: Timestamp) -> Self {
        Self {
            id: TableId::fresh(),
            version: Version(0),
            place,
            language,
            turn: Turn(0),
            first_turn: Turn(0),
            touched: now,
            posts: Posts::default(),
            game,
        }
    }

    pub fn lcr(&self) -> Option<&LcrTable> {
        match &self.game {
            Game::Lcr(lcr) => Some(lcr),
            Game::Lapin(_) => None,
        }
    }

    pub fn lapin(&self) -> Option<&LapinTable> {
        match &self.game {
            Game::Lapin(garden) => Some(garden),
            Game::Lcr(_) => None,
        }
    }

    pub fn daily(&self) -> Option<&daily::Daily> {
        self.lapin()?.daily()
    }

    pub fn is_live(&self) -> bool {
        match &self.game {
            Game::Lcr(lcr) => lcr.is_live(),
            Game::Lapin(garden) => garden.ending.is_none(),
        }
    }

    /// Whether it takes up a place in its channel, as a daily does not.
    pub fn is_in_channel(&self) -> bool {
        self.is_live() && self.daily().is_none()
    }

    /// Whether a table read from a save can be played and drawn.
    pub fn is_sound(&self) -> bool {
        match &self.game {
            Game::Lcr(lcr) => lcr.is_sound(),
            Game::Lapin(garden) => garden.is_sound(),
        }
    }

    pub fn idle_at(&self) -> Timestamp {
        self.touched + IDLE
    }

    /// The table after a move. `seen` is the turn on the button, if a button was pressed.
    pub fn after(
        &self,
        play: &Move,
        seen: Option<Turn>,
        by: &Actor,
        now: Now,
    ) -> Result<Self, Refusal> {
        let mut next = self.clone();
        // No timer watches a daily, so it is closed when it is next touched.
        if self.daily().is_some() && self.is_live() && self.touched + DAY <= now.at {
            return Ok(self.closed(Closure::Idle));
        }
        let idle_at = self.idle_at();
        let effect = match (&mut next.game, play) {
            _ if seen.is_some_and(|seen| self.is_stale(play, seen)) => Effect::Aside,
            (Game::Lcr(lcr), Move::Lcr(play)) => lcr.play(*play, by, idle_at, now)?,
            (Game::Lapin(garden), Move::Lapin(play)) => garden.play(play, by, idle_at, now)?,
            (Game::Lapin(garden), Move::Show) => garden.dry(),
            (Game::Lcr(_), Move::Show) => Effect::Aside,
            (Game::Lcr(_), Move::Lapin(_)) | (Game::Lapin(_), Move::Lcr(_)) => {
                return Err(Refusal::GameGone);
            }
        };
        if let Game::Lcr(lcr) = &mut next.game {
            lcr.keep_time(now.at);
        }
        if effect != Effect::Aside {
            next.touched = now.at;
        }
        if let Effect::Turn | Effect::NewGame = effect {
            next.turn.0 += 1;
        }
        if effect == Effect::NewGame {
            next.first_turn = next.turn;
        }
        Ok(next)
    }

    /// Whether the button was pressed on a picture too old for its move to mean the same.
    pub fn is_stale(&self, play: &Move, seen: Turn) -> bool {
        let ended = !self.is_live() && seen != self.turn;
        match play {
            Move::Show | Move::Lcr(LcrMove::Rematch) => false,
            Move::Lapin(LapinMove::Share(_)) => false,
            // People do these at the same time, so any picture of this game will do.
            Move::Lcr(LcrMove::Join | LcrMove::Leave)
            | Move::Lapin(LapinMove::Place(_) | LapinMove::Remove(_) | LapinMove::Lay(_)) => {
                ended || seen < self.first_turn
            }
            Move::Lcr(_) | Move::Lapin(_) => seen != self.turn,
        }
    }

    /// When the clock next acts: a turn's deadline, else closing, or clearing away once ended.
    pub fn due(&self) -> Timestamp {
        let lifetime = if self.is_in_channel() { DAY } else { KEPT };
        let deadline = self.lcr().and_then(LcrTable::deadline);
        deadline.unwrap_or(self.touched + lifetime)
    }

    /// As [`Table::due`], but players get an hour after a restart to come back to an old game.
    pub fn due_for(&self, awake_since: Timestamp) -> Timestamp {
        match self.lcr().and_then(LcrTable::deadline) {
            Some(deadline) => deadline,
            None => self.due().max(awake_since + HOUR),
        }
    }

    /// The table once its time is up, or None if it is not.
    pub fn timed_out(&self, now: Now) -> Option<Self> {
        if !self.is_in_channel() || now.at < self.due_for(now.awake_since) {
            return None;
        }
        let mut next = self.clone();
        match &mut next.game {
            Game::Lcr(lcr) if lcr.deadline().is_some() => {
                if lcr.time_out(now) == Effect::Turn {
                    next.turn.0 += 1;
                }
                Some(next)
            }
            Game::Lcr(_) | Game::Lapin(_) => Some(self.closed(Closure::Idle)),
        }
    }

    /// Stops the turn timer until the next interaction.
    pub fn paused(&self) -> Self {
        let mut next = self.clone();
        if let Game::Lcr(lcr) = &mut next.game {
            lcr.pause();
        }
        next
    }

    pub fn closed(&self, why: Closure) -> Self {
        let mut next = self.clone();
        next.turn.0 += 1;
        match &mut next.game {
            Game::Lcr(lcr) => lcr.close(why),
            Game::Lapin(garden) => garden.close(why),
        }
        next
    }

    /// The table with no trace of the person, or None if it was theirs alone.
    pub fn without(&self, person: UserId, now: Now) -> Option<Self> {
        let mut next = self.clone();
        next.posts.reminder = self.posts.reminder.filter(|(to, _)| *to != person);
        match &mut next.game {
            Game::Lapin(garden) if garden.owner.id == person => return None,
            Game::Lapin(_) => {}
            Game::Lcr(lcr) => lcr.forget(person, now),
        }
        if next.game != self.game {
            next.turn.0 += 1;
        }
        Some(next)
    }

    /// The table with no text that a player chose.
    pub fn nameless(&self) -> Self {
        let mut next = self.clone();
        let hide = |person: &mut Person| person.name = Name::first_of([]);
        match &mut next.game {
            Game::Lcr(lcr) => lcr.people_mut().for_each(hide),
            Game::Lapin(garden) => hide(&mut garden.owner),
        }
        next
    }

    /// The results that this table has and `before` had not.
    pub fn records_since(&self, before: &Self, today: Day) -> Vec<Record> {
        let records = |table: &Self| match &table.game {
            Game::Lcr(lcr) => lcr.records(table.place.guild, today),
            Game::Lapin(garden) => garden.records(table.place.guild, today),
        };
        let (mut new, old) = (records(self), records(before));
        let key = |record: &Record| (record.guild, record.player.id);
        new.retain(|record| !old.iter().any(|known| key(known) == key(record)));
        new
    }
}
