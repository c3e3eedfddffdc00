//! All the SQL. One set serves SQLite and PostgreSQL, through sqlx's `Any` driver.

mod backup;
mod batch;
mod bot_state;
mod copy;
mod daily_gardens;
mod daily_plays;
mod daily_posts;
mod database;
mod days_run;
mod erasures;
mod error;
mod game_tables;
mod inspect;
mod memberships;
pub mod records;
pub mod reminders;
mod scrub;
mod servers;
mod shard_locks;
mod sql;
mod upgrade;
mod uptime;
mod writer;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::AnyPool;

pub use backup::REPLACED;
pub use batch::{Batch, Change};
pub use copy::copy;
pub use daily_posts::{DailyPost, PostedDaily};
pub use database::{Database, OpenError};
pub use erasures::Erasure;
pub use error::StoreError;
pub use game_tables::SavedRun;
pub use memberships::{Membership, Removal};
pub use shard_locks::{LockError, ShardLocks};

use crate::ids::{GuildId, UserId};
use crate::metrics::Metrics;
use error::with_timeout;
use sql::Query;
use writer::Writer;

/// Rows deleted by one statement, few enough that moves are not held up.
const SWEEP: u64 = 500;

pub struct Store {
    database: Database,
    pool: AnyPool,
    /// A pool of its own for reads that grow with a server's history, so that no move waits behind one.
    long_reads: AnyPool,
    writer: Writer,
    /// The lock that keeps a second bot off a SQLite database, held for as long as the store is open.
    claim: Option<std::fs::File>,
    /// Set for good once any query has met a damaged page.
    damaged: AtomicBool,
    metrics: Arc<Metrics>,
}

impl Store {
    /// Creates the database if it is missing, and brings it up to date.
    pub async fn open(database: &Database, metrics: Arc<Metrics>) -> Result<Self, OpenError> {
        let claim = database.claim()?;
        let is_new = database.migrations_run().await?.is_none();
        database.migrate().await?;
        tracing::info!(
            "{database} {}",
            if is_new { "is new, and empty" } else { "exists already" }
        );
        Ok(Self {
            database: database.clone(),
            pool: database.pool(if claim.is_some() { 2 } else { 4 })?,
            long_reads: database.pool(1)?,
            writer: Writer::start(database.clone()),
            claim,
            damaged: false.into(),
            metrics,
        })
    }

    /// Whether other processes may be writing to the database too.
    pub fn is_shared(&self) -> bool {
        self.claim.is_none()
    }

    /// Lets SQLite fold its log back into the one file.
    pub async fn close(&self) {
        tokio::join!(self.pool.close(), self.long_reads.close());
        self.writer.close().await;
    }

    /// Fails if the database cannot be read, or if the last write failed and a write still would.
    pub async fn check(&self) -> Result<(), StoreError> {
        let query = sqlx::query("SELECT day FROM daily_gardens LIMIT 1");
        self.run(query.fetch_optional(&self.pool)).await?;
        self.writer.check().await
    }

    pub fn is_damaged(&self) -> bool {
        self.damaged.load(Ordering::Relaxed)
    }

    /// Returns if the writer's task dies.
    pub async fn stopped(&self) {
        self.writer.stopped().await;
    }

    /// Deletes the person's private runs and records, and what is left of them in the files.
    pub async fn erase_person(&self, person: UserId) -> Result<(), StoreError> {
        self.delete_runs_of(person).await?;
        self.delete_records_of(person).await?;
        self.delete_reminders_of(person).await?;
        self.scrub_soon().await
    }

    /// Deletes the server's games, records and settings.
    pub async fn erase_guild(&self, guild: GuildId) -> Result<(), StoreError> {
        self.delete_tables_in(guild).await?;
        self.delete_records_in(guild).await?;
        self.delete_reminders_in(guild).await?;
        self.delete_server(guild).await?;
        self.delete_membership(guild).await?;
        self.scrub_soon().await
    }

    /// Runs a write that is safe to repeat, and gives how many rows it changed.
    async fn execute(&self, query: Query<'_>) -> Result<u64, StoreError> {
        Ok(self.write(query.execute(&self.pool)).await?.rows_affected())
    }

    /// As [`Store::run`], for a query that writes.
    async fn write<T>(
        &self,
        query: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, StoreError> {
        let _writing = self.writer.lock.acquire().await;
        self.run(query).await
    }

    /// Runs a query that only reads.
    async fn run<T>(&self, query: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
        with_timeout(query)
            .await
            .map_err(StoreError::before_writing)
            .inspect_err(|error| self.note(error))
    }

    fn note(&self, error: &StoreError) {
        if matches!(error, StoreError::Damaged(_)) && !self.damaged.swap(true, Ordering::Relaxed) {
            tracing::error!(%error, "what cannot be read is set aside, and the other games go on");
        }
    }

    /// Repeats a `DELETE` that takes a key and a limit, until it has no more to delete.
    async fn sweep(&self, sql: &'static str, key: i64) -> Result<(), StoreError> {
        let sweep = || sqlx::query(sql).bind(key).bind(SWEEP as i64);
        while self.execute(sweep()).await? >= SWEEP {}
        Ok(())
    }
}
