//! `days_run`: the days on which the bot could be reached for half the time or more. Only those can be missed.

use std::collections::BTreeSet;

use super::sql::Id;
use super::{Store, StoreError};
use crate::time::Day;

impl Store {
    /// None until there has been such a day.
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
