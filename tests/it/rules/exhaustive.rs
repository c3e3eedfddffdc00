//! Plain searches that share nothing with the solver.

use garden_party::lapin::{Cell, Garden, Heading, Mirror, Occupant, Outcome, Route, start_jet};

/// The least damage and, at that damage, the fewest mirrors.
pub type Best = Option<(u16, usize)>;

fn better(one: Best, other: Best) -> Best {
    one.into_iter().chain(other).min()
}

/// Fires every way of laying out the mirrors.
pub fn by_every_layout(garden: &Garden) -> Best {
    let free: Vec<Cell> =
        garden.size().cells().filter(|&cell| garden.occupant(cell).is_none()).collect();
    lay_out(garden, &free, &mut Route::default())
}

fn lay_out(garden: &Garden, free: &[Cell], route: &mut Route) -> Best {
    let mut best = match start_jet(garden, route).outcome {
        Outcome::Won { statues_hit } => {
            Some((statues_hit.iter().map(|statue| u16::from(statue.value())).sum(), route.len()))
        }
        _ => None,
    };
    if route.len() < garden.mirrors() {
        for (index, &cell) in free.iter().enumerate() {
            for mirror in Mirror::BOTH {
                route.place(cell, mirror);
                best = better(best, lay_out(garden, &free[index + 1..], route));
            }
            route.remove(cell);
        }
    }
    best
}

/// Follows every jet, trying both mirrors on each free cell that it comes to.
pub fn by_every_jet(garden: &Garden) -> Best {
    Walk { garden, wet: Vec::new(), route: Route::default() }.enter(
        Cell::ENTRY,
        Heading::Right,
        0,
        0,
    )
}

struct Walk<'a> {
    garden: &'a Garden,
    wet: Vec<Cell>,
    route: Route,
}

impl Walk<'_> {
    fn enter(&mut self, cell: Cell, heading: Heading, damage: u16, rabbits: usize) -> Best {
        if let Some(mirror) = self.route.at(cell) {
            return self.leave(cell, heading.off(mirror), damage, rabbits);
        }
        if self.wet.contains(&cell) {
            return None;
        }
        let occupant = self.garden.occupant(cell);
        let cost =
            if let Some(Occupant::Statue(statue)) = occupant { statue.value().into() } else { 0 };
        self.wet.push(cell);
        let mut best = self.leave(
            cell,
            heading,
            damage + cost,
            rabbits + usize::from(occupant == Some(Occupant::Rabbit)),
        );
        if occupant.is_none() && self.route.len() < self.garden.mirrors() {
            for mirror in Mirror::BOTH {
                self.route.place(cell, mirror);
                best = better(best, self.leave(cell, heading.off(mirror), damage, rabbits));
            }
            self.route.remove(cell);
        }
        self.wet.pop();
        best
    }

    fn leave(&mut self, cell: Cell, heading: Heading, damage: u16, rabbits: usize) -> Best {
        let size = self.garden.size();
        let next = heading.step(cell);
        if size.contains(next) {
            return self.enter(next, heading, damage, rabbits);
        }
        (cell == size.exit() && rabbits == self.garden.rabbits().len())
            .then_some((damage, self.route.len()))
    }
}

/// A garden placed at random, which may be impossible to win.
pub fn blind_garden(rows: u8, columns: u8, luck: &mut impl rand::Rng) -> Garden {
    blind_garden_with(1, rows, columns, luck)
}

pub fn blind_garden_with(rabbits: u8, rows: u8, columns: u8, luck: &mut impl rand::Rng) -> Garden {
    use rand::seq::SliceRandom;
    let mut cells: Vec<[u8; 2]> =
        (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column])).collect();
    cells.shuffle(luck);
    let letters = cells[..usize::from(rabbits + rows)]
        .iter()
        .flatten()
        .map(|&index| char::from(b'a' + index));
    format!("{rows}x{columns}-{}", letters.collect::<String>()).parse().unwrap()
}

