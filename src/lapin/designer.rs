//! Makes a garden of a kind and a shape.
//!
//! It seats the rabbits, lists every layout that would wet them, and scatters the statues. Then it moves one statue
//! at a time, by simulated annealing, until one layout of that shape is cheaper than all its rivals and the
//! garden has whatever else its kind asks for.

use std::ops::{ControlFlow, RangeInclusive};

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::catalogue::Catalogue;
use super::grade::{Grade, Kind};
use super::jet::wets_the_far_one_first;
use super::layouts::{self, Layout, Limits};
use super::shape::Shape;
use super::shortcut::Shortcut;
use super::solver::{self, Best, Effort};
use super::twist::Twist;
use super::{Cell, Garden, Heading, Occupant, Size, steering};

/// The effort allowed for one search. A garden that resists this much is passed over: there is always another.
const EFFORT: Effort = Effort(300_000);

/// How readily a change that adds rivals is kept, to get the search out of a dead end. At this temperature, a
/// change that doubles them is kept one time in sixteen.
const TEMPERATURE: f64 = 0.25;

/// Above easy, the answer runs through this many cells more than the straightest way to the exit, or more.
const LONG_WAY: usize = 10;

/// An answer that hits statues costs at least one of these, drawn by lot. A cheap toll is the easiest to design, so
/// left to itself it would mostly be statue 1.
const LEAST_TOLLS: RangeInclusive<u8> = 1..=5;

/// Two rabbits are at least this many steps apart.
const APART: u8 = 4;

