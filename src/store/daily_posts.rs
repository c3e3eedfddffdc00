//! `daily_posts`: a row for each server and day, which is what makes it one post.

use std::time::Duration;

use super::sql::{Id, Query};
use super::{Store, StoreError};
use crate::ids::{ChannelId, GuildId, MessageId};
use crate::time::{Day, MINUTE, Timestamp};

/// How long Discord can be relied on to drop a post that repeats a nonce.
const NONCE_LIFE: Duration = MINUTE.saturating_mul(3);

/// How long a post is kept up to date: a Monday's names the champion of the seven days before.
const KEPT_DAYS: i32 = 8;

/// The `message` column.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PostState {
    /// It has been claimed, and is not known to be up.
    Pending,
    GivenUp,
    Posted(MessageId),
}

/// The two that are not messages are stored as numbers that no message has.
impl Id for PostState {
    fn sql(self) -> i64 {
        match self {
            Self::Pending => 0,
            Self::GivenUp => -1,
            Self::Posted(message) => message.sql(),
        }
    }

    fn from_sql(stored: i64) -> Self {
        let not_posted =
            [Self::Pending, Self::GivenUp].into_iter().find(|state| state.sql() == stored);
        not_posted.unwrap_or(Self::Posted(Id::from_sql(stored)))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct DailyPost {
    pub guild: GuildId,
    pub day: Day,
    pub channel: ChannelId,
}

/// A post whose results have changed since it was drawn.
#[derive(Debug, Clone, Copy)]
pub struct OutdatedPost {
    pub post: DailyPost,
    pub message: MessageId,
    changes: i64,
}

/// A result changes its own day's post, and the next day's podium.
pub fn outdate(guild: GuildId, day: Day) -> Query<'static> {
    sqlx::query("UPDATE daily_posts SET changes = changes + 1 WHERE guild = $1 AND day >= $2")
        .bind(guild.sql())
        .bind(day.sql())
}

impl Store {
    /// Whether the post may be sent. After a kill in mid-post it may be only while its nonce still
    /// guards against a second, and is otherwise given up.
    pub async fn claim_post(&self, post: DailyPost, now: Timestamp) -> Result<bool, StoreError> {
        let query = sqlx::query(
            "INSERT INTO daily_posts VALUES ($1, $2, $3, $6, $4, 0, 0) ON CONFLICT (guild, day) DO UPDATE
             SET channel = $3, changes = daily_posts.changes + 1,
               tried_at = CASE daily_posts.tried_at WHEN 0 THEN $4 ELSE daily_posts.tried_at END
             WHERE daily_posts.message = $6 AND (daily_posts.tried_at = 0 OR daily_posts.tried_at > $5)",
        );
        let query = query.bind(post.guild.sql()).bind(post.day.sql()).bind(post.channel.sql());
        let query = query.bind(now.0).bind((now - NONCE_LIFE).0).bind(PostState::Pending.sql());
        let claimed = self.run(query.execute(&self.pool)).await?.rows_affected() == 1;
        if !claimed {
            self.settle_post(post, PostState::GivenUp).await?;
        }
        Ok(claimed)
    }

    /// For an attempt that failed, and is to be made again.
    pub async fn release_post(&self, post: DailyPost) -> Result<(), StoreError> {
        let query =
            sqlx::query("UPDATE daily_posts SET tried_at = 0 WHERE guild = $1 AND day = $2");
        self.run(query.bind(post.guild.sql()).bind(post.day.sql()).execute(&self.pool))
            .await
            .map(drop)
    }

    /// Only a post that is pending changes.
    pub async fn settle_post(&self, post: DailyPost, state: PostState) -> Result<(), StoreError> {
        let query = sqlx::query(
            "UPDATE daily_posts SET message = $3 WHERE guild = $1 AND day = $2 AND message = $4",
        );
        let query = query
            .bind(post.guild.sql())
            .bind(post.day.sql())
            .bind(state.sql())
            .bind(PostState::Pending.sql());
        if self.run(query.execute(&self.pool)).await?.rows_affected() == 1 {
            self.count_post(post.guild, post.day).await?;
        }
        Ok(())
    }

    /// Lets a post that was given up be tried again.
    pub async fn reopen_post(&self, guild: GuildId, day: Day) -> Result<(), StoreError> {
        let query =
            sqlx::query("DELETE FROM daily_posts WHERE guild = $1 AND day = $2 AND message = $3");
        self.run(
            query
                .bind(guild.sql())
                .bind(day.sql())
                .bind(PostState::GivenUp.sql())
                .execute(&self.pool),
        )
        .await
        .map(drop)
    }

    /// Whether the day's post is up, or has been given up.
    pub async fn is_settled(&self, guild: GuildId, day: Day) -> Result<bool, StoreError> {
        let query =
            sqlx::query_scalar("SELECT message FROM daily_posts WHERE guild = $1 AND day = $2");
        let state =
            self.run(query.bind(guild.sql()).bind(day.sql()).fetch_optional(&self.pool)).await?;
        Ok(state.map(PostState::from_sql).is_some_and(|state| state != PostState::Pending))
    }

    /// The next ones, in order of server.
    pub async fn outdated_posts(&self, after: GuildId) -> Result<Vec<OutdatedPost>, StoreError> {
        let query = sqlx::query_as(
            "SELECT guild, day, channel, message, changes FROM daily_posts
             WHERE changes > drawn AND guild > $1 AND message NOT IN ($2, $3) ORDER BY guild, day LIMIT 500",
        );
        let query =
            query.bind(after.sql()).bind(PostState::Pending.sql()).bind(PostState::GivenUp.sql());
        let rows: Vec<(i64, i64, i64, i64, i64)> = self.run(query.fetch_all(&self.pool)).await?;
        let outdated = |(guild, day, channel, message, changes)| OutdatedPost {
            post: DailyPost {
                guild: Id::from_sql(guild),
                day: Id::from_sql(day),
                channel: Id::from_sql(channel),
            },
            message: Id::from_sql(message),
            changes,
        };
        Ok(rows.into_iter().map(outdated).collect())
    }

    /// A change that came during the edit leaves it outdated.
    pub async fn mark_drawn(
        &self,
        OutdatedPost { post, changes, .. }: OutdatedPost,
    ) -> Result<(), StoreError> {
        let query = sqlx::query("UPDATE daily_posts SET drawn = $3 WHERE guild = $1 AND day = $2");
        self.run(
            query.bind(post.guild.sql()).bind(post.day.sql()).bind(changes).execute(&self.pool),
        )
        .await
        .map(drop)
    }

    pub async fn delete_old_posts(&self, today: Day) -> Result<(), StoreError> {
        let sql = "DELETE FROM daily_posts WHERE (guild, day) IN (SELECT guild, day FROM daily_posts WHERE day < $1 LIMIT $2)";
        self.sweep(sql, today.earlier_by(KEPT_DAYS).sql()).await
    }

    pub(super) async fn outdate_posts_of(&self, guild: GuildId) -> Result<(), StoreError> {
        self.run(outdate(guild, Day(0)).execute(&self.pool)).await.map(drop)
    }
}
