//! What is known of one table's messages.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::discord::http::SentMessage;
use crate::ids::{UserId, Version};
use crate::table::{Posts, Table};
use crate::view::Look;

#[derive(Default)]
pub struct BoardCell {
    newest: Mutex<Option<Arc<Table>>>,
    evicted: AtomicBool,
    state: tokio::sync::Mutex<BoardState>,
}

#[derive(Default)]
pub struct BoardState {
    pub board: Option<SentMessage>,
    /// Boxed, as few tables have one.
    pub reminder: Option<Box<Reminder>>,
    /// What the board shows, as far as is known.
    pub drawn: Option<(Version, Look)>,
    /// Set once a server's AutoMod has blocked the board, which only a name can make it do.
    pub nameless: bool,
    /// Of a post that may have landed unseen. Trying again with it cannot make a second board.
    pub nonce: Option<u64>,
    /// Whether the saved ids have been read in.
    loaded: bool,
}

/// The line that pinged a player who was slow to roll.
pub struct Reminder {
    pub player: UserId,
    pub message: SentMessage,
}

impl BoardCell {
    /// Gives the newest state known, this one included.
    pub fn offer(&self, table: &Arc<Table>) -> Arc<Table> {
        let mut newest = self.newest();
        newest.take_if(|known| known.version < table.version);
        Arc::clone(newest.get_or_insert_with(|| Arc::clone(table)))
    }

    pub async fn lock(&self, table: &Table) -> tokio::sync::MutexGuard<'_, BoardState> {
        let mut state = self.state.lock().await;
        // After a restart, the saved ids are all there is to go on.
        if !state.loaded {
            state.loaded = true;
            state.board = table.posts.board.map(SentMessage::by_id);
            state.reminder = table
                .posts
                .reminder
                .map(|(player, id)| Box::new(Reminder { player, message: SentMessage::by_id(id) }));
        }
        state
    }

    pub async fn idle(&self) {
        drop(self.state.lock().await);
    }

    pub fn evict(&self) {
        self.evicted.store(true, Ordering::Relaxed);
    }

    /// Whether its game is live in a channel, and so will be drawn again.
    pub fn is_wanted(&self) -> bool {
        !self.is_evicted() && self.newest().as_ref().is_some_and(|table| table.is_in_channel())
    }

    pub fn is_evicted(&self) -> bool {
        self.evicted.load(Ordering::Relaxed)
    }

    fn newest(&self) -> MutexGuard<'_, Option<Arc<Table>>> {
        self.newest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl BoardState {
    pub fn posts(&self) -> Posts {
        Posts {
            board: self.board.as_ref().map(|board| board.id),
            reminder: self.reminder.as_ref().map(|reminder| (reminder.player, reminder.message.id)),
        }
    }
}
