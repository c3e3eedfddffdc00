//! Deals gardens whose best route is proven, and worth looking for.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

pub use super::grade::{Grade, Kind};
use super::jet::first_rabbit;
use super::layouts::{self, Limits};
use super::shape::Shape;
use super::shortcut::Shortcut;
use super::solver::{self, Best, Effort, NoRoute};
use super::twist::{Clue, Twist};
use super::{Cell, Garden, Outcome, Route, Score, Size, Statue, designer, start_jet};

/// A garden by size that resists this much is passed over: there is always another.
const EFFORT: Effort = Effort(20_000);

/// After this many gardens, a size that yields only simple ones deals the best so far.
const MOST_DRAWS: usize = 300;

/// A graded garden has this many goes, each with new rabbits and this many changes.
const MOST_GOES: usize = 400;
const TRIES_IN_A_GO: usize = 2500;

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
    /// None unless the garden was dealt by grade.
    grading: Option<Grading>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Grading {
    grade: Grade,
    twists: Vec<Twist>,
    shortcut: Option<Shortcut>,
}

impl Puzzle {
    /// Finds the garden's best route. Slow: keep it off the async threads.
    pub fn solve(garden: Garden) -> Result<Self, NoRoute> {
        let best = solver::solve(&garden, Effort::THOROUGH)?;
        Ok(Self { garden, best, grading: None })
    }

    /// None if no garden of the grade turned up within the effort. Slow: keep it off the async threads.
    pub fn deal(order: Order, luck: &mut impl Rng) -> Option<Self> {
        match order {
            Order::Graded(grade) => {
                let kind = *grade.kinds().choose(luck)?;
                Self::graded(kind, kind.shapes().choose(luck)?, luck)
            }
            Order::Sized(size) => Some(Self::sized(size, luck)),
        }
    }

    /// Deals a garden of the kind whose route has this shape. Slow: keep it off the async threads.
    pub fn graded(kind: Kind, shape: &Shape, luck: &mut impl Rng) -> Option<Self> {
        let go = |_| designer::design(kind, shape, TRIES_IN_A_GO, luck);
        let (garden, best) = (0..MOST_GOES).find_map(go)?;
        let twists = Twist::all_in(&garden, &best, Effort::THOROUGH)?;
        let shortcut = Shortcut::find(&garden, &best, Effort::THOROUGH);
        Some(Self { garden, best, grading: Some(Grading { grade: kind.grade, twists, shortcut }) })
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
                return Self { garden, best, grading: None };
            }
        }
    }

    /// None if there are too many to count, as there are in most large gardens. Slow.
    pub fn perfect_routes(&self) -> Option<u64> {
        let limits = Limits::new(self.garden.mirrors(), self.best.damage);
        self.best
            .proven
            .then(|| layouts::count(&self.garden, limits, u64::MAX, Effort::COUNTING))?
    }

    pub fn shape(&self) -> Shape {
        Shape::of(&self.garden, &self.best.route)
    }

    /// The twists that the garden was dealt with, the most telling first.
    pub fn twists(&self) -> impl Iterator<Item = Twist> {
        let dealt = self.grading.as_ref().map_or(&[][..], |grading| &grading.twists);
        let by_weight =
            [Twist::BothFaces, Twist::Backwards, Twist::OneShort, Twist::Toll, Twist::Tangle];
        by_weight.into_iter().filter(|twist| dealt.contains(twist))
    }

    /// The most telling clue that a board with these mirrors does not show already.
    pub fn clue_beyond(&self, laid: &Route) -> Option<Clue> {
        let Self { garden, best, .. } = self;
        let first = |route| first_rabbit(garden, &start_jet(garden, route).path);
        let has_two_rabbits = garden.rabbits().len() > 1;
        let order =
            (has_two_rabbits && first(laid) != first(&best.route)).then_some(Clue::FirstRabbit);
        // With two rabbits, "from the right" would not say which.
        let twists = self.twists().filter(|&twist| !(has_two_rabbits && twist == Twist::Backwards));
        let mut news = twists.filter(|twist| !twist.shows_in(garden, best, laid)).map(Clue::Twist);
        order.or_else(|| news.next()).filter(|_| self.grading.is_some() && !self.is_solved_by(laid))
    }

    /// The shortcut that the garden was dealt with.
    pub fn shortcut(&self) -> Option<&Shortcut> {
        self.grading.as_ref()?.shortcut.as_ref()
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

    /// The garden's grade, if it was dealt by grade.
    pub fn grade(&self) -> Option<Grade> {
        self.grading.as_ref().map(|grading| grading.grade)
    }
}

fn blind(size: Size, luck: &mut impl Rng) -> Garden {
    let mut cells: Vec<Cell> = size.cells().collect();
    let (occupied, _) = cells.partial_shuffle(luck, usize::from(size.rows()) + 1);
    Garden::new(size, &occupied[..1], &occupied[1..])
}

/// Deals a garden that can be won. Within one release, the same seed deals the same garden.
pub fn create_garden(size: Size, seed: u64) -> Garden {
    Puzzle::sized(size, &mut ChaCha8Rng::seed_from_u64(seed)).garden
}
