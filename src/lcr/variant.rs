//! The options that a table agrees on before it plays.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::chance::Chance;
use super::{Chips, Dice, DiceCount, Game, Player, Rules, Seat, SetupError};

pub const STARTING_CHIPS: RangeInclusive<Chips> = 1..=20;
const FEWEST_RANKED_CHIPS: Chips = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub rules: Rules,
    pub chips: Chips,
    pub dice: DiceCount,
    pub faces: Option<Dice>,
    pub cheat: bool,
    pub seed: Option<i64>,
}

impl Default for Variant {
    fn default() -> Self {
        Self {
            rules: Rules::Knockout,
            chips: 3,
            dice: DiceCount::Three,
            faces: None,
            cheat: false,
            seed: None,
        }
    }
}

impl Variant {
    /// The name of an option that is set although the rules are wild, which has its own dice.
    pub fn clash(&self) -> Option<&'static str> {
        let options = [
            ("dice", self.dice != DiceCount::Three),
            ("faces", self.faces.is_some()),
            ("cheat", self.cheat),
        ];
        let (name, _) = options.into_iter().find(|(_, set)| *set)?;
        (self.rules == Rules::Wild).then_some(name)
    }

    /// Whether a win can be ranked: nobody chose the luck, and it cannot be farmed in seconds.
    pub fn is_fair(&self) -> bool {
        self.chips >= FEWEST_RANKED_CHIPS
            && self.faces.is_none()
            && !self.cheat
            && self.seed.is_none()
    }

    pub fn luck(&self) -> Chance {
        self.seed.map_or_else(Chance::secret, |seed| Chance::seeded(seed.cast_unsigned()))
    }

    pub fn set_up(&self, seats: usize, host: Option<Seat>) -> Result<Game, SetupError> {
        let shared = match self.rules {
            Rules::Wild => Dice::WILD,
            Rules::Knockout | Rules::Classic => self.faces.unwrap_or(Dice::STANDARD),
        };
        let player = |index| {
            let loaded = self.cheat && host == Some(Seat::at(index));
            Player::new(self.chips, if loaded { Dice::LOADED } else { shared })
        };
        Game::new(self.rules, self.dice, (0..seats).map(player).collect())
    }
}
