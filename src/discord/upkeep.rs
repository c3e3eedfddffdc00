//! The work that no player asks for: deadlines, clearing away, and channels and servers that go.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::Bot;
use super::backoff::Backoff;
use crate::ids::{ChannelId, GuildId};
use crate::live::{Failure, Played};
use crate::time::MINUTE;

/// How many channels' deadlines are being saved at once, so that players' moves are not crowded out.
const TICKS_AT_ONCE: usize = 16;

/// How often a deletion is tried when the database fails it.
const DELETION_ATTEMPTS: usize = 10;

impl Bot {
    /// The one timer loop. It sleeps until the earliest deadline.
    pub async fn keep_time(self: Arc<Self>) {
        let (deadlines, clock) = (&self.tables.deadlines, &self.tables.clock);
        let ticks = Arc::new(Semaphore::new(TICKS_AT_ONCE));
        while let Ok(permit) = Arc::clone(&ticks).acquire_owned().await {
            let Some(channel) = deadlines.take_due(clock.now()) else {
                // Never longer than a minute, in case the wall clock is set forward.
                let wait =
                    deadlines.earliest().map_or(MINUTE, |due| due.since(clock.now()).min(MINUTE));
                let _ =
                    timeout(wait.max(Duration::from_millis(1)), deadlines.wake_up.notified()).await;
                continue;
            };
            let bot = Arc::clone(&self);
            tokio::spawn(async move {
                let _working = bot.working.read().await;
                let ticked = bot.tables.tick(channel).await;
                drop(permit);
                match ticked {
                    Ok(changed) => {
                        for played in &changed {
                            bot.prepare_odds(&played.table);
                            bot.draw_timeout(played).await;
                        }
                    }
                    Err(error) => {
                        tracing::error!(%error, channel = channel.0, "a timer will be tried again")
                    }
                }
            });
        }
    }

    /// Reads the saved games' deadlines, however long the database takes to allow it.
    pub async fn load_deadlines(&self) {
        let mut backoff = Backoff::default();
        while let Err(error) = self.tables.load_deadlines(|guild| self.shards.serve(guild)).await {
            backoff.after("read the saved games' deadlines", &error).await;
        }
    }

    pub async fn clean_up_every_minute(self: Arc<Self>) {
        loop {
            self.clean_up().await;
            sleep(MINUTE).await;
        }
    }

    pub async fn clean_up(&self) {
        let now = self.tables.clock.now();
        self.limiter.sweep(now);
        if let Err(error) = self.tables.store.delete_expired(now).await {
            tracing::warn!(%error, "old games will be cleared away later");
        }
    }

    pub async fn close_channel(&self, channel: ChannelId) {
        self.retry("end a deleted channel's games", || self.tables.close_channel(channel)).await;
    }

    pub async fn remove_guild(&self, guild: GuildId) {
        tracing::info!(guild = guild.0, "removed from a server, whose data is being deleted");
        self.retry("delete a server's data", || self.tables.remove_guild(guild)).await;
    }

    /// Discord tells of a deletion only once.
    async fn retry<F: Future<Output = Result<Vec<Played>, Failure>>>(
        &self,
        task: &str,
        attempt: impl Fn() -> F,
    ) {
        let mut backoff = Backoff::default();
        for _ in 0..DELETION_ATTEMPTS {
            match attempt().await {
                Ok(closed) => {
                    return closed.iter().for_each(|played| drop(self.evict(&played.table)));
                }
                Err(error) => backoff.after(task, &error).await,
            }
        }
        tracing::error!("gave up trying to {task}");
    }
}
