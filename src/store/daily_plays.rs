//! `daily_plays`: that someone who was forgotten has had today's run.

use super::sql::Id;
use super::{Store, StoreError};
use crate::ids::UserId;
use crate::time::Day;

impl Store {
    pub async fn note_played(&self, player: UserId, day: Day) -> Result<(), StoreError> {
        let query = sqlx::query("INSERT INTO daily_plays VALUES ($1, $2) ON CONFLICT DO NOTHING");
        self.execute(query.bind(player.sql()).bind(day.sql())).await.map(drop)
    }

    /// A result tells as well, since a wrong clock may have had the run itself cleared away.
    pub async fn has_played(&self, player: UserId, day: Day) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT day FROM daily_plays WHERE player = $1 AND day = $2
             UNION SELECT day FROM records WHERE player = $1 AND guild = 0 AND contest = 'daily' AND day = $2");
        Ok(self
            .run(query.bind(player.sql()).bind(day.sql()).fetch_optional(&self.pool))
            .await?
            .is_some())
    }

    pub async fn delete_plays_before(&self, day: Day) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM daily_plays WHERE day < $1").bind(day.sql());
        match self.execute(query).await? {
            0 => Ok(()),
            _ => self.scrub_soon().await,
        }
    }
}