/// Designs a garden around one seating of its rabbits, and gives its answer. None if `tries` changes were not enough.
pub fn design(
    kind: Kind,
    shape: &Shape,
    tries: usize,
    luck: &mut impl Rng,
) -> Option<(Garden, Best)> {
    let brief = Brief::draw(kind, shape, luck)?;
    let (answers, all) = brief.catalogues()?;
    let (size, rabbits) = (brief.lawn.size(), brief.lawn.rabbits());
    let is_free =
        |cell: &Cell| ![Cell::ENTRY, size.exit()].contains(cell) && !rabbits.contains(cell);
    let free = Vec::from_iter(size.cells().filter(is_free));
    let mut statues = Vec::from_iter(free.sample(luck, size.rows().into()).copied());
    // The answer and its rivals, which are the other layouts that do no more damage.
    let mut contenders = u32::MAX;
    for _ in 0..tries {
        let moved = with_one_moved(&statues, *free.choose(luck)?, luck);
        // The Metropolis rule, drawn before the count so that counting can stop early.
        let most = (f64::from(contenders) / luck.random::<f64>().powf(TEMPERATURE)) as u32;
        let garden = Garden::new(size, rabbits, &moved);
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
    /// The garden with its rabbits, and no statues.
    lawn: Garden,
    /// Whether a lone rabbit is wetted heading up or left.
    is_wetted_backwards: bool,
    far_one_first: bool,
    least_toll: u8,
}

impl<'a> Brief<'a> {
    /// Whatever the kind leaves open is drawn by lot, so that no habit solves most gardens.
    fn draw(kind: Kind, shape: &'a Shape, luck: &mut impl Rng) -> Option<Self> {
        let size = kind.grade.size();
        let cells = Vec::from_iter(size.cells());
        let is_wetted_backwards = luck.random();
        let mut seatings =
            std::iter::repeat_with(|| Vec::from_iter(cells.sample(luck, kind.rabbits).copied()));
        let rabbits = seatings.find(|rabbits| may_sit(size, rabbits))?;
        let has_a_toll = kind.has_a_toll || kind.grade > Grade::Easy && luck.random_ratio(2, 3);
        Some(Self {
            grade: kind.grade,
            shape,
            lawn: Garden::new(size, &rabbits, &[]),
            is_wetted_backwards,
            far_one_first: kind.rabbits > 1 && (kind.far_one_first || luck.random()),
            least_toll: if has_a_toll { luck.random_range(LEAST_TOLLS) } else { 0 },
        })
    }

    /// The layouts that could be the answer, and all the layouts. None if no layout could be.
    fn catalogues(&self) -> Option<(Catalogue, Catalogue)> {
        let size = self.lawn.size();
        // Rivals that meet more mirrors twice than the answer does are rare, and are left to `approve`.
        let limits =
            Limits::new(self.lawn.mirrors(), 0).with_second_faces_up_to(self.second_faces());
        let (mut answers, mut all) = (Catalogue::new(size), Catalogue::new(size));
        layouts::search(&self.lawn, limits, Effort::THOROUGH, |layout| {
            if self.could_be_the_answer(layout) {
                answers.add(layout);
            }
            all.add(layout);
            ControlFlow::Continue(())
        })?;
        (!answers.is_empty()).then_some((answers, all))
    }

    fn could_be_the_answer(&self, Layout { path, mirrors }: &Layout) -> bool {
        let (size, rabbits) = (self.lawn.size(), self.lawn.rabbits());
        let detour = path.len() - usize::from(size.rows() + size.columns() - 1);
        let wets_backwards =
            || path.iter().any(|&(cell, heading)| cell == rabbits[0] && heading.goes_back());
        mirrors.len() + usize::from(self.second_faces()) == self.shape.turns().len()
            && (self.grade == Grade::Easy || detour >= LONG_WAY)
            && (rabbits.len() > 1 || wets_backwards() == self.is_wetted_backwards)
            && wets_the_far_one_first(&self.lawn, path) == self.far_one_first
            && Shape::along(path) == *self.shape
    }

    /// How many mirrors the answer meets twice: one for each turn beyond the garden's number of mirrors.
    fn second_faces(&self) -> u8 {
        self.shape.turns().len().saturating_sub(self.lawn.mirrors()) as u8
    }

    /// The damage that the answer may do. Any more would leave no score.
    fn tolls(&self) -> RangeInclusive<u8> {
        let size = self.lawn.size();
        self.least_toll..=size.rows() + size.columns() - 1
    }

    /// For a garden whose answer has no rival in the catalogue: that answer, if the garden deserves its grade.
    fn approve(&self, garden: &Garden) -> Option<Best> {
        let best = solver::solve(garden, EFFORT).ok().filter(|best| best.proven)?;
        let has_a_trick = match self.grade {
            Grade::Easy => !Twist::all_in(garden, &best, EFFORT)?.is_empty(),
            Grade::Medium | Grade::Hard | Grade::Expert => {
                Shortcut::find(garden, &best, EFFORT).is_some()
            }
        };
        let deserves_its_grade = has_a_trick
            && Shape::of(garden, &best.route) == *self.shape
            && layouts::count(garden, Limits::new(garden.mirrors(), best.damage), 2, EFFORT)? == 1
            && layouts::has_a_decoy(garden, &best, EFFORT)?
            && steering::fits_the_buttons(garden, &best.route);
        deserves_its_grade.then_some(best)
    }
}

/// No rabbit sits in a corner, which a jet cannot run straight through. Two share no row or column.
fn may_sit(size: Size, rabbits: &[Cell]) -> bool {
    let is_in_a_corner = |cell: &Cell| {
        [1, size.rows()].contains(&cell.row) && [1, size.columns()].contains(&cell.column)
    };
    let are_apart = |pair: &[Cell]| {
        let (down, across) =
            (pair[0].row.abs_diff(pair[1].row), pair[0].column.abs_diff(pair[1].column));
        down > 0 && across > 0 && down + across >= APART
    };
    !rabbits.iter().any(is_in_a_corner) && rabbits.windows(2).all(are_apart)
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
    let is_hemmed_in = |&rabbit: &Cell| {
        let is_shut =
            |way: &Heading| is_a_statue(way.step(rabbit)) || !size.contains(way.step(rabbit));
        let axes = [[Heading::Left, Heading::Right], [Heading::Up, Heading::Down]];
        axes.iter().all(|axis| axis.iter().any(is_shut))
    };
    let is_bare = |row| garden.rabbits().iter().chain(garden.statues()).all(|cell| cell.row != row);
    garden.rabbits().iter().any(is_hemmed_in)
        || is_walled_in(Cell::ENTRY, [Heading::Right, Heading::Down])
        || is_walled_in(size.exit(), [Heading::Left, Heading::Up])
        // With three bare rows together, it is a small puzzle in the corner of a large board.
        || (3..=size.rows()).any(|row| (row - 2..=row).all(is_bare))
}
