//! A duel: a race that is for two people alone, and waits a day for them.

use serde::{Deserialize, Serialize};

use crate::ids::UserId;
use crate::table::Person;

pub const DUEL_MINUTES: u16 = 24 * 60;

/// How many open duels one member may have started.
pub const MOST_DUELS: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub challenger: Side,
    pub opponent: Side,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// None once they have asked to be forgotten.
    pub person: Option<Person>,
    /// In this duel, and in those that it is a rematch of.
    pub wins: u32,
}

impl Side {
    pub fn is_of(&self, user: UserId) -> bool {
        self.person.as_ref().is_some_and(|person| person.id == user)
    }
}

impl Duel {
    pub fn new(challenger: Person, opponent: Person) -> Self {
        let side = |person| Side { person: Some(person), wins: 0 };
        Self { challenger: side(challenger), opponent: side(opponent) }
    }

    pub fn sides(&self) -> [&Side; 2] {
        [&self.challenger, &self.opponent]
    }

    pub(super) fn sides_mut(&mut self) -> [&mut Side; 2] {
        [&mut self.challenger, &mut self.opponent]
    }

    pub fn has(&self, user: UserId) -> bool {
        self.sides().iter().any(|side| side.is_of(user))
    }

    /// The same two, with their score, and this one of them as the challenger. None for anyone else.
    pub fn rematch_by(&self, user: UserId) -> Option<Self> {
        let [mut challenger, mut opponent] = self.sides().map(Side::clone);
        if opponent.is_of(user) {
            std::mem::swap(&mut challenger, &mut opponent);
        }
        challenger.is_of(user).then_some(Self { challenger, opponent })
    }
}
