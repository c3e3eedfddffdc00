//! `daily_gardens`: the garden of each day.

use sqlx::{AnyConnection, Row};

use super::game_tables::FORMAT;
use super::sql::{Id, id};
use super::{Store, StoreError};
use crate::lapin::dealer::Puzzle;
use crate::time::Day;

impl Store {
    pub async fn daily_garden(&self, day: Day) -> Result<Option<Puzzle>, StoreError> {
        Ok(self.daily_gardens_around(day, 0).await?.pop().map(|(_, puzzle)| puzzle))
    }

    /// The gardens of the days up to `days` before and after this one. One that cannot be read is deleted, so that
    /// its day can be dealt another.
    pub async fn daily_gardens_around(
        &self,
        day: Day,
        days: i32,
    ) -> Result<Vec<(Day, Puzzle)>, StoreError> {
        let query = sqlx::query(
            "SELECT day, puzzle, format FROM daily_gardens WHERE day >= $1 AND day <= $2",
        );
        let query = query.bind(i64::from(day.0 - days)).bind(i64::from(day.0 + days));
        let mut gardens = Vec::new();
        for row in self.run(query.fetch_all(&self.pool)).await? {
            if row.try_get::<i64, _>("format").is_ok_and(|format| format > FORMAT) {
                return Err(StoreError::OtherFormat);
            }
            let day: Day = id(&row, "day")?;
            match row
                .try_get("puzzle")
                .ok()
                .and_then(|json: String| serde_json::from_str(&json).ok())
            {
                Some(puzzle) => gardens.push((day, puzzle)),
                None => {
                    tracing::error!(day = %day.date(), "a daily's garden cannot be read, and is deleted");
                    self.execute(
                        sqlx::query("DELETE FROM daily_gardens WHERE day = $1").bind(day.sql()),
                    )
                    .await?;
                }
            }
        }
        Ok(gardens)
    }

    /// Stores the day's garden unless it has one, and returns the one that stands.
    pub async fn settle_daily_garden(
        &self,
        day: Day,
        puzzle: Puzzle,
    ) -> Result<Puzzle, StoreError> {
        let query =
            sqlx::query("INSERT INTO daily_gardens VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let query = query.bind(i64::from(day.0)).bind(serde_json::to_string(&puzzle)?).bind(FORMAT);
        self.execute(query).await?;
        Ok(self.daily_garden(day).await?.unwrap_or(puzzle))
    }
}

/// The health check's write, which leaves nothing behind.
pub async fn probe(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO daily_gardens VALUES (0, '', 0) ON CONFLICT DO NOTHING");
    insert.execute(&mut *connection).await?;
    sqlx::query("DELETE FROM daily_gardens WHERE day = 0").execute(connection).await?;
    Ok(())
}
