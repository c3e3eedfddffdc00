//! Goes through every winning layout within some limits. The jet meets each mirror, and none is on the exit cell.
//!
//! The solver drops needless loops, which a count must not, so this is a search of its own.

use std::ops::ControlFlow;

use super::bound::{Bound, Ground, HOPELESS, Lawn, Rabbits};
use super::solver::{Best, Effort};
use super::{Cell, Garden, Heading, Mirror};

/// What a layout may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub damage: u8,
    pub mirrors: u8,
    /// How many of the mirrors may be met on both faces. Each one slows the search.
    pub second_faces: u8,
    /// How many times a mirror may send the jet up or left.
    pub turns_back: u8,
    /// Whether the jet is to run on through its own water, once, as the rules forbid.
    pub crosses: bool,
    /// How many cells the jet may run through. A cell that it meets twice counts twice.
    pub cells: u16,
}

impl Limits {
    /// Every lawful layout of up to so many mirrors, with no more than this damage.
    pub fn new(mirrors: usize, damage: u16) -> Self {
        Self {
            damage: damage as u8,
            mirrors: mirrors as u8,
            // A mirror in a layout's outermost columns has no water on one side, and three or more are there.
            second_faces: mirrors.saturating_sub(3) as u8,
            turns_back: u8::MAX,
            crosses: false,
            cells: u16::MAX,
        }
    }

    pub fn with_second_faces_up_to(self, most: u8) -> Self {
        Self { second_faces: self.second_faces.min(most), ..self }
    }
}

/// A layout that the search has found.
#[derive(Default)]
pub struct Layout {
    /// Each cell that the water runs through, with its heading on the way out.
    pub path: Vec<(Cell, Heading)>,
    /// The mirrors, in the order that the jet meets them.
    pub mirrors: Vec<(Cell, Mirror)>,
}

/// How many layouts there are, or `enough` if there are that many or more. None if the effort ran out first.
pub fn count(garden: &Garden, limits: Limits, enough: u64, effort: Effort) -> Option<u64> {
    let mut found = 0;
    search(garden, limits, effort, |_| {
        found += 1;
        if found == enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Some(found)
}

/// Whether some layout wins with fewer mirrors than the best route, and so with more damage.
pub fn has_a_decoy(garden: &Garden, best: &Best, effort: Effort) -> Option<bool> {
    let any_damage = u16::from(HOPELESS - 1);
    Some(count(garden, Limits::new(best.route.len() - 1, any_damage), 1, effort)? > 0)
}

/// Hands each layout to `visit`. None if the effort ran out.
pub fn search(
    garden: &Garden,
    limits: Limits,
    effort: Effort,
    visit: impl FnMut(&Layout) -> ControlFlow<()>,
) -> Option<()> {
    let lawn = Lawn::new(garden);
    let bound = Bound::new(&lawn, usize::from(limits.mirrors + limits.second_faces));
    let mut search = Search {
        water: vec![Water::Dry; lawn.ground.len()],
        exit: garden.size().exit(),
        lawn: &lawn,
        bound: &bound,
        layout: Layout::default(),
        visit,
        steps_left: effort.0,
    };
    let nozzle =
        Nozzle { cell: Cell::ENTRY, heading: Heading::Right, dry: lawn.rabbits, left: limits };
    let _ = search.enter(nozzle);
    (search.steps_left > 0).then_some(())
}

#[derive(Clone, Copy)]
enum Water {
    Dry,
    Wet,
    Turned(Mirror),
}

/// The tip of the jet, about to enter a cell.
#[derive(Clone, Copy)]
struct Nozzle {
    cell: Cell,
    heading: Heading,
    dry: Rabbits,
    left: Limits,
}

struct Search<'a, V> {
    lawn: &'a Lawn,
    bound: &'a Bound,
    exit: Cell,
    water: Vec<Water>,
    layout: Layout,
    visit: V,
    steps_left: u64,
}

impl<V: FnMut(&Layout) -> ControlFlow<()>> Search<'_, V> {
    fn enter(&mut self, mut jet: Nozzle) -> ControlFlow<()> {
        let spot = self.lawn.spot(jet.cell);
        let turns = usize::from(jet.left.mirrors + jet.left.second_faces);
        if self.bound.at(turns, jet.dry, spot, jet.heading) > jet.left.damage {
            return ControlFlow::Continue(());
        }
        if self.steps_left == 0 {
            return ControlFlow::Break(());
        }
        self.steps_left -= 1;
        let before = self.water[spot];
        match before {
            Water::Dry => {}
            Water::Wet if jet.left.crosses => jet.left.crosses = false,
            Water::Turned(mirror) if jet.left.second_faces > 0 => {
                jet.left.second_faces -= 1;
                return self.turn(jet, mirror);
            }
            Water::Wet | Water::Turned(_) => return ControlFlow::Continue(()),
        }
        match self.lawn.ground[spot] {
            Ground::Exit if !jet.left.crosses => return (self.visit)(&self.layout),
            Ground::Exit | Ground::Fence => return ControlFlow::Continue(()),
            Ground::Rabbit(rabbit) => jet.dry = jet.dry.without(rabbit),
            Ground::Statue(value) => jet.left.damage -= value,
            Ground::Bare => {
                if matches!(before, Water::Dry) && jet.left.mirrors > 0 && jet.cell != self.exit {
                    let left = Limits { mirrors: jet.left.mirrors - 1, ..jet.left };
                    for mirror in Mirror::BOTH {
                        self.water[spot] = Water::Turned(mirror);
                        self.layout.mirrors.push((jet.cell, mirror));
                        self.turn(Nozzle { left, ..jet }, mirror)?;
                        self.layout.mirrors.pop();
                    }
                }
            }
        }
        self.water[spot] = Water::Wet;
        self.leave(jet)?;
        self.water[spot] = before;
        ControlFlow::Continue(())
    }

    fn turn(&mut self, mut jet: Nozzle, mirror: Mirror) -> ControlFlow<()> {
        jet.heading = jet.heading.off(mirror);
        let Some(turns_back) = jet.left.turns_back.checked_sub(jet.heading.goes_back().into())
        else {
            return ControlFlow::Continue(());
        };
        jet.left.turns_back = turns_back;
        self.leave(jet)
    }

    fn leave(&mut self, jet: Nozzle) -> ControlFlow<()> {
        let to_the_exit = (self.exit.row - jet.cell.row) + (self.exit.column - jet.cell.column);
        if self.layout.path.len() + usize::from(to_the_exit) >= usize::from(jet.left.cells) {
            return ControlFlow::Continue(());
        }
        self.layout.path.push((jet.cell, jet.heading));
        self.enter(Nozzle { cell: jet.heading.step(jet.cell), ..jet })?;
        self.layout.path.pop();
        ControlFlow::Continue(())
    }
}
