//! Has the boards drawn, and decides what follows from their report: save the messages' ids, pause
//! a game that cannot be seen, or end the games of a channel that is gone.

use std::sync::Arc;

use backon::Retryable;

use super::boards::{BoardGuard, Boards, Spot, Unreachable};
use super::http::log_failure;
use super::reply::Reply;
use crate::app::App;
use crate::app::erasure::Erased;
use crate::ids::{ChannelId, GuildId};
use crate::live::{Failure, Played};
use crate::retry;
use crate::table::Table;
use crate::view::words::say;

/// How often a deletion is tried again when the database fails it.
const DELETION_RETRIES: usize = 9;

pub struct Presenter {
    app: Arc<App>,
    boards: Arc<Boards>,
}

impl Presenter {
    pub fn new(app: Arc<App>, boards: Arc<Boards>) -> Self {
        Self { app, boards }
    }

    /// Shows a table as the answer to an interaction.
    pub(super) async fn show(&self, reply: &Reply, played: &Played, spot: Spot) {
        let handle = self.boards.hold(played.table.id);
        let mut board = handle.lock(&played.table).await;
        if played.table.game.is_private() {
            return board.answer_privately(reply, spot).await;
        }
        let shown = board.answer(reply, spot, played.moved()).await;
        self.finish(board).await;
        if shown.is_err() {
            log_failure(reply.private(&say!(reply.language, "board-not-posted").into()).await);
        }
        for replaced in &played.replaced {
            Box::pin(self.refresh(replaced)).await;
        }
    }

    /// Shows what the clock did. A game that cannot be shown pauses until its next interaction.
    pub async fn show_timeout(&self, played: &Played) {
        let Some(before) = played.before.as_ref().filter(|before| before.game.deadline().is_some())
        else {
            return self.refresh(&played.table).await;
        };
        let handle = self.boards.hold(played.table.id);
        let mut board = handle.lock(&played.table).await;
        let table = board.table();
        let shown = board.catch_up().await;
        if let (Ok(()), Some(player)) = (&shown, played.table.first_miss_since(before)) {
            board.remind(player).await;
        }
        self.finish(board).await;

        match shown {
            Ok(()) => {}
            Err(Unreachable::ChannelGone) => self.close_channel(table.place.channel).await,
            Err(reason) => {
                tracing::info!(
                    game = table.id.0,
                    ?reason,
                    "the board is out of reach, so its game is paused"
                );
                if let Err(error) = self.app.tables().pause(&table).await {
                    tracing::error!(%error, "a game could not be paused");
                }
            }
        }
    }

    pub(super) async fn show_erasure(&self, erased: Erased) {
        match erased {
            Erased::Changed(table) => self.refresh(&table).await,
            Erased::Deleted(table) => self.boards.take_down(&table).await,
        }
    }

    pub(super) async fn close_channel(&self, channel: ChannelId) {
        self.erase("end a deleted channel's games", || self.app.erasure().close_channel(channel))
            .await;
    }

    pub(super) async fn remove_guild(&self, guild: GuildId) {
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

    /// Brings a board up to date where it stands, if it can be reached. Nothing is posted.
    async fn refresh(&self, table: &Arc<Table>) {
        let handle = self.boards.hold(table.id);
        let mut board = handle.lock(table).await;
        if let Err(reason) = board.edit().await {
            tracing::debug!(game = table.id.0, ?reason, "a board was left as it was");
        }
        self.finish(board).await;
    }

    /// The ids are saved before the next task may draw, so that older ones never overwrite newer.
    async fn finish(&self, mut board: BoardGuard<'_>) {
        let table = board.table();
        let posts = board.settle_posts();
        if posts != table.posts {
            match Box::pin(self.app.tables().save_posts(&table, posts)).await {
                Ok(saved) => board.offer(&saved),
                Err(Failure::Refused(_)) => {}
                Err(Failure::Store(error)) => {
                    tracing::warn!(%error, "a board's message id was not saved")
                }
            }
        }
        board.release().await;
    }
}
