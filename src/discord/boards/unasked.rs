//! Drawing a board when no interaction is waiting for it.

use super::guard::{BoardGuard, Unreachable};
use super::state::Reminder;
use crate::discord::http::log_failure;
use crate::ids::UserId;
use crate::view::{self, Look};

impl BoardGuard<'_> {
    /// Edits it where it stands, unless a draw that came first has shown this state already.
    pub async fn refresh(&mut self) -> Result<(), Unreachable> {
        if self.shows(Look::Plain) { Ok(()) } else { self.edit().await }
    }

    /// It edits even a buried board first, which is how a deleted one is known and left deleted.
    pub async fn catch_up(&mut self) -> Result<(), Unreachable> {
        if self.shows(Look::Plain) {
            return Ok(());
        }
        let player_up = self.table.game.player_up();
        match self.edit().await {
            Ok(()) if self.is_buried() && player_up.is_some() => {
                if let Err(reason) = self.post(player_up).await {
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
    pub async fn remind(&mut self, player: UserId) {
        match self
            .say(&view::lcr::reminder(&self.table, player), Some(player), rand::random())
            .await
        {
            Ok(message) => {
                let earlier = self.state.reminder.replace(Box::new(Reminder { player, message }));
                self.outdated.extend(earlier.map(|earlier| earlier.message));
            }
            failed @ Err(_) => log_failure(failed),
        }
    }
}
