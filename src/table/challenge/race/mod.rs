//! A race, and when it closes. A match's round is a race too, and so is a duel.

mod racers;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use racers::Racer;

use super::{Duel, Match};
use crate::ids::UserId;
use crate::lapin::dealer::Puzzle;
use crate::table::record::Merit;
use crate::table::{Actor, Closure, Effect, Refusal};
use crate::time::{MINUTE, Timestamp};

pub const RACE_MINUTES: RangeInclusive<u16> = 1..=60;

/// What End leaves to those who are still playing.
const LAST_MINUTE: Duration = MINUTE;

/// How long a race waits for one more racer, once all those in it have finished.
const LAST_CALL: Duration = Duration::from_secs(15);

/// How long a match waits for someone to start its next round.
const BETWEEN_ROUNDS: Duration = MINUTE.saturating_mul(10);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// The race stays open for all its minutes.
    FullTime,
    /// The race closes early once everyone has finished.
    UntilFinished,
    Match(Match),
    Duel(Duel),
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
    /// Those whom the race waits for, whether or not they have entered it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    awaited: Vec<UserId>,
    /// Why the race closed, if it has. A race that runs its course closes with [`Closure::TimeUp`].
    pub closed: Option<Closure>,
    /// Whether End has closed the race to newcomers, and those who are still playing are in their last minute.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_ending: bool,
    /// Who started the race. None once they have asked to be forgotten.
    pub host: Option<UserId>,
    /// Those who entered and then asked to be forgotten, so that they get no second go. The list is emptied at the
    /// close.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    withdrawn: Vec<UserId>,
    /// The results of those who were forgotten after the close, so that the others keep their places.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nameless: Vec<Merit>,
}

impl Race {
    pub fn new(host: UserId, format: Format, puzzle: Puzzle, minutes: u16, now: Timestamp) -> Self {
        let awaited = match &format {
            Format::Duel(duel) => {
                duel.sides().iter().flat_map(|side| &side.person).map(|person| person.id).collect()
            }
            Format::FullTime | Format::UntilFinished | Format::Match(_) => Vec::new(),
        };
        Self {
            format,
            puzzle,
            minutes,
            closes: now + MINUTE * minutes.into(),
            last_call: None,
            racers: Vec::new(),
            awaited,
            closed: None,
            is_ending: false,
            host: Some(host),
            withdrawn: Vec::new(),
            nameless: Vec::new(),
        }
    }

    /// Whether the present garden can be played.
    pub fn is_open(&self) -> bool {
        self.closed.is_none()
    }

    pub fn is_between_rounds(&self) -> bool {
        !self.is_open() && self.as_match().is_some_and(|rounds| !rounds.is_over)
    }

    pub fn is_live(&self) -> bool {
        self.is_open() || self.is_between_rounds()
    }

    pub fn as_match(&self) -> Option<&Match> {
        if let Format::Match(rounds) = &self.format { Some(rounds) } else { None }
    }

    pub fn as_duel(&self) -> Option<&Duel> {
        if let Format::Duel(duel) = &self.format { Some(duel) } else { None }
    }

    /// When the clock ends the race, or a match that is between rounds.
    pub fn closing_time(&self) -> Option<Timestamp> {
        if self.is_between_rounds() {
            return Some(self.closes + BETWEEN_ROUNDS);
        }
        self.is_open()
            .then(|| self.last_call.map_or(self.closes, |last_call| last_call.min(self.closes)))
    }

    /// Puts the closing time off if an outage calls for that, and says whether it is then still to come.
    pub(in crate::table) fn hold_open(
        &mut self,
        reachable_since: Timestamp,
        now: Timestamp,
    ) -> bool {
        self.closes = if self.is_open() {
            self.closes_given(reachable_since)
        } else {
            self.closes.max(reachable_since)
        };
        self.last_call = self.last_call.map(|last_call| last_call.max(reachable_since + LAST_CALL));
        self.closing_time() > Some(now)
    }

    /// When an open race closes, given any outage: it waits for its players until they have been able to move for
    /// a minute.
    fn closes_given(&self, reachable_since: Timestamp) -> Timestamp {
        if self.waits_for_anyone() {
            self.closes.max(reachable_since + MINUTE)
        } else {
            self.closes
        }
    }

    fn waits_for_anyone(&self) -> bool {
        self.still_playing().next().is_some() || self.yet_to_enter().next().is_some()
    }

