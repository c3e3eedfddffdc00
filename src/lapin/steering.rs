//! Where the jet is heading after the mirrors laid so far, and the cells at which it can be turned next.
//!
//! Steering follows mirrors alone. It knows nothing of water or the rabbit, so it gives nothing away.

use super::{Cell, Garden, Heading, Jet, Mirror, Outcome, Route, Size};

/// As many cells as a board has buttons for, at two for each.
pub const MOST_CELLS_FOR_BUTTONS: usize = 10;

/// Discord's limit.
pub const BUTTONS_IN_A_ROW: usize = 5;

/// Of Discord's five rows, the first is Fire's.
const MOST_ROWS: usize = 4;

pub struct Stretch {
    /// The last mirror that the jet meets for the first time, or the fence at the entry.
    pub from: Cell,
    pub heading: Heading,
    /// The free cells from the last mirror to the fence, each with the jet's heading in it. A mirror on the exit
    /// would change nothing, so the exit is left out.
    pub cells: Vec<(Cell, Heading)>,
    /// Whether the jet glances off the back of an earlier mirror on the way.
    pub bends: bool,
}

/// A mirror that could come next.
#[derive(Clone, Copy, PartialEq)]
pub struct Steer {
    pub cell: Cell,
    pub mirror: Mirror,
    /// The way that this mirror would send the jet.
    pub towards: Heading,
}

impl Stretch {
    pub fn after(garden: &Garden, route: &Route) -> Self {
        let start = |from, heading| Self { from, heading, cells: Vec::new(), bends: false };
        let mut stretch = start(Heading::Left.step(Cell::ENTRY), Heading::Right);
        let mut met = Vec::new();
        let mut at = Cell::ENTRY;
        let mut heading = Heading::Right;
        // Ends, since a path through mirrors can be run backwards, and so cannot close on itself.
        while garden.size().contains(at) {
            if let Some(mirror) = route.at(at) {
                heading = heading.off(mirror);
                if met.contains(&at) {
                    stretch.bends = true;
                } else {
                    met.push(at);
                    stretch = start(at, heading);
                }
            } else if garden.occupant(at).is_none()
                && at != garden.size().exit()
                && stretch.cells.iter().all(|&(cell, _)| cell != at)
            {
                stretch.cells.push((at, heading));
            }
            at = heading.step(at);
        }
        stretch
    }

    /// Drops the cells that the water does not reach, since it crosses itself first.
    pub fn stop_at_a_crossing(&mut self, jet: &Jet) {
        let Outcome::Crossed { at } = jet.outcome else { return };
        let is_reached = |&(cell, heading): &(Cell, Heading)| {
            cell != at && jet.heading_in(cell) == Some(heading)
        };
        self.cells.retain(is_reached);
    }

    /// Whether a board has buttons for all the turns, when no row may mix two directions.
    pub fn fits_the_buttons(&self, size: Size) -> bool {
        let rows = |way| {
            self.steers(size)
                .filter(|steer| steer.towards == way)
                .count()
                .div_ceil(BUTTONS_IN_A_ROW)
        };
        self.cells.len() <= MOST_CELLS_FOR_BUTTONS
            && Heading::ALL.map(rows).iter().sum::<usize>() <= MOST_ROWS
    }

    /// Each cell, once for each turn there that does not lead straight into the fence.
    pub fn steers(&self, size: Size) -> impl Iterator<Item = Steer> {
        let both = |&(cell, heading): &(Cell, Heading)| {
            Mirror::BOTH.map(|mirror| Steer { cell, mirror, towards: heading.off(mirror) })
        };
        self.cells
            .iter()
            .flat_map(both)
            .filter(move |steer| size.contains(steer.towards.step(steer.cell)))
    }
}

/// Whether buttons alone can lay the route, which is in the order that the jet meets its mirrors.
pub fn fits_the_buttons(garden: &Garden, route: &Route) -> bool {
    let stretch = |laid| Stretch::after(garden, &route.mirrors().take(laid).collect());
    (0..route.len()).all(|laid| stretch(laid).fits_the_buttons(garden.size()))
}
