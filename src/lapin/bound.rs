//! The least damage still to come from any point of a route, if the jet could cross itself.

use super::{Cell, Garden, Heading, Mirror};

/// Marks a spot from which no route wins. It is above any real damage.
pub const HOPELESS: u8 = u8::MAX;

/// Some of a garden's rabbits, with a bit for each.
#[derive(Clone, Copy, PartialEq)]
pub struct Rabbits(u8);

impl Rabbits {
    const NONE: Self = Self(0);

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Bare,
    Rabbit(Rabbits),
    Statue(u8),
    Fence,
    /// The two pieces of fence beside the exit cell.
    Exit,
}

/// The garden with its fence as one array, so that a step is an addition.
pub struct Lawn {
    pub ground: Vec<Ground>,
    pub rabbits: Rabbits,
    width: usize,
}

impl Lawn {
    pub fn new(garden: &Garden) -> Self {
        let size = garden.size();
        let width = usize::from(size.columns()) + 2;
        let ground = vec![Ground::Fence; width * (usize::from(size.rows()) + 2)];
        let mut lawn = Self { ground, rabbits: Rabbits((1 << garden.rabbits().len()) - 1), width };
        let mut lay = |cell: Cell, ground| {
            let spot = lawn.spot(cell);
            lawn.ground[spot] = ground;
        };
        size.cells().for_each(|cell| lay(cell, Ground::Bare));
        for (index, &cell) in garden.rabbits().iter().enumerate() {
            lay(cell, Ground::Rabbit(Rabbits(1 << index)));
        }
        for (value, &cell) in (1..).zip(garden.statues()) {
            lay(cell, Ground::Statue(value));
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

/// A sheet of numbers, one for each spot entered, for each count of turns left, set of dry rabbits and heading.
pub struct Bound {
    sheets: Vec<u8>,
    /// How many sets of rabbits there are.
    sets: usize,
    spots: usize,
}

impl Bound {
    /// Dealing spends most of its time here, so it works a whole sheet at a time, with no branches.
    pub fn new(lawn: &Lawn, most_turns: usize) -> Self {
        let spots = lawn.ground.len();
        let sheet_of =
            |value: fn(Ground) -> u8| Vec::from_iter(lawn.ground.iter().copied().map(value));
        let cost_to_turn = sheet_of(|ground| if ground == Ground::Bare { 0 } else { HOPELESS });
        let cost_to_pass = sheet_of(|ground| match ground {
            Ground::Bare | Ground::Rabbit(_) => 0,
            Ground::Statue(value) => value,
            Ground::Fence | Ground::Exit => HOPELESS,
        });
        let exits = Vec::from_iter((0..spots).filter(|&spot| lawn.ground[spot] == Ground::Exit));
        let rabbits = Vec::from_iter((0..spots).filter_map(|spot| match lawn.ground[spot] {
            Ground::Rabbit(rabbit) => Some((spot, rabbit)),
            _ => None,
        }));
        let inside = lawn.width..spots - lawn.width;

        let sets = usize::from(lawn.rabbits.0) + 1;
        let mut bound =
            Self { sheets: Vec::with_capacity(4 * sets * (most_turns + 1) * spots), sets, spots };
        let mut sheet = vec![HOPELESS; spots];
        let with_each_set = |turns| (0..=lawn.rabbits.0).map(move |dry| (turns, Rabbits(dry)));
        for (turns, dry) in (0..=most_turns).flat_map(with_each_set) {
            for heading in Heading::ALL {
                sheet.fill(HOPELESS);
                if let Some(fewer) = turns.checked_sub(1) {
                    let [one, other] = Mirror::BOTH.map(|mirror| {
                        let turned = heading.off(mirror);
                        &bound.sheets
                            [bound.index(fewer, dry, lawn.step(inside.start, turned), turned)..]
                    });
                    let turning = one.iter().zip(other).zip(&cost_to_turn[inside.clone()]);
                    for (least, ((one, other), cost)) in
                        sheet[inside.clone()].iter_mut().zip(turning)
                    {
                        *least = *one.min(other) | cost;
                    }
                }
                if dry == Rabbits::NONE {
                    exits.iter().for_each(|&exit| sheet[exit] = 0);
                }
                for &(spot, rabbit) in
                    rabbits.iter().filter(|(_, rabbit)| dry.without(*rabbit) != dry)
                {
                    sheet[spot] =
                        bound.at(turns, dry.without(rabbit), lawn.step(spot, heading), heading);
                }
                pass_upstream(&mut sheet, &cost_to_pass, lawn.width, heading);
                bound.sheets.extend(&sheet);
            }
        }
        bound
    }

    pub fn at(&self, turns: usize, dry: Rabbits, spot: usize, heading: Heading) -> u8 {
        self.sheets[self.index(turns, dry, spot, heading)]
    }

    fn index(&self, turns: usize, dry: Rabbits, spot: usize, heading: Heading) -> usize {
        (4 * (self.sets * turns + usize::from(dry.0)) + heading as usize) * self.spots + spot
    }
}

/// Lowers each spot's number to that of running straight on. It works upstream, so that the spot ahead is already known.
fn pass_upstream(sheet: &mut [u8], cost_to_pass: &[u8], width: usize, heading: Heading) {
    let pass = |ahead: u8, (least, cost): (&mut u8, &u8)| {
        *least = ahead.saturating_add(*cost).min(*least);
        *least
    };
    let spots = sheet.iter_mut().zip(cost_to_pass);
    match heading {
        // The fence between the rows keeps each to itself.
        Heading::Left => _ = spots.fold(HOPELESS, pass),
        Heading::Right => _ = spots.rev().fold(HOPELESS, pass),
        Heading::Up | Heading::Down => {
            let rows = sheet.chunks_exact_mut(width).zip(cost_to_pass.chunks_exact(width));
            if heading == Heading::Up { pass_rows(rows) } else { pass_rows(rows.rev()) }
        }
    }
}

/// A whole row at a time, from the one that is furthest ahead.
fn pass_rows<'a>(mut rows: impl Iterator<Item = (&'a mut [u8], &'a [u8])>) {
    let Some((mut ahead, _)) = rows.next() else { return };
    for (row, costs) in rows {
        for ((least, cost), ahead) in row.iter_mut().zip(costs).zip(&*ahead) {
            *least = ahead.saturating_add(*cost).min(*least);
        }
        ahead = row;
    }
}
