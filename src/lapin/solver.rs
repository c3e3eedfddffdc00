//! The best route: least damage, then fewest mirrors.
//!
//! A depth-first search follows the jet, allowed one mirror, then two, and so on. It keeps only a
//! route with less damage than any before, and drops a branch when the [`Bound`] says it has none.

use serde::{Deserialize, Serialize};

use super::bound::{Bound, Ground, HOPELESS, Lawn, Rabbits};
use super::{Cell, Garden, Heading, Mirror, Route};

/// How many cells a search may step through. Counted, not timed, so that results repeat.
#[derive(Debug, Clone, Copy)]
pub struct Effort(pub u64);

impl Effort {
    /// The effort for solving a garden that someone asked for by its code.
    pub const THOROUGH: Self = Self(30_000_000);
    /// The effort for counting a garden's perfect routes, or finding its twists: a few seconds.
    pub const COUNTING: Self = Self(400_000_000);
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// The mirrors, in the order that the jet meets them.
    pub route: Route,
    pub damage: u16,
    /// Whether the search ruled out anything better.
    pub proven: bool,
}

/// Why there is no route to give.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoRoute {
    Unwinnable,
    /// The effort ran out before any route was found.
    GaveUp,
}

pub fn solve(garden: &Garden, effort: Effort) -> Result<Best, NoRoute> {
    let lawn = Lawn::new(garden);
    let most_turns = garden.mirrors() + most_second_faces(garden, garden.mirrors());
    let bound = Bound::new(&lawn, most_turns);
    let entry = lawn.spot(Cell::ENTRY);
    let floor = bound.at(most_turns, lawn.rabbits, entry, Heading::Right);
    let mut search = Search {
        water: vec![Water::Dry; lawn.ground.len()],
        lawn: &lawn,
        bound: &bound,
        placed: Vec::new(),
        best: None,
        to_beat: HOPELESS,
        steps_left: effort.0,
    };
    for mirrors in 1..=garden.mirrors() {
        if search.to_beat == floor {
            break;
        }
        search.enter(Nozzle {
            spot: entry,
            heading: Heading::Right,
            dry: lawn.rabbits,
            damage: 0,
            mirrors: mirrors as u8,
            second_faces: most_second_faces(garden, mirrors) as u8,
        });
    }
    let proven = search.steps_left > 0;
    match search.best {
        Some(route) => Ok(Best { route, damage: search.to_beat.into(), proven }),
        None if proven => Err(NoRoute::Unwinnable),
        None => Err(NoRoute::GaveUp),
    }
}

/// The most mirrors that a best route can meet twice. Meeting one twice closes a loop, and a best route has only
/// loops through a rabbit: any other could be cut out.
fn most_second_faces(garden: &Garden, mirrors: usize) -> usize {
    match garden.rabbits() {
        // The loops through one rabbit are nested. The innermost needs three more mirrors, and each further one two.
        [_] => (mirrors - 1) / 3,
        // Three mirrors or more are in a route's outermost columns, and so have water on one side only.
        _ => mirrors.saturating_sub(3),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Water {
    Dry,
    Wet,
    Turned { mirror: Mirror, dry_then: Rabbits },
}

/// The jet as it enters a spot, and how many mirrors are still in hand.
#[derive(Clone, Copy)]
struct Nozzle {
    spot: usize,
    heading: Heading,
    dry: Rabbits,
    damage: u8,
    mirrors: u8,
    second_faces: u8,
}

struct Search<'a> {
    lawn: &'a Lawn,
    bound: &'a Bound,
    water: Vec<Water>,
    placed: Vec<(Cell, Mirror)>,
    best: Option<Route>,
    to_beat: u8,
    steps_left: u64,
}

impl Search<'_> {
    fn enter(&mut self, mut jet: Nozzle) {
        let turns = usize::from(jet.mirrors + jet.second_faces);
        let to_come = self.bound.at(turns, jet.dry, jet.spot, jet.heading);
        if jet.damage.saturating_add(to_come) >= self.to_beat || self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        match self.water[jet.spot] {
            Water::Dry => {}
            Water::Turned { mirror, dry_then } if jet.dry != dry_then && jet.second_faces > 0 => {
                jet.second_faces -= 1;
                return self.leave(jet, jet.heading.off(mirror));
            }
            Water::Wet | Water::Turned { .. } => return,
        }
        match self.lawn.ground[jet.spot] {
            Ground::Fence => return,
            Ground::Exit => {
                self.to_beat = jet.damage;
                self.best = Some(self.placed.iter().copied().collect());
                return;
            }
            Ground::Rabbit(rabbit) => jet.dry = jet.dry.without(rabbit),
            Ground::Statue(value) => jet.damage += value,
            Ground::Bare => self.try_mirrors(jet),
        }
        self.water[jet.spot] = Water::Wet;
        self.leave(jet, jet.heading);
        self.water[jet.spot] = Water::Dry;
    }

    fn try_mirrors(&mut self, jet: Nozzle) {
        let Some(mirrors) = jet.mirrors.checked_sub(1) else {
            return;
        };
        for mirror in Mirror::BOTH {
            self.water[jet.spot] = Water::Turned { mirror, dry_then: jet.dry };
            self.placed.push((self.lawn.cell(jet.spot), mirror));
            self.leave(Nozzle { mirrors, ..jet }, jet.heading.off(mirror));
            self.placed.pop();
        }
    }

    fn leave(&mut self, jet: Nozzle, heading: Heading) {
        let spot = self.lawn.step(jet.spot, heading);
        self.enter(Nozzle { spot, heading, ..jet });
    }
}
