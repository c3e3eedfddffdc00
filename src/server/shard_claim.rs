//! On PostgreSQL, a process runs its shards only while it holds their locks. Discord would send every command to
//! both of two processes with one shard.

use std::time::Duration;

use backon::Retryable;
use tokio::time::sleep;

use crate::retry;
use crate::shards::Shards;
use crate::store::{Database, LockError, ShardLocks};

const CHECK_EVERY: Duration = Duration::from_secs(2);

pub struct ShardClaim {
    pub database: Database,
    pub shards: Shards,
    pub zone: String,
}

impl ShardClaim {
    /// Takes the locks, once any process that has one of them has stopped.
    pub async fn wait(&self) -> Result<ShardLocks, LockError> {
        self.take(|error| matches!(error, LockError::Taken(_) | LockError::Store(_))).await
    }

    /// Takes the locks again whenever their connection is lost. Returns only if another process came first.
    pub async fn keep(&self, mut locks: ShardLocks) -> LockError {
        loop {
            while locks.are_held().await {
                sleep(CHECK_EVERY).await;
            }
            drop(locks);
            // The server needs a moment to end the old session.
            sleep(CHECK_EVERY).await;
            locks = match self.take(|error| matches!(error, LockError::Store(_))).await {
                Ok(locks) => locks,
                Err(error) => return error,
            };
        }
    }

    async fn take(
        &self,
        is_worth_waiting_out: fn(&LockError) -> bool,
    ) -> Result<ShardLocks, LockError> {
        let attempt = || ShardLocks::take(&self.database, self.shards, &self.zone);
        let taking = attempt.retry(retry::SPREAD).when(is_worth_waiting_out);
        taking.notify(retry::warn("take this process's shards")).await
    }
}
