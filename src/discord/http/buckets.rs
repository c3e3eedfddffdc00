//! Discord's limits on each route, learnt from its headers so that they are not found by breaking them.
//!
//! twilight-http-ratelimiting would keep every interaction token's queue for six hours.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::HeaderMap;
use tokio::time::{Instant, sleep_until};

use super::error::HttpError;
use crate::time::DAY;

/// What a limit applies to.
#[derive(Clone, Copy)]
pub struct Route {
    pub endpoint: Endpoint,
    /// The channel, or a hash of the interaction token, that has its own count.
    pub resource: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Endpoint {
    Application,
    Gateway,
    GetCommands,
    SetCommands,
    Callback,
    Followup,
    GetWebhookMessage,
    EditWebhookMessage,
    DeleteWebhookMessage,
    CreateMessage,
    EditMessage,
    DeleteMessage,
}

#[derive(Default)]
pub struct Buckets(Mutex<State>);

#[derive(Default)]
struct State {
    /// The name that Discord gives each endpoint's bucket. Endpoints with one name share a count.
    names: HashMap<Endpoint, Box<[u8]>>,
    buckets: HashMap<(Endpoint, u64), Bucket>,
}

struct Bucket {
    limit: u32,
    remaining: u32,
    resets_at: Instant,
    /// The longest wait for a reset that Discord has given.
    window: Duration,
}

impl Buckets {
    /// Takes one request from the route's count, unless that means waiting past `give_up`.
    pub async fn acquire(&self, route: Route, give_up: Instant) -> Result<(), HttpError> {
        while let Err(resets_at) = self.take(route) {
            if resets_at > give_up {
                return Err(HttpError::Limited(resets_at - Instant::now()));
            }
            sleep_until(resets_at).await;
        }
        Ok(())
    }

    pub fn learn(&self, route: Route, headers: &HeaderMap) {
        let (Some(limit), Some(remaining), Some(window)) = (
            number(headers, "x-ratelimit-limit"),
            number(headers, "x-ratelimit-remaining"),
            number(headers, "x-ratelimit-reset-after").map(wait_of),
        ) else {
            return;
        };
        let now = Instant::now();
        let mut state = self.state();
        if let Some(name) = headers.get("x-ratelimit-bucket") {
            state.names.entry(route.endpoint).or_insert_with(|| name.as_bytes().into());
        }
        let key = state.key(route);
        let bucket =
            state.buckets.entry(key).or_insert(Bucket { limit, remaining, resets_at: now, window });
        // Requests that are still on their way have been taken from our count, and not yet from Discord's.
        let ours = if bucket.resets_at > now { bucket.remaining } else { limit };
        *bucket = Bucket {
            limit,
            remaining: remaining.min(ours),
            resets_at: now + window,
            window: window.max(bucket.window),
        };
    }

    /// After a 429, whatever its headers said.
    pub fn hold(&self, route: Route, wait: Duration) {
        let resets_at = Instant::now() + wait;
        let mut state = self.state();
        let key = state.key(route);
        let unlimited = Bucket { limit: u32::MAX, remaining: 0, resets_at, window: Duration::ZERO };
        let bucket = state.buckets.entry(key).or_insert(unlimited);
        bucket.remaining = 0;
        bucket.resets_at = bucket.resets_at.max(resets_at);
    }

    /// Frees the buckets that hold nothing back.
    pub fn sweep(&self) {
        let now = Instant::now();
        let buckets = &mut self.state().buckets;
        buckets.retain(|_, bucket| bucket.resets_at > now);
        buckets.shrink_to_fit();
    }

    pub fn count(&self) -> usize {
        self.state().buckets.len()
    }

    /// Fails with the time of the reset.
    fn take(&self, route: Route) -> Result<(), Instant> {
        let now = Instant::now();
        let mut state = self.state();
        let key = state.key(route);
        let Some(bucket) = state.buckets.get_mut(&key) else { return Ok(()) };
        if bucket.resets_at <= now {
            bucket.remaining = bucket.limit.max(1);
            bucket.resets_at = now + bucket.window;
        }
        bucket.remaining = bucket.remaining.checked_sub(1).ok_or(bucket.resets_at)?;
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Endpoints that share a bucket go by the first of them.
    fn key(&self, route: Route) -> (Endpoint, u64) {
        let name = self.names.get(&route.endpoint);
        let sharing = self
            .names
            .iter()
            .filter(|(_, other)| Some(*other) == name)
            .map(|(endpoint, _)| *endpoint);
        (sharing.min().unwrap_or(route.endpoint), route.resource)
    }
}

pub fn number<T: FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Seconds as Discord gives them, kept within reason.
pub fn wait_of(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default().min(DAY)
}
