//! Who is in a race, and how each did.

use serde::{Deserialize, Serialize};

use super::{Format, Race};
use crate::ids::{GuildId, TableId, UserId};
use crate::table::record::{Contest, Merit, Record, Standing};
use crate::table::{Closure, Person, Refusal};
use crate::time::{Day, Timestamp};

const MOST_RACERS: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Racer {
    pub person: Person,
    pub run: TableId,
    pub finish: Option<Merit>,
}

impl Race {
    pub fn racer(&self, user: UserId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.person.id == user)
    }

    /// Whether the run is at the present garden, and not at an earlier round's.
    pub fn has_run(&self, run: TableId) -> bool {
        self.racers.iter().any(|racer| racer.run == run)
    }

    /// The racers who have no result.
    pub fn still_playing(&self) -> impl Iterator<Item = &Racer> {
        self.racers.iter().filter(|racer| racer.finish.is_none())
    }

    pub fn yet_to_enter(&self) -> impl Iterator<Item = UserId> {
        self.awaited.iter().copied().filter(|&user| self.racer(user).is_none())
    }

    /// Adds a racer. Nothing changes for someone who is in the race already, or is too late.
    pub fn enter(&mut self, person: &Person, run: TableId, now: Timestamp) -> Result<(), Refusal> {
        if self.racer(person.id).is_some() || !self.is_open() || self.closing_time() <= Some(now) {
            return Ok(());
        }
        if self.as_duel().is_some_and(|duel| !duel.has(person.id)) {
            return Err(Refusal::NotYourDuel);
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
            self.close_if_finished(now);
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

    fn has_run_its_course(&self) -> bool {
        !self.is_live() && self.closed == Some(Closure::TimeUp)
    }

    /// None until the race or its match has ended, and if nobody wet the rabbit. Among equal results, the first to
    /// enter wins.
    pub fn winner(&self) -> Option<Person> {
        if !self.has_run_its_course() {
            return None;
        }
        if let Some(rounds) = self.as_match() {
            return rounds.leader()?.person.clone();
        }
        let first = self.standings().into_iter().next()?;
        (first.place == 1 && first.merit.is_a_win()).then_some(first.player)
    }

    /// Whether the race was won by someone who has since been forgotten.
    pub fn has_a_nameless_winner(&self) -> bool {
        let was_won = match self.as_match() {
            Some(rounds) => rounds.leader().is_some(),
            None => self.nameless.iter().any(|merit| merit.is_a_win()),
        };
        was_won && self.has_run_its_course() && self.winner().is_none()
    }

    /// A match counts as one race.
    pub(in crate::table) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        let winner = self.winner().map(|winner| winner.id);
        let record = |person: &Person| Record {
            won: winner == Some(person.id),
            ..Record::unranked(Contest::Race, guild, person, today)
        };
        match self.as_match() {
            _ if !self.has_run_its_course() => Vec::new(),
            Some(rounds) => {
                rounds.totals.iter().flat_map(|total| &total.person).map(record).collect()
            }
            None => self.racers.iter().map(|racer| record(&racer.person)).collect(),
        }
    }

    pub(in crate::table) fn forget(&mut self, user: UserId, now: Timestamp) {
        self.host.take_if(|host| *host == user);
        self.awaited.retain(|&awaited| awaited != user);
        if self.is_open() && self.as_duel().is_some_and(|duel| duel.has(user)) {
            self.close(Closure::Stopped);
        }
        let has_ended = !self.is_live();
        match &mut self.format {
            Format::Match(rounds) => rounds.forget(user, has_ended),
            Format::Duel(duel) => duel
                .sides_mut()
                .into_iter()
                .filter(|side| side.is_of(user))
                .for_each(|side| side.person = None),
            Format::FullTime | Format::UntilFinished => {}
        }
        if let Some(index) = self.racers.iter().position(|racer| racer.person.id == user) {
            let racer = self.racers.remove(index);
            if self.is_open() {
                self.withdrawn.push(user);
            } else {
                self.nameless.extend(racer.finish);
            }
        }
        self.close_if_finished(now);
    }

    pub(in crate::table) fn people_named(&self) -> impl Iterator<Item = UserId> {
        let in_the_format: Vec<&Person> = match &self.format {
            Format::Duel(duel) => duel.sides().into_iter().flat_map(|side| &side.person).collect(),
            Format::Match(rounds) => rounds.totals.iter().flat_map(|total| &total.person).collect(),
            Format::FullTime | Format::UntilFinished => Vec::new(),
        };
        let people = self.racers.iter().map(|racer| &racer.person).chain(in_the_format);
        people.map(|person| person.id).chain(self.host).chain(self.awaited.iter().copied())
    }

    pub(in crate::table) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let in_the_format: Vec<&mut Person> = match &mut self.format {
            Format::Duel(duel) => {
                duel.sides_mut().into_iter().flat_map(|side| &mut side.person).collect()
            }
            Format::Match(rounds) => {
                rounds.totals.iter_mut().flat_map(|total| &mut total.person).collect()
            }
            Format::FullTime | Format::UntilFinished => Vec::new(),
        };
        self.racers.iter_mut().map(|racer| &mut racer.person).chain(in_the_format)
    }
}
