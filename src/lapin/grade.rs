//! The grades, and how far a garden is from deserving one.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::perfect::{Faces, count_perfect_routes};
use super::solver::{Best, Effort, Solution, solve_with_decoy};
use super::{Garden, Heading, Route, Score, Size, start_jet, steering};

/// A garden that resists this much is passed over: there is always another.
const EFFORT: Effort = Effort(5000);
const COUNTING_EFFORT: Effort = Effort(100_000);

/// Gardens with this many perfect routes or more are all as bad.
const LOOSE: u64 = 500;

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
            Self::Easy => 3..=3,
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

/// What a garden lacks for a grade, worst first, so that less is closer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shortfall {
    mirrors: usize,
    other_routes: u64,
    /// A decoy, going back, and the like.
    traits: usize,
}

/// How a route winds.
pub struct Winding {
    /// How many times a mirror sends the jet up or left.
    pub goes_back: usize,
    pub goes_up: bool,
    pub uses_both_faces: bool,
}

impl Winding {
    pub fn of(garden: &Garden, route: &Route) -> Self {
        let path = start_jet(garden, route).path;
        let turns = path.iter().filter(|(cell, _)| route.at(*cell).is_some());
        Self {
            goes_back: turns.clone().filter(|(_, heading)| heading.goes_back()).count(),
            goes_up: turns.clone().any(|&(_, heading)| heading == Heading::Up),
            uses_both_faces: turns.count() > route.len(),
        }
    }
}

impl Shortfall {
    pub const NONE: Self = Self { mirrors: 0, other_routes: 0, traits: 0 };
    pub const WORST: Self = Self { mirrors: usize::MAX, other_routes: LOOSE, traits: usize::MAX };

    /// None for a garden that falls further short than `at_most`, which is often known much sooner.
    pub fn of(garden: &Garden, grade: Grade, at_most: Self) -> Option<(Self, Best)> {
        let Solution { best, has_decoy } = solve_with_decoy(garden, EFFORT).ok()?;
        let needed = best.route.len();
        let mirrors = grade.mirrors().start().saturating_sub(needed)
            + needed.saturating_sub(*grade.mirrors().end());
        let positive = Score::for_damage(garden, best.damage, 1).points() > 0.0;
        if !best.proven || !positive || mirrors > at_most.mirrors {
            return None;
        }
        let other_routes = if grade == Grade::Easy {
            0
        } else if mirrors > 0 {
            LOOSE
        } else {
            let most = if at_most.mirrors == 0 { at_most.other_routes } else { LOOSE };
            other_routes(garden, best.damage, most)
        };
        let winding = Winding::of(garden, &best.route);
        let winds_enough = match grade {
            Grade::Easy => true,
            Grade::Medium | Grade::Hard => winding.goes_back >= 1,
            Grade::Expert => winding.goes_back >= 2 || winding.uses_both_faces,
        };
        let traits = [has_decoy, winds_enough, steering::fits_the_buttons(garden, &best.route)];
        let shortfall =
            Self { mirrors, other_routes, traits: traits.iter().filter(|&&has| !has).count() };
        (shortfall <= at_most).then_some((shortfall, best))
    }
}

/// How many perfect routes there are besides the best. Zero is exact; any other count is a guide,
/// and stops once it is over `most`.
fn other_routes(garden: &Garden, damage: u16, most: u64) -> u64 {
    let others = |faces| {
        let routes = count_perfect_routes(garden, damage, faces, most + 2, COUNTING_EFFORT);
        routes.map_or(LOOSE, |routes| routes.saturating_sub(1).min(LOOSE))
    };
    match others(Faces::One) {
        0 => others(Faces::Both),
        some => some,
    }
}
