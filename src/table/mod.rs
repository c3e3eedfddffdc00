//! A table is a game with its people: who may move, and what happens when nobody does.
//!
//! A move returns the next table or a refusal, and time is an argument. Only two things here are
//! random: a new table's id, and the secret seed of an LCR game.

mod admission;
pub mod challenge;
mod game;
pub mod lapin;
pub mod lcr;
mod person;
pub mod record;
mod refusal;
pub mod run;
pub mod server;
pub mod streak;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use admission::{Newcomer, make_room};
pub use game::{Move, Slot, TableGame};
pub use person::{Actor, Name, Person, start_within};
pub use refusal::{Refusal, check_within};

use crate::ids::{MessageId, Place, TableId, Turn, UserId, Version};
use crate::language::Language;
use crate::lcr::odds::OddsBook;
use crate::time::{DAY, Day, HOUR, MINUTE, Timestamp};
use lcr::LcrMove;
use record::Record;
use run::LapinMove;

/// After this long without a move, anyone may stop or replace a game.
pub const IDLE: Duration = MINUTE.saturating_mul(10);

/// How long an ended game's buttons go on working.
pub const KEPT: Duration = DAY.saturating_mul(7);

/// What a move may know of the world.
#[derive(Clone, Copy)]
pub struct Now<'a> {
    pub at: Timestamp,
    pub today: Day,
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
    /// When a player last moved.
    pub touched: Timestamp,
    pub messages: MessageIds,
    pub game: TableGame,
}

/// The messages that a table has in its channel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageIds {
    pub board: Option<MessageId>,
    /// The line that pinged a player who was slow to roll.
    pub turn_ping: Option<(UserId, MessageId)>,
    /// Whether the board may be behind the game, and so is to be drawn after a restart.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_redraw: bool,
}

/// Why a game ended other than by a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Closure {
    Stopped,
    Deserted,
    Replaced,
    Idle,
    /// A race came to its closing time.
    TimeUp,
}

/// What a move did to its table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// An onlooker's doing, which leaves an idle game idle.
    Aside,
    /// A player came or went, and the buttons still hold.
    Presence,
    /// A new turn began, so the buttons already drawn are out of date.
    Turn,
    /// Another game took the table.
    NewGame,
}

impl Table {
    pub fn new(place: Place, language: Language, game: TableGame, now: Timestamp) -> Self {
        Self {
            id: TableId::fresh(),
            version: Version(0),
            place,
            language,
            turn: Turn(0),
            first_turn: Turn(0),
            touched: now,
            messages: MessageIds::default(),
            game,
        }
    }

