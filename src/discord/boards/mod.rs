//! Keeping one message in step with each table, when a player asks and when nobody does.

mod answered;
mod chat;
mod state;
mod unasked;

use std::sync::Arc;

pub use answered::Spot;
pub use chat::ChatCounter;
pub use state::Boards;

use super::Bot;
use super::http::HttpError;
use super::http::messages::{Channel, SentMessage};
use super::reply::log_failure;
use crate::ids::UserId;
use crate::live::{Failure, Target};
use crate::table::{Now, Table};
use crate::view::{self, Look, Message};
use state::{BoardHandle, BoardState};

/// One task's turn at drawing a table.
struct BoardGuard<'a> {
    bot: &'a Bot,
    watch: &'a BoardHandle<'a>,
    state: tokio::sync::MutexGuard<'a, BoardState>,
    /// The newest state when the turn began.
    table: Arc<Table>,
    /// The boards that a newer one has replaced.
    superseded: Vec<SentMessage>,
}

/// Why a board could not be brought up to date.
#[derive(Debug, PartialEq)]
enum Unreachable {
    Deleted,
    ChannelGone,
    Barred(HttpError),
}

impl From<HttpError> for Unreachable {
    fn from(error: HttpError) -> Self {
        match error.code() {
            Some(HttpError::UNKNOWN_MESSAGE) => Self::Deleted,
            Some(HttpError::UNKNOWN_CHANNEL) => Self::ChannelGone,
            _ => Self::Barred(error),
        }
    }
}

impl<'a> BoardGuard<'a> {
    async fn set_up(bot: &'a Bot, watch: &'a BoardHandle<'a>, table: &Arc<Table>) -> Self {
        let state = watch.state(table).await;
        Self { bot, watch, state, table: watch.newest(table), superseded: Vec::new() }
    }

    fn channel(&self) -> Channel<'a> {
        Channel {
            http: &self.bot.http,
            id: self.table.place.channel,
            now: self.bot.tables.clock.now(),
        }
    }

    fn picture(&self, look: Look) -> Message {
        let nameless = self.state.nameless.then(|| self.table.nameless());
        view::board(nameless.as_ref().unwrap_or(&self.table), look, &self.bot.tables.odds)
    }

    /// Whether a failed picture is worth sending again, now without names.
    fn hides_names_after<T>(&mut self, sent: &Result<T, HttpError>) -> bool {
        sent.as_ref().is_err_and(HttpError::is_censored)
            && !std::mem::replace(&mut self.state.nameless, true)
    }

    fn shows(&self, look: Look) -> bool {
        self.state.drawn == Some((self.table.version, look))
    }

    /// Notes that this message is now the board, and is up to date.
    fn set_message(&mut self, post: SentMessage, look: Look) {
        let id = post.id;
        self.superseded.extend(self.state.board.replace(post).filter(|old| old.id != id));
        self.state.drawn = Some((self.table.version, look));
    }

    fn is_buried(&self) -> bool {
        let board = self.state.board.as_ref();
        board.is_some_and(|board| self.bot.chatter.buries(self.table.place.channel, board.id))
    }

    /// Whom a board that moves down should ping.
    fn player_up(&self) -> Option<UserId> {
        self.table.game.player_up()
    }

    async fn edit(&mut self) -> Result<(), Unreachable> {
        loop {
            let (channel, picture) = (self.channel(), self.picture(Look::Plain));
            let board = self.state.board.as_mut().ok_or(Unreachable::Deleted)?;
            let sent = channel.edit(board, &picture).await;
            if !self.hides_names_after(&sent) {
                break sent?;
            }
        }
        self.state.drawn = Some((self.table.version, Look::Plain));
        Ok(())
    }

    async fn post(&mut self, ping: Option<UserId>) -> Result<(), Unreachable> {
        let post = self.say(&self.picture(Look::Plain), ping).await?;
        self.set_message(post, Look::Plain);
        Ok(())
    }

    async fn say(&self, message: &Message, ping: Option<UserId>) -> Result<SentMessage, HttpError> {
        let channel = self.channel();
        let token = self.state.board.as_ref().and_then(|board| board.token(channel.now));
        channel.post(token, message, ping).await
    }

    /// Saves which messages the table has, lets the next task draw, and clears away the old ones.
    async fn finish(mut self) {
        let (bot, channel, table) = (self.bot, self.channel(), Arc::clone(&self.table));
        let reminder = self.state.reminder.take_if(|reminder| !table.game.is_late(reminder.0));
        let posts = self.state.posts();
        if table.game.follows_chat() && bot.follow_chat {
            bot.chatter.follow(channel.id, posts.board.filter(|_| table.is_live()));
        }
        if posts != table.posts {
            let note = |table: &Table, _: Now| Ok(Table { posts, ..table.clone() });
            match bot.tables.change(channel.id, Target::Table(table.id), note).await {
                Ok(noted) => drop(self.watch.newest(&noted.table)),
                Err(Failure::Refused(_)) => {}
                Err(Failure::Store(error)) => {
                    tracing::warn!(%error, "a board's message id was not saved")
                }
            }
        }

        let Self { state, superseded, .. } = self;
        drop(state);
        for mut board in superseded {
            if channel.delete(&mut board).await.is_err() {
                log_failure(channel.edit(&mut board, &view::superseded(table.language)).await);
            }
        }
        if let Some(mut reminder) = reminder {
            log_failure(channel.delete(&mut reminder.1).await);
        }
    }
}
