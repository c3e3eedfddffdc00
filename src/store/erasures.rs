//! `erasures`, and the log that they are checked against, so that what was erased stays erased after a restore.
//!
//! The log is a file beside a SQLite database, since a restore often follows that database's loss. A line is a random
//! number and a digest, so the file names nobody. The table has the numbers of the lines that have been applied.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use sha2::{Digest, Sha256};
use sqlx::{Any, Executor};

use super::backup::{sync_folder_of, with_suffix};
use super::sql::Id;
use super::{Database, Store, StoreError};
use crate::ids::{GuildId, UserId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Erasure {
    Person(UserId),
    Server(GuildId),
    /// One member's results and reminder in one server.
    Member(UserId, GuildId),
}

impl Erasure {
    fn digest(self) -> String {
        hex::encode(Sha256::digest(match self {
            Self::Person(person) => format!("person {person}"),
            Self::Server(guild) => format!("server {guild}"),
            Self::Member(person, guild) => format!("member {person} {guild}"),
        }))
    }
}

pub(super) struct LogLine {
    id: i64,
    digest: String,
}

impl Database {
    fn erasure_log(&self) -> Option<PathBuf> {
        match self {
            Self::Sqlite(path) => Some(with_suffix(path, "-erasures")),
            Self::Postgres(_) => None,
        }
    }

    /// The lines of the log that the database, being older, has not had applied to it.
    pub(super) async fn undone_erasures(
        &self,
        connection: impl Executor<'_, Database = Any>,
    ) -> sqlx::Result<Vec<LogLine>> {
        let Some(path) = self.erasure_log().filter(|path| path.exists()) else {
            return Ok(Vec::new());
        };
        let applied = sqlx::query_scalar("SELECT id FROM erasures").fetch_all(connection).await?;
        let applied = HashSet::<i64>::from_iter(applied);
        let read = |line: &str| {
            let (id, digest) = line.split_once(' ')?;
            Some(LogLine { id: id.parse().ok()?, digest: digest.into() })
        };
        let log = fs::read_to_string(path)?;
        Ok(log.lines().filter_map(read).filter(|line| !applied.contains(&line.id)).collect())
    }
}

impl Store {
    /// Logs an erasure that has been made.
    pub async fn log_erasure(&self, erasure: Erasure) -> Result<(), StoreError> {
        let Some(path) = self.database.erasure_log() else { return Ok(()) };
        let id = rand::random();
        self.mark_applied(id).await?;
        let append = || -> io::Result<()> {
            let mut log = File::options().create(true).append(true).open(&path)?;
            // The line break comes first, so that a line that a power cut left unfinished cannot spoil this one.
            log.write_all(format!("\n{id} {}", erasure.digest()).as_bytes())?;
            log.sync_all()?;
            sync_folder_of(&path)
        };
        append().map_err(|error| StoreError::Unavailable(format!("{}: {error}", path.display())))
    }

    /// Calls `erase` for each logged erasure that a restore has undone.
    pub async fn redo_erasures<E: From<StoreError>>(
        &self,
        erase: impl AsyncFn(Erasure) -> Result<(), E>,
    ) -> Result<(), E> {
        let undone = self.run(self.database.undone_erasures(&self.pool)).await?;
        if undone.is_empty() {
            return Ok(());
        }
        let digests = HashSet::<&str>::from_iter(undone.iter().map(|line| line.digest.as_str()));
        for erasure in self.possible_erasures().await? {
            if digests.contains(erasure.digest().as_str()) {
                erase(erasure).await?;
            }
        }
        for line in &undone {
            self.mark_applied(line.id).await?;
        }
        tracing::info!(
            count = undone.len(),
            "the erasures since this database's backup are made again"
        );
        Ok(())
    }

    /// A digest cannot be read back, so it is compared with that of everyone and every server that is stored.
    async fn possible_erasures(&self) -> Result<HashSet<Erasure>, StoreError> {
        let query = sqlx::query_as(
            "SELECT player, guild FROM records UNION SELECT player, guild FROM reminders
             UNION SELECT snowflake, snowflake FROM table_mentions UNION SELECT owner, guild FROM game_tables
             UNION SELECT guild, guild FROM servers UNION SELECT guild, guild FROM memberships",
        );
        let stored: Vec<(i64, i64)> = query.fetch_all(&self.long_reads).await?;
        let erasures = |(person, guild)| {
            let (person, guild) = (UserId::from_sql(person), GuildId::from_sql(guild));
            [Erasure::Person(person), Erasure::Server(guild), Erasure::Member(person, guild)]
        };
        Ok(stored.into_iter().flat_map(erasures).collect())
    }

    async fn mark_applied(&self, line: i64) -> Result<(), StoreError> {
        let query = sqlx::query("INSERT INTO erasures VALUES ($1) ON CONFLICT DO NOTHING");
        self.execute(query.bind(line)).await.map(drop)
    }
}