    pub fn is_live(&self) -> bool {
        self.game.is_live()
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
        let effect = match seen {
            Some(seen) if self.is_stale(play, seen) => Effect::Aside,
            // The form replaces the whole layout, and so would wipe a move made since it was opened.
            Some(seen)
                if seen != self.turn
                    && self.game.is_open_to_all()
                    && matches!(play, Move::Lapin(LapinMove::Lay(_))) =>
            {
                return Err(Refusal::Overtaken);
            }
            _ => next.game.play(play, by, self.idle_at(), now)?,
        };
        if let Some(timed) = next.game.timed() {
            timed.keep_time(now.at);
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
        let is_another_game = seen < self.first_turn || !self.is_live() && seen != self.turn;
        match play {
            Move::Show | Move::EndRace | Move::Lcr(LcrMove::Rematch) => false,
            // People do these at the same time, so any picture of this game will do.
            Move::Lcr(LcrMove::Join | LcrMove::Leave | LcrMove::Predict(_)) => is_another_game,
            Move::Lapin(play) if play.is_typed() => is_another_game,
            Move::Lcr(_) | Move::Lapin(_) | Move::Deal(_) => seen != self.turn,
        }
    }

    /// When the clock next acts: a ping or a turn's deadline, else closing, or clearing away once ended.
    pub fn due(&self) -> Timestamp {
        let lifetime = if self.is_live() { DAY } else { KEPT };
        let next = self.game.ping_at().or(self.game.deadline()).or(self.game.closing_time());
        next.unwrap_or(self.touched + lifetime)
    }

    /// The end of the turn or the race, if that has passed.
    pub fn overdue(&self, now: Timestamp) -> Option<Timestamp> {
        self.game.deadline().or(self.game.closing_time()).filter(|&deadline| deadline <= now)
    }

    /// As [`Table::due`], but players get an hour after an outage to come back to an old game, and a
    /// deadline further off than a whole turn is due at once: the clock was set back.
    pub fn due_for(&self, now: Timestamp, reachable_since: Timestamp) -> Timestamp {
        match self.game.deadline() {
            Some(deadline) if deadline > now + self.game.turn_limit().unwrap_or_default() => now,
            Some(_) => self.due(),
            None if self.game.closing_time().is_some() => self.due(),
            None => self.due().max(reachable_since + HOUR),
        }
    }

    /// The table after the clock has acted on it: a ping, a missed turn, a restarted turn or a close. None if
    /// nothing is due.
    pub fn after_tick(&self, now: Now, reachable_since: Timestamp) -> Option<Self> {
        if !self.is_live() || now.at < self.due_for(now.at, reachable_since) {
            return None;
        }
        let mut next = self.clone();
        let Some(deadline) = self.game.deadline() else {
            let why = self.game.closing_time().map_or(Closure::Idle, |_| Closure::TimeUp);
            return Some(if next.game.hold_open(reachable_since, now.at) {
                next
            } else {
                next.closed(why)
            });
        };
        // Only a whole turn, in which its player could reach the bot throughout, can be missed.
        let limit = self.game.turn_limit()?;
        if deadline < reachable_since + limit || deadline > now.at + limit {
            return Some(self.with_turn_restarted(now.at));
        }
        if now.at < deadline {
            next.game.timed()?.ping();
            return Some(next);
        }
        next.game.timed()?.time_out(now);
        next.turn.0 += 1;
        Some(next)
    }

    /// Gives the turn its whole time again, if it is being timed.
    pub fn with_turn_restarted(&self, now: Timestamp) -> Self {
        if self.game.deadline().is_none() {
            return self.clone();
        }
        self.paused().woken(now)
    }

    /// Starts the turn timer again, if it was paused.
    pub fn woken(&self, now: Timestamp) -> Self {
        let mut next = self.clone();
        if let Some(timed) = next.game.timed() {
            timed.keep_time(now);
        }
        next
    }

    /// The player who is to be pinged now, and was not in `before`.
    pub fn pinged_since(&self, before: &Self) -> Option<UserId> {
        let player = before.game.player_up()?;
        (!before.game.is_pinged(player) && self.game.is_pinged(player)).then_some(player)
    }

    /// The people who were waiting for a new game at `before`, if this table now holds that game.
    pub fn called_since(&self, before: &Self) -> Vec<UserId> {
        if self.first_turn == before.first_turn { Vec::new() } else { before.game.waiting() }
    }

    /// Stops the turn timer until the next interaction.
    pub fn paused(&self) -> Self {
        let mut next = self.clone();
        if let Some(timed) = next.game.timed() {
            timed.pause();
        }
        next
    }

    pub fn closed(&self, why: Closure) -> Self {
        let mut next = self.clone();
        next.turn.0 += 1;
        next.game.close(why);
        next
    }

    /// Everyone whose id the table holds. An id may come more than once.
    pub fn people_named(&self) -> impl Iterator<Item = UserId> {
        self.game.people_named().chain(self.messages.turn_ping.map(|(player, _)| player))
    }

    /// The table with no trace of the person, or None if it was theirs alone.
    pub fn without(&self, person: UserId, now: Now) -> Option<Self> {
        if self.game.slot().owner() == Some(person) {
            return None;
        }
        let mut next = self.clone();
        next.messages.turn_ping = self.messages.turn_ping.filter(|(to, _)| *to != person);
        next.game.forget(person, now);
        if next.game != self.game {
            next.turn.0 += 1;
        }
        Some(next)
    }

    /// The table with no text that a player chose.
    pub fn nameless(&self) -> Self {
        let mut next = self.clone();
        next.game.hide_names();
        next
    }

    /// The results that this table has and `before` had not.
    pub fn records_since(&self, before: &Self, today: Day) -> Vec<Record> {
        let old = before.game.records(before.place.guild, today);
        Record::new_since(&old, self.game.records(self.place.guild, today))
    }
}
