//! LCR as a Markov chain, solved for every position of one table.
//!
//! A position lists the stacks from the roller on, so all its rotations share one entry. Only a `C`
//! changes the number of chips in play, and only downward: positions are solved a total at a time,
//! by iterating the throws that keep the total.

use super::KEPT_SEATS;
use crate::lcr::{Chips, Dice, DiceCount, Face};

/// Iteration stops when no chance moves by more than this.
const SETTLED: f64 = 1e-9;
const MOST_SWEEPS: usize = 5000;

type Stacks = [u8; KEPT_SEATS];

/// Each seat's chance from the roller on, and then the throws to come.
type Outlook = [f64; KEPT_SEATS + 1];
const THROWS: usize = KEPT_SEATS;

pub struct Chain {
    seats: usize,
    chips: usize,
    /// Pascal's triangle, for ranking positions.
    choose: Vec<[usize; KEPT_SEATS + 1]>,
    /// `seats + 1` numbers for each position, in order of rank.
    outlooks: Vec<f32>,
}

/// One way that a handful of dice can fall.
struct Fall {
    left: u8,
    center: u8,
    right: u8,
    chance: f64,
}

/// A throw that leads to another position with the same total.
struct Link {
    chance: f64,
    to: usize,
    /// How many seats on the next roller sits.
    shift: usize,
}

impl Chain {
    /// Solves every position of `seats` (six at most) with up to `chips` in play.
    pub fn solve(
        knockout: bool,
        dice: &Dice,
        count: DiceCount,
        seats: usize,
        chips: usize,
    ) -> Self {
        let mut chain = Self { seats, chips, choose: pascal(chips + seats), outlooks: Vec::new() };
        let positions = chain.first_rank(chips + 1);
        chain.outlooks.reserve_exact(positions * (seats + 1));
        let falls: Vec<_> =
            (0..=chips as Chips).map(|stack| falls(dice, count.for_stack(stack) as u8)).collect();
        for total in 1..=chips {
            for outlook in chain.solve_total(total, knockout, &falls) {
                let numbers = outlook[..seats].iter().chain([&outlook[THROWS]]);
                chain.outlooks.extend(numbers.map(|&number| number as f32));
            }
        }
        chain
    }

    /// The chances and the throws to come, given the stacks from the roller on.
    pub fn outlook(&self, from_roller: impl Iterator<Item = usize>) -> Option<(&[f32], f32)> {
        let mut stacks = Stacks::default();
        for (seat, stack) in from_roller.enumerate() {
            *stacks[..self.seats].get_mut(seat)? = u8::try_from(stack).ok()?;
        }
        let total: usize = stacks.iter().map(|&stack| usize::from(stack)).sum();
        (stacks[0] > 0 && total <= self.chips).then(|| self.solved(self.rank(&stacks)))
    }

    #[cfg(feature = "internals")]
    pub fn bytes(&self) -> usize {
        self.outlooks.capacity() * size_of::<f32>()
    }

    fn solved(&self, rank: usize) -> (&[f32], f32) {
        let numbers = &self.outlooks[rank * (self.seats + 1)..];
        (&numbers[..self.seats], numbers[self.seats])
    }

    fn solve_total(&self, total: usize, knockout: bool, falls: &[Vec<Fall>]) -> Vec<Outlook> {
        let first = self.first_rank(total);
        let mut known = vec![Outlook::default(); self.first_rank(total + 1) - first];
        let mut links = Vec::new();
        let mut spans = vec![0..0; known.len()];
        each_position(&mut Stacks::default(), 0, self.seats, total, &mut |stacks| {
            let place = self.rank(stacks) - first;
            if usize::from(stacks[0]) == total {
                known[place][0] = 1.0;
                return;
            }
            known[place][THROWS] = 1.0;
            let start = links.len();
            for fall in &falls[usize::from(stacks[0])] {
                let (next, shift) = self.after(stacks, fall, knockout);
                let chance = fall.chance;
                let rank = self.rank(&next);
                if let Some(to) = rank.checked_sub(first) {
                    links.push(Link { chance, to, shift });
                } else {
                    let (chances, throws) = self.solved(rank);
                    let chances = chances.iter().map(|&chance| chance.into());
                    self.add(&mut known[place], chance, shift, chances, throws.into());
                }
            }
            spans[place] = start..links.len();
        });

        let mut outlooks = known.clone();
        for _ in 0..MOST_SWEEPS {
            let mut moved: f64 = 0.0;
            for (place, span) in spans.iter().enumerate() {
                let mut outlook = known[place];
                for link in &links[span.clone()] {
                    let next = &outlooks[link.to];
                    let chances = next[..self.seats].iter().copied();
                    self.add(&mut outlook, link.chance, link.shift, chances, next[THROWS]);
                }
                // Every number only grows, so the growth of their sum bounds each one's.
                let sum = |outlook: &Outlook| outlook[..THROWS].iter().sum::<f64>();
                moved = moved.max(sum(&outlook) - sum(&outlooks[place]));
                outlooks[place] = outlook;
            }
            if moved < SETTLED {
                break;
            }
        }
        outlooks
    }

