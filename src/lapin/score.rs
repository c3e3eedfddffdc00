use std::fmt;

use super::{Garden, Statue};

/// A game's score. It displays with one decimal, but for [`Score::CROSSED`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    tenths: i32,
}

impl Score {
    /// The score of a jet that crosses itself: −10000.
    pub const CROSSED: Self = Self { tenths: -100_000 };

    pub(crate) fn for_damage(garden: &Garden, damage: u16, attempts: u32) -> Self {
        let size = garden.size();
        let spared = f64::from(size.rows() + size.columns()) - f64::from(damage);
        Self { tenths: (100.0 * spared / f64::from(attempts.max(1))).round() as i32 }
    }

    /// The score as a number, to one decimal.
    pub fn points(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = usize::from(*self != Self::CROSSED);
        write!(f, "{:.decimals$}", self.points())
    }
}

/// The score of a win: (rows + columns − the statues hit) / (attempts × 0.1).
///
/// `attempts` counts the winning one, so 0 is read as 1.
pub fn calculate_score(garden: &Garden, statues_hit: &[Statue], attempts: u32) -> Score {
    Score::for_damage(garden, Statue::damage(statues_hit), attempts)
}

impl Statue {
    pub(crate) fn damage(hit: &[Self]) -> u16 {
        let values = hit.iter().map(|statue| u16::from(statue.value()));
        values.fold(0, u16::saturating_add)
    }
}
