//! PostgreSQL's advisory locks, which keep the bot's processes apart and in agreement.
//!
//! They are held by one connection, so the server lets go of them however the process ends.

use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, Connection};

use super::error::with_timeout;
use super::{Database, StoreError};
use crate::shards::Shards;

/// The first half of a lock's key, which says what the second half is.
#[derive(Clone, Copy)]
enum Lock {
    /// Held while a process takes the others, so that two newcomers cannot both miss each other.
    Joining = 0x6770_0000,
    Shard,
    /// Every process holds a shared lock on its total of shards, and on its time zone, for the others to read.
    Total,
    Zone,
}

/// Without these, the server could take two hours to notice that a process's machine has gone.
const KEEPALIVES: &str =
    "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("another garden-party on this database is running shard {0}")]
    Taken(u32),
    #[error(
        "another garden-party on this database has {theirs} shards in all, and this one has {ours}. \
         Give them the same total in GARDEN_PARTY_SHARDS, or stop them all before you change it"
    )]
    OtherTotal { theirs: i64, ours: u32 },
    #[error(
        "another garden-party on this database is not in this one's time zone, {0}. \
         Give them the same GARDEN_PARTY_TIME_ZONE, or stop them all before you change it"
    )]
    OtherZone(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub struct ShardLocks(AnyConnection);

impl ShardLocks {
    /// Takes a lock for each of this process's shards, or none of them.
    pub async fn take(database: &Database, shards: Shards, zone: &str) -> Result<Self, LockError> {
        let mut locks = Self(with_timeout(database.connect()).await?);
        with_timeout(sqlx::raw_sql(KEEPALIVES).execute(&mut locks.0)).await?;
        locks.ask("SELECT 1::BIGINT FROM pg_advisory_lock($1, $2)", Lock::Joining, 0).await?;
        if let Some(theirs) = locks.announce(Lock::Total, shards.total().cast_signed()).await? {
            return Err(LockError::OtherTotal { theirs, ours: shards.total() });
        }
        if locks.announce(Lock::Zone, number_for(zone)).await?.is_some() {
            return Err(LockError::OtherZone(zone.into()));
        }
        for shard in shards.ours() {
            let lock = "SELECT 1::BIGINT WHERE pg_try_advisory_lock($1, $2)";
            locks
                .ask(lock, Lock::Shard, shard.cast_signed())
                .await?
                .ok_or(LockError::Taken(shard))?;
        }
        locks.ask("SELECT 1::BIGINT WHERE pg_advisory_unlock($1, $2)", Lock::Joining, 0).await?;
        Ok(locks)
    }

    /// The locks last as long as their connection does.
    pub async fn are_held(&mut self) -> bool {
        with_timeout(self.0.ping()).await.is_ok()
    }

    /// Announces this process's value, unless a running process has another, which is then returned.
    async fn announce(&mut self, lock: Lock, value: i32) -> Result<Option<i64>, StoreError> {
        let others =
            "SELECT objid::BIGINT FROM pg_locks JOIN pg_database ON pg_database.oid = database
            WHERE locktype = 'advisory' AND objsubid = 2 AND datname = current_database()
              AND classid::BIGINT = $1 AND objid::BIGINT <> $2";
        let other = self.ask(others, lock, value).await?;
        if other.is_none() {
            self.ask("SELECT 1::BIGINT FROM pg_advisory_lock_shared($1, $2)", lock, value).await?;
        }
        Ok(other)
    }

    async fn ask(
        &mut self,
        sql: &'static str,
        lock: Lock,
        value: i32,
    ) -> Result<Option<i64>, StoreError> {
        let query = sqlx::query_scalar(sql).bind(lock as i32).bind(value);
        with_timeout(query.fetch_optional(&mut self.0)).await
    }
}

/// A lock's key holds a number that is not negative, and no name.
fn number_for(zone: &str) -> i32 {
    let digest = Sha256::digest(zone);
    i32::from_be_bytes([digest[0] >> 1, digest[1], digest[2], digest[3]])
}
