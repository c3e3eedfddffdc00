//! All the SQL. One set serves SQLite and PostgreSQL, through sqlx's `Any` driver.

mod copy;
mod database;
mod records;
mod rows;
mod writer;

use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyPool, Row};

pub use copy::copy;
pub use database::{Database, OpenError};
pub use writer::{Batch, Change};

use crate::ids::{ChannelId, GuildId, Place, TableId, UserId};
use crate::lapin::dealer::Puzzle;
use crate::table::Table;
use crate::time::{Day, Timestamp};
use rows::{Id, select_tables};
use writer::Writer;

/// No query may keep a player waiting for ever on a server that has gone silent.
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);

/// Rows deleted by one statement, few enough that moves are not held up.
const SWEEP: u64 = 500;

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    /// Someone else saved first, so nothing was written.
    #[error("the game was changed by another process")]
    Conflict,
    /// A write may or may not have happened.
    #[error("{0}")]
    Failed(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

async fn with_timeout<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    match tokio::time::timeout(QUERY_TIMEOUT, query).await {
        Ok(result) => Ok(result?),
        Err(_) => Err(StoreError::Failed("the database did not answer".into())),
    }
}

pub struct Store {
    pool: AnyPool,
    writer: Writer,
    /// Held for as long as the store is open.
    claim: Option<std::fs::File>,
}

/// A channel with live games.
pub struct LiveChannel {
    pub place: Place,
    pub due: Timestamp,
    pub games: u32,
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

    pub async fn live_in(&self, channel: ChannelId) -> Result<Vec<Table>, StoreError> {
        let query = sqlx::query(select_tables!("status = 1 AND channel = $1"));
        self.read(query.bind(channel.sql())).await
    }

    pub async fn table(&self, id: TableId) -> Result<Option<Table>, StoreError> {
        let query = sqlx::query(select_tables!("status < 2 AND id = $1"));
        Ok(self.read(query.bind(id.sql())).await?.pop())
    }

    pub async fn daily_run(&self, player: UserId, day: Day) -> Result<Option<Table>, StoreError> {
        let query =
            sqlx::query(select_tables!("day > 0 AND status = 0 AND owner = $1 AND day = $2"));
        Ok(self.read(query.bind(player.sql()).bind(i64::from(day.0))).await?.pop())
    }

    /// Every table that may name the person. It scans, so that no move pays to keep an index of seats.
    pub async fn tables_naming(&self, person: UserId) -> Result<Vec<Table>, StoreError> {
        let query = sqlx::query(select_tables!("status < 2 AND state LIKE $1"));
        self.read(query.bind(format!("%{person}%"))).await
    }

    /// Every daily that may be listed in the server.
    pub async fn dailies_naming(&self, guild: GuildId) -> Result<Vec<Table>, StoreError> {
        let query = sqlx::query(select_tables!("day > 0 AND status = 0 AND state LIKE $1"));
        self.read(query.bind(format!("%{guild}%"))).await
    }

    pub async fn live_channels_of(&self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        let sql = "SELECT DISTINCT channel FROM game_tables WHERE guild = $1 AND status = 1";
        let query = sqlx::query_scalar(sql).bind(guild.sql());
        let channels: Vec<i64> = with_timeout(query.fetch_all(&self.pool)).await?;
        Ok(channels.into_iter().map(ChannelId::from_sql).collect())
    }

    /// The next page of channels with live games, in order of id.
    pub async fn live_channels(&self, after: ChannelId) -> Result<Vec<LiveChannel>, StoreError> {
        let query = sqlx::query_as(
            "SELECT channel, MAX(guild), MIN(due_at), COUNT(*) FROM game_tables
             WHERE status = 1 AND channel > $1 GROUP BY channel ORDER BY channel LIMIT 2000",
        );
        let rows: Vec<(i64, i64, i64, i64)> =
            with_timeout(query.bind(after.sql()).fetch_all(&self.pool)).await?;
        let live_channel = |(channel, guild, due, games)| LiveChannel {
            place: Place { guild: Id::from_sql(guild), channel: Id::from_sql(channel) },
            due: Timestamp(due),
            games: games as u32,
        };
        Ok(rows.into_iter().map(live_channel).collect())
    }

