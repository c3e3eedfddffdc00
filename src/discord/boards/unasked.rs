//! Drawing a board when no interaction is waiting for it.

use std::sync::Arc;

use super::{BoardGuard, Unreachable};
use crate::discord::Bot;
use crate::discord::reply::log_failure;
use crate::ids::UserId;
use crate::live::{Played, Target};
use crate::table::{Closure, Now, Table};
use crate::view::{self, Look};

impl Bot {
    /// Shows what the clock did. A game that cannot be shown pauses until its next interaction.
    pub async fn draw_timeout(&self, played: &Played) {
        let table = &played.table;
        if played.before.as_ref().is_none_or(|before| before.game.deadline().is_none()) {
            return self.refresh(table).await;
        }
        let watch = self.boards.offer(table);
        let mut guard = BoardGuard::set_up(self, &watch, table).await;
        let turn = guard.table.turn;
        let shown = guard.catch_up().await;
        if let (Ok(()), Some(player)) = (&shown, first_miss(played)) {
            guard.remind(player).await;
        }
        guard.finish().await;

        let channel = table.place.channel;
        match shown {
            Ok(()) => {}
            Err(Unreachable::ChannelGone) => self.close_channel(channel).await,
            Err(reason) => {
                tracing::info!(
                    game = table.id.0,
                    ?reason,
                    "the board is out of reach, so its game is paused"
                );
                // Unless someone has moved meanwhile, and so drawn the board.
                let pause = |now: &Table, _: Now| {
                    Ok(if now.turn == turn { now.paused() } else { now.clone() })
                };
                if let Err(error) =
                    self.tables.change(channel, Target::Table(table.id), pause).await
                {
                    tracing::error!(%error, "a game could not be paused");
                }
            }
        }
    }

    /// Brings a board up to date where it stands, if it can be reached. Nothing is posted.
    pub async fn refresh(&self, table: &Arc<Table>) {
        let watch = self.boards.offer(table);
        let mut guard = BoardGuard::set_up(self, &watch, table).await;
        if let Err(reason) = guard.edit().await {
            tracing::debug!(game = table.id.0, ?reason, "a board was left as it was");
        }
        guard.finish().await;
    }

    /// Deletes the board of a table that no longer exists.
    pub async fn take_down(&self, table: &Table) {
        let watch = self.evict(table);
        let mut guard = BoardGuard::set_up(self, &watch, &Arc::new(table.clone())).await;
        if let Some(mut board) = guard.state.board.take() {
            log_failure(guard.channel().delete(&mut board).await);
        }
    }

    /// Drops what is held for a table whose board will not be drawn again, once the watch goes.
    pub fn evict(&self, table: &Table) -> super::BoardHandle<'_> {
        if table.game.follows_chat() {
            self.chatter.follow(table.place.channel, None);
        }
        let mut last = table.closed(Closure::Deserted);
        last.version.0 = u64::MAX;
        self.boards.offer(&Arc::new(last))
    }
}

impl BoardGuard<'_> {
    /// It edits even a buried board first, which is how a deleted one is known and left deleted.
    async fn catch_up(&mut self) -> Result<(), Unreachable> {
        if self.shows(Look::Plain) {
            return Ok(());
        }
        match self.edit().await {
            Ok(()) if self.is_buried() && self.player_up().is_some() => {
                if let Err(reason) = self.post(self.player_up()).await {
                    tracing::debug!(?reason, "a buried board stays where it is");
                }
                Ok(())
            }
            // An archived thread refuses edits, but a post opens it again.
            Err(Unreachable::Barred(_)) => self.post(None).await,
            outcome => outcome,
        }
    }

    /// A channel has one reminder at a time.
    async fn remind(&mut self, player: UserId) {
        let reminder = view::lcr::reminder(self.table.language, player);
        match self.say(&reminder, Some(player)).await {
            Ok(post) => {
                if let Some(mut earlier) = self.state.reminder.replace(Box::new((player, post))) {
                    log_failure(self.channel().delete(&mut earlier.1).await);
                }
            }
            Err(error) => log_failure(Err(error)),
        }
    }
}

/// The player whose first missed turn this was, if the game goes on.
fn first_miss(played: &Played) -> Option<UserId> {
    played.table.first_miss_since(played.before.as_ref()?)
}
