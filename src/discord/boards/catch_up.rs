//! Drawing a board with no interaction to answer: after a timer, or when an answer has failed.

use super::attempt::{Cause, DrawAttempt, DrawError};
use super::messages::hash;
use crate::app::Placement;
use crate::discord::automod;
use crate::ids::UserId;

impl DrawAttempt<'_> {
    /// Even a buried board is edited first, which is how a deleted one is known.
    pub(super) async fn catch_up(&mut self) -> Result<(), DrawError> {
        if self.is_up_to_date() {
            return Ok(());
        }
        match (self.edit().await, self.cause) {
            (Ok(()), Cause::Bot) => {
                self.move_down_if_buried().await;
                Ok(())
            }
            // An archived thread refuses edits, but a post opens it again.
            (Err(DrawError::Barred(_)), Cause::Bot)
                if self.board.placement == Placement::InView =>
            {
                self.post(None).await
            }
            (Err(DrawError::Deleted | DrawError::Barred(_)), Cause::Player) => {
                self.post(None).await
            }
            (edited, _) => edited,
        }
    }

    /// Only news is worth a new message: someone's turn, or a result.
    async fn move_down_if_buried(&mut self) {
        let player_up = self.table.game.player_up();
        let is_news = player_up.is_some() || self.table.game.shows_a_result();
        if is_news
            && self.should_move_down()
            && let Err(reason) = self.post(player_up).await
        {
            tracing::debug!(%reason, "a buried board stays where it is");
        }
    }

    async fn edit(&mut self) -> Result<(), DrawError> {
        let (channel, draw) = (self.channel(), self.painter());
        // An edit that seems to fail may land all the same.
        self.messages.picture = None;
        let board = self.messages.board.as_ref().ok_or(DrawError::Deleted)?;
        let edit = |names| async move {
            let picture = draw(names);
            channel.edit(board, &picture).await.map(|()| hash(&picture))
        };
        self.messages.picture = Some(automod::send(&mut self.messages.names, edit).await?);
        Ok(())
    }

    async fn post(&mut self, ping: Option<UserId>) -> Result<(), DrawError> {
        let is_a_repeat = self.messages.nonce.is_some();
        let nonce = *self.messages.nonce.get_or_insert_with(rand::random);
        let (channel, draw, token) = (self.channel(), self.painter(), self.token().cloned());
        let token = token.as_ref();
        let post = |names| async move {
            let picture = draw(names);
            Ok((channel.post(token, &picture, ping, nonce).await?, hash(&picture)))
        };
        let (sent, picture) = automod::send(&mut self.messages.names, post).await?;
        self.adopt(sent, picture);
        // Discord may have given back the earlier attempt's post, with its older picture.
        if is_a_repeat { self.edit().await } else { Ok(()) }
    }
}
