//! A garden on a channel's board: who may move in it, and what it counts for.

use super::record::{Contest, Record};
use super::run::{LapinMove, Run};
use super::{Actor, Effect, Person, Refusal};
use crate::ids::{GuildId, UserId};
use crate::lapin::dealer::{Order, Puzzle};
use crate::time::{Day, Timestamp};

#[derive(Debug, Clone, PartialEq)]
pub struct LapinTable {
    pub run: Run,
    /// Whether anyone in the channel may move.
    pub together: bool,
    pub origin: Origin,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin {
    Dealt(Order),
    Code,
}

impl LapinTable {
    pub fn new(
        owner: Person,
        together: bool,
        origin: Origin,
        puzzle: Puzzle,
        now: Timestamp,
    ) -> Self {
        Self { run: Run::new(owner, puzzle, now), together, origin }
    }

    /// What New garden deals: more of the same.
    pub fn next_order(&self) -> Order {
        match self.origin {
            Origin::Dealt(order) => order,
            Origin::Code => Order::Sized(self.run.puzzle.garden.size()),
        }
    }

    pub fn check_mover(&self, user: UserId) -> Result<(), Refusal> {
        if self.together { Ok(()) } else { self.run.check_owner(user) }
    }

    pub fn is_ranked(&self) -> bool {
        !self.together && self.run.hints.is_empty() && self.origin != Origin::Code
    }

    pub(super) fn play(
        &mut self,
        play: &LapinMove,
        by: &Actor,
        idle_at: Timestamp,
        now: Timestamp,
    ) -> Result<Effect, Refusal> {
        if self.run.is_stopped_by(play, by.person.id) {
            return self.run.stop(by.moderator || self.together && idle_at <= now);
        }
        self.check_mover(by.person.id)?;
        self.run.play(play, now)
    }

    pub(super) fn start_over(
        &mut self,
        puzzle: &Puzzle,
        by: &Person,
        now: Timestamp,
    ) -> Result<Effect, Refusal> {
        self.check_mover(by.id)?;
        if self.run.is_live() {
            return Err(Refusal::StillPlaying);
        }
        self.origin = Origin::Dealt(self.next_order());
        self.run = Run::new(by.clone(), puzzle.clone(), now);
        Ok(Effect::NewGame)
    }

    pub(super) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        let Some(mut record) = self.run.record(Contest::Lapin, guild, today) else {
            return Vec::new();
        };
        if record.perfect && self.is_ranked() {
            record.points = self.run.puzzle.grade().weight().into();
        }
        vec![record]
    }
}
