//! Discord's limit on all the requests that carry the bot's token, and Cloudflare's on every request.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

use super::error::HttpError;

/// Discord allows 50, over all of a bot's processes.
const REQUESTS_A_SECOND: f64 = 45.0;

pub struct GlobalLimit(Mutex<Pace>);

struct Pace {
    next_slot: Instant,
    gap: Duration,
    /// The end of a global 429, which also holds back those who already have a slot.
    held_until: Instant,
    banned_until: Option<Instant>,
}

impl Default for GlobalLimit {
    fn default() -> Self {
        let now = Instant::now();
        Self(Mutex::new(Pace {
            next_slot: now,
            gap: gap(1.0),
            held_until: now,
            banned_until: None,
        }))
    }
}

impl GlobalLimit {
    /// Keeps to this fraction of the limit, leaving the rest to the bot's other processes.
    pub fn take_share(&self, share: f64) {
        self.0.lock().gap = gap(share);
    }

    pub fn hold(&self, wait: Duration) {
        let mut pace = self.0.lock();
        pace.held_until = pace.held_until.max(Instant::now() + wait);
    }

    /// Holds back even the requests that go by an interaction's token.
    pub fn ban(&self, wait: Duration) {
        self.hold(wait);
        let mut pace = self.0.lock();
        pace.banned_until = pace.banned_until.max(Some(Instant::now() + wait));
    }

    pub async fn wait_out_a_ban(&self, give_up: Instant) -> Result<(), HttpError> {
        loop {
            let banned_until = self.0.lock().banned_until.filter(|&until| until > Instant::now());
            match banned_until {
                None => return Ok(()),
                Some(until) if until > give_up => {
                    return Err(HttpError::Limited(until - Instant::now()));
                }
                Some(until) => sleep_until(until).await,
            }
        }
    }

    /// Waits for a slot, unless it comes after `give_up`.
    pub async fn acquire(&self, give_up: Instant) -> Result<(), HttpError> {
        loop {
            let slot = self.reserve(give_up)?;
            sleep_until(slot).await;
            if self.0.lock().held_until <= slot {
                return Ok(());
            }
        }
    }

    fn reserve(&self, give_up: Instant) -> Result<Instant, HttpError> {
        let now = Instant::now();
        let mut pace = self.0.lock();
        let slot = pace.next_slot.max(pace.held_until).max(now);
        if slot > give_up {
            return Err(HttpError::Limited(slot - now));
        }
        pace.next_slot = slot + pace.gap;
        Ok(slot)
    }
}

fn gap(share: f64) -> Duration {
    Duration::from_secs_f64(1.0 / (REQUESTS_A_SECOND * share))
}
