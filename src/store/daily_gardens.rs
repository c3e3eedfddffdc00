//! `daily_gardens`: the garden of each day.

use sqlx::AnyConnection;

use super::Store;
use super::StoreError;
use super::sql::Id;
use crate::lapin::dealer::Puzzle;
use crate::time::Day;

impl Store {
    pub async fn daily_garden(&self, day: Day) -> Result<Option<Puzzle>, StoreError> {
        let query = sqlx::query_scalar("SELECT puzzle FROM daily_gardens WHERE day = $1");
        let saved: Option<String> =
            self.run(query.bind(i64::from(day.0)).fetch_optional(&self.pool)).await?;
        Ok(saved.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// The gardens of the days up to `days` before and after this one.
    pub async fn daily_gardens_around(
        &self,
        day: Day,
        days: i32,
    ) -> Result<Vec<(Day, Puzzle)>, StoreError> {
        let query =
            sqlx::query_as("SELECT day, puzzle FROM daily_gardens WHERE day >= $1 AND day <= $2");
        let query = query.bind(i64::from(day.0 - days)).bind(i64::from(day.0 + days));
        let saved: Vec<(i64, String)> = self.run(query.fetch_all(&self.pool)).await?;
        saved
            .iter()
            .map(|(day, puzzle)| Ok((Day::from_sql(*day), serde_json::from_str(puzzle)?)))
            .collect()
    }

    /// Stores the day's garden unless it has one, and returns the one that stands.
    pub async fn settle_daily_garden(
        &self,
        day: Day,
        puzzle: Puzzle,
    ) -> Result<Puzzle, StoreError> {
        let query = sqlx::query("INSERT INTO daily_gardens VALUES ($1, $2) ON CONFLICT DO NOTHING");
        let query = query.bind(i64::from(day.0)).bind(serde_json::to_string(&puzzle)?);
        self.execute(query).await?;
        Ok(self.daily_garden(day).await?.unwrap_or(puzzle))
    }
}

/// The health check's write, which leaves nothing behind.
pub async fn probe(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO daily_gardens VALUES (0, '') ON CONFLICT DO NOTHING");
    insert.execute(&mut *connection).await?;
    sqlx::query("DELETE FROM daily_gardens WHERE day = 0").execute(connection).await?;
    Ok(())
}
