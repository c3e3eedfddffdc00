//! `reminders`: who has asked for a ping with a server's daily post.

use super::game_tables::status;
use super::sql::Id;
use super::{Store, StoreError};
use crate::ids::{GuildId, UserId};
use crate::table::server::{MOST_REMINDERS, MOST_UNANSWERED_PINGS};
use crate::time::Day;

/// Counts a ping for each of a server's reminders that has had none that day, unless its player has opened the daily.
pub const CLAIM_PINGS: &str = concat!(
    "UPDATE reminders SET pinged_day = $2, unanswered = unanswered + 1
     WHERE guild = $1 AND COALESCE(pinged_day, 0) < $2
       AND NOT EXISTS (SELECT 1 FROM daily_plays WHERE daily_plays.player = reminders.player AND day = $2)
       AND NOT EXISTS (SELECT 1 FROM game_tables WHERE day > 0 AND owner = reminders.player AND day = $2 AND ",
    status!(Kept),
    ") RETURNING player"
);

impl Store {
    /// Turns a reminder on. Returns false if the server already has as many as it may.
    pub async fn add_reminder(&self, guild: GuildId, player: UserId) -> Result<bool, StoreError> {
        let query = sqlx::query(
            "INSERT INTO reminders (guild, player, unanswered) SELECT $1, $2, 0
             WHERE (SELECT COUNT(*) FROM reminders WHERE guild = $1 AND player <> $2) < $3
             ON CONFLICT (guild, player) DO UPDATE SET unanswered = 0",
        );
        let query = query.bind(guild.sql()).bind(player.sql()).bind(i64::from(MOST_REMINDERS));
        Ok(self.execute(query).await? > 0)
    }

    /// Turns a reminder off. Returns false if it was not on.
    pub async fn remove_reminder(
        &self,
        guild: GuildId,
        player: UserId,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query("DELETE FROM reminders WHERE guild = $1 AND player = $2");
        Ok(self.execute(query.bind(guild.sql()).bind(player.sql())).await? > 0)
    }

    /// Gives the members to ping that day, and records their pings, so that no later call gives them again. A
    /// reminder that has gone unanswered too often is turned off instead.
    pub async fn claim_pings(&self, guild: GuildId, day: Day) -> Result<Vec<UserId>, StoreError> {
        let lapsed = sqlx::query(
            "DELETE FROM reminders WHERE guild = $1 AND pinged_day < $2 AND unanswered >= $3",
        );
        self.execute(
            lapsed.bind(guild.sql()).bind(day.sql()).bind(i64::from(MOST_UNANSWERED_PINGS)),
        )
        .await?;
        let claim = sqlx::query_scalar(CLAIM_PINGS).bind(guild.sql()).bind(day.sql());
        Ok(self
            .write(claim.fetch_all(&self.pool))
            .await?
            .into_iter()
            .map(UserId::from_sql)
            .collect())
    }

    /// Takes the day's pings as sent in every server whose post is due by that hour.
    pub async fn skip_pings(&self, day: Day, hour: u8) -> Result<(), StoreError> {
        let query = sqlx::query(
            "UPDATE reminders SET pinged_day = $1 WHERE guild IN (SELECT guild FROM servers WHERE hour <= $2)",
        );
        self.execute(query.bind(day.sql()).bind(i64::from(hour))).await.map(drop)
    }

    pub async fn answer_pings(&self, guild: GuildId, player: UserId) -> Result<(), StoreError> {
        let query = sqlx::query(
            "UPDATE reminders SET unanswered = 0 WHERE guild = $1 AND player = $2 AND unanswered > 0",
        );
        self.execute(query.bind(guild.sql()).bind(player.sql())).await.map(drop)
    }

    pub(super) async fn delete_reminders_of(&self, player: UserId) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM reminders WHERE player = $1").bind(player.sql());
        self.execute(query).await.map(drop)
    }

    pub(super) async fn delete_reminders_in(&self, guild: GuildId) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM reminders WHERE guild = $1").bind(guild.sql());
        self.execute(query).await.map(drop)
    }
}
