//! A race's scoreboard: who is in it, and how each did.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ids::{GuildId, TableId, UserId};
use crate::lapin::dealer::Puzzle;
use crate::table::record::{Contest, Merit, Record, Standing};
use crate::table::{Actor, Closure, Effect, Person, Refusal};
use crate::time::{Day, MINUTE, Timestamp};

pub const RACE_MINUTES: RangeInclusive<u16> = 1..=60;
const MOST_RACERS: usize = 100;

/// What End leaves to those who are still playing.
const LAST_MINUTE: Duration = MINUTE;

/// How long a race waits for one more racer, once all those in it have finished.
const LAST_CALL: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// The race stays open for all its minutes.
    FullTime,
    /// The race closes early once everyone has finished.
    UntilFinished,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub format: Format,
    pub puzzle: Puzzle,
    pub minutes: u16,
    pub closes: Timestamp,
    /// When the race closes early, unless someone else enters.
    pub last_call: Option<Timestamp>,
    pub racers: Vec<Racer>,
    /// Why the race closed, if it has. A race that runs its course closes with [`Closure::TimeUp`].
    pub closed: Option<Closure>,
    /// Whether End has closed the race to newcomers, and those who are still playing are in their last minute.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_ending: bool,
    /// Who started the race. None once they have been forgotten.
    pub host: Option<UserId>,
    /// Those who entered and then asked to be forgotten, so that they get no second go. The list is emptied at the
    /// close.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    withdrawn: Vec<UserId>,
    /// The results of those who were forgotten after the close, so that the others keep their places.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nameless: Vec<Merit>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Racer {
    pub person: Person,
    pub run: TableId,
    pub finish: Option<Merit>,
}

impl Race {
    pub fn new(host: UserId, format: Format, puzzle: Puzzle, minutes: u16, now: Timestamp) -> Self {
        Self {
            format,
            last_call: None,
            puzzle,
            minutes,
            closes: now + MINUTE * minutes.into(),
            racers: Vec::new(),
            closed: None,
            is_ending: false,
            host: Some(host),
            withdrawn: Vec::new(),
            nameless: Vec::new(),
        }
    }

    pub fn is_live(&self) -> bool {
        self.closed.is_none()
    }

    /// When the clock ends the race.
    pub fn closing_time(&self) -> Option<Timestamp> {
        self.is_live()
            .then(|| self.last_call.map_or(self.closes, |last_call| last_call.min(self.closes)))
    }

    /// Puts the closing time off if an outage calls for that, and says whether it is then still to come.
    pub(in crate::table) fn hold_open(
        &mut self,
        reachable_since: Timestamp,
        now: Timestamp,
    ) -> bool {
        self.closes = self.closes_given(reachable_since);
        self.last_call = self.last_call.map(|last_call| last_call.max(reachable_since + LAST_CALL));
        self.closing_time() > Some(now)
    }

    /// When the race closes, given any outage: it waits for unfinished runs until their players have been able to
    /// move for a minute.
    fn closes_given(&self, reachable_since: Timestamp) -> Timestamp {
        let is_awaited = self.is_live() && self.still_playing().next().is_some();
        if is_awaited { self.closes.max(reachable_since + MINUTE) } else { self.closes }
    }

    /// When the racers' runs stop counting.
    pub fn runs_close(&self, reachable_since: Timestamp, now: Timestamp) -> Timestamp {
        if self.is_live() { self.closes_given(reachable_since) } else { self.closes.min(now) }
    }

    /// The racers who have no result.
    pub fn still_playing(&self) -> impl Iterator<Item = &Racer> {
        self.racers.iter().filter(|racer| racer.finish.is_none())
    }

    pub fn check_may_end(&self, by: &Actor) -> Result<(), Refusal> {
        let may_end = self.host == Some(by.person.id) || by.moderator;
        if may_end { Ok(()) } else { Err(Refusal::MayNotEndRace) }
    }

