//! The luck of one game, which a save carries over so that a restart cannot re-roll.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Dice, Face};

/// A seed, and how much of its stream has been used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    seed: [u64; 2],
    used: u64,
}

impl Chance {
    /// The same number gives the same luck in every release.
    pub fn seeded(seed: u64) -> Self {
        Self { seed: [seed, 0], used: 0 }
    }

    /// Luck that nobody can foresee, drawn from a generator that the OS seeds.
    pub fn secret() -> Self {
        Self { seed: rand::rng().random(), used: 0 }
    }

    /// Lends out the stream, and remembers how far it was read.
    pub fn draw<T>(&mut self, with: impl FnOnce(&mut ChaCha8Rng) -> T) -> T {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed[0].to_le_bytes());
        key[8..16].copy_from_slice(&self.seed[1].to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_word_pos(self.used.into());
        let drawn = with(&mut stream);
        self.used = stream.get_word_pos() as u64;
        drawn
    }
}

pub fn roll(dice: &Dice, stream: &mut impl Rng) -> Face {
    dice.faces()[side(dice, stream)]
}

/// Which of the die's sides comes up, from 0.
pub fn side(dice: &Dice, stream: &mut impl Rng) -> usize {
    below(dice.faces().len(), stream)
}

pub fn shuffle<T>(items: &mut [T], stream: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, stream));
    }
}

/// rand's own ranges may change between its versions, which would change seeded games.
/// The bias of this one is under one in a hundred million.
fn below(bound: usize, stream: &mut impl Rng) -> usize {
    ((u64::from(stream.next_u32()) * bound as u64) >> 32) as usize
}
