//! Discord's limits on each route, learnt from its headers so that they are not found by breaking them.
//!
//! A route has one request in flight at a time. So each request knows what the one before it left,
//! even on a route that has only just been used for the first time.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use reqwest::header::{HeaderMap, HeaderValue};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::error::HttpError;
use super::request::{Endpoint, Route};
use crate::time::DAY;

#[derive(Default)]
pub struct Buckets {
    /// The name that Discord gives each endpoint's bucket. Endpoints with one name share a count.
    names: DashMap<Endpoint, HeaderValue>,
    buckets: DashMap<Route, Arc<Mutex<Bucket>>>,
}

#[derive(Default)]
struct Bucket {
    /// When the bucket next takes a request, if the last request emptied it.
    empty_until: Option<Instant>,
}

/// The right to send one request on a route. The next waits until it is dropped.
pub struct Permit<'a> {
    buckets: &'a Buckets,
    endpoint: Endpoint,
    bucket: OwnedMutexGuard<Bucket>,
}

impl Buckets {
    /// Waits until the route takes a request, unless that is after `give_up`.
    pub async fn acquire(&self, route: Route, give_up: Instant) -> Result<Permit<'_>, HttpError> {
        let shared = Route { endpoint: self.first_sharing(route.endpoint), ..route };
        let bucket = Arc::clone(&self.buckets.entry(shared).or_default());
        let bucket =
            timeout_at(give_up, bucket.lock_owned()).await.or(Err(HttpError::QueueFull))?;
        match bucket.empty_until {
            Some(reset) if reset > give_up => {
                return Err(HttpError::Limited(reset - Instant::now()));
            }
            Some(reset) => sleep_until(reset).await,
            None => {}
        }
        Ok(Permit { buckets: self, endpoint: route.endpoint, bucket })
    }

    /// Frees the buckets that hold nothing back.
    pub fn sweep(&self) {
        let now = Some(Instant::now());
        self.buckets.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|bucket| bucket.empty_until > now)
        });
        self.buckets.shrink_to_fit();
    }

    pub fn count(&self) -> usize {
        self.buckets.len()
    }

    /// Endpoints that share a bucket are all counted under the first of them.
    fn first_sharing(&self, endpoint: Endpoint) -> Endpoint {
        let name = self.names.get(&endpoint).map(|name| name.clone());
        let sharing = self.names.iter().filter(|other| Some(other.value()) == name.as_ref());
        sharing.map(|other| *other.key()).min().unwrap_or(endpoint)
    }
}

impl Permit<'_> {
    pub fn learn(&mut self, headers: &HeaderMap) {
        if let Some(name) = headers.get("x-ratelimit-bucket") {
            self.buckets.names.entry(self.endpoint).or_insert_with(|| name.clone());
        }
        if number(headers, "x-ratelimit-remaining") == Some(0_u32)
            && let Some(seconds) = number(headers, "x-ratelimit-reset-after")
        {
            self.hold(wait_of(seconds));
        }
    }

    pub fn hold(&mut self, wait: Duration) {
        self.bucket.empty_until = self.bucket.empty_until.max(Some(Instant::now() + wait));
    }
}

pub fn number<T: FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Seconds as Discord gives them, kept within reason.
pub fn wait_of(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default().min(DAY)
}
