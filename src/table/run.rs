//! One go at a garden: its mirrors, its attempts and how it ended.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::record::{Contest, Merit, Record, Setback};
use super::{Closure, Effect, Person, Refusal};
use crate::ids::{GuildId, UserId};
use crate::lapin::dealer::Puzzle;
use crate::lapin::twist::Clue;
use crate::lapin::{Cell, Mirror, Outcome, Route, Score, Statue, start_jet};
use crate::normalize;
use crate::time::{Day, Timestamp};

/// How many placements Undo can step back through.
const UNDO_DEPTH: usize = 32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub owner: Person,
    pub puzzle: Puzzle,
    pub route: Route,
    /// The layouts before this one, oldest first.
    history: Vec<Route>,
    /// The shots fired so far.
    pub attempts: u32,
    /// The layout of the shot whose water is on the board.
    pub shot: Option<Route>,
    /// The layout at which Hint was last pressed. The advice stands for as long as that layout does.
    advised_at: Option<Route>,
    /// What the first hint told.
    pub clue: Option<Clue>,
    /// Whether the first board suggests the lessons, as it does to someone who has never finished a garden.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub advises_the_lessons: bool,
    /// Whether the first board leaves the rules out, as it does for someone who has won before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub knows_the_rules: bool,
    pub started: Timestamp,
    pub ending: Option<Ending>,
    /// What someone typed and had refused, for their form to open with again.
    draft: Option<(UserId, String)>,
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
    /// Adds the mirror of a steering button, which means something only on the board that it was drawn for.
    Steer(Cell, Mirror),
    Remove(Vec<Cell>),
    /// Replaces the whole layout.
    Lay(Route),
    /// Keeps the text of a layout that was refused.
    Draft(UserId, String),
    /// A typed `/lapin fire`. In a channel's garden, it asks first only if a drawn line crosses itself.
    Fire,
    /// The Fire button, which is easily pressed by mistake. It asks first unless a drawn line is perfect.
    FireIfPerfect,
    /// Fires whatever the line does.
    FireAnyway,
    Undo,
    Hint,
    Quit,
}

impl LapinMove {
    /// Whether the move names its own cells, and so means the same on any picture of its garden.
    pub(super) fn is_typed(&self) -> bool {
        matches!(self, Self::Place(_) | Self::Remove(_) | Self::Lay(_) | Self::Draft(..))
    }
}

/// The next step towards the best route, which a hint points to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    Undo,
    Place(Cell, Mirror),
    Fire,
}

impl Run {
    pub fn new(owner: Person, puzzle: Puzzle, now: Timestamp) -> Self {
        Self {
            owner,
            puzzle,
            route: Route::default(),
            history: Vec::new(),
            attempts: 0,
            shot: None,
            advised_at: None,
            clue: None,
            advises_the_lessons: false,
            knows_the_rules: false,
            started: now,
            ending: None,
            draft: None,
        }
    }

    pub fn is_live(&self) -> bool {
        self.ending.is_none()
    }

    pub fn check_owner(&self, user: UserId) -> Result<(), Refusal> {
        if self.owner.id == user {
            return Ok(());
        }
        Err(Refusal::NotYourGarden { owner: self.owner.name.clone() })
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty() || !self.route.is_empty()
    }

    /// Whether no move has been made yet.
    pub fn is_untouched(&self) -> bool {
        self.attempts == 0 && self.route.is_empty() && self.history.is_empty()
    }

    pub fn draft_of(&self, user: UserId) -> Option<&str> {
        self.draft.as_ref().filter(|(typist, _)| *typist == user).map(|(_, text)| text.as_str())
    }

    /// Whose draft is being kept.
    pub(super) fn typist(&self) -> Option<UserId> {
        self.draft.as_ref().map(|(typist, _)| *typist)
    }

    pub(super) fn drop_draft_of(&mut self, user: UserId) {
        self.draft.take_if(|(typist, _)| *typist == user);
    }

