//! One player's run at a challenge, on a board that only they see. It is in no channel, and no timer watches it.

use serde::{Deserialize, Serialize};

use super::{Challenge, Daily};
use crate::ids::{ChannelId, GuildId, Place, TableId, Turn, UserId, Version};
use crate::language::Language;
use crate::table::record::{Contest, Record};
use crate::table::run::{LapinMove, Run};
use crate::table::{Closure, Effect, Name, Person, Refusal};
use crate::time::{DAY, Timestamp};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PrivateRun {
    pub id: TableId,
    pub version: Version,
    /// Where the run was begun, and so where its owner goes by the name in `run`.
    pub place: Place,
    pub language: Language,
    pub turn: Turn,
    pub run: Run,
    pub challenge: Challenge,
    /// When the challenge's runs stop counting, and its garden's code may be shown.
    pub closes: Timestamp,
    pub visit: Visit,
    /// Whether the run's first board is known not to have been shown. The clock then starts with the next one.
    pub unseen: bool,
}

/// Where and when a player last touched a live run. Typed moves in that channel go to the run.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub channel: ChannelId,
    pub at: Timestamp,
}

impl PrivateRun {
    pub fn new(
        run: Run,
        challenge: Challenge,
        closes: Timestamp,
        place: Place,
        language: Language,
    ) -> Self {
        let (name, now) = (run.owner.name.clone(), run.started);
        let mut new = Self {
            id: TableId::fresh(),
            version: Version(0),
            place,
            language,
            turn: Turn(0),
            run,
            challenge,
            closes,
            visit: Visit { channel: place.channel, at: now },
            unseen: false,
        };
        new.resume(&name, place, now);
        new
    }

    pub fn daily(&self) -> Option<&Daily> {
        match &self.challenge {
            Challenge::Daily(daily) => Some(daily),
            Challenge::Race(_) | Challenge::Duel(_) => None,
        }
    }

    /// The daily that the run counts for, which one begun after its day does not.
    pub fn ranked_daily(&self) -> Option<&Daily> {
        self.daily().filter(|daily| !daily.late)
    }

    pub fn race(&self) -> Option<TableId> {
        match self.challenge {
            Challenge::Race(race) | Challenge::Duel(race) => Some(race),
            Challenge::Daily(_) => None,
        }
    }

    /// Whether the best route stays hidden even once the run has ended. A ranked daily earns its answer, and any
    /// other run would give it away while runs still count.
    pub fn keeps_its_answer(&self, now: Timestamp) -> bool {
        let earned_it = self.ranked_daily().is_some() && self.run.finished().is_some();
        now < self.closes && !earned_it
    }

    /// Whether the run is over, and has no result.
    pub fn came_to_nothing(&self) -> bool {
        !self.run.is_live() && self.run.finished().is_none()
    }

    /// Takes the challenge's present closing time, which an outage or End may have moved, and closes the run if its
    /// time is up.
    pub fn catch_up(&mut self, closes: Timestamp, now: Timestamp) {
        self.closes = closes;
        let (lapses, why) = match self.challenge {
            Challenge::Daily(Daily { late: true, .. }) => (self.visit.at + DAY, Closure::Idle),
            Challenge::Daily(_) | Challenge::Race(_) | Challenge::Duel(_) => {
                (closes, Closure::TimeUp)
            }
        };
        if self.run.is_live() && lapses <= now {
            self.run.close(why);
            self.turn.0 += 1;
        }
    }

    /// For a player who asks for the board again.
    pub fn show(&mut self, visit: Visit) {
        if self.run.is_live() {
            self.run.dry();
            self.visit = visit;
            if std::mem::take(&mut self.unseen) {
                self.run.started = visit.at;
            }
        }
    }

    /// For a player who opens the run, perhaps in another server. `name` is the one that they go by there.
    /// Until the day has closed, that has a daily's result count there too.
    pub fn resume(&mut self, name: &Name, from: Place, now: Timestamp) {
        self.show(Visit { channel: from.channel, at: now });
        if let Challenge::Daily(daily @ Daily { late: false, .. }) = &mut self.challenge
            && let Some(guild) = from.guild.filter(|_| now < self.closes)
            && daily.listed.iter().all(|(known, _)| *known != guild)
        {
            daily.listed.push((guild, name.clone()));
        }
    }

    /// Makes a move. `seen` is the turn on the button, if one was pressed. One from an old picture does nothing.
    pub fn play(
        &mut self,
        play: &LapinMove,
        seen: Option<Turn>,
        by: UserId,
        visit: Visit,
    ) -> Result<(), Refusal> {
        self.run.check_owner(by)?;
        let is_stale = seen.is_some_and(|seen| seen != self.turn) && !play.is_typed();
        if is_stale || !self.run.is_live() {
            return Ok(());
        }
        if *play == LapinMove::Hint {
            return Err(Refusal::NoChallengeHints);
        }
        // There is no second run, so a typed shot asks as the button does.
        self.run.check_for_a_slip(if *play == LapinMove::Fire {
            &LapinMove::FireIfPerfect
        } else {
            play
        })?;
        let before = self.run.route.clone();
        if self.run.play(play, visit.at)? == Effect::Turn {
            self.turn.0 += 1;
        }
        self.visit = visit;
        self.unseen = false;
        // A missed shot clears the board too, and is counted as an attempt.
        let is_gone = |(cell, mirror)| self.run.route.at(cell) != Some(mirror);
        let took_a_mirror_back = self.run.shot.is_none() && before.mirrors().any(is_gone);
        if let Challenge::Daily(daily) = &mut self.challenge {
            daily.undos = daily.undos.saturating_add(took_a_mirror_back.into());
        }
        Ok(())
    }

    /// Claims a daily's one share in a server, or hands it back.
    pub fn set_shared(&mut self, shared: bool, here: Option<GuildId>) -> Result<(), Refusal> {
        let Challenge::Daily(daily) = &mut self.challenge else { return Err(Refusal::GameGone) };
        if shared && daily.shared_in.contains(&here) {
            return Err(Refusal::AlreadyShared);
        }
        daily.shared_in.retain(|known| *known != here);
        daily.shared_in.extend(shared.then_some(here));
        Ok(())
    }

    /// The servers whose ids the run holds. One may come more than once.
    pub fn servers(&self) -> impl Iterator<Item = GuildId> {
        self.daily().into_iter().flat_map(Daily::servers).chain(self.place.guild)
    }

    pub fn forget_server(&mut self, guild: GuildId) {
        self.place.guild.take_if(|home| *home == guild);
        if let Challenge::Daily(daily) = &mut self.challenge {
            daily.listed.retain(|(known, _)| *known != guild);
            daily.shared_in.retain(|known| *known != Some(guild));
        }
    }

    /// The results that this run has and `before` had not.
    pub fn records_since(&self, before: &Self) -> Vec<Record> {
        Record::new_since(&before.records(), self.records())
    }

    /// A daily has one record for each server, and one for the player's own streak. A race's results are recorded
    /// by its scoreboard.
    pub fn records(&self) -> Vec<Record> {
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
            // In its server, a late daily counts as one more garden.
            let garden = self.run.record(Contest::Lapin, self.place.guild, daily.day);
            return garden.into_iter().chain([own]).collect();
        }
        let listing = |(guild, name): &(GuildId, Name)| Record {
            guild: Some(*guild),
            player: Person { id: self.run.owner.id, name: name.clone() },
            ..own.clone()
        };
        daily.listed.iter().map(listing).chain([own.clone()]).collect()
    }
}