    fn add(
        &self,
        outlook: &mut Outlook,
        weight: f64,
        shift: usize,
        chances: impl Iterator<Item = f64>,
        throws: f64,
    ) {
        let mut seat = shift;
        for chance in chances {
            outlook[seat] += weight * chance;
            seat = if seat + 1 == self.seats { 0 } else { seat + 1 };
        }
        outlook[THROWS] += weight * throws;
    }

    /// The position after a throw, seen from the next roller, and how far on that roller sits.
    fn after(&self, stacks: &Stacks, fall: &Fall, knockout: bool) -> (Stacks, usize) {
        let in_the_ring = |seat: &usize| !knockout || stacks[*seat] > 0;
        let mut next = *stacks;
        next[0] -= fall.left + fall.center + fall.right;
        next[(1..self.seats).rfind(in_the_ring).unwrap_or(0)] += fall.left;
        next[(1..self.seats).find(in_the_ring).unwrap_or(0)] += fall.right;
        let shift = (1..self.seats).find(|&seat| next[seat] > 0).unwrap_or(0);
        next[..self.seats].rotate_left(shift);
        (next, shift)
    }

    /// Numbers the positions without gaps, by total first: the combinatorial number system.
    /// The roller's first chip is left out, since a roller always has one.
    fn rank(&self, stacks: &Stacks) -> usize {
        let mut sum = 0;
        let terms = stacks[..self.seats].iter().enumerate().map(|(seat, &stack)| {
            sum += usize::from(stack);
            self.choose[sum - 1 + seat][seat + 1]
        });
        terms.sum()
    }

    fn first_rank(&self, total: usize) -> usize {
        self.choose[total + self.seats - 2][self.seats]
    }
}

fn pascal(rows: usize) -> Vec<[usize; KEPT_SEATS + 1]> {
    let mut triangle = vec![[0; KEPT_SEATS + 1]; rows + 1];
    for n in 0..=rows {
        triangle[n][0] = 1;
        for k in 1..=n.min(KEPT_SEATS) {
            triangle[n][k] = triangle[n - 1][k - 1] + triangle[n - 1][k];
        }
    }
    triangle
}

/// Visits every way to share `chips` among the seats from `seat` on, the roller holding some.
fn each_position(
    stacks: &mut Stacks,
    seat: usize,
    seats: usize,
    chips: usize,
    visit: &mut impl FnMut(&Stacks),
) {
    if seat + 1 == seats {
        stacks[seat] = chips as u8;
        return visit(stacks);
    }
    for stack in usize::from(seat == 0)..=chips {
        stacks[seat] = stack as u8;
        each_position(stacks, seat + 1, seats, chips - stack, visit);
    }
}

/// Every way that `count` dice can fall, by the multinomial law.
fn falls(dice: &Dice, count: u8) -> Vec<Fall> {
    let term = |face: Face, times: u8| {
        let sides = dice.faces().iter().filter(|&&side| side == face).count();
        (sides as f64 / dice.faces().len() as f64).powi(times.into()) / factorial(times)
    };
    let mut falls = Vec::new();
    for left in 0..=count {
        for center in 0..=count - left {
            for right in 0..=count - left - center {
                let chance = factorial(count)
                    * term(Face::Left, left)
                    * term(Face::Center, center)
                    * term(Face::Right, right)
                    * term(Face::Dot, count - left - center - right);
                falls.push(Fall { left, center, right, chance });
            }
        }
    }
    falls.retain(|fall| fall.chance > 0.0);
    falls
}

fn factorial(n: u8) -> f64 {
    (1..=n).map(f64::from).product()
}
