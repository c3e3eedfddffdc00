//! One task's turn at drawing a table.

use std::sync::Arc;

use super::Boards;
use super::state::{BoardCell, BoardState};
use crate::discord::http::{Channel, HttpError, Priority, SentMessage};
use crate::failure::FailureKind;
use crate::ids::UserId;
use crate::table::{Posts, Table};
use crate::view::{self, Look, Message};

pub struct BoardGuard<'a> {
    boards: &'a Boards,
    cell: &'a BoardCell,
    priority: Priority,
    pub(super) state: tokio::sync::MutexGuard<'a, BoardState>,
    /// The newest state when the turn began.
    pub(super) table: Arc<Table>,
    /// The boards that a newer one has replaced.
    pub(super) superseded: Vec<SentMessage>,
    /// The reminders that no longer apply.
    pub(super) outdated: Vec<SentMessage>,
}

/// Why a board could not be brought up to date.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreachable {
    #[error("the board was deleted")]
    Deleted,
    #[error("the channel is gone")]
    ChannelGone,
    #[error(transparent)]
    Barred(HttpError),
    /// Worth trying again.
    #[error(transparent)]
    ForNow(HttpError),
    /// A new board may or may not be up.
    #[error(transparent)]
    Unsure(HttpError),
}

impl From<HttpError> for Unreachable {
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

impl<'a> BoardGuard<'a> {
    pub(super) async fn lock(
        boards: &'a Boards,
        cell: &'a BoardCell,
        table: &Arc<Table>,
        priority: Priority,
    ) -> Self {
        // Offered before the wait too, so that whoever draws first shows this state as well.
        cell.offer(table);
        let state = cell.lock(table).await;
        Self {
            boards,
            cell,
            priority,
            state,
            table: cell.offer(table),
            superseded: Vec::new(),
            outdated: Vec::new(),
        }
    }

    /// The state that this turn draws.
    pub fn table(&self) -> Arc<Table> {
        Arc::clone(&self.table)
    }

    /// Makes this the state for the next turn to draw, unless a newer one is known.
    pub fn offer(&self, table: &Arc<Table>) {
        self.cell.offer(table);
    }

    /// Brings the board up to date where it stands.
    pub async fn edit(&mut self) -> Result<(), Unreachable> {
        let channel = self.channel();
        loop {
            let picture = self.picture(Look::Plain);
            let board = self.state.board.as_mut().ok_or(Unreachable::Deleted)?;
            let sent = channel.edit(board, &picture).await;
            if !self.hides_names_after(&sent) {
                break sent?;
            }
        }
        self.state.drawn = Some((self.table.version, Look::Plain));
        Ok(())
    }

    /// The messages that the table keeps once the drawing is done.
    pub fn settle_posts(&mut self) -> Posts {
        let table = &self.table;
        let answered =
            self.state.reminder.take_if(|reminder| !table.game.is_reminded(reminder.player));
        self.outdated.extend(answered.map(|reminder| reminder.message));
        let posts = self.state.posts();
        if table.game.follows_chat() && self.boards.follow_chat {
            match posts.board.filter(|_| self.cell.is_wanted()) {
                Some(board) => self.boards.chat.follow(table.place.channel, table.id, board),
                None => self.boards.chat.unfollow(table.place.channel, table.id),
            }
        }
        posts
    }

    /// Lets the next task draw, and has the messages that were replaced cleared away.
    pub fn release(self) {
        let channel = self.table.place.channel;
        for board in self.superseded {
            self.boards.tidier.delete(channel, board, Some(view::superseded(self.table.language)));
        }
        for reminder in self.outdated {
            self.boards.tidier.delete(channel, reminder, None);
        }
    }

    pub(super) fn delete(mut self) {
        self.outdated.extend(self.state.board.take());
        self.release();
    }

    pub(super) async fn post(&mut self, ping: Option<UserId>) -> Result<(), Unreachable> {
        if self.cell.is_evicted() {
            return Err(Unreachable::Deleted);
        }
        let repeated = self.state.nonce.is_some();
        let nonce = *self.state.nonce.get_or_insert_with(rand::random);
        let sent = loop {
            let sent = self.say(&self.picture(Look::Plain), ping, nonce).await;
            if !self.hides_names_after(&sent) {
                break sent?;
            }
        };
        self.set_message(sent, Look::Plain);
        // Discord may have given back the earlier attempt's post, with its older picture.
        if repeated {
            self.state.drawn = None;
            self.edit().await?;
        }
        Ok(())
    }

    pub(super) async fn say(
        &self,
        message: &Message,
        ping: Option<UserId>,
        nonce: u64,
    ) -> Result<SentMessage, HttpError> {
        let channel = self.channel();
        let token = self.state.board.as_ref().and_then(|board| board.token(channel.now));
        channel.post(token, message, ping, nonce).await
    }

    pub(super) fn picture(&self, look: Look) -> Message {
        let nameless = self.state.nameless.then(|| self.table.nameless());
        view::board(
            nameless.as_ref().unwrap_or(&self.table),
            look,
            &self.boards.odds,
            self.boards.clock.now(),
        )
    }

    /// Whether a failed picture is worth sending again, now without names.
    pub(super) fn hides_names_after<T>(&mut self, sent: &Result<T, HttpError>) -> bool {
        sent.as_ref().is_err_and(HttpError::is_censored)
            && !std::mem::replace(&mut self.state.nameless, true)
    }

    pub(super) fn shows(&self, look: Look) -> bool {
        self.state.drawn == Some((self.table.version, look))
    }

    /// Notes that this message is now the board, and is up to date.
    pub(super) fn set_message(&mut self, sent: SentMessage, look: Look) {
        let id = sent.id;
        self.state.nonce = None;
        self.superseded.extend(self.state.board.replace(sent).filter(|old| old.id != id));
        self.state.drawn = Some((self.table.version, look));
    }

    pub(super) fn is_buried(&self) -> bool {
        let board = self.state.board.as_ref();
        board.is_some_and(|board| self.boards.chat.buries(self.table.place.channel, board.id))
    }

    fn channel(&self) -> Channel<'a> {
        Channel {
            http: &self.boards.http,
            id: self.table.place.channel,
            now: self.boards.clock.now(),
            priority: self.priority,
        }
    }
}
