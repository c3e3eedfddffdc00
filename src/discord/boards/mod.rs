//! Keeps one message in step with each table. It reports what happened, and changes no game.
//!
//! One task at a time draws a table, and always its newest state, so draws never overtake each other.

mod answered;
mod chat;
mod guard;
mod state;
mod tidying;
mod unasked;

use std::sync::Arc;

use dashmap::DashMap;
use tokio_util::task::TaskTracker;

pub use answered::Spot;
pub use guard::{BoardGuard, Unreachable};

use super::http::{Http, Priority};
use crate::ids::{ChannelId, MessageId, TableId};
use crate::lcr::odds::OddsBook;
use crate::table::Table;
use crate::time::Clock;
use chat::ChatCounter;
use state::BoardCell;
use tidying::Tidier;

pub struct Boards {
    cells: DashMap<TableId, Arc<BoardCell>>,
    chat: ChatCounter,
    follow_chat: bool,
    tidier: Tidier,
    http: Arc<Http>,
    clock: Arc<Clock>,
    odds: Arc<OddsBook>,
}

/// Keeps what is known of a board. That goes with the last handle, unless its game is live in a channel.
pub struct BoardHandle<'a> {
    cell: Arc<BoardCell>,
    /// After `cell`, so that it is dropped after it.
    eviction: Eviction<'a>,
}

struct Eviction<'a> {
    boards: &'a Boards,
    table: TableId,
}

impl Boards {
    pub fn new(
        http: Arc<Http>,
        clock: Arc<Clock>,
        odds: Arc<OddsBook>,
        follow_chat: bool,
        tasks: TaskTracker,
    ) -> Self {
        let tidier = Tidier::new(Arc::clone(&http), Arc::clone(&clock), tasks);
        Self {
            cells: DashMap::new(),
            chat: ChatCounter::default(),
            follow_chat,
            tidier,
            http,
            clock,
            odds,
        }
    }

    pub fn hold(&self, table: TableId) -> BoardHandle<'_> {
        let cell = Arc::clone(&self.cells.entry(table).or_default());
        BoardHandle { cell, eviction: Eviction { boards: self, table } }
    }

    /// Drops what is held for a table whose board will not be drawn again.
    pub fn evict(&self, table: &Table) {
        self.chat.unfollow(table.place.channel, table.id);
        self.hold(table.id).cell.evict();
    }

    /// Deletes the board of a table that no longer exists.
    pub async fn take_down(&self, table: &Arc<Table>) {
        let handle = self.hold(table.id);
        self.evict(table);
        handle.lock(table, Priority::Background).await.delete();
    }

    pub fn count_chat(&self, channel: ChannelId, message: MessageId) {
        self.chat.heard(channel, message);
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }
}

impl BoardHandle<'_> {
    /// Waits for the turn to draw this state of the table, or a newer one.
    pub async fn lock(&self, table: &Arc<Table>, priority: Priority) -> BoardGuard<'_> {
        BoardGuard::lock(self.eviction.boards, &self.cell, table, priority).await
    }

    /// Waits for the draws that are under way.
    pub async fn idle(&self) {
        self.cell.idle().await;
    }
}

impl Drop for Eviction<'_> {
    fn drop(&mut self) {
        // The count is read under the map's lock, so nobody can be taking a handle meanwhile.
        self.boards
            .cells
            .remove_if(&self.table, |_, cell| Arc::strong_count(cell) == 1 && !cell.is_wanted());
    }
}
