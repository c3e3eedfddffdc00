//! Keeps one message in step with each table. The one way in is [`Boards::draw`].
//!
//! 1. A draw waits for the table's lock, and then asks for its newest state. So pictures never overtake
//!    each other, and a queue of moves is shown by one edit.
//! 2. `attempt.rs` sends the picture: as the answer to an interaction if there is one, else by an edit,
//!    else in a new post.
//! 3. The app is told how that went, while the lock is still held. Nothing here changes a game.
//! 4. After a failure that may pass, the board needs a redraw. It is drawn again until that clears, even
//!    across a restart, and its turn waits.

mod answer;
mod attempt;
mod catch_up;
mod chat;
mod messages;
mod tidying;

use std::sync::Arc;

use backon::Retryable;
use dashmap::{DashMap, DashSet};
use tokio::sync::{Mutex, Semaphore};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

pub use attempt::DrawError;

use super::http::Http;
use super::reply::Reply;
use crate::app::draws::{Delivery, DrawReport};
use crate::app::{App, Board};
use crate::ids::TableId;
use crate::live::Failure;
use crate::retry;
use crate::table::Table;
use crate::time::{Clock, HOUR};
use attempt::{Cause, DrawAttempt};
use chat::ChatCounter;
use messages::Messages;
use tidying::Tidier;

/// Few, so that redraws leave the rate limit's next slots to the timers and the players.
const REDRAWS_AT_ONCE: usize = 8;

/// Past this many boards to redraw, one whose game has ended is left behind; a click on it still heals it.
/// Live games have their own limit.
const MOST_REDRAWS: usize = 10_000;

pub struct Boards {
    /// An entry is kept while its table is live in a channel, being drawn, or waiting to be redrawn.
    messages: DashMap<TableId, Arc<Mutex<Option<Messages>>>>,
    to_redraw: DashSet<TableId>,
    redraws: Semaphore,
    pub chat: ChatCounter,
    tidier: Tidier,
    app: Arc<App>,
    http: Arc<Http>,
    clock: Arc<Clock>,
}

impl Boards {
    pub fn new(app: Arc<App>, http: Arc<Http>, clock: Arc<Clock>, tasks: TaskTracker) -> Self {
        Self {
            messages: DashMap::new(),
            to_redraw: DashSet::new(),
            redraws: Semaphore::new(REDRAWS_AT_ONCE),
            chat: ChatCounter::default(),
            tidier: Tidier::new(Arc::clone(&http), Arc::clone(&clock), tasks),
            app,
            http,
            clock,
        }
    }

    /// Shows a board, as the answer to `reply` if there is one. The board of a deleted table is taken down.
    pub async fn draw(
        self: &Arc<Self>,
        board: Board,
        reply: Option<&Reply>,
    ) -> Result<(), DrawError> {
        let cause = if reply.is_some() { Cause::Player } else { Cause::Bot };
        let (drawn, needs_a_first_redraw) = self.attempt(&board, reply, cause).await;
        if needs_a_first_redraw {
            self.spawn_redraw(board, cause);
        }
        drawn
    }

    /// Takes on a board that still needed a redraw when the bot last stopped.
    pub fn redraw_later(self: &Arc<Self>, board: Board) {
        if self.to_redraw.insert(board.table.id) {
            self.spawn_redraw(board, Cause::Bot);
        }
    }

    /// Waits for any draw that is under way, and says whether the board is then up to date.
    pub async fn is_shown(&self, table: TableId) -> bool {
        if let Some(lock) = self.messages.get(&table).map(|lock| Arc::clone(&lock)) {
            drop(lock.lock().await);
        }
        !self.to_redraw.contains(&table)
    }

    /// Drops what is held for tables whose channel is gone.
    pub fn evict(&self, tables: &[Arc<Table>]) {
        for table in tables {
            self.chat.unfollow(table.place.channel, table.id);
            self.to_redraw.remove(&table.id);
            self.messages.remove(&table.id);
        }
    }

