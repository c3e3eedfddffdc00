//! `game_tables`: a row for each table and each private run, with its game as JSON.

mod live_channels;
pub(super) mod mentions;
mod row;
mod runs;
mod write;

use sqlx::Row;
use sqlx::any::AnyRow;

pub(super) use row::status;
pub use row::{FORMAT, GameRow, Saved};
pub use runs::SavedRun;
pub use write::{Statement, write_row};

use super::Store;
use super::StoreError;
use super::sql::{Id, Query};
use crate::ids::{ChannelId, GuildId, TableId};
use crate::lapin::Garden;
use crate::table::{KEPT, Table};
use crate::time::Timestamp;
use row::{Owner, Status, is_a_run};

macro_rules! select_tables {
    ($($condition:expr),+) => {
        concat!("SELECT id, version, format, state FROM game_tables WHERE NOT ", is_a_run!(), " AND ", $($condition),+)
    };
}
use select_tables;

impl Store {
    pub async fn live_in(&self, channel: ChannelId) -> Result<Vec<Table>, StoreError> {
        let query = sqlx::query(select_tables!(status!(InChannel), " AND channel = $1"));
        self.read(query.bind(channel.sql())).await
    }

    pub async fn table(&self, id: TableId) -> Result<Option<Table>, StoreError> {
        let query = sqlx::query(select_tables!(status!(not SetAside), " AND id = $1"));
        Ok(self.read(query.bind(id.sql())).await?.pop())
    }

    /// Of the channel's own tables that have ended, the last to be played at.
    pub async fn last_ended_in(&self, channel: ChannelId) -> Result<Option<Table>, StoreError> {
        let query = sqlx::query(select_tables!(
            status!(Kept),
            " AND owner = $1 AND channel = $2 ORDER BY due_at DESC LIMIT 1"
        ));
        Ok(self.read(query.bind(Owner::Channel.sql()).bind(channel.sql())).await?.pop())
    }

    /// Whether a race or a duel is under way, in any server, on a garden with this one's layout.
    pub async fn is_being_raced(&self, garden: &Garden) -> Result<bool, StoreError> {
        let query = sqlx::query(concat!(
            "SELECT id FROM game_tables WHERE ",
            status!(InChannel),
            " AND layout = $1 LIMIT 1"
        ));
        Ok(self.run(query.bind(garden.layout()).fetch_optional(&self.pool)).await?.is_some())
    }

    pub async fn tables_to_redraw(&self) -> Result<Vec<Table>, StoreError> {
        self.read(sqlx::query(select_tables!(status!(not SetAside), " AND needs_redraw = 1"))).await
    }

    pub async fn live_channels_of(&self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        let sql = concat!(
            "SELECT DISTINCT channel FROM game_tables WHERE guild = $1 AND ",
            status!(InChannel)
        );
        let query = sqlx::query_scalar(sql).bind(guild.sql());
        let channels: Vec<i64> = self.run(query.fetch_all(&self.pool)).await?;
        Ok(channels.into_iter().map(ChannelId::from_sql).collect())
    }

    /// Deletes the ended games, the runs and the set-aside games whose time is up.
    pub async fn delete_expired(&self, now: Timestamp) -> Result<(), StoreError> {
        let sql = concat!(
            "DELETE FROM game_tables WHERE id IN (SELECT id FROM game_tables WHERE ",
            status!(Kept),
            " AND due_at <= $1 LIMIT $2)",
        );
        self.sweep(sql, now.0).await?;
        let begin_the_week = concat!(
            "UPDATE game_tables SET set_aside_at = $1 WHERE set_aside_at IS NULL AND ",
            status!(SetAside)
        );
        self.execute(sqlx::query(begin_the_week).bind(now.0)).await?;
        let delete =
            concat!("DELETE FROM game_tables WHERE set_aside_at <= $1 AND ", status!(SetAside));
        self.execute(sqlx::query(delete).bind((now - KEPT).0)).await.map(drop)
    }

    /// Deletes a server's tables. A daily that was begun there is its player's own, and stays so that it cannot be
    /// played again.
    pub(super) async fn delete_tables_in(&self, guild: GuildId) -> Result<(), StoreError> {
        let dailies = sqlx::query(concat!(
            "UPDATE game_tables SET guild = 0 WHERE guild = $1 AND day > 0 AND ",
            status!(Kept)
        ));
        self.execute(dailies.bind(guild.sql())).await?;
        let sql = "DELETE FROM game_tables WHERE id IN
                   (SELECT id FROM game_tables WHERE guild = $1 LIMIT $2)";
        self.sweep(sql, guild.sql()).await
    }

    pub(super) async fn version_and_state(
        &self,
        id: i64,
    ) -> Result<Option<(i64, String)>, StoreError> {
        let query = sqlx::query_as("SELECT version, state FROM game_tables WHERE id = $1");
        self.run(query.bind(id).fetch_optional(&self.pool)).await
    }

    async fn read(&self, query: Query<'_>) -> Result<Vec<Table>, StoreError> {
        let mut tables = Vec::new();
        for row in self.run(query.fetch_all(&self.pool)).await? {
            tables.extend(self.read_row::<Table>(&row).await?);
        }
        Ok(tables)
    }

    /// None for a game that cannot be read, which is set aside.
    async fn read_row<T: Saved>(&self, row: &AnyRow) -> Result<Option<T>, StoreError> {
        if row.try_get::<i64, _>("format").is_ok_and(|format| format != FORMAT) {
            return Err(StoreError::OtherFormat);
        }
        match T::read(row) {
            Ok(game) => Ok(Some(game)),
            Err(reason) => self.set_aside(row, &reason).await.and(Ok(None)),
        }
    }

    /// Frees an unreadable game's channel, and keeps its row for a week, for a bug report.
    async fn set_aside(&self, row: &AnyRow, reason: &str) -> Result<(), StoreError> {
        let id: i64 = row.try_get("id")?;
        tracing::error!(game = id, reason, "a saved game cannot be read, and is set aside");
        let query = sqlx::query("UPDATE game_tables SET status = $2 WHERE id = $1");
        let query = query.bind(id).bind(Status::SetAside as i64);
        self.execute(query).await?;
        Ok(())
    }
}
