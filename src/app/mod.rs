//! The use cases: what a player or the clock can ask for. A command and a button call the same one.
//!
//! Nothing here knows Discord, or sends anything.

mod caller;
mod cpu_pool;
pub mod daily;
pub mod daily_posts;
pub mod erasure;
pub mod lapin;
pub mod lcr;
mod limiter;
pub mod race;
pub mod records;
pub mod settings;
pub mod tables;

use std::sync::Arc;

use tokio::sync::{Mutex, Notify};
use tokio_util::task::TaskTracker;

pub use caller::{Caller, Pressed};

use crate::lcr::odds::OddsBook;
use crate::live::LiveTables;
use crate::shards::Shards;
use crate::store::Store;
use crate::time::Clock;
use cpu_pool::CpuPool;
use daily::{Daily, DailyGardens};
use daily_posts::DailyPosts;
use erasure::Erasure;
use lapin::Lapin;
use lcr::Lcr;
use limiter::Limiter;
use race::Races;
use records::Records;
use settings::{Defaults, Settings};
use tables::Tables;

/// Lends each group of use cases the parts that it needs, and no others.
pub struct App {
    live: Arc<LiveTables>,
    store: Arc<Store>,
    clock: Arc<Clock>,
    odds: Arc<OddsBook>,
    limiter: Limiter,
    cpu_pool: CpuPool,
    defaults: Defaults,
    shards: Shards,
    dealing_a_daily: Mutex<()>,
    post_wanted: Notify,
}

impl App {
    pub fn new(
        live: Arc<LiveTables>,
        store: Arc<Store>,
        clock: Arc<Clock>,
        odds: Arc<OddsBook>,
        defaults: Defaults,
        shards: Shards,
        tasks: TaskTracker,
    ) -> Self {
        let limiter = Limiter::new(defaults.costly_per_minute, Arc::clone(&clock));
        Self {
            live,
            store,
            clock,
            odds,
            limiter,
            cpu_pool: CpuPool::new(tasks),
            defaults,
            shards,
            dealing_a_daily: Mutex::default(),
            post_wanted: Notify::new(),
        }
    }

    pub fn tables(&self) -> Tables<'_> {
        Tables { live: &self.live, odds: &self.odds, cpu_pool: &self.cpu_pool }
    }

    pub fn lcr(&self) -> Lcr<'_> {
        Lcr {
            tables: self.tables(),
            store: &self.store,
            clock: &self.clock,
            odds: &self.odds,
            limiter: &self.limiter,
            cpu_pool: &self.cpu_pool,
            settings: self.settings(),
        }
    }

    pub fn lapin(&self) -> Lapin<'_> {
        Lapin {
            tables: self.tables(),
            store: &self.store,
            clock: &self.clock,
            odds: &self.odds,
            limiter: &self.limiter,
            cpu_pool: &self.cpu_pool,
            settings: self.settings(),
        }
    }

    pub fn daily(&self) -> Daily<'_> {
        Daily {
            tables: self.tables(),
            gardens: self.daily_gardens(),
            store: &self.store,
            clock: &self.clock,
            limiter: &self.limiter,
            settings: self.settings(),
        }
    }

    pub fn daily_posts(&self) -> DailyPosts<'_> {
        DailyPosts {
            gardens: self.daily_gardens(),
            store: &self.store,
            clock: &self.clock,
            defaults: &self.defaults,
            shards: self.shards,
            wanted: &self.post_wanted,
        }
    }

    pub fn races(&self) -> Races<'_> {
        Races {
            tables: self.tables(),
            live: &self.live,
            limiter: &self.limiter,
            cpu_pool: &self.cpu_pool,
            settings: self.settings(),
        }
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings {
            store: &self.store,
            clock: &self.clock,
            defaults: &self.defaults,
            post_wanted: &self.post_wanted,
        }
    }

    pub fn records(&self) -> Records<'_> {
        Records {
            store: &self.store,
            clock: &self.clock,
            limiter: &self.limiter,
            settings: self.settings(),
        }
    }

    pub fn erasure(&self) -> Erasure<'_> {
        Erasure {
            live: &self.live,
            store: &self.store,
            limiter: &self.limiter,
            shards: self.shards,
        }
    }

    fn daily_gardens(&self) -> DailyGardens<'_> {
        DailyGardens {
            store: &self.store,
            cpu_pool: &self.cpu_pool,
            dealing: &self.dealing_a_daily,
        }
    }

    /// Drops what has run out: users' allowances, old games and posts, and who played yesterday.
    pub async fn clean_up(&self) {
        self.limiter.sweep();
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
