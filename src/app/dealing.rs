//! Dealing and solving gardens, off the async threads.

use std::sync::atomic::{AtomicU64, Ordering};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::work_queue::off_thread;
use super::{App, Caller};
use crate::lapin::Garden;
use crate::lapin::dealer::{Grade, Order, Puzzle};
use crate::table::Refusal;
use crate::time::Day;

/// All gardens follow from one secret seed, so that a test can deal the same ones again.
pub struct DealerLuck {
    seed: u64,
    deals: AtomicU64,
}

impl DealerLuck {
    pub fn new(seed: u64) -> Self {
        Self { seed, deals: AtomicU64::new(0) }
    }

    /// Each day has a random stream of its own, so that dealing a daily ahead changes no garden that a player asks
    /// for.
    pub fn of_day(&self, day: Day) -> ChaCha8Rng {
        self.stream(u64::MAX - u64::from(day.0.cast_unsigned()))
    }

    fn of_next_deal(&self) -> ChaCha8Rng {
        self.stream(self.deals.fetch_add(1, Ordering::Relaxed))
    }

    fn stream(&self, number: u64) -> ChaCha8Rng {
        let mut luck = ChaCha8Rng::seed_from_u64(self.seed);
        luck.set_stream(number);
        luck
    }
}

impl App {
    pub(super) async fn deal(&self, caller: &Caller, order: Order) -> Result<Puzzle, Refusal> {
        let queue = match order {
            Order::Sized(_) | Order::Graded(Grade::Easy) => &self.quick_work,
            Order::Graded(Grade::Medium | Grade::Hard | Grade::Expert) => &self.slow_work,
        };
        let mut luck = self.luck.of_next_deal();
        let dealing = off_thread(move || Puzzle::deal(order, &mut luck));
        queue.run(caller, dealing).await?.ok_or(Refusal::NotDealt)
    }

    pub(super) async fn solve(&self, caller: &Caller, garden: Garden) -> Result<Puzzle, Refusal> {
        let solving = off_thread(|| Puzzle::solve(garden));
        self.slow_work.run(caller, solving).await?.map_err(Refusal::NoRoute)
    }
}
