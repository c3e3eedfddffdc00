//! Dealing, solving and odds, off the async threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::work_queue::WorkQueue;
use crate::lapin::Garden;
use crate::lapin::dealer::{Grade, Order, Puzzle};
use crate::lapin::shape::Shape;
use crate::lcr::Game;
use crate::lcr::odds::{Odds, OddsBook, Page};
use crate::table::Refusal;
use crate::time::Day;

const MOST_QUICK_JOBS: usize = 256;

/// Two, so that one slow deal does not hold up every other player's.
const SLOW_JOBS_AT_ONCE: usize = 2;
const MOST_SLOW_JOBS: usize = 128;

/// A board waits this long for its odds, and is then drawn without them.
const PAGE_TIMEOUT: Duration = Duration::from_millis(900);

pub struct CpuPool {
    /// Gardens that take a few milliseconds at most, which must never wait behind slow work.
    quick: WorkQueue,
    slow: WorkQueue,
    /// The job that builds each page of odds. There are ten pages, and each is built once.
    pages: DashMap<Page, Shared<BoxFuture<'static, ()>>>,
    tasks: TaskTracker,
    /// All gardens follow from this secret, so that a test can deal the same ones again.
    seed: u64,
    deals: AtomicU64,
}

impl CpuPool {
    pub fn new(tasks: TaskTracker, seed: u64) -> Self {
        Self {
            quick: WorkQueue::new(1, MOST_QUICK_JOBS),
            slow: WorkQueue::new(SLOW_JOBS_AT_ONCE, MOST_SLOW_JOBS),
            pages: DashMap::new(),
            tasks,
            seed,
            deals: AtomicU64::new(0),
        }
    }

    /// Each day has a random stream of its own, so that dealing a daily ahead changes no garden that a player asks
    /// for.
    pub fn luck_of(&self, day: Day) -> ChaCha8Rng {
        self.luck(u64::MAX - u64::from(day.0.cast_unsigned()))
    }

    fn luck(&self, stream: u64) -> ChaCha8Rng {
        let mut luck = ChaCha8Rng::seed_from_u64(self.seed);
        luck.set_stream(stream);
        luck
    }

    pub async fn deal(&self, order: Order) -> Result<Puzzle, Refusal> {
        let mut luck = self.luck(self.deals.fetch_add(1, Ordering::Relaxed));
        let deal = move || Puzzle::deal(order, &mut luck);
        self.queue_for(order).run(off_thread(deal)).await?.ok_or(Refusal::NotDealt)
    }

    pub async fn deal_shaped(
        &self,
        grade: Grade,
        shape: Shape,
        mut luck: ChaCha8Rng,
    ) -> Result<Puzzle, Refusal> {
        let deal = move || Puzzle::graded(grade, &shape, &mut luck);
        self.queue_for(Order::Graded(grade)).run(off_thread(deal)).await?.ok_or(Refusal::NotDealt)
    }

    pub async fn solve(&self, garden: Garden) -> Result<Puzzle, Refusal> {
        self.slow.run(off_thread(|| Puzzle::solve(garden))).await?.map_err(Refusal::NoRoute)
    }

    pub async fn work_out_odds(&self, book: Arc<OddsBook>, game: Game) -> Result<Odds, Refusal> {
        self.slow.run(off_thread(move || book.work_out(&game, &mut rand::rng()))).await
    }

    /// Starts building a page of odds, unless that has been started. The future waits for the page,
    /// but not for so long that an answer would be late, and need not be awaited.
    pub fn build_page(&self, book: &Arc<OddsBook>, page: Page) -> impl Future + use<> {
        let start = || {
            let book = Arc::clone(book);
            self.tasks.spawn_blocking(move || _ = book.build(page)).map(drop).boxed().shared()
        };
        timeout(PAGE_TIMEOUT, self.pages.entry(page).or_insert_with(start).clone())
    }

    fn queue_for(&self, order: Order) -> &WorkQueue {
        match order {
            Order::Sized(_) | Order::Graded(Grade::Easy) => &self.quick,
            Order::Graded(Grade::Medium | Grade::Hard | Grade::Expert) => &self.slow,
        }
    }
}

/// Runs `job` on a blocking thread. If the job panics, so does the caller.
async fn off_thread<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    match spawn_blocking(job).await.map_err(JoinError::try_into_panic) {
        Ok(done) => done,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // Only a runtime that is shutting down cancels a job, and it drops this task too.
        Err(Err(_)) => std::future::pending().await,
    }
}
