//! The boards that a passing failure has left behind. Each is tried again until it clears, and its turn waits.

use std::sync::Arc;

use backon::Retryable;
use dashmap::DashSet;
use futures_util::future::BoxFuture;
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::{Presenter, Report};
use crate::discord::boards::Unreachable;
use crate::ids::{TableId, UserId};
use crate::live::Failure;
use crate::retry;
use crate::table::Table;
use crate::time::HOUR;

/// Few, so that redraws leave the rate limit's next slots to the timers and the players.
const AT_ONCE: usize = 8;

/// Past this many boards, one whose game has ended is left behind; a click on it still heals it.
/// Live games have their own limit.
const MOST_OWED: usize = 10_000;

/// What a draw with no interaction behind it may do.
#[derive(Clone, Copy, PartialEq)]
pub enum Draw {
    /// Edit the board where it stands, and post nothing.
    InPlace,
    /// Show what the timer did, and perhaps tell a player of a missed turn.
    Timer { remind: Option<UserId> },
    /// Ping a player at half time, and leave the board as it is.
    Ping(UserId),
    /// Show a player's move, in a new post if need be.
    Asked,
}

pub struct Redraws {
    owed: DashSet<TableId>,
    permits: Semaphore,
    /// Shutdown does not wait for these: a restart redraws every timed game.
    tasks: TaskTracker,
}

impl Default for Redraws {
    fn default() -> Self {
        Self { owed: DashSet::new(), permits: Semaphore::new(AT_ONCE), tasks: TaskTracker::new() }
    }
}

impl Redraws {
    pub fn is_owed(&self, table: TableId) -> bool {
        self.owed.contains(&table)
    }

    /// To be called while the board is locked, so that reports are noted in their order.
    pub fn note(
        &self,
        presenter: &Arc<Presenter>,
        table: &Arc<Table>,
        draw: Draw,
        report: &Report,
    ) {
        if !matches!(report, Err(Unreachable::ForNow(_))) {
            self.owed.remove(&table.id);
        } else if (table.is_live() || self.owed.len() < MOST_OWED) && self.owed.insert(table.id) {
            let span = tracing::error_span!(parent: None, "redraw", game = table.id.0);
            self.tasks
                .spawn(redraw(Arc::clone(presenter), Arc::clone(table), draw).instrument(span));
        }
    }
}

impl Presenter {
    /// How many boards are waiting to be drawn again.
    pub fn redraws_owed(&self) -> usize {
        self.redraws.owed.len()
    }
}

enum Setback {
    Discord(Unreachable),
    Database,
}

/// Boxed, since it leads back to [`Redraws::note`].
fn redraw(presenter: Arc<Presenter>, table: Arc<Table>, draw: Draw) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        // It keeps the board's token, which would go with an ended game.
        let _board = presenter.boards.hold(table.id);
        let began = Instant::now();
        let attempt = || async {
            let _permit = presenter.redraws.permits.acquire().await;
            if !presenter.redraws.is_owed(table.id) {
                return Ok(());
            }
            match presenter.app.tables().restart_turn(&table).await {
                Ok(newest) if newest.is_live() || began.elapsed() < HOUR => {
                    presenter.try_to_draw(&newest, draw).await.map_err(Setback::Discord)
                }
                Err(Failure::Store(error)) if error.may_pass() => Err(Setback::Database),
                Ok(_) | Err(_) => {
                    presenter.redraws.owed.remove(&table.id);
                    Ok(())
                }
            }
        };
        let stretch = |setback: &Setback, wait| match setback {
            Setback::Discord(Unreachable::ForNow(error)) => error.stretch(wait),
            _ => wait,
        };
        let _ = attempt.retry(retry::SPREAD).adjust(stretch).await;
    })
}
