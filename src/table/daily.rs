//! A player's private run at the garden of the day: the servers that list it, and its one share.

use super::record::{Contest, Record, WHOLE};
use super::run::{Ending, LapinMove, Run};
use super::{Actor, Effect, Name, Person, Refusal};
use crate::ids::{GuildId, UserId};
use crate::lapin::dealer::{Grade, Order, Puzzle};
use crate::time::{Day, Timestamp};

#[derive(Debug, Clone, PartialEq)]
pub struct DailyTable {
    pub run: Run,
    pub day: Day,
    /// Where its player opened it, with the name that they go by there.
    pub(super) listed: Vec<(GuildId, Name)>,
    pub shared: bool,
}

impl DailyTable {
    pub fn new(player: Person, day: Day, puzzle: Puzzle, now: Timestamp) -> Self {
        Self { run: Run::new(player, puzzle, now), day, listed: Vec::new(), shared: false }
    }

    pub fn grade(day: Day) -> Grade {
        match day.days_since_monday() {
            0 | 1 => Grade::Easy,
            2 | 3 => Grade::Medium,
            4 | 5 => Grade::Hard,
            _ => Grade::Expert,
        }
    }

    /// What New garden deals: practice at the same grade.
    pub fn next_order(&self) -> Order {
        Order::Graded(self.run.puzzle.grade())
    }

    pub(super) fn list_in(&mut self, guild: GuildId, name: &Name) {
        if self.listed.iter().all(|(known, _)| *known != guild) {
            self.listed.push((guild, name.clone()));
        }
    }

    pub(super) fn unlist_from(&mut self, guild: GuildId) {
        self.listed.retain(|(known, _)| *known != guild);
    }

    pub(super) fn play(
        &mut self,
        play: &LapinMove,
        by: &Actor,
        now: Timestamp,
    ) -> Result<Effect, Refusal> {
        if self.run.is_stopped_by(play, by.person.id) {
            return self.run.stop(by.moderator);
        }
        self.run.check_owner(by.person.id)?;
        if *play == LapinMove::Hint && self.run.is_live() {
            return Err(Refusal::NoDailyHints);
        }
        self.run.play(play, now)
    }

    pub(super) fn share(&mut self, shared: bool, by: UserId) -> Result<Effect, Refusal> {
        self.run.check_owner(by)?;
        if self.run.is_live() {
            return Err(Refusal::StillPlaying);
        }
        if shared && self.shared {
            return Err(Refusal::AlreadyShared);
        }
        self.shared = shared;
        Ok(Effect::Aside)
    }

    /// One for each server, and one for the player's own streak.
    pub(super) fn records(&self) -> Vec<Record> {
        let run = &self.run;
        let Some(mut own) = run.record(Contest::Daily, None, self.day) else {
            return Vec::new();
        };
        own.time = run.time_taken();
        own.setback = WHOLE;
        if let (Some(Ending::Won { damage, .. }), Some(score)) = (run.ending, run.score()) {
            let share = (score.points() / run.puzzle.best_score().points()).max(0.0);
            own.points = (share * WHOLE as f64).round() as i64;
            own.setback = i64::from(damage) * 1000 + i64::from(run.attempts.min(999));
        }
        let listing = |(guild, name): &(GuildId, Name)| Record {
            guild: Some(*guild),
            player: Person { id: run.owner.id, name: name.clone() },
            ..own.clone()
        };
        self.listed.iter().map(listing).chain([own.clone()]).collect()
    }
}
