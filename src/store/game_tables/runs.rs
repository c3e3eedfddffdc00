//! The rows of `game_tables` that hold private runs.

use std::ops::RangeInclusive;

use sqlx::Row;

use super::mentions::mentioning;
use super::row::{is_a_run, status};
use crate::ids::{GuildId, TableId, UserId};
use crate::store::sql::{Id, Query};
use crate::store::{Store, StoreError};
use crate::table::challenge::{PrivateRun, Race};
use crate::table::{Table, TableGame};
use crate::time::Day;

macro_rules! select_runs {
    ($($condition:expr),+) => {
        concat!(
            "SELECT id, version, format, state,
               (SELECT state FROM game_tables AS races WHERE races.id = game_tables.race) AS race_state
             FROM game_tables WHERE ",
            status!(Kept), " AND ", is_a_run!(), $($condition),+
        )
    };
}

/// A private run as it was last saved, when its challenge may have had another closing time.
pub struct SavedRun {
    pub run: PrivateRun,
    /// The race that the run is in, as it now stands. None for a daily, and once the race is gone.
    pub race: Option<Race>,
}

impl Store {
    pub async fn private_run(&self, id: TableId) -> Result<Option<SavedRun>, StoreError> {
        Ok(self.read_runs(sqlx::query(select_runs!(" AND id = $1")).bind(id.sql())).await?.pop())
    }

    pub async fn daily_run(
        &self,
        player: UserId,
        day: Day,
    ) -> Result<Option<SavedRun>, StoreError> {
        let query = sqlx::query(select_runs!(" AND day > 0 AND owner = $1 AND day = $2"));
        Ok(self.read_runs(query.bind(player.sql()).bind(day.sql())).await?.pop())
    }

    /// The days on which the player has a run at the daily, ranked or not.
    pub async fn days_with_a_run(&self, player: UserId) -> Result<Vec<Day>, StoreError> {
        let query = sqlx::query_scalar(concat!(
            "SELECT day FROM game_tables WHERE day > 0 AND owner = $1 AND ",
            status!(Kept)
        ));
        let days = self.run(query.bind(player.sql()).fetch_all(&self.pool)).await?;
        Ok(days.into_iter().map(Day::from_sql).collect())
    }

    pub async fn unfinished_runs_of(&self, player: UserId) -> Result<Vec<SavedRun>, StoreError> {
        self.read_runs(
            sqlx::query(select_runs!(" AND owner = $1 AND ended = 0")).bind(player.sql()),
        )
        .await
    }

    /// Every run that was begun, listed or shared in the server.
    pub async fn runs_naming(&self, guild: GuildId) -> Result<Vec<SavedRun>, StoreError> {
        self.read_runs(sqlx::query(select_runs!(mentioning!())).bind(guild.sql())).await
    }

    /// Whether anyone has left a run at one of those days' dailies unfinished.
    pub async fn has_unfinished_runs(&self, days: RangeInclusive<Day>) -> Result<bool, StoreError> {
        let query = sqlx::query(concat!(
            "SELECT id FROM game_tables WHERE day > 0 AND day BETWEEN $1 AND $2 AND ended = 0 AND ",
            status!(Kept),
            " LIMIT 1"
        ));
        let query = query.bind(days.start().sql()).bind(days.end().sql());
        Ok(self.run(query.fetch_optional(&self.pool)).await?.is_some())
    }

    pub(in crate::store) async fn delete_runs_of(&self, player: UserId) -> Result<(), StoreError> {
        let delete = concat!(
            "DELETE FROM game_tables WHERE owner = $1 AND ",
            status!(Kept),
            " AND ",
            is_a_run!()
        );
        self.execute(sqlx::query(delete).bind(player.sql())).await.map(drop)
    }

    async fn read_runs(&self, query: Query<'_>) -> Result<Vec<SavedRun>, StoreError> {
        let mut runs = Vec::new();
        for row in self.run(query.fetch_all(&self.pool)).await? {
            let race = row.try_get("race_state").ok().and_then(race_in);
            runs.extend(self.read_row(&row).await?.map(|run| SavedRun { run, race }));
        }
        Ok(runs)
    }
}

fn race_in(state: String) -> Option<Race> {
    match serde_json::from_str::<Table>(&state).ok()?.game {
        TableGame::Race(race) => Some(race),
        TableGame::Lcr(_) | TableGame::Lapin(_) => None,
    }
}
