//! `daily_posts`: a row for each server and day, which is what makes it one post.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Id, Query, id};
use super::{Store, StoreError};
use crate::ids::{ChannelId, GuildId, MessageId};
use crate::table::server::{PostProblem, PostState};
use crate::time::{Day, Timestamp};

/// How long a post is kept up to date: a Monday's names the best of the seven days before.
const KEPT_DAYS: i32 = 8;

/// In the `message` column, the two states that have no message are numbers that no message has.
pub(super) const PENDING: i64 = 0;
const GIVEN_UP: i64 = -1;

/// A post's state, as the `message` and `problem` columns.
fn columns(state: PostState) -> (i64, Option<&'static str>) {
    match state {
        PostState::Pending => (PENDING, None),
        PostState::Posted(message) => (message.sql(), None),
        PostState::GivenUp(problem) => (GIVEN_UP, Some(problem.into())),
    }
}

fn state(message: i64, problem: Option<&str>) -> PostState {
    match message {
        PENDING => PostState::Pending,
        GIVEN_UP => PostState::GivenUp(
            problem.and_then(|name| name.parse().ok()).unwrap_or(PostProblem::Other),
        ),
        message => PostState::Posted(Id::from_sql(message)),
    }
}

#[derive(Debug, Clone, Copy)]
pub struct DailyPost {
    pub guild: GuildId,
    pub day: Day,
    pub channel: ChannelId,
}

fn read_post(row: &AnyRow) -> sqlx::Result<DailyPost> {
    Ok(DailyPost { guild: id(row, "guild")?, day: id(row, "day")?, channel: id(row, "channel")? })
}

/// A post that is thought to be up.
#[derive(Debug, Clone, Copy)]
pub struct PostedDaily {
    pub post: DailyPost,
    pub message: MessageId,
    /// How often its results had changed when it was read.
    changes: i64,
}

fn read_posted(row: AnyRow) -> sqlx::Result<PostedDaily> {
    Ok(PostedDaily {
        post: read_post(&row)?,
        message: id(&row, "message")?,
        changes: row.try_get("changes")?,
    })
}

/// A result changes its own day's post, and the next day's podium.
pub fn outdate(guild: GuildId, day: Day) -> Query<'static> {
    sqlx::query("UPDATE daily_posts SET changes = changes + 1 WHERE guild = $1 AND day >= $2")
        .bind(guild.sql())
        .bind(day.sql())
}

impl Store {
    /// Claims a day's post. Returns when it was first tried, or None if it is no longer pending.
    pub async fn claim_post(
        &self,
        post: DailyPost,
        now: Timestamp,
    ) -> Result<Option<Timestamp>, StoreError> {
        // An earlier attempt may have landed, with an older picture that then needs an edit.
        let query = sqlx::query_scalar(
            "INSERT INTO daily_posts (guild, day, channel, message, tried_at, changes, drawn)
             VALUES ($1, $2, $3, $4, $5, 0, 0) ON CONFLICT (guild, day) DO UPDATE
             SET channel = $3, changes = daily_posts.changes + 1 WHERE daily_posts.message = $4
             RETURNING tried_at",
        );
        let query = query.bind(post.guild.sql()).bind(post.day.sql()).bind(post.channel.sql());
        let first_tried: Vec<i64> =
            self.write(query.bind(PENDING).bind(now.0).fetch_all(&self.pool)).await?;
        Ok(first_tried.first().copied().map(Timestamp))
    }

    pub async fn settle_post(&self, post: DailyPost, state: PostState) -> Result<(), StoreError> {
        let (message, problem) = columns(state);
        let query = sqlx::query(
            "UPDATE daily_posts SET message = $3, problem = $4 WHERE guild = $1 AND day = $2",
        );
        let query = query.bind(post.guild.sql()).bind(post.day.sql()).bind(message).bind(problem);
        self.execute(query).await.map(drop)
    }

    /// Lets a post that was given up be tried again.
    pub async fn reopen_post(&self, guild: GuildId, day: Day) -> Result<(), StoreError> {
        let query =
            sqlx::query("DELETE FROM daily_posts WHERE guild = $1 AND day = $2 AND message = $3");
        self.execute(query.bind(guild.sql()).bind(day.sql()).bind(GIVEN_UP)).await.map(drop)
    }

    /// The server's newest post up to that day, of those that are still kept.
    pub async fn last_post(
        &self,
        guild: GuildId,
        today: Day,
    ) -> Result<Option<(DailyPost, PostState)>, StoreError> {
        let query = sqlx::query(
            "SELECT guild, day, channel, message, problem FROM daily_posts
             WHERE guild = $1 AND day <= $2 ORDER BY day DESC LIMIT 1",
        );
        let read =
            |row| Ok((read_post(&row)?, state(row.try_get("message")?, row.try_get("problem")?)));
        self.run(query.bind(guild.sql()).bind(today.sql()).try_map(read).fetch_optional(&self.pool))
            .await
    }

    pub async fn posted_daily(
        &self,
        guild: GuildId,
        day: Day,
    ) -> Result<Option<PostedDaily>, StoreError> {
        let query = sqlx::query(
            "SELECT guild, day, channel, message, changes FROM daily_posts
             WHERE guild = $1 AND day = $2 AND message NOT IN ($3, $4)",
        );
        let query = query.bind(guild.sql()).bind(day.sql()).bind(PENDING).bind(GIVEN_UP);
        self.run(query.try_map(read_posted).fetch_optional(&self.pool)).await
    }

    /// The next page of the posts whose results have changed since they were drawn, in order of server.
    pub async fn outdated_posts(&self, after: GuildId) -> Result<Vec<PostedDaily>, StoreError> {
        let query = sqlx::query(
            "SELECT guild, day, channel, message, changes FROM daily_posts
             WHERE changes > drawn AND guild > $1 AND message NOT IN ($2, $3) ORDER BY guild, day LIMIT 500",
        );
        let query = query.bind(after.sql()).bind(PENDING).bind(GIVEN_UP);
        self.run(query.try_map(read_posted).fetch_all(&self.pool)).await
    }

    /// Marks a post as up to date, unless its results changed again during the edit.
    pub async fn mark_drawn(
        &self,
        PostedDaily { post, changes, .. }: PostedDaily,
    ) -> Result<(), StoreError> {
        let query = sqlx::query("UPDATE daily_posts SET drawn = $3 WHERE guild = $1 AND day = $2");
        self.execute(query.bind(post.guild.sql()).bind(post.day.sql()).bind(changes))
            .await
            .map(drop)
    }

    pub async fn delete_old_posts(&self, today: Day) -> Result<(), StoreError> {
        let sql = "DELETE FROM daily_posts WHERE (guild, day) IN (SELECT guild, day FROM daily_posts WHERE day < $1 LIMIT $2)";
        self.sweep(sql, today.earlier_by(KEPT_DAYS).sql()).await
    }

    pub(super) async fn outdate_posts_of(&self, guild: GuildId) -> Result<(), StoreError> {
        self.execute(outdate(guild, Day(0))).await.map(drop)
    }
}