    /// When the racers' runs stop counting.
    pub fn runs_close(&self, reachable_since: Timestamp, now: Timestamp) -> Timestamp {
        if self.is_open() { self.closes_given(reachable_since) } else { self.closes.min(now) }
    }

    /// A duel that both sides have begun cannot be, or one of them could escape a loss, or cut the other's time.
    pub fn can_be_ended(&self) -> bool {
        self.is_live() && !self.is_ending && !self.is_a_duel_that_both_began()
    }

    fn is_a_duel_that_both_began(&self) -> bool {
        self.as_duel().is_some() && self.racers.len() == 2
    }

    pub fn check_may_end(&self, by: &Actor) -> Result<(), Refusal> {
        match self.as_duel() {
            _ if by.moderator || self.host == Some(by.person.id) => Ok(()),
            Some(duel) if duel.has(by.person.id) => Ok(()),
            Some(_) => Err(Refusal::NotYourDuel),
            None => Err(Refusal::MayNotEndRace),
        }
    }

    pub(in crate::table) fn end(&mut self, by: &Actor, now: Timestamp) -> Result<Effect, Refusal> {
        if self.is_open() && self.is_a_duel_that_both_began() {
            return Err(Refusal::DuelUnderWay);
        }
        if !self.can_be_ended() {
            return Ok(Effect::Aside);
        }
        self.check_may_end(by)?;
        match &mut self.format {
            Format::Duel(_) => {
                self.close(Closure::Stopped);
                return Ok(Effect::Turn);
            }
            Format::Match(rounds) => rounds.is_over = true,
            Format::FullTime | Format::UntilFinished => {}
        }
        self.is_ending = true;
        self.awaited.clear();
        self.closes = self.closes.min(now + LAST_MINUTE);
        self.close_if_finished(now);
        Ok(Effect::Turn)
    }

    /// Nobody sits out the rest of the time once there is nobody to wait for.
    fn close_if_finished(&mut self, now: Timestamp) {
        if !self.is_open() || self.waits_for_anyone() {
            return;
        }
        if self.is_ending || !self.awaited.is_empty() {
            self.closes = self.closes.min(now);
            self.close(Closure::TimeUp);
        } else if self.format != Format::FullTime && self.racers.len() > 1 {
            self.last_call.get_or_insert(now + LAST_CALL);
        }
    }

    /// Closes the race, or ends a match that is between rounds.
    pub(in crate::table) fn close(&mut self, why: Closure) {
        let (was_open, standings) = (self.is_open(), self.standings());
        // Nobody wins a duel by challenging someone who is away.
        let is_one_sided = self.as_duel().is_some() && !self.is_a_duel_that_both_began();
        let why = if is_one_sided && why == Closure::TimeUp { Closure::Idle } else { why };
        if was_open {
            self.closes = self.closing_time().unwrap_or(self.closes);
            self.closed = Some(why);
            self.withdrawn.clear();
            self.awaited.clear();
        }
        let winner = self.winner();
        match &mut self.format {
            Format::Duel(duel) => {
                for side in duel.sides_mut() {
                    side.wins +=
                        u32::from(winner.as_ref().is_some_and(|winner| side.is_of(winner.id)));
                }
            }
            Format::Match(rounds) if was_open && why == Closure::TimeUp => {
                let racers = self.racers.iter().map(|racer| &racer.person);
                rounds.add_round(racers, &standings, MINUTE * self.minutes.into());
            }
            Format::Match(rounds) => rounds.is_over = true,
            Format::FullTime | Format::UntilFinished => {}
        }
    }

    /// The match, if this member may start its next round now.
    pub fn check_may_continue(&self, user: UserId) -> Result<&Match, Refusal> {
        let rounds =
            self.as_match().filter(|_| self.is_between_rounds()).ok_or(Refusal::GameOver)?;
        let has_raced = rounds.totals.iter().any(|total| total.is_of(user));
        if has_raced || self.host == Some(user) { Ok(rounds) } else { Err(Refusal::NotARacer) }
    }

    pub(in crate::table) fn next_round(
        &mut self,
        puzzle: &Puzzle,
        by: UserId,
        now: Timestamp,
    ) -> Result<Effect, Refusal> {
        let rounds = self.check_may_continue(by)?;
        let format = Format::Match(Match { round: rounds.round + 1, ..rounds.clone() });
        let awaited = self.racers.iter().map(|racer| racer.person.id).collect();
        *self = Self {
            awaited,
            host: self.host,
            ..Self::new(by, format, puzzle.clone(), self.minutes, now)
        };
        Ok(Effect::NewGame)
    }
}
