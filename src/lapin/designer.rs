//! Makes a garden of a grade and a shape.
//!
//! It lays a line of that shape first, and scatters the pieces around it. Then it moves one thing at a
//! time, mostly a statue into the way of the line's rivals, until none is left and the twists are there.

use std::ops::ControlFlow;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::grade::Grade;
use super::layouts::{self, Limits};
use super::line::Line;
use super::shape::Shape;
use super::solver::{Best, Effort};
use super::twist::Twist;
use super::{Cell, Garden, Heading, Occupant, Score, steering};

/// The effort allowed for one search. A garden that resists this much is passed over: there is always another.
const EFFORT: Effort = Effort(300_000);

/// A first draft with more rivals than this is too far off to be worth mending.
const MOST_RIVALS: u64 = 1000;

/// A draft that has come no closer for this many changes is given up.
const MOST_IDLE_CHANGES: usize = 300;

/// How many rivals a missing twist weighs as much as.
const TWIST_WEIGHT: u64 = 2;

/// With more rivals than this, a draft nearly always has the twists that take a search to find.
const FEW_RIVALS: u64 = 3;

/// Designs a garden, and gives its answer. None if `tries` changes were not enough.
pub fn design(
    grade: Grade,
    shape: &Shape,
    tries: usize,
    luck: &mut impl Rng,
) -> Option<(Garden, Best)> {
    let brief = Brief { grade, shape };
    let mut draft: Option<Draft> = None;
    let mut closest = u64::MAX;
    let mut idle = 0;
    for _ in 0..tries {
        if idle == MOST_IDLE_CHANGES {
            (draft, closest, idle) = (None, u64::MAX, 0);
        }
        let (attempt, allowed) = match &draft {
            None => (brief.first_draft(luck), MOST_RIVALS),
            Some(draft) => {
                idle += 1;
                // Accepting a worse draft now and then gets the search out of a dead end.
                let slack = if luck.random_bool(0.1) { 1 + draft.shortfall / 4 } else { 0 };
                (brief.revise(draft, luck), draft.shortfall + slack)
            }
        };
        let Some(next) = attempt.and_then(|(garden, line)| brief.judge(garden, line, allowed))
        else {
            continue;
        };
        if next.shortfall == 0 {
            return Some((next.garden, next.best));
        }
        if next.shortfall < closest {
            (closest, idle) = (next.shortfall, 0);
        }
        draft = Some(next);
    }
    None
}

struct Brief<'a> {
    grade: Grade,
    shape: &'a Shape,
}

struct Draft {
    garden: Garden,
    line: Line,
    best: Best,
    /// How far the draft is from deserving its grade: the rival layouts that do as well as the line, plus a weight
    /// for whatever else it lacks.
    shortfall: u64,
    /// Each cell, once for each rival layout that runs through it.
    traffic: Vec<Cell>,
}

