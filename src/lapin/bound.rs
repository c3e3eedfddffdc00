//! The least damage still to come from any point of a route, if the jet could cross itself.

use super::{Cell, Garden, Heading, Mirror};

/// Marks a spot from which no route wins. It is above any real damage.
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

/// A sheet of numbers, one for each spot entered, for each count of turns left, rabbit and heading.
pub struct Bound {
    sheets: Vec<u8>,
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
            Ground::Bare | Ground::Rabbit => 0,
            Ground::Statue(value) => value,
            Ground::Fence | Ground::Exit => HOPELESS,
        });
        let spots_of =
            |wanted| Vec::from_iter((0..spots).filter(|&spot| lawn.ground[spot] == wanted));
        let exits = spots_of(Ground::Exit);
        let rabbit = spots_of(Ground::Rabbit)[0];
        let inside = lawn.width..spots - lawn.width;

        let mut bound = Self { sheets: Vec::with_capacity(8 * (most_turns + 1) * spots), spots };
        let mut sheet = vec![HOPELESS; spots];
        for (turns, wet) in (0..=most_turns).flat_map(|turns| [(turns, true), (turns, false)]) {
            for heading in Heading::ALL {
                sheet.fill(HOPELESS);
                if let Some(fewer) = turns.checked_sub(1) {
                    let [one, other] = Mirror::BOTH.map(|mirror| {
                        let turned = heading.off(mirror);
                        &bound.sheets
                            [bound.index(fewer, wet, lawn.step(inside.start, turned), turned)..]
                    });
                    let turning = one.iter().zip(other).zip(&cost_to_turn[inside.clone()]);
                    for (least, ((one, other), cost)) in
                        sheet[inside.clone()].iter_mut().zip(turning)
                    {
                        *least = *one.min(other) | cost;
                    }
                }
                if wet {
                    exits.iter().for_each(|&exit| sheet[exit] = 0);
                } else {
                    sheet[rabbit] = bound.at(turns, true, lawn.step(rabbit, heading), heading);
                }
                pass_upstream(&mut sheet, &cost_to_pass, lawn.width, heading);
                bound.sheets.extend(&sheet);
            }
        }
        bound
    }

    pub fn at(&self, turns: usize, wet: bool, spot: usize, heading: Heading) -> u8 {
        self.sheets[self.index(turns, wet, spot, heading)]
    }

    fn index(&self, turns: usize, wet: bool, spot: usize, heading: Heading) -> usize {
        (8 * turns + 4 * usize::from(!wet) + heading as usize) * self.spots + spot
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
