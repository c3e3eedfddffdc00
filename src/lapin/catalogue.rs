//! A list of layouts, kept as bit sets so that statues can be tried against all of them at once.
//!
//! A statue only ever rules a layout out, or adds to its damage. So once the layouts of a lawn with no statues
//! are listed, an arrangement of statues is judged by bit operations alone, with no search.

use std::ops::RangeInclusive;

use super::layouts::Layout;
use super::{Cell, Size};

/// Enough binary digits for 45, which is the sum of the nine statues of the largest graded garden.
const DIGITS: usize = 6;

pub struct Catalogue {
    size: Size,
    pages: Vec<Page>,
}

/// A set of the layouts on one page, with a bit for each.
type LayoutSet = u64;

/// Up to 64 layouts.
struct Page {
    listed: LayoutSet,
    /// One for each cell, in reading order.
    cells: Vec<CellUse>,
}

#[derive(Clone, Copy, Default)]
struct CellUse {
    run_through_by: LayoutSet,
    holds_a_mirror_in: LayoutSet,
}

/// The damage of each layout on a page, written in binary so that one sum serves all 64.
struct Damages {
    /// The layouts that have no mirror under a statue.
    possible: LayoutSet,
    /// For each binary digit from the units up, the layouts whose damage has a 1 there.
    digits: [LayoutSet; DIGITS],
}

impl Catalogue {
    pub fn new(size: Size) -> Self {
        Self { size, pages: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn add(&mut self, layout: &Layout) {
        let unfilled = self.pages.pop_if(|page| page.listed != LayoutSet::MAX);
        let mut page = unfilled.unwrap_or_else(|| Page {
            listed: 0,
            cells: vec![CellUse::default(); self.size.cells().count()],
        });
        let bit = 1 << page.listed.count_ones();
        page.listed |= bit;
        for &(cell, _) in &layout.path {
            page.cells[self.index(cell)].run_through_by |= bit;
        }
        for &(cell, _) in &layout.mirrors {
            page.cells[self.index(cell)].holds_a_mirror_in |= bit;
        }
        self.pages.push(page);
    }

    /// The least of these `damages` that some layout does, with statues 1, 2, 3… on these cells.
    pub fn least_damage(&self, statues: &[Cell], damages: RangeInclusive<u8>) -> Option<u8> {
        let least_on = |page| {
            let on_page = self.damages(page, statues);
            let too_cheap = damages.start().checked_sub(1).map_or(0, |less| on_page.at_most(less));
            damages.clone().find(|&damage| on_page.at_most(damage) != too_cheap)
        };
        self.pages.iter().filter_map(least_on).min()
    }

    /// How many layouts do no more than this `damage`. None as soon as they are more than `most`.
    pub fn count_within(&self, statues: &[Cell], damage: u8, most: u32) -> Option<u32> {
        self.pages.iter().try_fold(0, |count, page| {
            let count = count + self.damages(page, statues).at_most(damage).count_ones();
            (count <= most).then_some(count)
        })
    }

    fn damages(&self, page: &Page, statues: &[Cell]) -> Damages {
        let mut damages = Damages { possible: page.listed, digits: [0; DIGITS] };
        for (value, &cell) in (1..).zip(statues) {
            let cell = page.cells[self.index(cell)];
            damages.possible &= !cell.holds_a_mirror_in;
            damages.add(value, cell.run_through_by);
        }
        damages
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row - 1) * usize::from(self.size.columns()) + usize::from(cell.column - 1)
    }
}

impl Damages {
    /// Adds `value` to the damage of these layouts, digit by digit, with a carry.
    fn add(&mut self, mut value: u8, layouts: LayoutSet) {
        let mut carry = 0;
        for digit in &mut self.digits {
            let added = if value & 1 == 1 { layouts } else { 0 };
            (*digit, carry) =
                (*digit ^ added ^ carry, (*digit & added) | (carry & (*digit ^ added)));
            value >>= 1;
        }
    }

    /// The layouts that are possible, and do no more damage than `most`.
    fn at_most(&self, mut most: u8) -> LayoutSet {
        // Each higher digit overrules the lower ones, unless it is the same as the limit's.
        let mut within = LayoutSet::MAX;
        for digit in &self.digits {
            within = if most & 1 == 1 { !digit | within } else { !digit & within };
            most >>= 1;
        }
        within & self.possible
    }
}
