//! The tasks that must run for as long as the process does.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use tokio::task::JoinSet;

/// The bot's background tasks. Dropping this stops them all.
#[derive(Default)]
pub struct Tasks(JoinSet<&'static str>);

impl Tasks {
    /// Starts a task. In the error that reports its death, `job` completes "the task that".
    pub fn spawn(&mut self, job: &'static str, task: impl Future<Output = ()> + Send + 'static) {
        // The panic hook has logged the panic itself.
        self.0.spawn(AssertUnwindSafe(task).catch_unwind().map(move |_| job));
    }

    /// Gives the job of the first task to return or panic.
    pub async fn first_to_die(&mut self) -> &'static str {
        match self.0.join_next().await {
            Some(Ok(job)) => job,
            // Only a runtime that is shutting down cancels a task.
            Some(Err(_)) | None => std::future::pending().await,
        }
    }
}
