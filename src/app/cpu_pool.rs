//! Slow work, off the async threads. Each kind has a lane, so that quick work never waits behind slow.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{OnceCell, Semaphore, watch};
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use crate::lapin::Garden;
use crate::lapin::dealer::{Grade, Order, Puzzle};
use crate::lapin::shape::Shape;
use crate::lcr::Game;
use crate::lcr::odds::{Odds, OddsBook, Page};
use crate::table::Refusal;

/// How many games' odds are kept, so that everyone who asks about one shares a simulation.
const ODDS_KEPT: usize = 32;

const PAGE_TIMEOUT: Duration = Duration::from_millis(900);

pub struct CpuPool {
    /// Easy ones, and those by size.
    quick_gardens: Lane,
    medium_gardens: Lane,
    /// Hard and expert ones, and codes to solve.
    slow_gardens: Lane,
    odds: Lane,
    recent_odds: Mutex<VecDeque<(Game, Arc<OnceCell<Odds>>)>>,
    pages: Arc<Lane>,
    ordered_pages: Mutex<Vec<Page>>,
    page_built: watch::Sender<()>,
    tasks: TaskTracker,
}

/// It runs one job at a time.
struct Lane {
    running: Semaphore,
    /// Running or waiting.
    admitted: Semaphore,
}

impl CpuPool {
    pub fn new(tasks: TaskTracker) -> Self {
        Self {
            quick_gardens: Lane::new(256),
            medium_gardens: Lane::new(128),
            slow_gardens: Lane::new(32),
            odds: Lane::new(16),
            recent_odds: Mutex::default(),
            // More than there are pages.
            pages: Arc::new(Lane::new(16)),
            ordered_pages: Mutex::default(),
            page_built: watch::Sender::new(()),
            tasks,
        }
    }

    pub async fn deal(&self, order: Order) -> Result<Puzzle, Refusal> {
        self.lane_for(order)
            .run(move || Puzzle::deal(order, &mut rand::rng()))
            .await?
            .ok_or(Refusal::NotDealt)
    }

    pub async fn deal_shaped(&self, grade: Grade, shape: Shape) -> Result<Puzzle, Refusal> {
        let deal = move || Puzzle::graded(grade, &[shape], &mut rand::rng());
        self.lane_for(Order::Graded(grade)).run(deal).await?.ok_or(Refusal::NotDealt)
    }

    pub async fn solve(&self, garden: Garden) -> Result<Puzzle, Refusal> {
        self.slow_gardens.run(|| Puzzle::solve(garden)).await?.map_err(Refusal::NoRoute)
    }

    pub async fn work_out_odds(&self, book: &Arc<OddsBook>, game: Game) -> Result<Odds, Refusal> {
        let shared = self.odds_cell(&game);
        let book = Arc::clone(book);
        let work_out = || self.odds.run(move || book.work_out(&game, &mut rand::rng()));
        shared.get_or_try_init(work_out).await.cloned()
    }

    /// Has a page of odds built, without waiting for it.
    pub fn prepare(&self, book: &Arc<OddsBook>, page: Page) {
        let mut ordered = self.ordered_pages.lock().unwrap_or_else(PoisonError::into_inner);
        if !ordered.contains(&page) {
            ordered.push(page);
            let lane = Arc::clone(&self.pages);
            let book = Arc::clone(book);
            let built = self.page_built.clone();
            self.tasks.spawn(async move {
                let _ = lane.run(move || _ = book.build(page)).await;
                built.send_replace(());
            });
        }
    }

    /// Waits for a page that has been ordered, but not for so long that an answer would be late.
    pub async fn wait_for(&self, book: &OddsBook, page: Page) {
        let mut built = self.page_built.subscribe();
        let _ = timeout(PAGE_TIMEOUT, built.wait_for(|()| book.has(page))).await;
    }

    fn lane_for(&self, order: Order) -> &Lane {
        match order {
            Order::Sized(_) | Order::Graded(Grade::Easy) => &self.quick_gardens,
            Order::Graded(Grade::Medium) => &self.medium_gardens,
            Order::Graded(Grade::Hard | Grade::Expert) => &self.slow_gardens,
        }
    }

    fn odds_cell(&self, game: &Game) -> Arc<OnceCell<Odds>> {
        let mut recent = self.recent_odds.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, cell)) = recent.iter().find(|(asked, _)| asked == game) {
            return Arc::clone(cell);
        }
        let cell = Arc::default();
        recent.push_front((game.clone(), Arc::clone(&cell)));
        recent.truncate(ODDS_KEPT);
        cell
    }
}

impl Lane {
    fn new(admitted: usize) -> Self {
        Self { running: Semaphore::new(1), admitted: Semaphore::new(admitted) }
    }

    /// A panic in the job goes on in the caller.
    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _admitted = self.admitted.try_acquire().or(Err(Refusal::Busy))?;
        let _running = self.running.acquire().await;
        match spawn_blocking(job).await.map_err(JoinError::try_into_panic) {
            Ok(done) => Ok(done),
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // Only a runtime that is shutting down cancels a job, and it drops this task too.
            Err(Err(_)) => std::future::pending().await,
        }
    }
}
