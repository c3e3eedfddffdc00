//! How long to wait before trying again, and what the operator is told meanwhile.

use std::fmt::Display;
use std::time::Duration;

use backon::ExponentialBuilder;

/// Retries for ever, and waits twice as long each time.
pub const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_delay(Duration::from_secs(30))
    .without_max_times();

/// For what many tasks may be retrying at once, and a player may be looking at.
pub const SPREAD: ExponentialBuilder = BACKOFF.with_max_delay(Duration::from_secs(4)).with_jitter();

/// Logs a failed attempt, for backon's `notify`. In the log line, `task` follows "cannot".
pub fn warn<E: Display>(task: &str) -> impl Fn(&E, Duration) {
    move |error, wait| {
        tracing::warn!("cannot {task}: {error}. Trying again in {:.1} s", wait.as_secs_f64());
    }
}
