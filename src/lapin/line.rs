//! A route of a chosen shape from the entry to the exit, laid before there is a garden around it.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::shape::Shape;
use super::{Cell, Heading, Mirror, Route, Size};

#[derive(Clone)]
pub struct Line {
    pub route: Route,
    /// The cells that the water runs straight through, with its heading in each.
    pub straights: Vec<(Cell, Heading)>,
    /// The column or row at which each turn is made.
    stops: Vec<u8>,
}

impl Line {
    /// None if the stops that were drawn make no lawful route, as most do not.
    pub fn random(size: Size, shape: &Shape, luck: &mut impl Rng) -> Option<Self> {
        Self::lay(size, shape, |_, ahead| luck.random_range(ahead))
    }

    /// The same line, with one stretch moved sideways.
    pub fn shifted(&self, size: Size, shape: &Shape, luck: &mut impl Rng) -> Option<Self> {
        let moved = luck.random_range(0..self.stops.len() - 1);
        Self::lay(size, shape, |turn, ahead| {
            if turn == moved { luck.random_range(ahead) } else { self.stops[turn] }
        })
    }

    pub fn runs_through(&self, cell: Cell) -> bool {
        self.route.at(cell).is_some() || self.straights.iter().any(|&(wet, _)| wet == cell)
    }

    /// `stop` picks a turn's column or row from those that lie ahead.
    fn lay(
        size: Size,
        shape: &Shape,
        mut stop: impl FnMut(usize, RangeInclusive<u8>) -> u8,
    ) -> Option<Self> {
        let mut line = Self { route: Route::default(), straights: Vec::new(), stops: Vec::new() };
        let mut heading = Heading::Right;
        let mut at = Heading::Left.step(Cell::ENTRY);
        for (turn, &towards) in shape.turns().iter().enumerate() {
            let ahead = match heading {
                Heading::Right => at.column + 1..=size.columns(),
                Heading::Down => at.row + 1..=size.rows(),
                Heading::Left => 1..=at.column - 1,
                Heading::Up => 1..=at.row - 1,
            };
            if ahead.is_empty() {
                return None;
            }
            // The last turn is made on the far side, in line with the exit.
            let is_last = turn + 1 == shape.turns().len();
            let chosen = if is_last { *ahead.end() } else { stop(turn, ahead.clone()) };
            let corner = match heading {
                _ if !ahead.contains(&chosen) => return None,
                Heading::Left | Heading::Right => Cell::new(at.row, chosen),
                Heading::Up | Heading::Down => Cell::new(chosen, at.column),
            };
            line.run(at, heading, corner)?;
            let mirror = Mirror::BOTH.into_iter().find(|&mirror| heading.off(mirror) == towards)?;
            let is_its_other_face = line.route.at(corner) == Some(mirror);
            if corner == size.exit() || (line.runs_through(corner) && !is_its_other_face) {
                return None;
            }
            line.route.place(corner, mirror);
            line.stops.push(chosen);
            (at, heading) = (corner, towards);
        }
        line.run(at, heading, heading.step(size.exit()))?;
        Some(line)
    }

    /// Wets the cells between the two. None if one is in use already.
    fn run(&mut self, from: Cell, heading: Heading, to: Cell) -> Option<()> {
        let mut at = heading.step(from);
        while at != to {
            if self.runs_through(at) {
                return None;
            }
            self.straights.push((at, heading));
            at = heading.step(at);
        }
        Some(())
    }
}
