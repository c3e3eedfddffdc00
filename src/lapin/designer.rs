//! Makes a garden of a grade and a shape.
//!
//! It seats the rabbit, lists every layout that would wet it, and scatters the statues. Then it moves one statue
//! at a time, by simulated annealing, until one layout of that shape is cheaper than all its rivals and the
//! garden has whatever else its grade asks for.

use std::ops::{ControlFlow, RangeInclusive};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::catalogue::Catalogue;
use super::grade::{Grade, Needs};
use super::layouts::{self, Layout, Limits};
use super::shape::Shape;
use super::shortcut::Shortcut;
use super::solver::{self, Best, Effort};
use super::twist::Twist;
use super::{Cell, Garden, Heading, Occupant, steering};

/// The effort allowed for one search. A garden that resists this much is passed over: there is always another.
const EFFORT: Effort = Effort(300_000);

/// How readily a change that adds rivals is kept, to get the search out of a dead end. At this temperature, a
/// change that doubles them is kept one time in sixteen.
const TEMPERATURE: f64 = 0.25;

/// How often the rabbit is to be wetted heading up or left. Such a rabbit is never against the fence, so this one
/// number keeps both habits from solving most gardens.
const BACKWARDS: f64 = 0.5;

/// An answer that is not this many cells longer than the straightest way to the exit seldom leaves a shortcut.
const LEAST_DETOUR: usize = 6;

/// Designs a garden around one rabbit, and gives its answer. None if `tries` changes were not enough.
pub fn design(
    grade: Grade,
    shape: &Shape,
    tries: usize,
    luck: &mut impl Rng,
) -> Option<(Garden, Best)> {
    let brief = Brief::draw(grade, shape, luck)?;
    let (answers, all) = brief.catalogues()?;
    let size = grade.size();
    let taken = [Cell::ENTRY, size.exit(), brief.rabbit];
    let free = Vec::from_iter(size.cells().filter(|cell| !taken.contains(cell)));
    let mut statues = Vec::from_iter(free.sample(luck, size.rows().into()).copied());
    // The answer and its rivals, which are the other layouts that do no more damage.
    let mut contenders = u32::MAX;
    for _ in 0..tries {
        let moved = with_one_moved(&statues, *free.choose(luck)?, luck);
        // The Metropolis rule, drawn before the count so that counting can stop early.
        let most = (f64::from(contenders) / luck.random::<f64>().powf(TEMPERATURE)) as u32;
        let garden = Garden::new(size, &[brief.rabbit], &moved);
        let toll = answers.least_damage(&moved, brief.tolls()).filter(|_| !is_dull(&garden));
        match toll.and_then(|toll| all.count_within(&moved, toll, most)) {
            Some(1) => {
                if let Some(best) = brief.approve(&garden) {
                    return Some((garden, best));
                }
            }
            Some(count) => (statues, contenders) = (moved, count),
            // The first scattering may be dull, or block every answer.
            None if contenders == u32::MAX => statues = moved,
            None => {}
        }
    }
    None
}

/// What is settled about a garden before its statues are placed.
struct Brief<'a> {
    grade: Grade,
    shape: &'a Shape,
    rabbit: Cell,
    is_wetted_backwards: bool,
}

impl<'a> Brief<'a> {
    fn draw(grade: Grade, shape: &'a Shape, luck: &mut impl Rng) -> Option<Self> {
        let size = grade.size();
        let is_wetted_backwards = luck.random_bool(BACKWARDS);
        let suits = |&cell: &Cell| {
            let fences = Heading::ALL.iter().filter(|way| !size.contains(way.step(cell))).count();
            // A jet cannot run straight through a corner, nor backwards along the fence and still get out.
            fences <= usize::from(!is_wetted_backwards) && grade.may_seat_the_rabbit_at(cell)
        };
        let rabbit = size.cells().filter(suits).choose(luck)?;
        Some(Self { grade, shape, rabbit, is_wetted_backwards })
    }

