//! `days_run`: the days on which the bot ran.

use std::collections::BTreeSet;

use super::sql::Id;
use super::{Store, StoreError};
use crate::time::Day;

impl Store {
    pub async fn note_running(&self, day: Day) -> Result<(), StoreError> {
        // The day is nearly always noted already, and a read takes no write lock.
        if !self.days_run_since(day).await?.contains(&day) {
            let query = sqlx::query("INSERT INTO days_run VALUES ($1) ON CONFLICT DO NOTHING");
            self.execute(query.bind(day.sql())).await?;
        }
        Ok(())
    }

    /// None until the bot has first been reachable.
    pub async fn first_day_run(&self) -> Result<Option<Day>, StoreError> {
        let query = sqlx::query_scalar("SELECT day FROM days_run ORDER BY day LIMIT 1");
        Ok(self.run(query.fetch_optional(&self.pool)).await?.map(Day::from_sql))
    }

    pub(super) async fn days_run_since(&self, first: Day) -> Result<BTreeSet<Day>, StoreError> {
        let query = sqlx::query_scalar("SELECT day FROM days_run WHERE day >= $1");
        let days: Vec<i64> = self.run(query.bind(first.sql()).fetch_all(&self.pool)).await?;
        Ok(days.into_iter().map(Day::from_sql).collect())
    }
}
