//! `servers`: each server's settings, and whether anyone there still plays the daily.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::daily_posts::PENDING;
use super::sql::{Id, id};
use super::{Store, StoreError};
use crate::ids::{ChannelId, GuildId};
use crate::language::Language;
use crate::lcr::Rules;
use crate::table::server::{ServerSettings, SettingsChange};
use crate::time::Day;

/// After this many posts that nobody played, a server gets no more until someone does.
const MOST_UNPLAYED: i64 = 14;

impl Store {
    pub async fn server_settings(&self, guild: GuildId) -> Result<ServerSettings, StoreError> {
        let query = sqlx::query(
            "SELECT language, rules, channel, hour, post_language FROM servers WHERE guild = $1",
        );
        let read = |row: AnyRow| {
            Ok(ServerSettings {
                language: Language::for_locale(row.try_get("language")?),
                rules: row.try_get::<String, _>("rules")?.parse::<Rules>().ok(),
                channel: id(&row, "channel")?,
                hour: row.try_get::<i64, _>("hour")? as u8,
                post_language: Language::for_locale(row.try_get("post_language")?)
                    .unwrap_or_default(),
            })
        };
        let query = query.bind(guild.sql()).try_map(read);
        Ok(self.run(query.fetch_optional(&self.pool)).await?.unwrap_or_default())
    }

    /// Changes a server's settings in one statement, so that two admins at once each keep their change. Also wakes
    /// a post that was resting.
    pub async fn change_server_settings(
        &self,
        guild: GuildId,
        change: SettingsChange,
    ) -> Result<(), StoreError> {
        let usual = ServerSettings::default();
        let query = sqlx::query(
            "INSERT INTO servers
             VALUES ($1, COALESCE($2, ''), COALESCE($3, ''), COALESCE($4, 0), COALESCE($5, $7), COALESCE($6, $8), 0, 0)
             ON CONFLICT (guild) DO UPDATE SET
               language = COALESCE($2, servers.language), rules = COALESCE($3, servers.rules),
               channel = COALESCE($4, servers.channel), hour = COALESCE($5, servers.hour),
               post_language = COALESCE($6, servers.post_language), unplayed = 0",
        )
        .bind(guild.sql())
        .bind(change.language.map(|language| language.map_or("", Language::tag)))
        .bind(change.rules.map(<&str>::from))
        .bind(change.channel.map(Id::sql))
        .bind(change.hour.map(i64::from))
        .bind(change.post_language.map(Language::tag))
        .bind(i64::from(usual.hour))
        .bind(usual.post_language.tag());
        self.execute(query).await.map(drop)
    }

    /// The next servers, in order of id, whose hour has come and that have no post for the day.
    pub async fn servers_due(
        &self,
        day: Day,
        hour: u8,
        after: GuildId,
    ) -> Result<Vec<GuildId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT guild FROM servers WHERE guild > $3 AND channel <> 0 AND hour <= $2 AND unplayed < $4
             AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE daily_posts.guild = servers.guild AND day = $1 AND message <> $5)
             ORDER BY guild LIMIT 500",
        );
        let query = query
            .bind(day.sql())
            .bind(i64::from(hour))
            .bind(after.sql())
            .bind(MOST_UNPLAYED)
            .bind(PENDING);
        let guilds: Vec<i64> = self.run(query.fetch_all(&self.pool)).await?;
        Ok(guilds.into_iter().map(GuildId::from_sql).collect())
    }

    /// Whether the server's daily post has stopped because nobody there plays.
    pub async fn is_resting(&self, guild: GuildId) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT guild FROM servers WHERE guild = $1 AND unplayed >= $2");
        Ok(self
            .run(query.bind(guild.sql()).bind(MOST_UNPLAYED).fetch_optional(&self.pool))
            .await?
            .is_some())
    }

    pub async fn note_played_in(&self, guild: GuildId, day: Day) -> Result<(), StoreError> {
        let query = sqlx::query(
            "UPDATE servers SET unplayed = 0, played_day = $2 WHERE guild = $1 AND played_day <> $2",
        );
        self.execute(query.bind(guild.sql()).bind(day.sql())).await.map(drop)
    }

    /// Counts the day's post as unplayed, unless someone there played before it went up.
    pub async fn count_post(&self, guild: GuildId, day: Day) -> Result<(), StoreError> {
        let query = sqlx::query(
            "UPDATE servers SET unplayed = unplayed + 1 WHERE guild = $1 AND played_day <> $2",
        );
        self.execute(query.bind(guild.sql()).bind(day.sql())).await.map(drop)
    }

    /// For a channel that is gone. Today's post may then be made again, in whichever is chosen next.
    pub async fn stop_posting_in(&self, channel: ChannelId) -> Result<(), StoreError> {
        let query =
            sqlx::query_scalar("SELECT guild FROM servers WHERE channel = $1").bind(channel.sql());
        let Some(guild): Option<i64> = self.run(query.fetch_optional(&self.pool)).await? else {
            return Ok(());
        };
        for sql in [
            "UPDATE servers SET channel = 0 WHERE guild = $1 AND channel = $2",
            "DELETE FROM daily_posts WHERE guild = $1 AND channel = $2",
        ] {
            self.execute(sqlx::query(sql).bind(guild).bind(channel.sql())).await?;
        }
        Ok(())
    }

    pub(super) async fn delete_server(&self, guild: GuildId) -> Result<(), StoreError> {
        for sql in
            ["DELETE FROM servers WHERE guild = $1", "DELETE FROM daily_posts WHERE guild = $1"]
        {
            self.execute(sqlx::query(sql).bind(guild.sql())).await?;
        }
        Ok(())
    }
}