    /// The layouts that could be the answer, and all the layouts. None if no layout could be.
    fn catalogues(&self) -> Option<(Catalogue, Catalogue)> {
        let size = self.grade.size();
        let bare_lawn = Garden::new(size, &[self.rabbit], &[]);
        // Rivals that meet more mirrors twice than the answer does are rare, and are left to `approve`.
        let limits =
            Limits::new(bare_lawn.mirrors(), 0).with_second_faces_up_to(self.second_faces());
        let (mut answers, mut all) = (Catalogue::new(size), Catalogue::new(size));
        layouts::search(&bare_lawn, limits, Effort::THOROUGH, |layout| {
            if self.could_be_the_answer(layout) {
                answers.add(layout);
            }
            all.add(layout);
            ControlFlow::Continue(())
        })?;
        (!answers.is_empty()).then_some((answers, all))
    }

    fn could_be_the_answer(&self, Layout { path, mirrors }: &Layout) -> bool {
        let size = self.grade.size();
        let detour = path.len() - usize::from(size.rows() + size.columns() - 1);
        let is_wetted_backwards =
            path.iter().any(|&(cell, heading)| cell == self.rabbit && heading.goes_back());
        mirrors.len() + usize::from(self.second_faces()) == self.shape.turns().len()
            && is_wetted_backwards == self.is_wetted_backwards
            && (self.grade.needs() != Needs::Shortcut || detour >= LEAST_DETOUR)
            && Shape::along(path) == *self.shape
    }

    /// How many mirrors the answer meets twice: one for each turn beyond the garden's number of mirrors.
    fn second_faces(&self) -> u8 {
        (self.shape.turns().len() as u8).saturating_sub(self.grade.size().columns())
    }

    /// The damage that the answer may do. Any more would leave no score.
    fn tolls(&self) -> RangeInclusive<u8> {
        let size = self.grade.size();
        self.grade.least_toll(self.second_faces() > 0)..=size.rows() + size.columns() - 1
    }

    /// For a garden whose answer has no rival in the catalogue: that answer, if the garden deserves its grade.
    fn approve(&self, garden: &Garden) -> Option<Best> {
        let best = solver::solve(garden, EFFORT).ok().filter(|best| best.proven)?;
        let meets_its_needs = match self.grade.needs() {
            Needs::Twists(least) => Twist::all_in(garden, &best, EFFORT)?.len() >= least,
            Needs::Shortcut => Shortcut::find(garden, &best, EFFORT).is_some(),
        };
        let deserves_its_grade = meets_its_needs
            && Shape::of(garden, &best.route) == *self.shape
            && layouts::count(garden, Limits::new(garden.mirrors(), best.damage), 2, EFFORT)? == 1
            && layouts::has_a_decoy(garden, &best, EFFORT)?
            && steering::fits_the_buttons(garden, &best.route);
        deserves_its_grade.then_some(best)
    }
}

/// The statues' cells, with one statue moved. If another stands there, the two change places.
fn with_one_moved(statues: &[Cell], to: Cell, luck: &mut impl Rng) -> Vec<Cell> {
    let mut statues = statues.to_vec();
    let moved = luck.random_range(0..statues.len());
    match statues.iter().position(|&cell| cell == to) {
        Some(other) => statues.swap(moved, other),
        None => statues[moved] = to,
    }
    statues
}

/// Such a garden can have all that its grade asks for, and still leave a player little to decide.
fn is_dull(garden: &Garden) -> bool {
    let is_a_statue = |cell| matches!(garden.occupant(cell), Some(Occupant::Statue(_)));
    // Every route pays that toll, so it is no choice.
    let is_walled_in =
        |corner, ways: [Heading; 2]| ways.iter().all(|way| is_a_statue(way.step(corner)));
    let size = garden.size();
    // The statues beside a hemmed-in rabbit would give away both the toll and the way to the rabbit.
    let is_hemmed_in = |rabbit: Cell| {
        let is_shut =
            |way: &Heading| is_a_statue(way.step(rabbit)) || !size.contains(way.step(rabbit));
        let axes = [[Heading::Left, Heading::Right], [Heading::Up, Heading::Down]];
        axes.iter().all(|axis| axis.iter().any(is_shut))
    };
    let is_bare = |row| garden.rabbits().iter().chain(garden.statues()).all(|cell| cell.row != row);
    is_hemmed_in(garden.rabbits()[0])
        || is_walled_in(Cell::ENTRY, [Heading::Right, Heading::Down])
        || is_walled_in(size.exit(), [Heading::Left, Heading::Up])
        // With three bare rows together, it is a small puzzle in the corner of a large board.
        || (3..=size.rows()).any(|row| (row - 2..=row).all(is_bare))
}
