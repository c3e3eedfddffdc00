//! A race's scoreboard: who is in it, and how each did.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::ids::{GuildId, TableId, UserId};
use crate::lapin::dealer::Puzzle;
use crate::table::record::{Contest, Merit, Record, Standing};
use crate::table::{Closure, Person, Refusal};
use crate::time::{Day, MINUTE, Timestamp};

pub const RACE_MINUTES: RangeInclusive<u8> = 1..=60;
const MOST_RACERS: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub puzzle: Puzzle,
    pub minutes: u8,
    pub closes: Timestamp,
    pub racers: Vec<Racer>,
    /// [`Closure::TimeUp`] is its proper end.
    pub closed: Option<Closure>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Racer {
    pub person: Person,
    /// The table of their private run.
    pub run: TableId,
    pub finish: Option<Merit>,
}

impl Race {
    pub fn new(puzzle: Puzzle, minutes: u8, now: Timestamp) -> Self {
        Self {
            puzzle,
            minutes,
            closes: now + MINUTE * minutes.into(),
            racers: Vec::new(),
            closed: None,
        }
    }

    pub fn is_live(&self) -> bool {
        self.closed.is_none()
    }

    pub fn racer(&self, user: UserId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.person.id == user)
    }

    /// Someone who is in it already, or too late, changes nothing.
    pub fn enter(&mut self, person: &Person, run: TableId, now: Timestamp) -> Result<(), Refusal> {
        if self.racer(person.id).is_some() || !self.is_live() || self.closes <= now {
            return Ok(());
        }
        if self.racers.len() >= MOST_RACERS {
            return Err(Refusal::RaceFull);
        }
        self.racers.push(Racer { person: person.clone(), run, finish: None });
        Ok(())
    }

    pub fn note_finish(&mut self, run: TableId, finish: Option<Merit>) {
        if let Some(racer) =
            self.racers.iter_mut().find(|racer| racer.run == run && self.closed.is_none())
        {
            racer.finish = racer.finish.or(finish);
        }
    }

    /// Those who have finished, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut finished: Vec<_> =
            self.racers.iter().filter_map(|racer| Some((&racer.person, racer.finish?))).collect();
        finished.sort_by_key(|(_, merit)| merit.order());
        let standing = |&(player, merit): &(&Person, Merit)| Standing {
            place: 1 + finished.partition_point(|(_, other)| other.order() < merit.order()),
            player: player.clone(),
            merit,
        };
        finished.iter().map(standing).collect()
    }

    /// None until it has closed, and if nobody wet the rabbit. Of equals, the first to enter.
    pub fn winner(&self) -> Option<Person> {
        let first = self.standings().into_iter().next().filter(|first| first.merit.is_a_win())?;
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
