use std::fmt::Display;
use std::time::Duration;

use super::http::HttpError;

const FIRST: Duration = Duration::from_millis(500);
const LONGEST: Duration = Duration::from_secs(30);

/// Waits between attempts, twice as long each time, and tells the operator.
pub struct Backoff(Duration);

impl Default for Backoff {
    fn default() -> Self {
        Self(FIRST)
    }
}

impl Backoff {
    pub async fn after(&mut self, task: &str, error: &(impl Display + Sync)) {
        self.wait(task, error, Duration::ZERO).await;
    }

    /// As [`Backoff::after`], but for no less than a 429 asks.
    pub async fn after_request(&mut self, task: &str, error: &HttpError) {
        let asked = if let HttpError::Limited(wait) = error { *wait } else { Duration::ZERO };
        self.wait(task, error, asked).await;
    }

    async fn wait(&mut self, task: &str, error: &(impl Display + Sync), at_least: Duration) {
        let wait = self.0.max(at_least);
        tracing::warn!("cannot {task}: {error}. Trying again in {:.1} s", wait.as_secs_f64());
        self.0 = (self.0 * 2).min(LONGEST);
        tokio::time::sleep(wait).await;
    }
}
