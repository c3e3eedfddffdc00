//! How a query fails.

use std::time::Duration;

/// No query may keep a player waiting for ever on a server that has gone silent.
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    /// Someone else saved first, so nothing was written.
    #[error("the game was changed by another process")]
    Conflict,
    /// A write may or may not have happened.
    #[error("{0}")]
    Failed(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

pub async fn with_timeout<T>(
    query: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, StoreError> {
    match tokio::time::timeout(QUERY_TIMEOUT, query).await {
        Ok(result) => Ok(result?),
        Err(_) => Err(StoreError::Failed("the database did not answer".into())),
    }
}
