//! Looking at a database without changing it, so that it is safe beside a running bot.

use sqlx::Connection;

use super::database::MIGRATOR;
use super::game_tables::status;
use super::{Database, OpenError};

/// The bot numbers its migrations with four digits. Most other programs use a timestamp.
const HIGHEST_MIGRATION_NUMBER: i64 = 9999;

impl Database {
    /// Gives the number of live games, or None if the first start has yet to create the database.
    pub async fn inspect(&self) -> Result<Option<i64>, OpenError> {
        if self.migrations_run().await?.is_none() {
            return Ok(None);
        }
        self.number(concat!("SELECT COUNT(*) FROM game_tables WHERE ", status!(InChannel)))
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

    /// The database's last migration, if the next start will run more.
    pub async fn outdated_schema(&self) -> Result<Option<i64>, OpenError> {
        Ok(self.migrations_run().await?.filter(|&run| run < MIGRATOR.iter().count() as i64))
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

    /// The number of the database's last migration, or None if it has never been set up.
    pub(super) async fn migrations_run(&self) -> Result<Option<i64>, OpenError> {
        if self.is_missing() || !self.has_table("_sqlx_migrations").await? {
            return Ok(None);
        }
        let mut connection = self.connect().await.map_err(self.at_fault())?;
        let query =
            sqlx::query_as("SELECT version, description FROM _sqlx_migrations ORDER BY version");
        let run: sqlx::Result<Vec<(i64, String)>> = query.fetch_all(&mut connection).await;
        let _ = connection.close().await;
        let run = run.map_err(self.at_fault())?;

        // Every program that uses sqlx keeps its migrations in that one table.
        let names_agree =
            run.iter().zip(MIGRATOR.iter()).all(|((_, name), ours)| *name == ours.description);
        match run.last() {
            Some(&(last, _)) if !names_agree || last > HIGHEST_MIGRATION_NUMBER => {
                Err(OpenError::Foreign(self.to_string()))
            }
            Some(&(last, _)) if last > MIGRATOR.iter().count() as i64 => {
                Err(OpenError::Newer(self.to_string()))
            }
            Some(&(last, _)) if self.has_table("game_tables").await? => Ok(Some(last)),
            Some(_) | None => Ok(None),
        }
    }

    pub(super) async fn has_table(&self, name: &str) -> Result<bool, OpenError> {
        let sql = match self {
            Self::Sqlite(_) => "SELECT COUNT(*) FROM sqlite_master WHERE name = $1",
            Self::Postgres(_) => "SELECT COUNT(to_regclass($1))",
        };
        let mut connection = self.connect().await.map_err(self.at_fault())?;
        let count = sqlx::query_scalar(sql).bind(name).fetch_one(&mut connection).await;
        let _ = connection.close().await;
        count.map(|count: i64| count > 0).map_err(self.at_fault())
    }

    pub(super) async fn number(&self, sql: &'static str) -> Result<i64, OpenError> {
        let mut connection = self.connect().await.map_err(self.at_fault())?;
        let number = sqlx::query_scalar(sql).fetch_one(&mut connection).await;
        let _ = connection.close().await;
        number.map_err(self.at_fault())
    }
}