    pub fn count(&self) -> usize {
        self.messages.len()
    }

    pub fn count_redraws(&self) -> usize {
        self.to_redraw.len()
    }

    /// Also says whether the board has only now come to need a redraw.
    async fn attempt(
        &self,
        board: &Board,
        reply: Option<&Reply>,
        cause: Cause,
    ) -> (Result<(), DrawError>, bool) {
        let began = Instant::now();
        let id = board.table.id;
        // Cloned out in its own statement: a DashMap guard held across an await can deadlock.
        let lock = Arc::clone(&self.messages.entry(id).or_default());
        let mut known = lock.lock_owned().await;
        let newest = self.app.newest(&board.table).await;
        let table = newest.as_ref().unwrap_or(&board.table);
        let messages = known.get_or_insert_with(|| Messages::with_ids(table.messages));
        let mut attempt = DrawAttempt { boards: self, messages, table, board, cause, reply };
        let drawn = match newest {
            Some(_) => attempt.send().await,
            None => attempt.take_down(),
        };

        let delivery = match &drawn {
            Ok(()) => Delivery::Shown,
            Err(DrawError::ForNow(_) | DrawError::Unsure(_)) => Delivery::Pending,
            Err(_) => Delivery::OutOfReach,
        };
        let needs_redraw = matches!(drawn, Err(DrawError::ForNow(_)))
            && (table.is_live() || self.to_redraw.len() < MOST_REDRAWS);
        let report =
            DrawReport { delivery, messages: messages.ids(needs_redraw), took: began.elapsed() };
        self.app.note_draw(board, table, report).await;

        let is_newly_so = needs_redraw && self.to_redraw.insert(id);
        if !needs_redraw {
            self.to_redraw.remove(&id);
        }
        let stays = newest.as_ref().is_some_and(|table| table.is_live());
        match messages.board().filter(|_| stays && table.game.follows_chat()) {
            Some(message) => self.chat.follow(table.place.channel, id, message),
            None => self.chat.unfollow(table.place.channel, id),
        }
        drop(known);
        if !stays && !needs_redraw {
            self.release(id);
        }
        if drawn == Err(DrawError::ChannelGone) {
            self.evict(&self.app.close_channel(table.place.channel).await);
        }
        (drawn, is_newly_so)
    }

    /// Redraws a board in the background. Shutdown does not wait, since which boards need that is saved.
    fn spawn_redraw(self: &Arc<Self>, board: Board, cause: Cause) {
        let span = tracing::error_span!(parent: None, "redraw", game = board.table.id.0);
        tokio::spawn(Arc::clone(self).redraw(board, cause).instrument(span));
    }

    async fn redraw(self: Arc<Self>, board: Board, cause: Cause) {
        let began = Instant::now();
        let id = board.table.id;
        // An attempt fails with Discord's error, or with None if the database failed.
        let attempt = || async {
            let _permit = self.redraws.acquire().await;
            if !self.to_redraw.contains(&id) {
                return Ok(());
            }
            match self.app.prepare_redraw(&board.table).await {
                Ok(table) if table.is_live() || began.elapsed() < HOUR => {
                    match self.attempt(&board, None, cause).await.0 {
                        Err(DrawError::ForNow(error)) => Err(Some(error)),
                        _ => Ok(()),
                    }
                }
                Err(Failure::Store(error)) if error.may_pass() => Err(None),
                Ok(_) | Err(_) => {
                    self.to_redraw.remove(&id);
                    self.release(id);
                    Ok(())
                }
            }
        };
        let retrying = attempt.retry(retry::SPREAD);
        let _ = retrying
            .adjust(|error, wait| error.as_ref().map_or(wait, |error| error.stretch(wait)))
            .await;
    }

    /// Drops a table's entry. If another draw holds the entry, that draw will drop it instead.
    fn release(&self, table: TableId) {
        self.messages.remove_if(&table, |_, lock| Arc::strong_count(lock) == 1);
    }
}
