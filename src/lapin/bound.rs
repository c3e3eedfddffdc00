//! The least damage still to come from any point of a route, if the jet could cross itself.

use super::{Cell, Garden, Heading, Mirror};

/// No winning route goes on from here. It is above any real damage.
pub const HOPELESS: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Bare,
    Rabbit,
    Statue(u8),
    Fence,
    /// The two pieces of fence beside the exit cell.
    Exit,
}

/// The garden with its fence as one array, so that a step is an addition.
pub struct Lawn {
    pub ground: Vec<Ground>,
    width: usize,
}

impl Lawn {
    pub fn new(garden: &Garden) -> Self {
        let size = garden.size();
        let width = usize::from(size.columns()) + 2;
        let ground = vec![Ground::Fence; width * (usize::from(size.rows()) + 2)];
        let mut lawn = Self { ground, width };
        let mut lay = |cell: Cell, ground| {
            let spot = lawn.spot(cell);
            lawn.ground[spot] = ground;
        };
        size.cells().for_each(|cell| lay(cell, Ground::Bare));
        for (value, &cell) in (0..).zip(garden.occupied()) {
            lay(cell, if value == 0 { Ground::Rabbit } else { Ground::Statue(value) });
        }
        lay(Heading::Right.step(size.exit()), Ground::Exit);
        lay(Heading::Down.step(size.exit()), Ground::Exit);
        lawn
    }

    pub fn spot(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.width + usize::from(cell.column)
    }

    pub fn cell(&self, spot: usize) -> Cell {
        Cell::new((spot / self.width) as u8, (spot % self.width) as u8)
    }

    pub fn step(&self, spot: usize, heading: Heading) -> usize {
        match heading {
            Heading::Right => spot + 1,
            Heading::Down => spot + self.width,
            Heading::Left => spot - 1,
            Heading::Up => spot - self.width,
        }
    }
}

/// By turns left and whether the rabbit is wet, then by the spot entered and the heading.
pub struct Bound {
    layers: Vec<[u8; 4]>,
    spots: usize,
}

impl Bound {
    pub fn new(lawn: &Lawn, most_turns: usize) -> Self {
        let spots = lawn.ground.len();
        let layers = vec![[HOPELESS; 4]; 2 * (most_turns + 1) * spots];
        let mut bound = Self { layers, spots };
        for turns in 0..=most_turns {
            for wet in [true, false] {
                for heading in Heading::ALL {
                    // Upstream, so that the spot ahead is already known.
                    let fill = |spot| bound.fill(lawn, turns, wet, spot, heading);
                    match heading {
                        Heading::Right | Heading::Down => (0..spots).rev().for_each(fill),
                        Heading::Left | Heading::Up => (0..spots).for_each(fill),
                    }
                }
            }
        }
        bound
    }

    pub fn at(&self, turns: usize, wet: bool, spot: usize, heading: Heading) -> u8 {
        self.layers[self.index(turns, wet, spot)][heading as usize]
    }

    fn index(&self, turns: usize, wet: bool, spot: usize) -> usize {
        (2 * turns + usize::from(wet)) * self.spots + spot
    }

    #[inline]
    fn fill(&mut self, lawn: &Lawn, turns: usize, wet: bool, spot: usize, heading: Heading) {
        let on = |turns, wet, heading| self.at(turns, wet, lawn.step(spot, heading), heading);
        let least = match lawn.ground[spot] {
            Ground::Exit if wet => 0,
            Ground::Rabbit if !wet => on(turns, true, heading),
            Ground::Exit | Ground::Fence | Ground::Rabbit => return,
            Ground::Statue(value) => on(turns, wet, heading).saturating_add(value),
            Ground::Bare if turns == 0 => on(turns, wet, heading),
            Ground::Bare => {
                let [one, other] = Mirror::BOTH.map(|m| on(turns - 1, wet, heading.off(m)));
                on(turns, wet, heading).min(one).min(other)
            }
        };
        let index = self.index(turns, wet, spot);
        self.layers[index][heading as usize] = least;
    }
}
