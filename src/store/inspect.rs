//! Looking at a database without changing it, so that it is safe beside a running bot.

use sqlx::Connection;

use super::database::MIGRATIONS;
use super::game_tables::status;
use super::{Database, OpenError};

impl Database {
    /// Gives the number of live games, or None if the first start has yet to create the database.
    pub async fn inspect(&self) -> Result<Option<i64>, OpenError> {
        if self.migrations_run().await?.is_none() {
            return Ok(None);
        }
        self.number(concat!("SELECT COUNT(*) FROM game_tables WHERE ", status!(Live)))
            .await
            .map(Some)
    }

    /// As [`Database::inspect`], and also finds what would fail the bot later: damage, or no right to write.
    pub async fn check(&self) -> Result<Option<i64>, OpenError> {
        match self.claim() {
            Ok(_) | Err(OpenError::InUse(_)) => {}
            Err(error) => return Err(error),
        }
        if self.is_missing() {
            return Ok(None);
        }
        self.check_for_damage().await?;
        let games = self.inspect().await?;
        let mut connection = self.connect().await.map_err(self.at_fault())?;
        let trial = sqlx::raw_sql("BEGIN; CREATE TABLE trial_of_check (id BIGINT); ROLLBACK")
            .execute(&mut connection)
            .await;
        let _ = connection.close().await;
        trial.and(Ok(games)).map_err(|error| {
            OpenError::Refused(format!("the bot could not write to {self}: {error}. It must own the files, or be allowed to create tables"))
        })
    }

    /// The last migration that it has had, if the next start will give it more.
    pub async fn outdated_schema(&self) -> Result<Option<i64>, OpenError> {
        Ok(self.migrations_run().await?.filter(|&run| run < MIGRATIONS.len() as i64))
    }

    pub(super) async fn check_for_damage(&self) -> Result<(), OpenError> {
        if let Self::Postgres(_) = self {
            return Ok(());
        }
        // `quick_check` would pass an index that disagrees with its table.
        let faults = "SELECT COUNT(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'";
        match self.number(faults).await {
            Ok(0) => Ok(()),
            Ok(_) => Err(OpenError::Refused(format!("{self} is damaged. Restore a backup"))),
            Err(OpenError::Sql(_, error)) => {
                Err(OpenError::Refused(format!("{self} is damaged, or cannot be read: {error}")))
            }
            Err(error) => Err(error),
        }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::Sqlite(path) if !path.exists())
    }

    /// None if it has never been set up.
    pub(super) async fn migrations_run(&self) -> Result<Option<i64>, OpenError> {
        let is_set_up = match self {
            Self::Sqlite(_) => "SELECT COUNT(*) FROM sqlite_master WHERE name = 'game_tables'",
            Self::Postgres(_) => "SELECT COUNT(to_regclass('game_tables'))",
        };
        if self.is_missing() || self.number(is_set_up).await? == 0 {
            return Ok(None);
        }
        match self.number("SELECT MAX(version) FROM _sqlx_migrations").await? {
            run if run > MIGRATIONS.len() as i64 => Err(OpenError::Newer(self.to_string())),
            run => Ok(Some(run)),
        }
    }

    pub(super) async fn number(&self, sql: &'static str) -> Result<i64, OpenError> {
        let mut connection = self.connect().await.map_err(self.at_fault())?;
        let number = sqlx::query_scalar(sql).fetch_one(&mut connection).await;
        let _ = connection.close().await;
        number.map_err(self.at_fault())
    }
}