impl Brief<'_> {
    /// Most are given a head start on two twists: the rabbit on a backward stretch, and a statue on the line.
    fn first_draft(&self, luck: &mut impl Rng) -> Option<(Garden, Line)> {
        let size = self.grade.size();
        let line = (0..100)
            .find_map(|_| Line::random(size, self.shape, luck).filter(|line| self.fits(line)))?;
        let backwards = luck.random_bool(0.6);
        let lairs = line.straights.iter().filter(|(_, heading)| !backwards || heading.goes_back());
        let &(rabbit, _) = *Vec::from_iter(lairs).choose(luck)?;
        let mut dry: Vec<Cell> = size.cells().filter(|&cell| !line.runs_through(cell)).collect();
        dry.shuffle(luck);
        let mut occupied = vec![rabbit];
        occupied.extend(dry.get(..size.rows().into())?);
        if luck.random_bool(0.7) {
            let &(toll, _) = line.straights.choose(luck).filter(|(cell, _)| *cell != rabbit)?;
            occupied[luck.random_range(3..=5)] = toll;
        }
        Some((Garden::new(size, occupied), line))
    }

    /// A line meets a mirror twice only if its shape has more turns than the grade has mirrors.
    fn fits(&self, line: &Line) -> bool {
        line.route.len() == self.shape.turns().len().min(self.grade.size().columns().into())
    }

    /// Makes one change. If a piece is moved to where another stands, they change places.
    fn revise(&self, draft: &Draft, luck: &mut impl Rng) -> Option<(Garden, Line)> {
        let Draft { garden, line, traffic, .. } = draft;
        let size = garden.size();
        let mut occupied = garden.occupied().to_vec();
        let (rabbit, statue) = (0, luck.random_range(1..occupied.len()));
        let (piece, to) = match luck.random_range(0..10) {
            0 | 1 => {
                let shifted =
                    line.shifted(size, self.shape, luck).filter(|line| self.fits(line))?;
                return Some((garden.clone(), shifted));
            }
            2 => (rabbit, line.straights.choose(luck)?.0),
            3 => (statue, *occupied[1..].choose(luck)?),
            4 | 5 => (
                statue,
                Cell::new(
                    luck.random_range(1..=size.rows()),
                    luck.random_range(1..=size.columns()),
                ),
            ),
            _ => (statue, *traffic.sample(luck, 8).find(|&&cell| !line.runs_through(cell))?),
        };
        match occupied.iter().position(|&cell| cell == to) {
            Some(other) => occupied.swap(piece, other),
            None => occupied[piece] = to,
        }
        Some((Garden::new(size, occupied), line.clone()))
    }

    /// None for a garden that falls further short than is `allowed`, which is often known much sooner.
    fn judge(&self, garden: Garden, line: Line, allowed: u64) -> Option<Draft> {
        let damage = damage_along(&garden, &line).filter(|_| !is_dull(&garden))?;
        let best = Best { damage, route: line.route.clone(), proven: true };
        let every_rival = Limits::new(garden.mirrors(), damage);
        // Rivals that meet more mirrors twice than the line does are rare and slow to rule out, so they come last.
        let second_faces = (self.shape.turns().len() - line.route.len()) as u8;
        let mut traffic = Vec::new();
        let mut layouts = 0;
        layouts::search(
            &garden,
            every_rival.with_second_faces_up_to(second_faces),
            EFFORT,
            |path| {
                traffic.extend(path);
                layouts += 1;
                if layouts > allowed + 1 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )?;
        let rivals = layouts - 1;

        let mut lacking = self.grade.least_twists();
        for (asked, twist) in Twist::ALL.into_iter().enumerate() {
            let lacking_at_best = lacking.saturating_sub(Twist::ALL.len() - asked) as u64;
            if rivals + TWIST_WEIGHT * lacking_at_best > allowed {
                return None;
            }
            let is_assumed =
                matches!(twist, Twist::Tangle | Twist::OneShort) && rivals > FEW_RIVALS;
            if lacking > 0 && (is_assumed || twist.is_in(&garden, &best, second_faces, EFFORT)?) {
                lacking -= 1;
            }
        }
        let mut shortfall = rivals + TWIST_WEIGHT * lacking as u64;
        if shortfall == 0 {
            shortfall += layouts::count(&garden, every_rival, allowed + 2, EFFORT)? - 1;
            shortfall += u64::from(!layouts::has_a_decoy(&garden, &best, EFFORT)?);
            shortfall += u64::from(!steering::fits_the_buttons(&garden, &line.route));
        }
        (shortfall <= allowed).then_some(Draft { garden, line, best, shortfall, traffic })
    }
}

/// None unless the line wins the garden with a positive score, and no statue is on the entry or the exit.
fn damage_along(garden: &Garden, line: &Line) -> Option<u16> {
    garden.check(&line.route).ok()?;
    let mut damage = 0;
    let mut wets_the_rabbit = false;
    for &(cell, _) in &line.straights {
        match garden.occupant(cell) {
            Some(_) if cell == Cell::ENTRY || cell == garden.size().exit() => return None,
            Some(Occupant::Statue(statue)) => damage += u16::from(statue.value()),
            Some(Occupant::Rabbit) => wets_the_rabbit = true,
            None => {}
        }
    }
    (wets_the_rabbit && Score::for_damage(garden, damage, 1).points() > 0.0).then_some(damage)
}

/// Such a garden can have every twist, and still leave a player little to decide.
fn is_dull(garden: &Garden) -> bool {
    let is_a_statue = |cell| matches!(garden.occupant(cell), Some(Occupant::Statue(_)));
    // Every route pays that toll, so it is no choice.
    let is_walled_in =
        |corner, ways: [Heading; 2]| ways.iter().all(|way| is_a_statue(way.step(corner)));
    let size = garden.size();
    let is_bare = |row| garden.occupied().iter().all(|cell| cell.row != row);
    is_walled_in(Cell::ENTRY, [Heading::Right, Heading::Down])
        || is_walled_in(size.exit(), [Heading::Left, Heading::Up])
        // With three bare rows together, it is a small puzzle in the corner of a large board.
        || (3..=size.rows()).any(|row| (row - 2..=row).all(is_bare))
}
