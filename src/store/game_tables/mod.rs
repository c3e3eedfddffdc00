//! `game_tables`: a row for each table, with its game as JSON.

mod row;
mod write;

use sqlx::Row;
use sqlx::any::AnyRow;

pub use row::TableRow;
pub(super) use row::status;
pub use write::{MOST_AT_ONCE, Statement, update, write_one};

use super::Store;
use super::error::{StoreError, with_timeout};
use super::sql::{Id, Query};
use crate::ids::{ChannelId, GuildId, Place, TableId, UserId};
use crate::table::Table;
use crate::time::{Day, Timestamp};
use row::Status;

macro_rules! select_tables {
    ($($condition:expr),+) => {
        concat!("SELECT id, version, format, state FROM game_tables WHERE ", $($condition),+)
    };
}

/// A channel with live games.
pub struct LiveChannel {
    pub place: Place,
    pub due: Timestamp,
    pub games: u32,
}

impl Store {
    pub async fn live_in(&self, channel: ChannelId) -> Result<Vec<Table>, StoreError> {
        let query = sqlx::query(select_tables!(status!(Live), " AND channel = $1"));
        self.read(query.bind(channel.sql())).await
    }

    pub async fn table(&self, id: TableId) -> Result<Option<Table>, StoreError> {
        let query = sqlx::query(select_tables!(status!(not SetAside), " AND id = $1"));
        Ok(self.read(query.bind(id.sql())).await?.pop())
    }

    pub async fn daily_run(&self, player: UserId, day: Day) -> Result<Option<Table>, StoreError> {
        let query =
            sqlx::query(select_tables!(status!(Kept), " AND day > 0 AND owner = $1 AND day = $2"));
        Ok(self.read(query.bind(player.sql()).bind(i64::from(day.0))).await?.pop())
    }

    /// Every table that may name the person. It scans, so that no move pays to keep an index of seats.
    pub async fn tables_naming(&self, person: UserId) -> Result<Vec<Table>, StoreError> {
        let query = sqlx::query(select_tables!(status!(not SetAside), " AND state LIKE $1"));
        self.read(query.bind(format!("%{person}%"))).await
    }

    /// Every daily that may be listed in the server.
    pub async fn dailies_naming(&self, guild: GuildId) -> Result<Vec<Table>, StoreError> {
        let query = sqlx::query(select_tables!(status!(Kept), " AND day > 0 AND state LIKE $1"));
        self.read(query.bind(format!("%{guild}%"))).await
    }

    pub async fn live_channels_of(&self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        let sql = concat!(
            "SELECT DISTINCT channel FROM game_tables WHERE guild = $1 AND ",
            status!(Live)
        );
        let query = sqlx::query_scalar(sql).bind(guild.sql());
        let channels: Vec<i64> = with_timeout(query.fetch_all(&self.pool)).await?;
        Ok(channels.into_iter().map(ChannelId::from_sql).collect())
    }

    /// The next page of channels with live games, in order of id.
    pub async fn live_channels(&self, after: ChannelId) -> Result<Vec<LiveChannel>, StoreError> {
        let query = sqlx::query_as(concat!(
            "SELECT channel, MAX(guild), MIN(due_at), COUNT(*) FROM game_tables WHERE ",
            status!(Live),
            " AND channel > $1 GROUP BY channel ORDER BY channel LIMIT 2000",
        ));
        let rows: Vec<(i64, i64, i64, i64)> =
            with_timeout(query.bind(after.sql()).fetch_all(&self.pool)).await?;
        let live_channel = |(channel, guild, due, games)| LiveChannel {
            place: Place { guild: Id::from_sql(guild), channel: Id::from_sql(channel) },
            due: Timestamp(due),
            games: games as u32,
        };
        Ok(rows.into_iter().map(live_channel).collect())
    }

    /// Deletes the ended games and dailies whose time is up.
    pub async fn delete_expired(&self, now: Timestamp) -> Result<(), StoreError> {
        let sql = concat!(
            "DELETE FROM game_tables WHERE id IN (SELECT id FROM game_tables WHERE ",
            status!(Kept),
            " AND due_at <= $1 LIMIT $2)",
        );
        self.sweep(sql, now.0).await
    }

    pub(super) async fn delete_unreadable_naming(&self, person: UserId) -> Result<(), StoreError> {
        let sql = concat!("DELETE FROM game_tables WHERE state LIKE $1 AND ", status!(SetAside));
        with_timeout(sqlx::query(sql).bind(format!("%{person}%")).execute(&self.pool)).await?;
        Ok(())
    }

    pub(super) async fn delete_tables_in(&self, guild: GuildId) -> Result<(), StoreError> {
        let sql = "DELETE FROM game_tables WHERE id IN
                   (SELECT id FROM game_tables WHERE guild = $1 LIMIT $2)";
        self.sweep(sql, guild.sql()).await
    }

    async fn read(&self, query: Query<'_>) -> Result<Vec<Table>, StoreError> {
        let mut tables = Vec::new();
        for row in with_timeout(query.fetch_all(&self.pool)).await? {
            match row::read(&row) {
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
        let query = sqlx::query("UPDATE game_tables SET status = $2 WHERE id = $1");
        let query = query.bind(id).bind(Status::SetAside as i64);
        with_timeout(query.execute(&self.pool)).await?;
        Ok(())
    }
}
