//! Asking before each identify. Past 1,000 in a day, Discord resets the bot's token.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::BotGateway;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::http::Http;
use crate::discord::{Fatal, account};

/// With this few identifies left, the bot waits for the count to be reset.
const RESERVE: u64 = 20;

/// Discord takes one identify in this time from each bucket of shards.
const IDENTIFY_DELAY: Duration = Duration::from_secs(5);

/// `/gateway/bot` has a low limit, so all shards go by one answer for this long.
const ANSWER_LIFE: Duration = Duration::from_secs(30);

pub struct IdentifyQueue {
    http: Arc<Http>,
    /// Held while Discord is asked, so that one shard asks for all.
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// With when it came. Identifies since then have been taken from its count.
    answer: Option<(BotGateway, Instant)>,
    /// When each bucket may next identify.
    free_at: HashMap<u64, Instant>,
}

impl IdentifyQueue {
    pub fn new(http: Arc<Http>) -> Self {
        Self { http, state: Mutex::default() }
    }

    /// Waits until the shard may identify, and gives the address to do it at.
    pub async fn wait_for_turn(&self, shard: u32) -> Result<String, Fatal> {
        let mut state = self.state.lock().await;
        let (mut answer, came) = loop {
            let (answer, came) =
                match state.answer.take().filter(|(_, came)| came.elapsed() < ANSWER_LIFE) {
                    Some(known) => known,
                    None => (account::bot_gateway(&self.http).await?, Instant::now()),
                };
            let limit = &answer.session_start_limit;
            if limit.remaining > RESERVE {
                break (answer, came);
            }
            let wait = Duration::from_millis(limit.reset_after).max(Duration::from_secs(1));
            tracing::warn!(
                "only {} of Discord's daily identifies are left, and running out resets the token. Waiting {} s",
                limit.remaining,
                wait.as_secs()
            );
            sleep(wait).await;
        };
        answer.session_start_limit.remaining -= 1;
        let bucket = u64::from(shard) % answer.session_start_limit.max_concurrency.max(1);
        let now = Instant::now();
        let turn = state.free_at.get(&bucket).map_or(now, |&free_at| free_at.max(now));
        state.free_at.insert(bucket, turn + IDENTIFY_DELAY);
        let url = answer.url.clone();
        state.answer = Some((answer, came));
        drop(state);
        sleep_until(turn).await;
        Ok(url)
    }
}
