//! `reminders`: who has asked for a ping in a server's daily post.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::game_tables::status;
use super::sql::{Id, id};
use super::{Store, StoreError};
use crate::ids::{GuildId, UserId};
use crate::table::server::{MOST_REMINDERS, MOST_UNANSWERED_PINGS, Reminder};
use crate::time::Day;

/// A server's reminders, each with whether its player has opened that day's daily.
pub const REMINDERS: &str = concat!(
    "SELECT player, pinged_day, unanswered,
       (SELECT COUNT(*) FROM game_tables WHERE ",
    status!(Kept),
    " AND day > 0 AND owner = reminders.player AND day = $2)
       + (SELECT COUNT(*) FROM daily_plays WHERE daily_plays.player = reminders.player AND day = $2) AS plays
     FROM reminders WHERE guild = $1 ORDER BY player"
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
        let query = query.bind(guild.sql()).bind(player.sql());
        Ok(self.execute(query).await? > 0)
    }

    /// The server's reminders, as they stand for that day's post.
    pub async fn reminders(&self, guild: GuildId, day: Day) -> Result<Vec<Reminder>, StoreError> {
        let read = |row: AnyRow| {
            Ok(Reminder {
                player: id(&row, "player")?,
                was_pinged: row.try_get::<Option<i64>, _>("pinged_day")? == Some(day.sql()),
                has_played: row.try_get::<i64, _>("plays")? > 0,
                has_lapsed: row.try_get::<i64, _>("unanswered")? >= MOST_UNANSWERED_PINGS.into(),
            })
        };
        let query = sqlx::query(REMINDERS).bind(guild.sql()).bind(day.sql()).try_map(read);
        self.run(query.fetch_all(&self.pool)).await
    }

    /// Counts a ping that has gone up. It is counted once, however often this is repeated.
    pub async fn note_ping(
        &self,
        guild: GuildId,
        player: UserId,
        day: Day,
    ) -> Result<(), StoreError> {
        let query = sqlx::query(
            "UPDATE reminders SET pinged_day = $3, unanswered = unanswered + 1
             WHERE guild = $1 AND player = $2 AND pinged_day IS DISTINCT FROM $3",
        );
        let query = query.bind(guild.sql()).bind(player.sql()).bind(day.sql());
        self.execute(query).await.map(drop)
    }

    /// Opening a daily anywhere answers the player's pings in every server.
    pub async fn answer_pings(&self, player: UserId) -> Result<(), StoreError> {
        let query =
            sqlx::query("UPDATE reminders SET unanswered = 0 WHERE player = $1 AND unanswered > 0");
        self.execute(query.bind(player.sql())).await.map(drop)
    }

    /// Also has the posts that may mention the player drawn again.
    pub(super) async fn delete_reminders_of(&self, player: UserId) -> Result<(), StoreError> {
        let query = sqlx::query_scalar("DELETE FROM reminders WHERE player = $1 RETURNING guild");
        let guilds: Vec<i64> = self.write(query.bind(player.sql()).fetch_all(&self.pool)).await?;
        for guild in guilds {
            self.outdate_posts_of(GuildId::from_sql(guild)).await?;
        }
        Ok(())
    }

    pub(super) async fn delete_reminders_in(&self, guild: GuildId) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM reminders WHERE guild = $1").bind(guild.sql());
        self.execute(query).await.map(drop)
    }
}
