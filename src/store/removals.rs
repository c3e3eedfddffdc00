//! `removals`: the servers that have removed the bot, until their data is deleted.

use super::sql::Id;
use super::{Store, StoreError};
use crate::ids::GuildId;
use crate::time::Timestamp;

impl Store {
    /// Every server of which something is stored.
    pub async fn known_guilds(&self) -> Result<Vec<GuildId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT guild FROM (SELECT DISTINCT guild FROM records) AS ranked WHERE guild <> 0
             UNION SELECT guild FROM game_tables WHERE guild <> 0
             UNION SELECT guild FROM servers",
        );
        let guilds: Vec<i64> = self.run(query.fetch_all(&self.long_reads)).await?;
        Ok(guilds.into_iter().map(GuildId::from_sql).collect())
    }

    pub async fn removals(&self) -> Result<Vec<(GuildId, Timestamp)>, StoreError> {
        let query = sqlx::query_as("SELECT guild, noticed_at FROM removals");
        let rows: Vec<(i64, i64)> = self.run(query.fetch_all(&self.pool)).await?;
        Ok(rows.into_iter().map(|(guild, at)| (GuildId::from_sql(guild), Timestamp(at))).collect())
    }

    pub async fn save_removal(&self, guild: GuildId, at: Timestamp) -> Result<(), StoreError> {
        let query = sqlx::query(
            "INSERT INTO removals VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET noticed_at = $2",
        );
        self.run(query.bind(guild.sql()).bind(at.0).execute(&self.pool)).await.map(drop)
    }

    pub async fn delete_removal(&self, guild: GuildId) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM removals WHERE guild = $1").bind(guild.sql());
        self.run(query.execute(&self.pool)).await.map(drop)
    }
}
