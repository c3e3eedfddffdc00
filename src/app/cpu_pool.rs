//! Slow work, off the async threads and a few jobs at a time.

use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio_util::task::TaskTracker;

use crate::lapin::dealer::{Order, Puzzle};
use crate::lcr::odds::{OddsBook, Page};

const JOBS_AT_ONCE: usize = 2;

pub struct CpuPool {
    permits: Arc<Semaphore>,
    ordered: Mutex<Vec<Page>>,
    tasks: TaskTracker,
}

impl CpuPool {
    pub fn new(tasks: TaskTracker) -> Self {
        Self { permits: Arc::new(Semaphore::new(JOBS_AT_ONCE)), ordered: Mutex::default(), tasks }
    }

    pub async fn deal(&self, order: Order) -> Puzzle {
        self.run(move || Puzzle::deal(order, &mut rand::rng())).await
    }

    /// A panic in the job goes on in the caller.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> T {
        run(&self.permits, job).await
    }

    /// Has a page of odds built, without waiting for it.
    pub fn prepare(&self, book: &Arc<OddsBook>, page: Page) {
        if book.has(page) {
            return;
        }
        let mut ordered = self.ordered.lock().unwrap_or_else(PoisonError::into_inner);
        if !ordered.contains(&page) {
            ordered.push(page);
            let permits = Arc::clone(&self.permits);
            let book = Arc::clone(book);
            self.tasks.spawn(async move { run(&permits, move || _ = book.build(page)).await });
        }
    }
}

async fn run<T: Send + 'static>(
    permits: &Semaphore,
    job: impl FnOnce() -> T + Send + 'static,
) -> T {
    let _permit = permits.acquire().await;
    match spawn_blocking(job).await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(done) => done,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // Only a runtime that is shutting down cancels a job, and it drops this task too.
        Err(Err(_)) => std::future::pending().await,
    }
}
