//! A bounded queue for work that is too slow to do at once.

use tokio::sync::Semaphore;

use crate::table::Refusal;

pub struct WorkQueue {
    running: Semaphore,
    /// A permit for each job that is running or waiting.
    admitted: Semaphore,
}

impl WorkQueue {
    pub fn new(most_running: usize, most_admitted: usize) -> Self {
        Self { running: Semaphore::new(most_running), admitted: Semaphore::new(most_admitted) }
    }

    /// Runs the job when its turn comes, or refuses it at once if the queue is full.
    pub async fn run<T>(&self, job: impl Future<Output = T>) -> Result<T, Refusal> {
        let _admitted = self.admitted.try_acquire().or(Err(Refusal::Busy))?;
        let _running = self.running.acquire().await;
        Ok(job.await)
    }
}
