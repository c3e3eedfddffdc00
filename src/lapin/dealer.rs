//! Deals gardens whose best route is proven, and worth looking for.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

pub use super::grade::Grade;
use super::grade::{Shortfall, Winding};
use super::perfect::{Faces, count_perfect_routes};
use super::solver::{self, Best, Effort, NoRoute};
use super::{Cell, Garden, Outcome, Route, Score, Size, Statue, start_jet};

/// A garden by size that resists this much is passed over: there is always another.
const EFFORT: Effort = Effort(20_000);

/// After this many gardens, a size that yields only simple ones deals the best so far.
const MOST_DRAWS: usize = 300;

/// How many gardens are tried for a grade, in all: several seconds' worth for the largest.
const MOST_TRIES: usize = 50_000;

/// A climb that has come no closer for this many moves begins again.
const MOST_IDLE_MOVES: usize = 100;

/// The three shapes that a medium route can have, by its mirrors and whether it goes up. Left to
/// chance, over half would be the first.
const MEDIUM_SHAPES: [(usize, bool); 3] = [(4, false), (5, false), (5, true)];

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

    /// None if no garden of the grade turned up within the effort. Slow: keep it off the async threads.
    pub fn deal(order: Order, luck: &mut impl Rng) -> Option<Self> {
        match order {
            Order::Graded(grade) => Self::graded(grade, MOST_TRIES, luck),
            Order::Sized(size) => Some(Self::sized(size, luck)),
        }
    }

    /// Gives up after so many `tries`.
    pub fn graded(grade: Grade, tries: usize, luck: &mut impl Rng) -> Option<Self> {
        match grade {
            Grade::Easy => Self::drawn(grade, tries, luck, |_| true),
            Grade::Medium => {
                let shape = *MEDIUM_SHAPES.choose(luck)?;
                let has_shape = |Self { garden, best }: &Self| {
                    (best.route.len(), Winding::of(garden, &best.route).goes_up) == shape
                };
                Self::drawn(grade, tries, luck, has_shape)
            }
            Grade::Hard | Grade::Expert => Self::climbed(grade, tries, luck),
        }
    }

    /// Small gardens qualify often enough by chance.
    fn drawn(
        grade: Grade,
        tries: usize,
        luck: &mut impl Rng,
        wanted: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let draw = |_| {
            let garden = blind(grade.size(), luck);
            let (_, best) = Shortfall::of(&garden, grade, Shortfall::NONE)?;
            Some(Self { garden, best })
        };
        (0..tries).filter_map(draw).find(wanted)
    }

    /// Moves one piece at a time, and keeps each move that leaves the garden no further from its grade.
    fn climbed(grade: Grade, tries: usize, luck: &mut impl Rng) -> Option<Self> {
        let mut climb: Option<(Self, Shortfall)> = None;
        let mut idle = 0;
        for _ in 0..tries {
            climb.take_if(|_| idle >= MOST_IDLE_MOVES);
            let (garden, at_most) = match &climb {
                Some((puzzle, shortfall)) => (puzzle.with_a_piece_moved(luck), *shortfall),
                None => (blind(grade.size(), luck), Shortfall::WORST),
            };
            idle += 1;
            let Some((shortfall, best)) = Shortfall::of(&garden, grade, at_most) else { continue };
            if shortfall == Shortfall::NONE {
                return Some(Self { garden, best });
            }
            if shortfall < at_most {
                idle = 0;
            }
            climb = Some((Self { garden, best }, shortfall));
        }
        None
    }

    /// Half the time it goes into the best route's way. If another piece is there, they change places.
    fn with_a_piece_moved(&self, luck: &mut impl Rng) -> Garden {
        let cells: Vec<Cell> = if luck.random() {
            start_jet(&self.garden, &self.best.route).path.iter().map(|&(cell, _)| cell).collect()
        } else {
            self.garden.size().cells().collect()
        };
        let to = cells[luck.random_range(0..cells.len())];
        let mut occupied = self.garden.occupied().to_vec();
        let piece = luck.random_range(0..occupied.len());
        match occupied.iter().position(|&cell| cell == to) {
            Some(other) => occupied.swap(piece, other),
            None => occupied[piece] = to,
        }
        Garden::new(self.garden.size(), occupied)
    }

    fn sized(size: Size, luck: &mut impl Rng) -> Self {
        let most = usize::from(size.columns());
        let mirrors = most.min(4)..=most;
        let merit = |puzzle: &Self| {
            let positive = puzzle.best_score().points() > 0.0;
            let needed = puzzle.best.route.len();
            (positive && mirrors.contains(&needed), needed)
        };
        let mut kept = Self::any(size, luck);
        for _ in 0..MOST_DRAWS {
            if merit(&kept).0 {
                break;
            }
            kept = std::cmp::max_by_key(kept, Self::any(size, luck), merit);
        }
        kept
    }

    /// At every size, about half of all gardens or more qualify.
    fn any(size: Size, luck: &mut impl Rng) -> Self {
        loop {
            let garden = blind(size, luck);
            if let Ok(best @ Best { proven: true, .. }) = solver::solve(&garden, EFFORT) {
                return Self { garden, best };
            }
        }
    }

    /// None if there are too many to count, as there are in most large gardens. Slow.
    pub fn perfect_routes(&self) -> Option<u64> {
        let count = || {
            count_perfect_routes(
                &self.garden,
                self.best.damage,
                Faces::Both,
                u64::MAX,
                Effort::COUNTING,
            )
        };
        self.best.proven.then(count).flatten()
    }

    pub fn best_score(&self) -> Score {
        Score::for_damage(&self.garden, self.best.damage, 1)
    }

    /// Whether the route can be laid here, and wins at the least damage.
    pub fn is_solved_by(&self, route: &Route) -> bool {
        let outcome = start_jet(&self.garden, route).outcome;
        self.garden.check(route).is_ok()
            && matches!(outcome, Outcome::Won { statues_hit } if Statue::damage(&statues_hit) == self.best.damage)
    }

    /// Of a garden that was dealt by grade, in this release or any other.
    pub fn grade(&self) -> Grade {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard];
        let within = |grade: &Grade| self.best.route.len() <= *grade.mirrors().end();
        grades.into_iter().find(within).unwrap_or(Grade::Expert)
    }
}

fn blind(size: Size, luck: &mut impl Rng) -> Garden {
    let mut cells: Vec<Cell> = size.cells().collect();
    let (occupied, _) = cells.partial_shuffle(luck, usize::from(size.rows()) + 1);
    Garden::new(size, occupied.to_vec())
}

/// Deals a garden that can be won. Within one release, the same seed deals the same garden.
pub fn create_garden(size: Size, seed: u64) -> Garden {
    Puzzle::sized(size, &mut ChaCha8Rng::seed_from_u64(seed)).garden
}
