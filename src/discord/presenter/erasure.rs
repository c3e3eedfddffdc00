//! The boards of a person, a channel or a server that is gone.

use std::sync::Arc;

use backon::Retryable;

use super::{Draw, Presenter};
use crate::app::erasure::Erased;
use crate::ids::{ChannelId, GuildId};
use crate::live::{Failure, Played};
use crate::retry;

/// How often a deletion is tried again when the database fails it.
const DELETION_RETRIES: usize = 9;

impl Presenter {
    pub async fn show_erasure(self: &Arc<Self>, erased: Erased) {
        match erased {
            Erased::Changed(table) => self.draw_unasked(&table, Draw::InPlace).await,
            Erased::Deleted(table) => self.boards.take_down(&table).await,
        }
    }

    pub async fn close_channel(&self, channel: ChannelId) {
        self.erase("end a deleted channel's games", || self.app.erasure().close_channel(channel))
            .await;
    }

    pub async fn remove_guild(&self, guild: GuildId) {
        tracing::info!(guild = guild.0, "removed from a server, whose data is being deleted");
        self.erase("delete a server's data", || self.app.erasure().remove_guild(guild)).await;
    }

    /// It is tried again, as Discord tells of a deletion only once.
    async fn erase<F>(&self, task: &str, attempt: impl FnMut() -> F)
    where
        F: Future<Output = Result<Vec<Played>, Failure>>,
    {
        let retries = retry::BACKOFF.with_max_times(DELETION_RETRIES);
        match attempt.retry(retries).notify(retry::warn(task)).await {
            Ok(closed) => closed.iter().for_each(|played| self.boards.evict(&played.table)),
            Err(error) => tracing::error!(%error, "gave up trying to {task}"),
        }
    }
}
