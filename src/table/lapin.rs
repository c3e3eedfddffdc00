//! A garden in play: its mirrors, its attempts, and who may move.

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::record::{Contest, Record};
use super::{Actor, Closure, Effect, Now, Person, Refusal};
use crate::ids::{GuildId, UserId};
use crate::lapin::dealer::{Order, Puzzle};
use crate::lapin::{Cell, Mirror, Outcome, Route, Score, Statue, start_jet};
use crate::time::{Day, Timestamp};

/// How many placements Undo can step back through.
const UNDO_DEPTH: usize = 32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LapinTable {
    pub owner: Person,
    pub together: bool,
    pub origin: Origin,
    pub puzzle: Puzzle,
    pub route: Route,
    /// The layouts before this one, oldest first.
    history: Vec<Route>,
    /// The shots fired so far.
    pub attempts: u32,
    /// The layout of the shot whose water is on the board.
    pub shot: Option<Route>,
    pub hints: Route,
    pub started: Timestamp,
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Dealt(Order),
    Code,
    Daily(Daily),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won { damage: u16, at: Timestamp },
    Crossed { at: Timestamp },
    Quit { at: Timestamp },
    Closed(Closure),
}

#[derive(Debug, Clone, PartialEq)]
pub enum LapinMove {
    /// Adds these mirrors, all or none.
    Place(Route),
    Remove(Vec<Cell>),
    /// Replaces the whole layout.
    Lay(Route),
    Fire,
    Undo,
    Hint,
    Quit,
    /// Starts over on another garden, once this one has ended.
    Deal(Puzzle),
    /// Claims a daily's one share, or hands it back when it could not be posted.
    Share(bool),
}

impl LapinTable {
    pub fn new(
        owner: Person,
        together: bool,
        origin: Origin,
        puzzle: Puzzle,
        now: Timestamp,
    ) -> Self {
        Self {
            owner,
            together,
            origin,
            puzzle,
            route: Route::default(),
            history: Vec::new(),
            attempts: 0,
            shot: None,
            hints: Route::default(),
            started: now,
            ending: None,
        }
    }

    pub fn daily(&self) -> Option<&Daily> {
        match &self.origin {
            Origin::Daily(daily) => Some(daily),
            Origin::Dealt(_) | Origin::Code => None,
        }
    }

    /// What New garden deals: more of the same.
    pub fn next_order(&self) -> Order {
        match self.origin {
            Origin::Dealt(order) => order,
            Origin::Code => Order::Sized(self.puzzle.garden.size()),
            Origin::Daily(_) => Order::Graded(self.puzzle.grade()),
        }
    }

