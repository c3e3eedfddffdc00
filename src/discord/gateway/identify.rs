//! Asking before each identify. Past 1,000 in a day, Discord resets the bot's token.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serenity::all::BotGateway;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::http::Http;
use crate::discord::{Fatal, account};

/// With this few identifies left, the bot waits for the count to be reset.
const RESERVE: u64 = 20;

/// Discord takes one identify in this time from each bucket of shards.
const IDENTIFY_DELAY: Duration = Duration::from_secs(5);

pub struct IdentifyQueue {
    http: Arc<Http>,
    /// When each bucket may next identify.
    free_at: Mutex<HashMap<u64, Instant>>,
}

impl IdentifyQueue {
    pub fn new(http: Arc<Http>) -> Self {
        Self { http, free_at: Mutex::default() }
    }

    /// Waits until the shard may identify, and gives the address to do it at.
    pub async fn wait_for_turn(&self, shard: u32) -> Result<String, Fatal> {
        loop {
            let BotGateway { url, session_start_limit: limit, .. } =
                account::bot_gateway(&self.http).await?;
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
            match self.take_slot(u64::from(shard) % limit.max_concurrency.max(1)) {
                Ok(()) => return Ok(url),
                Err(free_at) => sleep_until(free_at).await,
            }
        }
    }

    fn take_slot(&self, bucket: u64) -> Result<(), Instant> {
        let now = Instant::now();
        let mut buckets = self.free_at.lock().unwrap_or_else(PoisonError::into_inner);
        let free_at = buckets.entry(bucket).or_insert(now);
        if *free_at > now {
            return Err(*free_at);
        }
        *free_at = now + IDENTIFY_DELAY;
        Ok(())
    }
}
