//! One player's run at a challenge, on a board that only they see.

use serde::{Deserialize, Serialize};

use super::{Beat, Challenge, Daily, GRACE};
use crate::ids::{ChannelId, GuildId, UserId};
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
    /// The first release did not save it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closes: Option<Timestamp>,
    /// Where and when its player last touched it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visit: Option<(ChannelId, Timestamp)>,
    /// Until Discord has taken its board, the clock has not started.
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

    /// When its race closes, or its day ends.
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

    pub(in crate::table) fn set_closing_time(&mut self, closes: Timestamp) {
        self.sitting.closes = Some(closes);
    }

    /// Why it can no longer be played. No timer watches it, so it is closed when it is next touched.
    pub fn lapse(&self, touched: Timestamp, now: Timestamp) -> Option<Closure> {
        match self.challenge {
            _ if !self.run.is_live() => None,
            Challenge::Daily(Daily { late: true, .. }) => {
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

    /// Sets the clock to start now, for as long as the board has not been seen.
    pub fn hold_the_clock(&mut self, now: Timestamp) {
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

    pub(in crate::table) fn unlist_from(&mut self, guild: GuildId) {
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
        let (before, attempts) = (self.run.route.clone(), self.run.attempts);
        let effect = self.run.play(play, now)?;
        if let Challenge::Daily(Daily { story, .. }) = &mut self.challenge {
            let run = &self.run;
            let laid =
                run.route.mirrors().filter(|&(cell, mirror)| before.at(cell) != Some(mirror));
            if run.attempts > attempts && run.is_live() {
                story.tell(Beat::Miss);
            } else if *play == LapinMove::Undo || run.route.len() < before.len() {
                story.tell(Beat::Undo);
            } else {
                laid.for_each(|_| story.tell(Beat::Mirror));
            }
        }
        Ok(effect)
    }

    /// A daily has one for each server, and one for the player's own streak. A race records its own.
    pub(in crate::table) fn records(&self, guild: Option<GuildId>) -> Vec<Record> {
        let Some(daily) = self.daily() else { return Vec::new() };
        if daily.late {
            return Vec::from_iter(self.run.record(Contest::Lapin, guild, daily.day));
        }
        let (Some(own), Some(merit)) =
            (self.run.record(Contest::Daily, None, daily.day), self.run.merit())
        else {
            return Vec::new();
        };
        let own =
            Record { points: merit.points, setback: Some(merit.setback), time: merit.time, ..own };
        let listing = |(guild, name): &(GuildId, Name)| Record {
            guild: Some(*guild),
            player: Person { id: self.run.owner.id, name: name.clone() },
            ..own.clone()
        };
        daily.listed.iter().map(listing).chain([own.clone()]).collect()
    }
}
