//! Getting erased names out of SQLite's files.
//!
//! A deleted row is overwritten, but copies of it stay in the write-ahead log, and in the gaps that
//! are left when pages are rebalanced. Only rewriting the file clears those. That a rewrite is
//! due is kept in the file's header, so that it outlasts a restart.

use std::time::Instant;

use sqlx::{AnyConnection, Row};

use super::{Store, StoreError};

/// A file up to this size is rewritten at once, since no player would notice.
const SMALL_BYTES: i64 = 8 << 20;

/// Moves wait while the file is rewritten. After a slow rewrite, the next is put off for this many times as long
/// as that one took.
const REST: u32 = 1000;

impl Store {
    /// Rewrites the file if an erasure left that undone, and the rest since the last rewrite is over.
    pub async fn finish_scrubbing(&self) -> Result<(), StoreError> {
        if self.is_shared() {
            return Ok(());
        }
        self.writer.scrub().await
    }

    pub(super) async fn scrub_soon(&self) -> Result<(), StoreError> {
        if self.is_shared() {
            return Ok(());
        }
        self.execute(sqlx::query("PRAGMA user_version = 1")).await?;
        if let Err(error) = self.writer.scrub().await {
            tracing::warn!(%error, "erased data will be cleared from the files later");
        }
        Ok(())
    }
}

/// Clears erased data out of the files. The writer runs it, so that every write waits for it and none fails.
#[derive(Default)]
pub struct Scrubber {
    resting_until: Option<Instant>,
}

impl Scrubber {
    pub async fn run(&mut self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        if pragma(connection, "PRAGMA user_version").await? == 0 {
            return Ok(());
        }
        let bytes = pragma(connection, "PRAGMA page_count").await?
            * pragma(connection, "PRAGMA page_size").await?;
        let resting =
            bytes > SMALL_BYTES && self.resting_until.is_some_and(|until| until > Instant::now());
        if !empty_the_log(connection).await? || resting {
            return Ok(());
        }
        let began = Instant::now();
        sqlx::raw_sql("VACUUM").execute(&mut *connection).await?;
        self.resting_until = Some(Instant::now() + began.elapsed() * REST);
        if empty_the_log(connection).await? {
            sqlx::raw_sql("PRAGMA user_version = 0").execute(connection).await?;
        }
        Ok(())
    }
}

/// Empties the write-ahead log. Returns false if a reader holds the log, since waiting for the reader would make
/// every move wait too.
async fn empty_the_log(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let usual = pragma(connection, "PRAGMA busy_timeout").await?;
    pragma(connection, "PRAGMA busy_timeout = 50").await?;
    let busy = pragma(connection, "PRAGMA wal_checkpoint(TRUNCATE)").await?;
    sqlx::raw_sql(sqlx::AssertSqlSafe(format!("PRAGMA busy_timeout = {usual}")))
        .execute(connection)
        .await?;
    Ok(busy == 0)
}

async fn pragma(connection: &mut AnyConnection, sql: &'static str) -> sqlx::Result<i64> {
    let rows = sqlx::raw_sql(sql).fetch_all(connection).await?;
    rows.first().ok_or(sqlx::Error::RowNotFound)?.try_get(0)
}
