//! One player's run at a challenge, on a board that only they see.

use serde::{Deserialize, Serialize};

use super::{Challenge, Daily, GRACE};
use crate::ids::{ChannelId, GuildId, Place, UserId};
use crate::lapin::dealer::{Order, Puzzle};
use crate::table::record::{Contest, Record};
use crate::table::run::{LapinMove, Run};
use crate::table::{Actor, Closure, Effect, Name, Person, Refusal};
use crate::time::{DAY, Timestamp};

#[derive(Debug, Clone, PartialEq)]
pub struct PrivateRun {
    pub run: Run,
    pub challenge: Challenge,
    pub sitting: Sitting,
}

/// When and where a run is being played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    /// When the run's time is up. The first release did not save this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closes: Option<Timestamp>,
    /// Where and when the player last touched the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visit: Option<(ChannelId, Timestamp)>,
    /// True until Discord has taken the run's first board. The clock starts only then.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unseen: bool,
}

impl PrivateRun {
    pub fn new(
        player: Person,
        challenge: Challenge,
        puzzle: Puzzle,
        now: Timestamp,
        closes: Timestamp,
    ) -> Self {
        let sitting = Sitting { closes: Some(closes), visit: None, unseen: true };
        Self { run: Run::new(player, puzzle, now), challenge, sitting }
    }

    pub fn daily(&self) -> Option<&Daily> {
        match &self.challenge {
            Challenge::Daily(daily) => Some(daily),
            Challenge::Race(_) => None,
        }
    }

    /// When the run's race closes, or its day ends.
    pub fn closes(&self) -> Timestamp {
        self.sitting.closes.unwrap_or(self.run.started + DAY)
    }

    /// When the last run that counts is over, and the garden's code may be shown.
    pub fn sealed_until(&self) -> Timestamp {
        match self.challenge {
            Challenge::Race(_) => self.closes(),
            Challenge::Daily(_) => self.closes() + GRACE,
        }
    }

    /// Whether the best route stays hidden even once the run has ended. A ranked daily earns its answer, and any
    /// other run would give it away while runs still count.
    pub fn keeps_its_answer(&self, now: Timestamp) -> bool {
        let earned_it = self.ranked_daily().is_some() && self.run.finished().is_some();
        now < self.sealed_until() && !earned_it
    }

    /// For a racer's run, once the race has been ended early or held open.
    pub fn set_closing_time(&mut self, closes: Timestamp) {
        self.sitting.closes = Some(closes);
    }

    /// The daily that the run counts for, which one begun after its day does not.
    pub fn ranked_daily(&self) -> Option<&Daily> {
        self.daily().filter(|daily| !daily.late)
    }

    /// Whether the run can still be played.
    pub fn is_open(&self, now: Timestamp) -> bool {
        self.run.is_live() && self.lapse(now).is_none()
    }

    /// Whether the run is over, and has no result.
    pub fn came_to_nothing(&self, now: Timestamp) -> bool {
        !self.is_open(now) && self.run.finished().is_none()
    }

    /// No timer watches a run, so one whose time is up is closed when it is next touched.
    pub fn close_if_lapsed(&mut self, now: Timestamp) -> bool {
        self.lapse(now).map(|why| self.run.close(why)).is_some()
    }

    fn lapse(&self, now: Timestamp) -> Option<Closure> {
        match self.challenge {
            _ if !self.run.is_live() => None,
            Challenge::Daily(Daily { late: true, .. }) => {
                let touched = self.sitting.visit.map_or(self.run.started, |(_, at)| at);
                (touched + DAY <= now).then_some(Closure::Idle)
            }
            Challenge::Daily(_) | Challenge::Race(_) => {
                (self.sealed_until() <= now).then_some(Closure::TimeUp)
            }
        }
    }

    /// What New garden deals: practice at the same grade.
    pub fn next_order(&self) -> Order {
        Order::Graded(self.run.puzzle.grade())
    }

    /// Typed moves in that channel will now go to this run.
    pub fn visit(&mut self, channel: ChannelId, now: Timestamp) {
        if self.run.is_live() {
            self.sitting.visit = Some((channel, now));
        }
    }

