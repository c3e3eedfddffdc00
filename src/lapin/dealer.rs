//! Deals gardens whose best route is proven, and worth looking for.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::solver::{self, Best, Effort, NoRoute};
use super::{Cell, Garden, Score, Size};

/// A garden that resists this much is passed over: there is always another.
const EFFORT: Effort = Effort(20_000);

/// After this many gardens, a size that yields only simple ones deals the best so far.
const MOST_DRAWS: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub fn size(self) -> Size {
        match self {
            Self::Easy => Size::preset(5, 5),
            Self::Medium => Size::preset(6, 5),
            Self::Hard => Size::preset(9, 7),
            Self::Expert => Size::preset(9, 9),
        }
    }

    /// How many mirrors its best route has.
    pub fn mirrors(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 2..=3,
            Self::Medium => 4..=5,
            Self::Hard => 6..=7,
            Self::Expert => 8..=9,
        }
    }

    /// What a perfect garden of this grade is worth on the leaderboard.
    pub fn weight(self) -> u8 {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
            Self::Expert => 4,
        }
    }
}

/// The kind of garden that a player asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Graded(Grade),
    Sized(Size),
}

/// A garden that can be won, with its answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub garden: Garden,
    pub best: Best,
}

impl Puzzle {
    /// Slow: keep it off the async threads.
    pub fn solve(garden: Garden) -> Result<Self, NoRoute> {
        let best = solver::solve(&garden, Effort::THOROUGH)?;
        Ok(Self { garden, best })
    }

    /// Slow: keep it off the async threads.
    pub fn deal(order: Order, luck: &mut impl Rng) -> Self {
        let (size, mirrors, draws) = match order {
            Order::Graded(grade) => (grade.size(), grade.mirrors(), usize::MAX),
            Order::Sized(size) => {
                let most = usize::from(size.columns());
                (size, most.min(4)..=most, MOST_DRAWS)
            }
        };
        let merit = |puzzle: &Self| {
            let positive = puzzle.best_score().points() > 0.0;
            let needed = puzzle.best.route.len();
            (positive && mirrors.contains(&needed), needed)
        };
        let mut kept = Self::any(size, luck);
        for _ in 0..draws {
            if merit(&kept).0 {
                break;
            }
            kept = std::cmp::max_by_key(kept, Self::any(size, luck), merit);
        }
        kept
    }

    /// At every size, about half of all gardens or more qualify.
    fn any(size: Size, luck: &mut impl Rng) -> Self {
        let mut cells: Vec<Cell> = size.cells().collect();
        loop {
            let (occupied, _) = cells.partial_shuffle(luck, usize::from(size.rows()) + 1);
            let garden = Garden::new(size, occupied.to_vec());
            if let Ok(best @ Best { proven: true, .. }) = solver::solve(&garden, EFFORT) {
                return Self { garden, best };
            }
        }
    }

    pub fn best_score(&self) -> Score {
        Score::for_damage(&self.garden, self.best.damage, 1)
    }

    /// Any garden is graded by the mirrors in its best route.
    pub fn grade(&self) -> Grade {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard];
        let within = |grade: &Grade| self.best.route.len() <= *grade.mirrors().end();
        grades.into_iter().find(within).unwrap_or(Grade::Expert)
    }
}

/// Deals a garden that can be won. Within one release, the same seed deals the same garden.
pub fn create_garden(size: Size, seed: u64) -> Garden {
    Puzzle::deal(Order::Sized(size), &mut ChaCha8Rng::seed_from_u64(seed)).garden
}
