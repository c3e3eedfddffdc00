//! What is known of a table's messages. One task at a time draws, and always the newest state.

use std::sync::{Arc, Mutex, PoisonError};

use dashmap::DashMap;

use crate::discord::http::messages::SentMessage;
use crate::ids::{TableId, UserId, Version};
use crate::table::{Posts, Table};
use crate::view::Look;

#[derive(Default)]
pub struct Boards(DashMap<TableId, Arc<BoardCell>>);

#[derive(Default)]
struct BoardCell {
    newest: Mutex<Option<Arc<Table>>>,
    state: tokio::sync::Mutex<BoardState>,
}

#[derive(Default)]
pub struct BoardState {
    pub board: Option<SentMessage>,
    pub reminder: Option<Box<(UserId, SentMessage)>>,
    /// What the board shows, as far as is known.
    pub drawn: Option<(Version, Look)>,
    /// Set once a server's AutoMod has blocked the board, which only a name can make it do.
    pub nameless: bool,
    informed: bool,
}

/// Keeps a screen alive. The last one to go drops it, unless its game is live in a channel.
pub struct BoardHandle<'a> {
    screen: Arc<BoardCell>,
    /// After `screen`, so that it is dropped after it.
    _eviction: Eviction<'a>,
}

struct Eviction<'a>(&'a Boards, TableId);

impl Boards {
    pub fn watch(&self, id: TableId) -> BoardHandle<'_> {
        let screen = Arc::clone(&self.0.entry(id).or_default());
        BoardHandle { screen, _eviction: Eviction(self, id) }
    }

    /// Watches the table, and makes this the state to draw unless a newer one is known.
    pub fn offer(&self, table: &Arc<Table>) -> BoardHandle<'_> {
        let watch = self.watch(table.id);
        watch.newest(table);
        watch
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl BoardHandle<'_> {
    /// The newest state known, this one included.
    pub fn newest(&self, table: &Arc<Table>) -> Arc<Table> {
        let mut newest = self.screen.newest.lock().unwrap_or_else(PoisonError::into_inner);
        newest.take_if(|known| known.version < table.version);
        Arc::clone(newest.get_or_insert_with(|| Arc::clone(table)))
    }

    /// Waits for the turn to draw.
    pub async fn state(&self, table: &Table) -> tokio::sync::MutexGuard<'_, BoardState> {
        let mut state = self.screen.state.lock().await;
        // After a restart, the saved ids are all there is to go on.
        if !std::mem::replace(&mut state.informed, true) {
            state.board = table.posts.board.map(SentMessage::by_id);
            state.reminder =
                table.posts.reminder.map(|(to, id)| Box::new((to, SentMessage::by_id(id))));
        }
        state
    }
}

impl Drop for Eviction<'_> {
    fn drop(&mut self) {
        let Self(Boards(boards), id) = self;
        // The count is read under the map's lock, so nobody can be taking a watch meanwhile.
        boards.remove_if(id, |_, screen| {
            let newest = || screen.newest.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::strong_count(screen) == 1
                && !newest().as_ref().is_some_and(|table| table.is_in_channel())
        });
    }
}

impl BoardState {
    pub fn posts(&self) -> Posts {
        Posts {
            board: self.board.as_ref().map(|board| board.id),
            reminder: self.reminder.as_deref().map(|(to, post)| (*to, post.id)),
        }
    }
}
