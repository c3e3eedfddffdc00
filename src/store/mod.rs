//! All the SQL. One set serves SQLite and PostgreSQL, through sqlx's `Any` driver.

mod copy;
mod daily_gardens;
mod database;
mod error;
mod game_tables;
mod records;
mod sql;
mod writer;

use std::time::Duration;

use sqlx::AnyPool;

pub use copy::copy;
pub use database::{Database, OpenError};
pub use error::StoreError;
pub use writer::{Batch, Change};

use crate::ids::{GuildId, UserId};
use error::with_timeout;
use writer::Writer;

/// Rows deleted by one statement, few enough that moves are not held up.
const SWEEP: u64 = 500;

pub struct Store {
    pool: AnyPool,
    writer: Writer,
    /// Held for as long as the store is open.
    claim: Option<std::fs::File>,
}

impl Store {
    /// Creates the database if it is missing, and brings it up to date.
    pub async fn open(database: &Database) -> Result<Self, OpenError> {
        let claim = database.claim()?;
        database.migrate().await?;
        Ok(Self { pool: database.pool()?, writer: Writer::start(database.clone()), claim })
    }

    /// Whether other processes may be writing to it too.
    pub fn is_shared(&self) -> bool {
        self.claim.is_none()
    }

    /// Lets SQLite fold its log back into the one file.
    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.close().await;
    }

    /// Writes all of it or none.
    pub async fn save(&self, batch: Batch) -> Result<(), StoreError> {
        self.writer.write(batch).await
    }

    /// Fails if the database cannot be read, or the last write failed and one still would.
    pub async fn check(&self) -> Result<(), StoreError> {
        let query = sqlx::query("SELECT day FROM daily_gardens LIMIT 1");
        with_timeout(query.fetch_optional(&self.pool)).await?;
        self.writer.check().await
    }

    /// Returns if the writer's task dies.
    pub async fn stopped(&self) {
        self.writer.stopped().await;
    }

    /// Deletes the person's records, and any unreadable game that names them.
    pub async fn erase_person(&self, person: UserId) -> Result<(), StoreError> {
        self.delete_records_of(person).await?;
        self.delete_unreadable_naming(person).await?;
        self.truncate_wal().await
    }

    /// Deletes the server's games and records.
    pub async fn erase_guild(&self, guild: GuildId) -> Result<(), StoreError> {
        self.delete_tables_in(guild).await?;
        self.delete_records_in(guild).await?;
        self.truncate_wal().await
    }

    /// SQLite's log would go on holding what was erased, until it happened to be written over.
    async fn truncate_wal(&self) -> Result<(), StoreError> {
        if !self.is_shared() {
            with_timeout(sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.pool))
                .await?;
        }
        Ok(())
    }

    /// Repeats a `DELETE` that takes a key and a limit, until it has no more to delete.
    async fn sweep(&self, sql: &'static str, key: i64) -> Result<(), StoreError> {
        let sweep = || sqlx::query(sql).bind(key).bind(SWEEP as i64);
        while with_timeout(sweep().execute(&self.pool)).await?.rows_affected() >= SWEEP {
            // SQLite's waiting writers poll for the lock, so they need a gap to find it free.
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
        Ok(())
    }
}
