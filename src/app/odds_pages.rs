//! Building the pages of exact odds that LCR's boards show. There are ten, and each is built once after a start.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};

use super::App;
use crate::table::Table;

/// A board waits this long for its odds, and is then drawn without them.
const PAGE_TIMEOUT: Duration = Duration::from_millis(900);

/// The job that builds a page, which any number of boards can wait for.
pub type PageJob = Shared<BoxFuture<'static, ()>>;

impl App {
    /// Starts building the odds that the table's boards will need. Only a board that would lack them waits.
    pub(super) async fn prepare_odds(&self, table: &Table) {
        let Some(page) = table.game.odds_page().filter(|&page| !self.odds.has(page)) else {
            return;
        };
        let start = || {
            let book = Arc::clone(&self.odds);
            self.tasks.spawn_blocking(move || _ = book.build(page)).map(drop).boxed().shared()
        };
        let building = self.odds_pages.entry(page).or_insert_with(start).clone();
        if table.game.shows_odds() {
            let _ = tokio::time::timeout(PAGE_TIMEOUT, building).await;
        }
    }
}
