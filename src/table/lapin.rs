//! A garden on a channel's board: who may move in it, and what it counts for.

use serde::{Deserialize, Serialize};

use super::record::{Contest, Record};
use super::run::{Ending, LapinMove, Run};
use super::{Actor, Effect, Person, Refusal};
use crate::ids::{GuildId, UserId};
use crate::lapin::dealer::{Grade, Order, Puzzle};
use crate::lapin::{Cell, Mirror, Route};
use crate::time::{Day, Timestamp};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LapinTable {
    pub run: Run,
    /// Whether anyone in the channel may move.
    pub together: bool,
    pub origin: Origin,
    pub crew: Crew,
}

/// Who has moved in a garden that is played together.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Crew {
    pub last: Option<Person>,
    /// Those who placed a mirror, in the order of their first mirrors.
    placers: Vec<Placer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Placer {
    person: Person,
    /// The mirrors that they were the last to place, even those that have since been taken back.
    mirrors: Vec<(Cell, Mirror)>,
}

impl Crew {
    /// More names than this would not fit on a board.
    const MOST_PLACERS: usize = 25;

    /// Those whose mirrors are in this layout.
    pub fn credited_for(&self, layout: &Route) -> impl Iterator<Item = &Person> {
        let is_laid = |&(cell, mirror): &(Cell, Mirror)| layout.at(cell) == Some(mirror);
        self.placers
            .iter()
            .filter(move |placer| placer.mirrors.iter().any(is_laid))
            .map(|placer| &placer.person)
    }

    fn note(&mut self, mover: &Person, placed: Vec<(Cell, Mirror)>) {
        self.last = Some(mover.clone());
        self.placers
            .iter_mut()
            .for_each(|placer| placer.mirrors.retain(|old| !placed.contains(old)));
        match self.placers.iter_mut().find(|placer| placer.person.id == mover.id) {
            Some(placer) => placer.mirrors.extend(placed),
            None => self.placers.push(Placer { person: mover.clone(), mirrors: placed }),
        }
        self.placers.retain(|placer| !placer.mirrors.is_empty());
        self.placers.truncate(Self::MOST_PLACERS);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Dealt(Order),
    Code,
}

impl LapinTable {
    pub fn new(run: Run, together: bool, origin: Origin) -> Self {
        Self { run, together, origin, crew: Crew::default() }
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
        !self.together && !self.run.had_a_hint() && self.grade().is_some()
    }

    /// A graded garden's line is drawn as its mirrors are laid.
    pub fn draws_its_line(&self) -> bool {
        self.grade().is_some()
    }

    /// Who moved last, or else whose garden it is.
    pub fn last_player(&self) -> UserId {
        self.crew.last.as_ref().unwrap_or(&self.run.owner).id
    }

    pub fn grade(&self) -> Option<Grade> {
        match self.origin {
            Origin::Dealt(Order::Graded(grade)) => Some(grade),
            Origin::Dealt(Order::Sized(_)) | Origin::Code => None,
        }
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
        if self.draws_its_line() {
            self.run.check_for_a_slip(play)?;
        }
        let before = self.run.route.clone();
        let effect = self.run.play(play, now)?;
        if self.together && effect == Effect::Turn {
            let is_new = |&(cell, mirror): &(Cell, Mirror)| {
                *play != LapinMove::Undo && before.at(cell) != Some(mirror)
            };
            self.crew.note(&by.person, self.run.route.mirrors().filter(is_new).collect());
        }
        Ok(effect)
    }

    pub(super) fn forget(&mut self, user: UserId) {
        self.run.drop_draft_of(user);
        self.crew.last.take_if(|last| last.id == user);
        self.crew.placers.retain(|placer| placer.person.id != user);
    }

    pub(super) fn people_named(&self) -> impl Iterator<Item = UserId> {
        let placers = self.crew.placers.iter().map(|placer| &placer.person);
        let people = [&self.run.owner].into_iter().chain(&self.crew.last).chain(placers);
        people.map(|person| person.id).chain(self.run.typist())
    }

    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let placers = self.crew.placers.iter_mut().map(|placer| &mut placer.person);
        [&mut self.run.owner].into_iter().chain(&mut self.crew.last).chain(placers)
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
        let knows_the_rules =
            self.run.knows_the_rules || matches!(self.run.ending, Some(Ending::Won { .. }));
        self.run = Run::new(by.clone(), puzzle.clone(), now);
        self.run.knows_the_rules = knows_the_rules;
        self.crew = Crew::default();
        Ok(Effect::NewGame)
    }

    pub(super) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        let Some(mut record) = self.run.record(Contest::Lapin, guild, today) else {
            return Vec::new();
        };
        if let Some(grade) = self.grade().filter(|_| record.perfect && self.is_ranked()) {
            record.points = grade.weight().into();
        }
        vec![record]
    }
}
