//! The use cases: what a player or the clock can ask for. A command and a button call the same one.
//!
//! A use case returns all that is to be shown, as a [`Response`]. Nothing here knows Discord, or sends anything.

mod archive;
mod calendar;
mod caller;
mod daily;
mod daily_gardens;
pub mod daily_posts;
mod dealing;
mod describe;
pub mod draws;
mod duel;
mod erasure;
mod gardens;
pub mod lapin;
mod last_seen;
pub mod lcr;
mod lessons;
mod limiter;
mod odds_pages;
mod private_runs;
pub mod race;
mod records;
mod reminders;
mod removals;
mod response;
pub mod roster;
pub mod settings;
mod tables;
mod timers;
mod welcome;
pub mod work_queue;

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, Notify};
use tokio_util::task::TaskTracker;

pub use caller::{Caller, Pressed};
pub use response::{Board, Output, Placement, Response, RunBoard};

use crate::lcr::odds::{OddsBook, Page};
use crate::live::{Failure, LiveTables, Reachability};
use crate::store::Store;
use crate::time::Clock;
use calendar::Calendar;
use dealing::DealerLuck;
use last_seen::LastSeen;
use limiter::Limiter;
use odds_pages::PageJob;
use roster::Roster;
use settings::Defaults;
use work_queue::WorkQueue;

/// Two, so that one slow deal does not hold up every other server's.
const SLOW_JOBS_AT_ONCE: usize = 2;

/// Everything that the use cases need. Each file beside this one adds a group of use cases to it.
pub struct App {
    live: Arc<LiveTables>,
    reachability: Arc<Reachability>,
    store: Arc<Store>,
    clock: Arc<Clock>,
    odds: Arc<OddsBook>,
    calendar: Calendar,
    limiter: Limiter,
    last_seen: LastSeen,
    luck: DealerLuck,
    /// Gardens that take a few milliseconds at most, which must never wait behind slow work.
    quick_work: WorkQueue,
    /// Other gardens, codes to solve, and odds to estimate.
    slow_work: WorkQueue,
    leaderboards: WorkQueue,
    odds_pages: DashMap<Page, PageJob>,
    tasks: TaskTracker,
    defaults: Defaults,
    pub roster: Roster,
    /// Held while the list of servers is being reviewed, so that an older review cannot save over a newer one.
    reviewing_memberships: Mutex<()>,
    /// Held while a daily is dealt, so that a crowd at midnight deals one garden between them.
    dealing_a_daily: Mutex<()>,
    /// Held while a duel is opened, so that two at once cannot pass the limits between them.
    opening_a_duel: Mutex<()>,
    post_wanted: Notify,
}

impl App {
    pub fn new(
        live: Arc<LiveTables>,
        store: Arc<Store>,
        clock: Arc<Clock>,
        odds: Arc<OddsBook>,
        defaults: Defaults,
        roster: Roster,
        tasks: TaskTracker,
    ) -> Self {
        let limiter = Limiter::new(defaults.costly_per_minute, Arc::clone(&clock));
        Self {
            reachability: Arc::clone(&live.reachability),
            live,
            store,
            clock,
            odds,
            calendar: Calendar::default(),
            limiter,
            last_seen: LastSeen::default(),
            luck: DealerLuck::new(defaults.dealer_seed),
            quick_work: WorkQueue::new(1),
            slow_work: WorkQueue::new(SLOW_JOBS_AT_ONCE),
            leaderboards: WorkQueue::new(1),
            odds_pages: DashMap::new(),
            tasks,
            defaults,
            roster,
            reviewing_memberships: Mutex::default(),
            dealing_a_daily: Mutex::default(),
            opening_a_duel: Mutex::default(),
            post_wanted: Notify::new(),
        }
    }

    /// What must be done once, before the first interaction.
    pub async fn start_up(&self) -> Result<(), Failure> {
        self.redo_erasures().await?;
        self.skip_pings_if_restored().await?;
        Ok(self.open_the_calendar().await?)
    }

    /// Drops what has run out: users' allowances, old games and posts, and who played yesterday.
    pub async fn clean_up(&self) {
        self.limiter.sweep();
        if let Err(error) = self.keep_the_calendar().await {
            tracing::warn!(%error, "this minute does not count towards the day's uptime");
        }
        let deleting = async {
            self.store.delete_expired(self.clock.now()).await?;
            self.store.delete_old_posts(self.clock.today()).await?;
            self.store.delete_plays_before(self.clock.today()).await
        };
        if let Err(error) = deleting.await {
            tracing::warn!(%error, "old games will be cleared away later");
        }
        if let Err(error) = self.store.finish_scrubbing().await {
            tracing::warn!(%error, "erased data will be cleared from the files later");
        }
    }

    pub fn limited_users(&self) -> usize {
        self.limiter.count()
    }
}
