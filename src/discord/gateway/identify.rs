//! Asking before each identify. Past 1,000 in a day, Discord resets the bot's token.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::http::Http;
use crate::discord::{Fatal, account};

/// With this few identifies left, the bot waits for the count to be reset.
const RESERVE: u32 = 20;

/// Discord takes one identify in this time from each bucket of shards.
const SPACING: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
pub struct Advice {
    url: String,
    pub shards: u32,
    session_start_limit: Limit,
}

#[derive(Deserialize)]
struct Limit {
    remaining: u32,
    /// Milliseconds.
    reset_after: u64,
    max_concurrency: u32,
}

pub async fn advice(http: &Http) -> Result<Advice, Fatal> {
    account::ask(http, "/gateway/bot").await
}

/// When each bucket may next identify.
#[derive(Default)]
pub struct IdentifyQueue(Mutex<HashMap<u32, Instant>>);

impl IdentifyQueue {
    /// Waits until the shard may identify, and gives the address to do it at.
    pub async fn pass(&self, http: &Http, shard: u32) -> Result<String, Fatal> {
        loop {
            let Advice { url, session_start_limit: limit, .. } = advice(http).await?;
            if limit.remaining <= RESERVE {
                let wait = Duration::from_millis(limit.reset_after).max(Duration::from_secs(1));
                tracing::warn!(
                    "only {} of Discord's daily identifies are left, and running out resets the token. Waiting {} s",
                    limit.remaining,
                    wait.as_secs()
                );
                sleep(wait).await;
                continue;
            }
            // After a wait the count is read again, since other shards have spent from it.
            match self.take_slot(shard % limit.max_concurrency.max(1)) {
                Ok(()) => return Ok(url),
                Err(free_at) => sleep_until(free_at).await,
            }
        }
    }

    fn take_slot(&self, bucket: u32) -> Result<(), Instant> {
        let (mut buckets, now) =
            (self.0.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        let free_at = buckets.entry(bucket).or_insert(now);
        if *free_at > now {
            return Err(*free_at);
        }
        *free_at = now + SPACING;
        Ok(())
    }
}
