//! What is known of a table's messages. One task at a time draws, and always the newest state.

use std::sync::{Arc, Mutex, PoisonError};

use dashmap::DashMap;

use crate::discord::http::post::Post;
use crate::ids::{TableId, UserId, Version};
use crate::table::{Posts, Table};
use crate::view::Look;

#[derive(Default)]
pub struct Screens(DashMap<TableId, Arc<Screen>>);

#[derive(Default)]
struct Screen {
    newest: Mutex<Option<Arc<Table>>>,
    canvas: tokio::sync::Mutex<Canvas>,
}

#[derive(Default)]
pub struct Canvas {
    pub board: Option<Post>,
    pub reminder: Option<Box<(UserId, Post)>>,
    /// What the board shows, as far as is known.
    pub drawn: Option<(Version, Look)>,
    /// Set once a server's AutoMod has blocked the board, which only a name can make it do.
    pub nameless: bool,
    informed: bool,
}

/// Keeps a screen alive. The last one to go drops it, unless its game is live in a channel.
pub struct Watch<'a> {
    screen: Arc<Screen>,
    /// After `screen`, so that it is dropped after it.
    _lease: Lease<'a>,
}

struct Lease<'a>(&'a Screens, TableId);

impl Screens {
    pub fn watch(&self, id: TableId) -> Watch<'_> {
        let screen = Arc::clone(&self.0.entry(id).or_default());
        Watch { screen, _lease: Lease(self, id) }
    }

    /// Watches the table, and makes this the state to draw unless a newer one is known.
    pub fn offer(&self, table: &Arc<Table>) -> Watch<'_> {
        let watch = self.watch(table.id);
        watch.newest(table);
        watch
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Watch<'_> {
    /// The newest state known, this one included.
    pub fn newest(&self, table: &Arc<Table>) -> Arc<Table> {
        let mut newest = self.screen.newest.lock().unwrap_or_else(PoisonError::into_inner);
        newest.take_if(|known| known.version < table.version);
        Arc::clone(newest.get_or_insert_with(|| Arc::clone(table)))
    }

    /// Waits for the turn to draw.
    pub async fn canvas(&self, table: &Table) -> tokio::sync::MutexGuard<'_, Canvas> {
        let mut canvas = self.screen.canvas.lock().await;
        // After a restart, the saved ids are all there is to go on.
        if !std::mem::replace(&mut canvas.informed, true) {
            canvas.board = table.posts.board.map(Post::by_id);
            canvas.reminder = table.posts.reminder.map(|(to, id)| Box::new((to, Post::by_id(id))));
        }
        canvas
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let Self(Screens(screens), id) = self;
        // The count is read under the map's lock, so nobody can be taking a watch meanwhile.
        screens.remove_if(id, |_, screen| {
            let newest = || screen.newest.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::strong_count(screen) == 1
                && !newest().as_ref().is_some_and(|table| table.is_in_channel())
        });
    }
}

impl Canvas {
    pub fn posts(&self) -> Posts {
        Posts {
            board: self.board.as_ref().map(|board| board.id),
            reminder: self.reminder.as_deref().map(|(to, post)| (*to, post.id)),
        }
    }
}