    pub(in crate::table) fn end(&mut self, by: &Actor, now: Timestamp) -> Result<Effect, Refusal> {
        if !self.is_live() || self.is_ending {
            return Ok(Effect::Aside);
        }
        self.check_may_end(by)?;
        if self.still_playing().next().is_some() {
            self.is_ending = true;
            self.closes = self.closes.min(now + LAST_MINUTE);
        } else {
            self.closes = self.closes.min(now);
            self.close(Closure::TimeUp);
        }
        Ok(Effect::Turn)
    }

    pub(in crate::table) fn close(&mut self, why: Closure) {
        self.closes = self.closing_time().unwrap_or(self.closes);
        self.closed = Some(why);
        self.withdrawn.clear();
    }

    pub(in crate::table) fn forget(&mut self, user: UserId) {
        self.host.take_if(|host| *host == user);
        let Some(index) = self.racers.iter().position(|racer| racer.person.id == user) else {
            return;
        };
        let racer = self.racers.remove(index);
        if self.is_live() {
            self.withdrawn.push(user);
        } else {
            self.nameless.extend(racer.finish);
        }
    }

    /// Whether the race was won by someone who has since been forgotten.
    pub fn has_a_nameless_winner(&self) -> bool {
        let is_led_by_a_name = self.standings().first().is_some_and(|first| first.place == 1);
        !is_led_by_a_name && self.nameless.iter().any(|merit| merit.is_a_win())
    }

    pub fn racer(&self, user: UserId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.person.id == user)
    }

    /// Adds a racer. Nothing changes for someone who is in the race already, or is too late.
    pub fn enter(&mut self, person: &Person, run: TableId, now: Timestamp) -> Result<(), Refusal> {
        if self.racer(person.id).is_some() || self.closing_time() <= Some(now) {
            return Ok(());
        }
        if self.is_ending {
            return Err(Refusal::RaceEnding { closes: self.closes });
        }
        if self.withdrawn.contains(&person.id) {
            return Err(Refusal::RacedAlready);
        }
        if self.racers.len() + self.withdrawn.len() >= MOST_RACERS {
            return Err(Refusal::RaceFull);
        }
        self.last_call = None;
        self.racers.push(Racer { person: person.clone(), run, finish: None });
        Ok(())
    }

    pub fn note_finish(&mut self, run: TableId, finish: Merit, now: Timestamp) {
        if let Some(racer) =
            self.racers.iter_mut().find(|racer| racer.run == run && self.closed.is_none())
        {
            racer.finish.get_or_insert(finish);
        }
        self.close_if_finished(now);
    }

    /// Nobody sits out the rest of the time once there is nobody to wait for.
    fn close_if_finished(&mut self, now: Timestamp) {
        if !self.is_live() || self.still_playing().next().is_some() {
            return;
        }
        if self.is_ending {
            self.closes = self.closes.min(now);
            self.close(Closure::TimeUp);
        } else if self.format != Format::FullTime && self.racers.len() > 1 {
            self.last_call.get_or_insert(now + LAST_CALL);
        }
    }

    /// Those who have finished, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut finished: Vec<_> =
            self.racers.iter().filter_map(|racer| Some((&racer.person, racer.finish?))).collect();
        finished.sort_by_key(|(_, merit)| merit.order());
        let merits =
            || finished.iter().map(|&(_, merit)| merit).chain(self.nameless.iter().copied());
        let standing = |&(player, merit): &(&Person, Merit)| Standing {
            place: 1 + merits().filter(|other| other.order() < merit.order()).count(),
            player: player.clone(),
            merit,
        };
        finished.iter().map(standing).collect()
    }

    /// None until the race has closed, and if nobody wet the rabbit. Among equal results, the first to enter wins.
    pub fn winner(&self) -> Option<Person> {
        let first = self
            .standings()
            .into_iter()
            .next()
            .filter(|first| first.place == 1 && first.merit.is_a_win())?;
        (self.closed == Some(Closure::TimeUp)).then_some(first.player)
    }

    pub(in crate::table) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        if self.closed != Some(Closure::TimeUp) {
            return Vec::new();
        }
        let winner = self.winner().map(|winner| winner.id);
        let record = |racer: &Racer| Record {
            won: winner == Some(racer.person.id),
            ..Record::unranked(Contest::Race, guild, &racer.person, today)
        };
        self.racers.iter().map(record).collect()
    }
}