    /// For a player who opens the run again. `name` is the one that they go by there.
    pub fn resume(&mut self, name: &Name, from: Place, now: Timestamp) {
        self.visit(from.channel, now);
        self.hold_the_clock(now);
        if let Some(guild) = from.guild {
            self.list_in(guild, name);
        }
    }

    /// Sets the clock to start now, for as long as the board has not been seen.
    fn hold_the_clock(&mut self, now: Timestamp) {
        if self.sitting.unseen {
            self.run.started = now;
        }
    }

    pub fn start_the_clock(&mut self, now: Timestamp) {
        self.hold_the_clock(now);
        self.sitting.unseen = false;
    }

    /// Has a daily's result count in this server too.
    pub fn list_in(&mut self, guild: GuildId, name: &Name) {
        if let Challenge::Daily(daily @ Daily { late: false, .. }) = &mut self.challenge
            && daily.listed.iter().all(|(known, _)| *known != guild)
        {
            daily.listed.push((guild, name.clone()));
        }
    }

    pub fn unlist_from(&mut self, guild: GuildId) {
        if let Challenge::Daily(daily) = &mut self.challenge {
            daily.listed.retain(|(known, _)| *known != guild);
            daily.also_shared.retain(|known| *known != Some(guild));
        }
    }

    /// Claims a daily's one share in a server, or hands it back. `home` is where the run was begun.
    pub fn set_shared(
        &mut self,
        shared: bool,
        by: UserId,
        here: Option<GuildId>,
        home: Option<GuildId>,
    ) -> Result<(), Refusal> {
        self.run.check_owner(by)?;
        let Challenge::Daily(daily) = &mut self.challenge else { return Err(Refusal::GameGone) };
        if self.run.is_live() {
            return Err(Refusal::StillPlaying);
        }
        let was_shared =
            if here == home { daily.shared } else { daily.also_shared.contains(&here) };
        match (shared, here == home) {
            (true, _) if was_shared => return Err(Refusal::AlreadyShared),
            (_, true) => daily.shared = shared,
            (true, false) => daily.also_shared.push(here),
            (false, false) => daily.also_shared.retain(|known| *known != here),
        }
        Ok(())
    }

    pub(in crate::table) fn play(
        &mut self,
        play: &LapinMove,
        by: &Actor,
        now: Timestamp,
    ) -> Result<Effect, Refusal> {
        self.run.check_owner(by.person.id)?;
        if *play == LapinMove::Hint && self.run.is_live() {
            return Err(Refusal::NoChallengeHints);
        }
        self.run.check_for_a_slip(play)?;
        // The board did arrive, though Discord never said so.
        self.sitting.unseen = false;
        let before = self.run.route.clone();
        let effect = self.run.play(play, now)?;
        // A missed shot clears the board too, and is counted as an attempt.
        let is_gone = |(cell, mirror)| self.run.route.at(cell) != Some(mirror);
        let took_a_mirror_back = self.run.shot.is_none() && before.mirrors().any(is_gone);
        if let Challenge::Daily(daily) = &mut self.challenge {
            daily.undos = daily.undos.saturating_add(took_a_mirror_back.into());
        }
        Ok(effect)
    }

    /// A daily has one record for each server, and one for the player's own streak. A race's results are recorded
    /// by its scoreboard.
    pub(in crate::table) fn records(&self, guild: Option<GuildId>) -> Vec<Record> {
        let Some(daily) = self.daily() else { return Vec::new() };
        let contest = if daily.late { Contest::LateDaily } else { Contest::Daily };
        let (Some(own), Some(merit)) =
            (self.run.record(contest, None, daily.day), self.run.merit())
        else {
            return Vec::new();
        };
        let own =
            Record { points: merit.points, setback: Some(merit.setback), time: merit.time, ..own };
        if daily.late {
            // In its server, a day that was made up counts as one more garden.
            return self
                .run
                .record(Contest::Lapin, guild, daily.day)
                .into_iter()
                .chain([own])
                .collect();
        }
        let listing = |(guild, name): &(GuildId, Name)| Record {
            guild: Some(*guild),
            player: Person { id: self.run.owner.id, name: name.clone() },
            ..own.clone()
        };
        daily.listed.iter().map(listing).chain([own.clone()]).collect()
    }
}