    pub async fn daily_garden(&self, day: Day) -> Result<Option<Puzzle>, StoreError> {
        let query = sqlx::query_scalar("SELECT puzzle FROM daily_gardens WHERE day = $1");
        let saved: Option<String> =
            with_timeout(query.bind(i64::from(day.0)).fetch_optional(&self.pool)).await?;
        Ok(saved.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// Stores the day's garden unless it has one, and returns the one that stands.
    pub async fn settle_daily_garden(
        &self,
        day: Day,
        puzzle: Puzzle,
    ) -> Result<Puzzle, StoreError> {
        let query = sqlx::query("INSERT INTO daily_gardens VALUES ($1, $2) ON CONFLICT DO NOTHING");
        let query = query.bind(i64::from(day.0)).bind(serde_json::to_string(&puzzle)?);
        with_timeout(query.execute(&self.pool)).await?;
        Ok(self.daily_garden(day).await?.unwrap_or(puzzle))
    }

    /// Deletes the ended games and dailies whose time is up.
    pub async fn delete_expired(&self, now: Timestamp) -> Result<(), StoreError> {
        let sql = "DELETE FROM game_tables WHERE id IN
                   (SELECT id FROM game_tables WHERE status = 0 AND due_at <= $1 LIMIT $2)";
        self.sweep(sql, now.0).await
    }

    /// Deletes the person's records, and any unreadable game that names them.
    pub async fn erase_person(&self, person: UserId) -> Result<(), StoreError> {
        let records = sqlx::query("DELETE FROM records WHERE player = $1").bind(person.sql());
        with_timeout(records.execute(&self.pool)).await?;
        let unreadable = sqlx::query("DELETE FROM game_tables WHERE status = 2 AND state LIKE $1");
        with_timeout(unreadable.bind(format!("%{person}%")).execute(&self.pool)).await?;
        self.truncate_wal().await
    }

    /// Deletes the server's games and records.
    pub async fn erase_guild(&self, guild: GuildId) -> Result<(), StoreError> {
        let games = "DELETE FROM game_tables WHERE id IN
                     (SELECT id FROM game_tables WHERE guild = $1 LIMIT $2)";
        self.sweep(games, guild.sql()).await?;
        let records = "DELETE FROM records WHERE guild = $1 AND player IN
                       (SELECT player FROM records WHERE guild = $1 LIMIT $2)";
        self.sweep(records, guild.sql()).await?;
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

    async fn sweep(&self, sql: &'static str, key: i64) -> Result<(), StoreError> {
        let sweep = || sqlx::query(sql).bind(key).bind(SWEEP as i64);
        while with_timeout(sweep().execute(&self.pool)).await?.rows_affected() >= SWEEP {
            // SQLite's waiting writers poll for the lock, so they need a gap to find it free.
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
        Ok(())
    }

    async fn read(&self, query: rows::Query<'_>) -> Result<Vec<Table>, StoreError> {
        let mut tables = Vec::new();
        for row in with_timeout(query.fetch_all(&self.pool)).await? {
            match rows::table(&row) {
                Ok(table) => tables.push(table),
                Err(reason) => self.set_aside(&row, &reason).await?,
            }
        }
        Ok(tables)
    }

    /// Frees an unreadable game's channel, and keeps its row for the operator.
    async fn set_aside(&self, row: &AnyRow, reason: &str) -> Result<(), StoreError> {
        let id: i64 = row.try_get("id")?;
        tracing::error!(game = id, reason, "a saved game cannot be read, and is set aside");
        let query = sqlx::query("UPDATE game_tables SET status = 2 WHERE id = $1").bind(id);
        with_timeout(query.execute(&self.pool)).await?;
        Ok(())
    }
}
