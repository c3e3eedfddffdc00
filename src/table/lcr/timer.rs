//! The turn timer: nobody waits for someone who walked away.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::turns::Reach;
use super::{LcrTable, Presence, Sitter, Stage};
use crate::ids::UserId;
use crate::table::Now;
use crate::time::Timestamp;

/// Seconds for a turn: 5 to 600, or 0 for no limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer(u16);

impl Timer {
    pub fn seconds(seconds: i64) -> Option<Self> {
        matches!(seconds, 0 | 5..=600).then_some(Self(seconds as u16))
    }

    pub fn limit(self) -> Option<Duration> {
        (self.0 > 0).then(|| Duration::from_secs(self.0.into()))
    }
}

impl Default for Timer {
    fn default() -> Self {
        Self(30)
    }
}

impl LcrTable {
    pub fn deadline(&self) -> Option<Timestamp> {
        self.round()?.deadline
    }

    /// When to ping the player who is up: at half time, and once for an absence.
    pub(in crate::table) fn ping_at(&self) -> Option<Timestamp> {
        let round = self.round()?;
        let is_due = round.pinged.is_none() && self.up()?.presence() == Some(Presence::Here);
        Some(round.deadline? - self.timer.limit()? / 2).filter(|_| is_due)
    }

    pub(in crate::table) fn ping(&mut self) {
        let up = self.up().and_then(Sitter::present).map(|person| person.id);
        if let Stage::Round(round) = &mut self.stage {
            round.pinged = up;
        }
    }

    /// Whether the game goes on, and this player has been pinged and has yet to roll.
    pub(in crate::table) fn is_pinged(&self, player: UserId) -> bool {
        let pinged = self.round().is_some_and(|round| round.pinged == Some(player));
        self.is_live()
            && match self.presence_of(player) {
                Some(Presence::Here) => pinged,
                Some(Presence::Late) => true,
                Some(Presence::Away | Presence::Left) | None => false,
            }
    }

    /// Starts the timer if it should run and does not, and stops it if it should not.
    pub(in crate::table) fn keep_time(&mut self, now: Timestamp) {
        let timed = self.is_live() && self.people() >= 2 && self.anyone_present();
        let limit = self.timer.limit().filter(|_| timed);
        if let Stage::Round(round) = &mut self.stage {
            round.deadline = limit.map(|limit| round.deadline.unwrap_or(now + limit));
        }
    }

    pub(in crate::table) fn pause(&mut self) {
        if let Stage::Round(round) = &mut self.stage {
            round.deadline = None;
        }
    }

    pub(in crate::table) fn time_out(&mut self, now: Now) {
        self.count_the_miss();
        let anyone = self.anyone_present();
        self.roll(if anyone { Reach::NextPerson } else { Reach::OneTurn }, now);
        self.keep_time(now.at);
    }

    fn count_the_miss(&mut self) {
        match self.up() {
            Some(Sitter::Person(person, Presence::Here)) => self.mark(person.id, Presence::Late),
            Some(Sitter::Person(person, Presence::Late)) => self.mark(person.id, Presence::Away),
            _ => {}
        }
    }
}
