//! Twists: the things that a player has to see in a garden.

use serde::{Deserialize, Serialize};

use super::layouts::{self, Limits};
use super::shape::Shape;
use super::solver::{Best, Effort};
use super::{Cell, Garden, Heading, Occupant, Route, Statue, start_jet};

/// Below this much damage there is no sum to work out.
const LEAST_TOLL: u16 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Twist {
    /// The route hits statues on purpose.
    #[serde(rename = "toll")]
    Toll,
    /// The route wets a rabbit heading up or left.
    #[serde(rename = "backwards")]
    Backwards,
    /// The route meets a mirror twice.
    #[serde(rename = "both faces")]
    BothFaces,
    /// Some layout would do as well, if the jet could cross itself once.
    #[serde(rename = "tangle")]
    Tangle,
    /// With one mirror more, some layout would do as well and go back less.
    #[serde(rename = "one short")]
    OneShort,
}

/// What a first hint tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    /// Which of two rabbits to wet first.
    #[serde(rename = "first rabbit")]
    FirstRabbit,
    #[serde(untagged)]
    Twist(Twist),
}

impl Twist {
    pub const ALL: [Self; 5] =
        [Self::Toll, Self::Backwards, Self::BothFaces, Self::Tangle, Self::OneShort];

    /// None if the effort ran out.
    pub fn all_in(garden: &Garden, best: &Best, effort: Effort) -> Option<Vec<Self>> {
        let mut twists = Vec::new();
        for twist in Self::ALL {
            twists.extend(twist.is_in(garden, best, effort)?.then_some(twist));
        }
        Some(twists)
    }

    /// Whether a board on which these mirrors are `laid` already tells all that naming the twist would.
    pub fn shows_in(self, garden: &Garden, best: &Best, laid: &Route) -> bool {
        let line = start_jet(garden, laid);
        match self {
            Self::Toll => {
                // The board gives the best route's damage, which names a lone statue.
                let (statues, hit) = (toll(garden, &best.route), toll(garden, laid));
                statues.len() == 1 || statues.iter().all(|statue| hit.contains(statue))
            }
            Self::Backwards => {
                heading_at_the_rabbit(garden, laid) == heading_at_the_rabbit(garden, &best.route)
            }
            Self::BothFaces => line.mirror_met_twice().is_some(),
            Self::Tangle => line.is_crossed(),
            Self::OneShort => Shape::along(&line.path).turns_back() > 0,
        }
    }

    /// Whether the puzzle has this twist. None if the effort ran out.
    fn is_in(self, garden: &Garden, best: &Best, effort: Effort) -> Option<bool> {
        let Best { route, damage, .. } = best;
        let exists = |limits| Some(layouts::count(garden, limits, 1, effort)? > 0);
        match self {
            Self::Toll => Some(Statue::damage(&toll(garden, route)) >= LEAST_TOLL),
            Self::Backwards => {
                let jet = start_jet(garden, route);
                Some(
                    garden
                        .rabbits()
                        .iter()
                        .any(|&rabbit| jet.heading_in(rabbit).is_some_and(Heading::goes_back)),
                )
            }
            Self::BothFaces => Some(Shape::of(garden, route).turns().len() > route.len()),
            Self::Tangle => {
                exists(Limits { crosses: true, ..Limits::new(garden.mirrors(), *damage) })
            }
            Self::OneShort => match Shape::of(garden, route).turns_back().checked_sub(1) {
                Some(fewer) => exists(Limits {
                    turns_back: fewer as u8,
                    ..Limits::new(garden.mirrors() + 1, *damage)
                }),
                None => Some(false),
            },
        }
    }
}

/// The statues that the route hits by choice, which those on the entry and the exit are not.
pub fn toll(garden: &Garden, route: &Route) -> Vec<Statue> {
    let cells = start_jet(garden, route).path.into_iter().map(|(cell, _)| cell);
    let statue = |cell| match garden.occupant(cell)? {
        Occupant::Statue(statue) => Some(statue),
        Occupant::Rabbit => None,
    };
    cells
        .filter(|&cell| cell != Cell::ENTRY && cell != garden.size().exit())
        .filter_map(statue)
        .collect()
}

pub fn heading_at_the_rabbit(garden: &Garden, route: &Route) -> Option<Heading> {
    start_jet(garden, route).heading_in(*garden.rabbits().first()?)
}
