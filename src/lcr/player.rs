use serde::{Deserialize, Serialize};

use super::Dice;

/// A number of chips.
pub type Chips = u16;

/// A place in the ring.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(u8);

impl Seat {
    pub(crate) fn at(index: usize) -> Self {
        Self(u8::try_from(index).unwrap_or(u8::MAX))
    }

    /// The seat's position in the list of players, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seat's number on the board, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

/// A stack of chips and a die. The die belongs to the player, so dice can differ by seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    chips: Chips,
    dice: Dice,
}

impl Player {
    /// A player with these chips who rolls this die.
    pub fn new(chips: Chips, dice: Dice) -> Self {
        Self { chips, dice }
    }

    /// The chips in hand.
    pub fn chips(&self) -> Chips {
        self.chips
    }

    /// The die that this player rolls.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// Takes a chip from this player, and says whether there was one.
    pub fn take_chip(&mut self) -> bool {
        let had_one = self.chips > 0;
        self.chips = self.chips.saturating_sub(1);
        had_one
    }

    /// Gives this player a chip.
    pub fn give_chip(&mut self) {
        self.collect(1);
    }

    pub(super) fn collect(&mut self, chips: Chips) {
        self.chips = self.chips.saturating_add(chips);
    }
}
