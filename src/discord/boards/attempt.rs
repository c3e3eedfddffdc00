//! One draw of one table. `answer.rs` and `catch_up.rs` are its two ways to Discord.

use super::Boards;
use super::messages::{Messages, PictureHash, hash};
use crate::app::{Board, Placement};
use crate::discord::http::{
    Channel, HttpError, InteractionToken, Priority, SentMessage, log_failure,
};
use crate::discord::reply::Reply;
use crate::errors::FailureKind;
use crate::table::Table;
use crate::view::{self, Message, Names};

pub struct DrawAttempt<'a> {
    pub boards: &'a Boards,
    pub messages: &'a mut Messages,
    /// The newest state, which may be ahead of the `board`'s own.
    pub table: &'a Table,
    pub board: &'a Board,
    pub cause: Cause,
    /// The interaction that is waiting for this draw.
    pub reply: Option<&'a Reply>,
}

/// Who first wanted the board drawn. A deleted board is posted again only for a player.
#[derive(Clone, Copy)]
pub enum Cause {
    Player,
    Bot,
}

/// Why a board could not be brought up to date.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DrawError {
    #[error("the board was deleted")]
    Deleted,
    #[error("the channel is gone")]
    ChannelGone,
    #[error(transparent)]
    Barred(HttpError),
    /// The failure may pass, so the draw is worth trying again.
    #[error(transparent)]
    ForNow(HttpError),
    /// A new board may or may not be up.
    #[error(transparent)]
    Unsure(HttpError),
}

impl From<HttpError> for DrawError {
    fn from(error: HttpError) -> Self {
        match (error.code(), error.kind()) {
            (Some(HttpError::UNKNOWN_MESSAGE), _) => Self::Deleted,
            (Some(HttpError::UNKNOWN_CHANNEL), _) => Self::ChannelGone,
            (_, FailureKind::Passing) => Self::ForNow(error),
            (_, FailureKind::UnknownOutcome) => Self::Unsure(error),
            (_, FailureKind::Lasting | FailureKind::Ours) => Self::Barred(error),
        }
    }
}

impl<'a> DrawAttempt<'a> {
    pub async fn send(&mut self) -> Result<(), DrawError> {
        let drawn = match self.reply {
            Some(reply) => self.answer(reply).await,
            None => self.catch_up().await,
        };
        match &drawn {
            Ok(()) => self.ping_the_slow_player().await,
            Err(reason) => tracing::warn!(game = self.table.id.0, %reason, "a board was not drawn"),
        }
        let game = &self.table.game;
        if let Some(answered) = self.messages.turn_ping.take_if(|line| !game.is_pinged(line.0)) {
            self.delete(answered.1, None);
        }
        drawn
    }

    pub fn take_down(&mut self) -> Result<(), DrawError> {
        if let Some(board) = self.messages.board.take() {
            self.delete(board, None);
        }
        Err(DrawError::Deleted)
    }

    /// A table has one such line at a time.
    async fn ping_the_slow_player(&mut self) {
        let Some(player) = self.board.turn_ping.filter(|&player| self.table.game.is_pinged(player))
        else {
            return;
        };
        let turn_ping = view::lcr::turn_ping(self.table, player);
        match self.channel().post(self.token(), &turn_ping, Some(player), rand::random()).await {
            Ok(line) => {
                if let Some(earlier) = self.messages.turn_ping.replace(Box::new((player, line))) {
                    self.delete(earlier.1, None);
                }
            }
            failed @ Err(_) => log_failure(failed),
        }
    }

    /// The board's interaction token, by which the bot can post with no permission.
    pub(super) fn token(&self) -> Option<&InteractionToken> {
        self.messages.board.as_ref()?.token(self.boards.clock.now())
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        self.messages.picture == Some(hash(&self.painter()(self.messages.names)))
    }

    pub(super) fn should_move_down(&self) -> bool {
        let is_buried =
            |board: &SentMessage| self.boards.chat.buries(self.table.place.channel, board.id);
        self.board.placement == Placement::InView
            && self.messages.board.as_ref().is_some_and(is_buried)
    }

    pub(super) fn painter(&self) -> impl Fn(Names) -> Message + Copy + use<'a> {
        let Self { boards, table, board, .. } = *self;
        move |names| match names {
            Names::Shown => boards.app.picture(table, board.look),
            Names::Hidden => boards.app.picture(&table.nameless(), board.look),
        }
    }

    /// Notes that this message is now the board, and what it shows.
    pub(super) fn adopt(&mut self, sent: SentMessage, picture: PictureHash) {
        let id = sent.id;
        self.messages.nonce = None;
        self.messages.picture = Some(picture);
        if let Some(old) = self.messages.board.replace(sent).filter(|old| old.id != id) {
            self.supersede(old);
        }
    }

    pub(super) fn supersede(&self, old: SentMessage) {
        self.delete(old, Some(view::superseded(self.table.language)));
    }

    fn delete(&self, message: SentMessage, instead: Option<Message>) {
        self.boards.tidier.delete(self.table.place.channel, message, instead);
    }

    pub(super) fn channel(&self) -> Channel<'a> {
        Channel {
            http: &self.boards.http,
            id: self.table.place.channel,
            now: self.boards.clock.now(),
            priority: if self.reply.is_some() { Priority::Player } else { Priority::Background },
        }
    }
}