/// Every perfect route, in the order that the jet meets its mirrors, found by following every jet.
pub fn perfect_routes(garden: &Garden) -> Vec<Route> {
    let mut wins = Vec::new();
    extend(garden, &Route::default(), 0, &mut wins);
    let least = wins.iter().map(|(damage, _)| *damage).min();
    wins.into_iter().filter(|(damage, _)| Some(*damage) == least).map(|(_, route)| route).collect()
}

/// Fires the route, then tries a further mirror on each cell that the water reached after step `from`.
fn extend(garden: &Garden, route: &Route, from: usize, wins: &mut Vec<(u16, Route)>) {
    let jet = start_jet(garden, route);
    if let Outcome::Won { statues_hit } = &jet.outcome {
        wins.push((
            statues_hit.iter().map(|statue| u16::from(statue.value())).sum(),
            route.clone(),
        ));
    }
    for (step, &(cell, _)) in jet.path.iter().enumerate().skip(from) {
        let is_free = garden.occupant(cell).is_none()
            && route.at(cell).is_none()
            && cell != garden.size().exit();
        for mirror in Mirror::BOTH.into_iter().filter(|_| is_free && route.len() < garden.mirrors())
        {
            extend(garden, &route.mirrors().chain([(cell, mirror)]).collect(), step + 1, wins);
        }
    }
}

/// A winning layout, as [`wins`] finds it.
pub struct Win {
    pub damage: u16,
    pub mirrors: usize,
    pub turns_back: usize,
    pub crossings: usize,
    pub cells: usize,
}

/// Every layout of up to so many mirrors that wins with no more than `damage`, if the jet may run on through
/// its own water so many times.
pub fn wins(garden: &Garden, mirrors: usize, damage: u16, crossings: usize) -> Vec<Win> {
    let most = Win { damage, mirrors, turns_back: usize::MAX, crossings, cells: usize::MAX };
    let mut flood =
        Flood { garden, most, path: Vec::new(), route: Route::default(), wins: Vec::new() };
    flood.enter(Cell::ENTRY, Heading::Right);
    flood.wins
}

struct Flood<'a> {
    garden: &'a Garden,
    most: Win,
    /// Each cell, with the heading on the way out.
    path: Vec<(Cell, Heading)>,
    route: Route,
    wins: Vec<Win>,
}

impl Flood<'_> {
    fn enter(&mut self, cell: Cell, heading: Heading) {
        let is_dry = self.path.iter().all(|&(wet, _)| wet != cell);
        self.leave(cell, self.route.at(cell).map_or(heading, |mirror| heading.off(mirror)));
        if is_dry && self.garden.occupant(cell).is_none() && self.route.len() < self.most.mirrors {
            for mirror in Mirror::BOTH {
                self.route.place(cell, mirror);
                self.leave(cell, heading.off(mirror));
            }
            self.route.remove(cell);
        }
    }

    fn leave(&mut self, cell: Cell, heading: Heading) {
        self.path.push((cell, heading));
        let mut so_far = Win {
            damage: 0,
            mirrors: self.route.len(),
            turns_back: 0,
            crossings: 0,
            cells: self.path.len(),
        };
        for (step, &(cell, heading)) in self.path.iter().enumerate() {
            match (self.route.at(cell), self.garden.occupant(cell)) {
                (Some(_), _) => {
                    so_far.turns_back +=
                        usize::from(matches!(heading, Heading::Up | Heading::Left));
                    continue;
                }
                (None, Some(Occupant::Statue(statue))) => {
                    so_far.damage += u16::from(statue.value())
                }
                (None, _) => {}
            }
            so_far.crossings += usize::from(self.path[..step].iter().any(|&(wet, _)| wet == cell));
        }
        let size = self.garden.size();
        let is_wet = |rabbit: &Cell| self.path.iter().any(|(wet, _)| wet == rabbit);
        if so_far.damage <= self.most.damage && so_far.crossings <= self.most.crossings {
            if size.contains(heading.step(cell)) {
                self.enter(heading.step(cell), heading);
            } else if cell == size.exit()
                && self.garden.rabbits().iter().all(is_wet)
                && self.route.at(cell).is_none()
            {
                self.wins.push(so_far);
            }
        }
        self.path.pop();
    }
}
