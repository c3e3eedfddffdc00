//! A bounded queue for work that is too slow to do at once, in which nobody can crowd out the others.
//!
//! A server has one job at the front at a time, and so has each of its members within it. So a job waits behind at
//! most one of each other server's.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, Semaphore};
use tokio::task::{JoinError, spawn_blocking};

use super::Caller;
use crate::ids::{GuildId, UserId};
use crate::table::Refusal;

/// The most jobs in one queue, running or waiting: in all, from one server, and from one member.
const MOST_JOBS: usize = 256;
const MOST_FROM_A_SERVER: usize = 64;
const MOST_FROM_A_MEMBER: usize = 3;

pub struct WorkQueue {
    running: Semaphore,
    /// A permit for each job that is running or waiting.
    admitted: Semaphore,
    /// Each job holds on to its member's line and its server's, so a line's count of owners is its length.
    lines: parking_lot::Mutex<HashMap<Line, Weak<Mutex<()>>>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Line {
    Member(UserId),
    /// All DMs count as one server.
    Server(Option<GuildId>),
}

impl WorkQueue {
    pub fn new(most_running: usize) -> Self {
        Self {
            running: Semaphore::new(most_running),
            admitted: Semaphore::new(MOST_JOBS),
            lines: Default::default(),
        }
    }

    /// Runs the caller's job when its turn comes, or refuses it at once if their share or the queue is full.
    pub async fn run<T>(
        &self,
        caller: &Caller,
        job: impl Future<Output = T>,
    ) -> Result<T, Refusal> {
        let _admitted = self.admitted.try_acquire().or(Err(Refusal::Busy))?;
        let member = self.join(Line::Member(caller.id()), MOST_FROM_A_MEMBER)?;
        let server = self.join(Line::Server(caller.place.guild), MOST_FROM_A_SERVER)?;
        let _first_of_the_member = member.lock().await;
        let _first_of_the_server = server.lock().await;
        Ok(self.run_for_the_bot(job).await)
    }

    /// For work that the bot does for everyone, and that its caller keeps to one job at a time.
    pub async fn run_for_the_bot<T>(&self, job: impl Future<Output = T>) -> T {
        let _running = self.running.acquire().await;
        job.await
    }

    fn join(&self, line: Line, longest: usize) -> Result<Arc<Mutex<()>>, Refusal> {
        let mut lines = self.lines.lock();
        lines.retain(|_, line| line.strong_count() > 0);
        let known = lines.entry(line).or_default();
        if known.strong_count() >= longest {
            return Err(Refusal::Busy);
        }
        let joined = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&joined);
        Ok(joined)
    }
}

/// Runs `job` on a blocking thread. If the job panics, so does the caller.
pub async fn off_thread<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    match spawn_blocking(job).await.map_err(JoinError::try_into_panic) {
        Ok(done) => done,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // Only a runtime that is shutting down cancels a job, and it drops this task too.
        Err(Err(_)) => std::future::pending().await,
    }
}
