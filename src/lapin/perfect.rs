//! Counts a garden's perfect routes: the winning layouts with the least damage, in which the jet meets
//! every mirror and none is on the exit cell.
//!
//! The solver drops needless loops, which a count must not, so this is a search of its own.

use super::bound::{Bound, Ground, Lawn};
use super::solver::Effort;
use super::{Cell, Garden, Heading, Mirror};

/// Which routes to count.
#[derive(Clone, Copy)]
pub enum Faces {
    /// Only those that meet each mirror once, which is many times quicker.
    One,
    Both,
}

/// The count, or `enough` if there are that many or more. None if the effort ran out first.
/// `damage` must be the least that any win does.
pub fn count_perfect_routes(
    garden: &Garden,
    damage: u16,
    faces: Faces,
    enough: u64,
    effort: Effort,
) -> Option<u64> {
    let lawn = Lawn::new(garden);
    let second_faces = match faces {
        Faces::One => 0,
        // A mirror in a layout's outermost columns has no water on one side, and three or more are there.
        Faces::Both => garden.mirrors() - 3,
    };
    let bound = Bound::new(&lawn, garden.mirrors() + second_faces);
    let mut count = Count {
        water: vec![Water::Dry; lawn.ground.len()],
        exit: lawn.spot(garden.size().exit()),
        lawn: &lawn,
        bound: &bound,
        found: 0,
        enough,
        steps_left: effort.0,
    };
    count.enter(Nozzle {
        spot: lawn.spot(Cell::ENTRY),
        heading: Heading::Right,
        wet: false,
        spare_damage: damage as u8,
        mirrors: garden.mirrors() as u8,
        second_faces: second_faces as u8,
    });
    (count.steps_left > 0).then_some(count.found)
}

#[derive(Clone, Copy)]
enum Water {
    Dry,
    Wet,
    Turned(Mirror),
}

/// The tip of the jet, about to enter a spot, with what it has left.
#[derive(Clone, Copy)]
struct Nozzle {
    spot: usize,
    heading: Heading,
    wet: bool,
    spare_damage: u8,
    mirrors: u8,
    second_faces: u8,
}

struct Count<'a> {
    lawn: &'a Lawn,
    bound: &'a Bound,
    exit: usize,
    water: Vec<Water>,
    found: u64,
    enough: u64,
    steps_left: u64,
}

impl Count<'_> {
    fn enter(&mut self, mut jet: Nozzle) {
        let turns = usize::from(jet.mirrors + jet.second_faces);
        let hopeless = self.bound.at(turns, jet.wet, jet.spot, jet.heading) > jet.spare_damage;
        if hopeless || self.found == self.enough || self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        match self.water[jet.spot] {
            Water::Dry => {}
            Water::Turned(mirror) if jet.second_faces > 0 => {
                jet.second_faces -= 1;
                return self.leave(jet, jet.heading.off(mirror));
            }
            Water::Wet | Water::Turned(_) => return,
        }
        match self.lawn.ground[jet.spot] {
            Ground::Fence => return,
            Ground::Exit => return self.found += 1,
            Ground::Rabbit => jet.wet = true,
            Ground::Statue(value) => jet.spare_damage -= value,
            Ground::Bare if jet.mirrors > 0 && jet.spot != self.exit => {
                for mirror in Mirror::BOTH {
                    self.water[jet.spot] = Water::Turned(mirror);
                    self.leave(Nozzle { mirrors: jet.mirrors - 1, ..jet }, jet.heading.off(mirror));
                }
            }
            Ground::Bare => {}
        }
        self.water[jet.spot] = Water::Wet;
        self.leave(jet, jet.heading);
        self.water[jet.spot] = Water::Dry;
    }

    fn leave(&mut self, jet: Nozzle, heading: Heading) {
        let spot = self.lawn.step(jet.spot, heading);
        self.enter(Nozzle { spot, heading, ..jet });
    }
}