    pub fn time_taken(&self) -> Duration {
        self.finished().unwrap_or(self.started).since(self.started)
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

    /// Whether the run was won by a route as good as the best.
    pub fn played_the_best_route(&self) -> bool {
        let best = &self.puzzle.best;
        let as_good = |damage| (damage, self.route.len()) <= (best.damage, best.route.len());
        matches!(self.ending, Some(Ending::Won { damage, .. }) if as_good(damage))
    }

    /// What the run is ranked by in a challenge, once it has a result.
    pub fn merit(&self) -> Option<Merit> {
        self.finished()?;
        let mut merit = Merit { points: 0, setback: Setback::Lost, time: self.time_taken() };
        if let Some(Ending::Won { damage, .. }) = self.ending {
            merit.points = self.points_for(damage, self.attempts);
            merit.setback = Setback::Won { damage, attempts: self.attempts };
        }
        Some(merit)
    }

    /// What a win with this damage, at this attempt, earns in a challenge.
    pub fn points_for(&self, damage: u16, attempts: u32) -> i64 {
        let score = Score::for_damage(&self.puzzle.garden, damage, attempts);
        let share = (score.points() / self.puzzle.best_score().points()).max(0.0);
        (share * Merit::FULL_POINTS as f64).round() as i64
    }

    /// When a game that has a result ended.
    pub fn finished(&self) -> Option<Timestamp> {
        match self.ending? {
            Ending::Won { at, .. } | Ending::Crossed { at } | Ending::Quit { at } => Some(at),
            Ending::Closed(_) => None,
        }
    }

    pub fn had_a_hint(&self) -> bool {
        self.clue.is_some() || self.advised_at.is_some()
    }

    /// What the last Hint points to, unless the player has moved since.
    pub fn advice(&self) -> Option<Advice> {
        let is_placed = |(cell, mirror)| self.route.at(cell) == Some(mirror);
        let was_asked_for = self.advised_at.as_ref() == Some(&self.route);
        if !was_asked_for || self.shot.is_some() || !self.is_live() {
            return None;
        }
        if self.puzzle.is_solved_by(&self.route) {
            return Some(Advice::Fire);
        }
        // A right mirror that is down too early is undone too, since it can hide the next one's button.
        let mut best = self.puzzle.best.route.mirrors();
        let is_on_track = best.by_ref().take(self.route.len()).all(is_placed);
        Some(match best.next() {
            Some((cell, mirror)) if is_on_track => Advice::Place(cell, mirror),
            _ => Advice::Undo,
        })
    }

    /// Whether a run that was read from a save can be played and drawn.
    pub fn is_sound(&self) -> bool {
        let routes = [&self.route, &self.puzzle.best.route];
        let mut routes = routes.into_iter().chain(&self.history).chain(&self.shot);
        routes.all(|route| self.puzzle.garden.check(route).is_ok())
    }

    /// Makes a move for someone who is allowed to.
    pub(super) fn play(&mut self, play: &LapinMove, now: Timestamp) -> Result<Effect, Refusal> {
        if !self.is_live() {
            return Err(Refusal::GameOver);
        }
        match play {
            LapinMove::Place(mirrors) => {
                let mut route = self.route.clone();
                route.extend(mirrors.mirrors());
                return self.lay(route);
            }
            LapinMove::Steer(cell, mirror) => {
                let mut route = self.route.clone();
                route.place(*cell, *mirror);
                return self.lay(route);
            }
            LapinMove::Draft(typist, text) => {
                self.draft = Some((*typist, text.chars().take(normalize::LONGEST).collect()));
                return Ok(Effect::Aside);
            }
            LapinMove::Remove(cells) => {
                let mut route = self.route.clone();
                for &cell in cells {
                    route.remove(cell).ok_or(Refusal::NoMirrorAt(cell))?;
                }
                return self.lay(route);
            }
            LapinMove::Lay(route) => return self.lay(route.clone()),
            LapinMove::Fire | LapinMove::FireIfPerfect | LapinMove::FireAnyway => self.fire(now)?,
            LapinMove::Undo => self.undo()?,
            LapinMove::Hint => self.hint(),
            LapinMove::Quit => {
                self.dry();
                self.end(Ending::Quit { at: now });
            }
        }
        Ok(Effect::Turn)
    }

    /// For a garden that draws its line, where a failure is seen before the shot and so is likely a slip.
    pub(super) fn check_for_a_slip(&self, play: &LapinMove) -> Result<(), Refusal> {
        let is_a_slip = match play {
            LapinMove::Fire => start_jet(&self.puzzle.garden, &self.route).is_crossed(),
            LapinMove::FireIfPerfect => {
                !self.route.is_empty() && !self.puzzle.is_solved_by(&self.route)
            }
            _ => false,
        };
        if is_a_slip && self.is_live() { Err(Refusal::UnconfirmedShot) } else { Ok(()) }
    }

    /// Ends the run for someone who is not its owner, if they are `allowed` to.
    pub(super) fn stop(&mut self, allowed: bool) -> Result<Effect, Refusal> {
        if !allowed {
            return Err(Refusal::MayNotQuit { owner: self.owner.name.clone() });
        }
        self.close(Closure::Stopped);
        Ok(Effect::Turn)
    }

    /// Whether this move is someone else's try at ending the run.
    pub(super) fn is_stopped_by(&self, play: &LapinMove, user: UserId) -> bool {
        *play == LapinMove::Quit && self.is_live() && user != self.owner.id
    }

    fn lay(&mut self, route: Route) -> Result<Effect, Refusal> {
        let garden = &self.puzzle.garden;
        garden.check(&route).map_err(|error| Refusal::Placement(error, garden.size()))?;
        self.dry();
        self.draft = None;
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

    fn undo(&mut self) -> Result<(), Refusal> {
        self.route = match self.history.pop() {
            Some(earlier) => earlier,
            // Beyond the layouts that are remembered, Undo takes back one mirror at a time.
            None => {
                let kept = self.route.len().checked_sub(1).ok_or(Refusal::NothingToUndo)?;
                self.route.mirrors().take(kept).collect()
            }
        };
        self.dry();
        Ok(())
    }

    fn hint(&mut self) {
        let clue = self.puzzle.clue_beyond(&self.route).filter(|_| !self.had_a_hint());
        match clue {
            Some(_) => self.clue = clue,
            None => self.advised_at = Some(self.route.clone()),
        }
        self.dry();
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
        self.draft = None;
    }

    /// The run's result for the records, with no points. None if it has no result.
    pub(super) fn record(
        &self,
        contest: Contest,
        guild: Option<GuildId>,
        day: Day,
    ) -> Option<Record> {
        self.finished()?;
        Some(Record {
            won: matches!(self.ending, Some(Ending::Won { .. })),
            perfect: self.is_perfect(),
            ..Record::unranked(contest, guild, &self.owner, day)
        })
    }
}
