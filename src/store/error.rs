//! How a query fails.

use std::time::Duration;

use crate::errors::FailureKind;
use crate::ids::TableId;

/// No query may keep a player waiting for ever on a server that has gone silent.
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);

/// The low byte of each of SQLite's codes for corruption, and PostgreSQL's own codes.
const SQLITE_CORRUPT: u32 = 11;
const POSTGRES_CORRUPT: [&str; 2] = ["XX001", "XX002"];

const WRONG_PASSWORD: &str = "28P01";

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    /// Someone else saved first, so nothing was written.
    #[error("the game was changed by another process")]
    Conflict,
    /// Nothing was written.
    #[error("{0}")]
    Unavailable(String),
    /// A write may or may not have happened.
    #[error("{0}")]
    NoAnswer(String),
    #[error("the database is damaged ({0}). Restore a backup")]
    Damaged(String),
    #[error(
        "a game was saved by another release, and is left untouched. Stop every process, and start them all on the newest"
    )]
    OtherFormat,
    #[error("a value could not be encoded or decoded: {0}")]
    Encoding(String),
}

impl StoreError {
    pub fn kind(&self) -> FailureKind {
        match self {
            Self::Conflict | Self::Unavailable(_) => FailureKind::Passing,
            Self::NoAnswer(_) => FailureKind::UnknownOutcome,
            Self::Damaged(_) | Self::OtherFormat => FailureKind::Lasting,
            Self::Encoding(_) => FailureKind::Ours,
        }
    }

    /// Whether trying again may succeed. Only for work that is safe to repeat.
    pub fn may_pass(&self) -> bool {
        matches!(self.kind(), FailureKind::Passing | FailureKind::UnknownOutcome)
    }

    /// Names the game, for the log.
    pub fn saving(mut self, game: TableId) -> Self {
        if let Self::Unavailable(reason) | Self::NoAnswer(reason) | Self::Damaged(reason) =
            &mut self
        {
            *reason = format!("saving game {game}: {reason}");
        }
        self
    }

    /// For a failure that came before anything was written, or in a read.
    pub fn before_writing(self) -> Self {
        match self {
            Self::NoAnswer(reason) => Self::Unavailable(reason),
            other => other,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let reason = explain(&error);
        match error {
            sqlx::Error::Database(error)
                if error.code().is_some_and(|code| is_corruption(&code)) =>
            {
                Self::Damaged(reason)
            }
            sqlx::Error::Database(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => {
                Self::Unavailable(reason)
            }
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Encode(_) => Self::Encoding(reason),
            _ => Self::NoAnswer(reason),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Encoding(error.to_string())
    }
}

/// Adds the usual cause to an error that would be obscure without it.
pub fn explain(error: &sqlx::Error) -> String {
    let said = error.to_string();
    if said.contains("prepared statement") || said.contains("unsupported startup parameter") {
        return format!(
            "{said} (this is what a pooler in transaction mode causes; docs/scaling.md says what to set)"
        );
    }
    if said.contains("database is locked") {
        return format!(
            "{said} (another program is using it, or it is on a network share: SQLite needs a local disk)"
        );
    }
    if error.as_database_error().and_then(|error| error.code()).as_deref() == Some(WRONG_PASSWORD) {
        return format!(
            "{said} (in .env, a $ starts a variable's name: write it as %24, or put the address in single quotes)"
        );
    }
    said
}

/// PostgreSQL's codes have five characters, and SQLite's fewer.
fn is_corruption(code: &str) -> bool {
    match code.len() {
        5 => POSTGRES_CORRUPT.contains(&code),
        _ => code.parse::<u32>().is_ok_and(|code| code & 0xff == SQLITE_CORRUPT),
    }
}

pub async fn with_timeout<T>(
    query: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, StoreError> {
    match tokio::time::timeout(QUERY_TIMEOUT, query).await {
        Ok(result) => Ok(result?),
        Err(_) => Err(StoreError::NoAnswer("the database did not answer".into())),
    }
}
