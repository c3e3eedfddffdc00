//! `uptime`: a row for each shard, since a day counts only as far as every server could reach the bot.

use std::time::Duration;

use super::sql::{Id, Query};
use super::{Store, StoreError};
use crate::shards::Shards;
use crate::time::Day;

/// A query whose first two values are this process's first and last shards.
fn for_shards(sql: &'static str, shards: Shards) -> Query<'static> {
    sqlx::query(sql).bind(i64::from(*shards.ours().start())).bind(i64::from(*shards.ours().end()))
}

impl Store {
    /// Gives this process's shards their rows, and drops those of shards that the bot no longer has. A new shard
    /// takes over what the others know to have closed, or else `closed_day`.
    pub async fn list_shards(&self, shards: Shards, closed_day: Day) -> Result<(), StoreError> {
        let closed_day = self.last_closed_day().await?.unwrap_or(closed_day);
        for shard in shards.ours() {
            let insert =
                sqlx::query("INSERT INTO uptime VALUES ($1, $2, 0, $2) ON CONFLICT DO NOTHING");
            self.execute(insert.bind(i64::from(shard)).bind(closed_day.sql())).await?;
        }
        let delete = sqlx::query("DELETE FROM uptime WHERE shard >= $1");
        self.execute(delete.bind(i64::from(shards.total()))).await.map(drop)
    }

    /// Adds to the shards' uptime on that day. The day becomes one that the bot ran on once all have had `enough`.
    pub async fn add_uptime(
        &self,
        shards: Shards,
        day: Day,
        time: Duration,
        enough: Duration,
    ) -> Result<(), StoreError> {
        let add = "UPDATE uptime SET milliseconds = $4 + CASE WHEN day = $3 THEN milliseconds ELSE 0 END, day = $3
            WHERE shard BETWEEN $1 AND $2";
        self.execute(for_shards(add, shards).bind(day.sql()).bind(time.as_millis() as i64)).await?;
        let count = sqlx::query(
            "INSERT INTO days_run SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM uptime WHERE day <> $1 OR milliseconds < $2)
             ON CONFLICT DO NOTHING",
        );
        self.execute(count.bind(day.sql()).bind(enough.as_millis() as i64)).await.map(drop)
    }

    /// The last day that has closed on every shard. None before the first start.
    pub async fn last_closed_day(&self) -> Result<Option<Day>, StoreError> {
        let query = sqlx::query_scalar("SELECT closed_day FROM uptime ORDER BY closed_day LIMIT 1");
        Ok(self.run(query.fetch_optional(&self.pool)).await?.map(Day::from_sql))
    }

    pub async fn close_days_through(&self, shards: Shards, day: Day) -> Result<(), StoreError> {
        let close =
            "UPDATE uptime SET closed_day = $3 WHERE shard BETWEEN $1 AND $2 AND closed_day < $3";
        self.execute(for_shards(close, shards).bind(day.sql())).await.map(drop)
    }
}