    pub fn check_mover(&self, user: UserId) -> Result<(), Refusal> {
        if self.together || self.owner.id == user {
            return Ok(());
        }
        let owner = self.owner.name.clone();
        Err(Refusal::NotYourGarden { owner })
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn is_ranked(&self) -> bool {
        !self.together && self.hints.is_empty() && self.origin != Origin::Code
    }

    pub fn score(&self) -> Option<Score> {
        match self.ending? {
            Ending::Won { damage, .. } => {
                Some(Score::for_damage(&self.puzzle.garden, damage, self.attempts))
            }
            Ending::Crossed { .. } => Some(Score::CROSSED),
            Ending::Quit { .. } | Ending::Closed(_) => None,
        }
    }

    pub fn is_perfect(&self) -> bool {
        let best = &self.puzzle.best;
        let spotless =
            matches!(self.ending, Some(Ending::Won { damage, .. }) if damage <= best.damage);
        spotless && self.attempts == 1 && best.proven
    }

    /// When a game that has a result ended.
    pub fn finished(&self) -> Option<Timestamp> {
        match self.ending? {
            Ending::Won { at, .. } | Ending::Crossed { at } | Ending::Quit { at } => Some(at),
            Ending::Closed(_) => None,
        }
    }

    /// The hinted mirrors that are not in place.
    pub fn open_hints(&self) -> impl Iterator<Item = (Cell, Mirror)> {
        self.hints.mirrors().filter(|&(cell, mirror)| self.route.at(cell) != Some(mirror))
    }

    pub(super) fn is_sound(&self) -> bool {
        let routes = [&self.route, &self.hints, &self.puzzle.best.route];
        let mut routes = routes.into_iter().chain(&self.history).chain(&self.shot);
        routes.all(|route| self.puzzle.garden.check(route).is_ok())
    }

    pub(super) fn play(
        &mut self,
        play: &LapinMove,
        by: &Actor,
        idle_at: Timestamp,
        now: Now,
    ) -> Result<Effect, Refusal> {
        if *play == LapinMove::Quit && self.ending.is_none() {
            return self.quit(by, idle_at, now.at);
        }
        self.check_mover(by.person.id)?;
        let mut route = self.route.clone();
        match (play, self.ending) {
            (LapinMove::Share(shared), _) => return self.share(*shared),
            (LapinMove::Deal(_), None) => return Err(Refusal::StillPlaying),
            (LapinMove::Deal(puzzle), Some(_)) if self.daily().is_none() => {
                let (owner, origin) = (by.person.clone(), Origin::Dealt(self.next_order()));
                *self = Self::new(owner, self.together, origin, puzzle.clone(), now.at);
                return Ok(Effect::NewGame);
            }
            (LapinMove::Quit | LapinMove::Deal(_), _) | (_, Some(_)) => {
                return Err(Refusal::GameOver);
            }
            (LapinMove::Place(mirrors), None) => {
                route.extend(mirrors.mirrors());
                return self.lay(route);
            }
            (LapinMove::Remove(cells), None) => {
                for &cell in cells {
                    route.remove(cell).ok_or(Refusal::NoMirrorAt(cell))?;
                }
                return self.lay(route);
            }
            (LapinMove::Lay(route), None) => return self.lay(route.clone()),
            (LapinMove::Fire, None) => self.fire(now.at)?,
            (LapinMove::Undo, None) => {
                self.route = self.history.pop().ok_or(Refusal::NothingToUndo)?;
                self.dry();
            }
            (LapinMove::Hint, None) => self.hint()?,
        }
        Ok(Effect::Turn)
    }

    fn lay(&mut self, route: Route) -> Result<Effect, Refusal> {
        let garden = &self.puzzle.garden;
        garden.check(&route).map_err(|error| Refusal::Placement(error, garden.size()))?;
        self.dry();
        if route == self.route {
            return Ok(Effect::Aside);
        }
        self.replace_route(route);
        Ok(Effect::Turn)
    }

    fn replace_route(&mut self, route: Route) {
        self.history.push(std::mem::replace(&mut self.route, route));
        self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
    }

    fn fire(&mut self, now: Timestamp) -> Result<(), Refusal> {
        if self.route.is_empty() {
            return Err(Refusal::NoMirrorPlaced);
        }
        self.attempts = self.attempts.saturating_add(1);
        self.shot = Some(self.route.clone());
        match start_jet(&self.puzzle.garden, &self.route).outcome {
            Outcome::Won { statues_hit } => {
                let damage = Statue::damage(&statues_hit);
                self.end(Ending::Won { damage, at: now });
            }
            Outcome::Crossed { .. } => self.end(Ending::Crossed { at: now }),
            Outcome::WrongExit { .. } | Outcome::MissedRabbit => {
                self.replace_route(Route::default())
            }
        }
        Ok(())
    }

    fn hint(&mut self) -> Result<(), Refusal> {
        if self.daily().is_some() {
            return Err(Refusal::NoDailyHints);
        }
        let lacks = |route: &Route, (cell, mirror)| route.at(cell) != Some(mirror);
        let mut best = self.puzzle.best.route.mirrors();
        let new = best.find(|&mirror| lacks(&self.route, mirror) && lacks(&self.hints, mirror));
        drop(best);
        match new {
            Some(mirror) => self.hints.extend([mirror]),
            // Saying that nothing is lacking would tell as much as a hint, for free.
            None if self.hints.is_empty() => self.hints = self.puzzle.best.route.clone(),
            None => return Err(Refusal::NoHintLeft),
        }
        self.dry();
        Ok(())
    }

    fn quit(&mut self, by: &Actor, idle_at: Timestamp, now: Timestamp) -> Result<Effect, Refusal> {
        if by.person.id == self.owner.id {
            self.end(Ending::Quit { at: now });
        } else if by.moderator || self.together && idle_at <= now {
            self.close(Closure::Stopped);
        } else {
            let owner = self.owner.name.clone();
            return Err(Refusal::MayNotQuit { owner });
        }
        self.shot = None;
        Ok(Effect::Turn)
    }

    /// Takes a missed shot's water off the board.
    pub(super) fn dry(&mut self) -> Effect {
        if self.ending.is_none() {
            self.shot = None;
        }
        Effect::Aside
    }

    pub(super) fn close(&mut self, why: Closure) {
        self.dry();
        self.end(Ending::Closed(why));
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.history.clear();
    }

    pub(super) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        if self.finished().is_none() {
            return Vec::new();
        }
        let record = Record {
            won: matches!(self.ending, Some(Ending::Won { .. })),
            perfect: self.is_perfect(),
            ..Record::unranked(Contest::Lapin, guild, &self.owner, today)
        };
        if let Some(daily) = self.daily() {
            return self.daily_records(daily, &record);
        }
        let ranks = record.perfect && self.is_ranked();
        let points = i64::from(ranks) * i64::from(self.puzzle.grade().weight());
        vec![Record { points, ..record }]
    }
}
