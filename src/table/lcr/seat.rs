//! Who sits at an LCR table.

use serde::{Deserialize, Serialize};

use crate::ids::UserId;
use crate::table::Person;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sitter {
    Person(Person, Presence),
    /// A CPU player, with the number in its name.
    Cpu(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    Here,
    /// The person missed their last turn.
    Late,
    /// The person missed two turns in a row. The seat plays like a CPU, and can still win for its owner.
    Away,
    /// The person left. The seat is a CPU's, unless they take it back.
    Left,
}

impl Sitter {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person, _) => Some(person),
            Self::Cpu(_) => None,
        }
    }

    pub(super) fn person_mut(&mut self) -> Option<&mut Person> {
        match self {
            Self::Person(person, _) => Some(person),
            Self::Cpu(_) => None,
        }
    }

    pub fn presence(&self) -> Option<Presence> {
        match self {
            Self::Person(_, presence) => Some(*presence),
            Self::Cpu(_) => None,
        }
    }

    /// The person, if the game waits for them to roll.
    pub fn present(&self) -> Option<&Person> {
        let present = matches!(self.presence(), Some(Presence::Here | Presence::Late));
        self.person().filter(|_| present)
    }

    /// The person, unless they left.
    pub fn seated(&self) -> Option<&Person> {
        self.person().filter(|_| self.presence() != Some(Presence::Left))
    }

    pub fn is(&self, user: UserId) -> bool {
        self.person().is_some_and(|person| person.id == user)
    }

    /// Whether both are the same person or the same CPU, whatever their names or presence.
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        self.person().map_or(self == other, |person| other.is(person.id))
    }

    pub(super) fn mark(&mut self, now: Presence) {
        if let Self::Person(_, presence) = self {
            *presence = now;
        }
    }
}
