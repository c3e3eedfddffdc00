//! Drawing a board as the answer to an interaction. A Roll takes [`DrawAttempt::answer`] and then `update`.

use super::attempt::{DrawAttempt, DrawError};
use super::messages::hash;
use crate::app::Placement;
use crate::discord::automod;
use crate::discord::http::{HttpError, SentMessage, log_failure};
use crate::discord::reply::Reply;

impl DrawAttempt<'_> {
    pub(super) async fn answer(&mut self, reply: &Reply) -> Result<(), DrawError> {
        let pressed = reply.clicked().filter(|_| self.board.placement != Placement::New);
        let sent = match pressed {
            // A superseded board never regains its buttons. The click counts, and shows on the newer one.
            Some(old) if Some(old.id) < self.messages.board() => {
                reply.defer().await;
                self.supersede(old);
                return self.catch_up().await;
            }
            Some(pressed) if !self.should_move_down() => self.update(reply, pressed).await,
            Some(_) | None => self.reply_with_a_new_board(reply).await,
        };
        let Err(error) = sent else { return Ok(()) };
        log_failure::<()>(Err(error.clone()));
        self.messages.picture = None;
        match error.into() {
            reason @ (DrawError::ForNow(_) | DrawError::Unsure(_)) => Err(reason),
            DrawError::Deleted | DrawError::ChannelGone | DrawError::Barred(_) => {
                self.catch_up().await
            }
        }
    }

    /// Redraws the message that was pressed.
    async fn update(&mut self, reply: &Reply, pressed: SentMessage) -> Result<(), HttpError> {
        let draw = self.painter();
        if self.messages.board() == Some(pressed.id) && !reply.is_unanswered().await {
            // The click has been acknowledged, so its token is the newest way to the board, even if this draw fails.
            self.messages.board = Some(pressed.clone());
            // Whoever drew while this click waited may have shown its move already.
            if self.is_up_to_date() {
                return Ok(());
            }
        }
        let update = |names| async move {
            let picture = draw(names);
            reply.update(&picture).await.map(|()| hash(&picture))
        };
        let picture = automod::send(&mut self.messages.names, update).await?;
        self.adopt(pressed, picture);
        Ok(())
    }

    async fn reply_with_a_new_board(&mut self, reply: &Reply) -> Result<(), HttpError> {
        let mut ping = self.board.ping.clone();
        ping.extend(self.table.game.player_up().filter(|_| self.should_move_down()));
        let (draw, ping) = (self.painter(), &ping);
        let post = |names| async move {
            let picture = draw(names);
            Ok((reply.public(&picture, ping).await?, hash(&picture)))
        };
        let (sent, picture) = automod::send(&mut self.messages.names, post).await?;
        self.adopt(sent, picture);
        Ok(())
    }
}
