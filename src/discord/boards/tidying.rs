//! Deletes messages that are no longer wanted, in the background.

use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use crate::discord::http::{Channel, Http, HttpError, Priority, SentMessage, log_failure};
use crate::ids::ChannelId;
use crate::retry;
use crate::time::{Clock, MINUTE};
use crate::view::Message;

/// With this many deletions waiting, one more message is left where it is. That is harmless: an old board's
/// buttons still act on its game.
const MOST_WAITING: usize = 2000;
const GIVE_UP_AFTER: Duration = MINUTE.saturating_mul(10);

pub struct Tidier {
    http: Arc<Http>,
    clock: Arc<Clock>,
    room: Arc<Semaphore>,
    tasks: TaskTracker,
}

impl Tidier {
    pub fn new(http: Arc<Http>, clock: Arc<Clock>, tasks: TaskTracker) -> Self {
        Self { http, clock, room: Arc::new(Semaphore::new(MOST_WAITING)), tasks }
    }

    /// A message that may not be deleted is edited to say `instead`.
    pub fn delete(&self, channel: ChannelId, message: SentMessage, instead: Option<Message>) {
        let Ok(room) = Arc::clone(&self.room).try_acquire_owned() else {
            return tracing::warn!(
                "too many old messages are waiting to be deleted, so one is left"
            );
        };
        let http = Arc::clone(&self.http);
        let clock = Arc::clone(&self.clock);
        let tidy = async move {
            let attempt = || async {
                let channel = Channel {
                    http: &http,
                    id: channel,
                    now: clock.now(),
                    priority: Priority::Background,
                };
                match (channel.delete(&message).await, &instead) {
                    (Err(error), Some(instead)) if !error.may_pass() => {
                        channel.edit(&message, instead).await
                    }
                    (outcome, _) => outcome,
                }
            };
            let tidying =
                attempt.retry(retry::SPREAD).when(HttpError::may_pass).adjust(HttpError::stretch);
            log_failure(
                tokio::time::timeout(GIVE_UP_AFTER, tidying)
                    .await
                    .unwrap_or(Err(HttpError::QueueFull)),
            );
            drop(room);
        };
        self.tasks.spawn(tidy.in_current_span());
    }
}
