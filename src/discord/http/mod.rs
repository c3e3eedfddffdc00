//! The one sender. Every request gets a timeout, keeps to Discord's limits, and is retried a bounded number of times.
//!
//! serenity's own HTTP client is not used: its limiter ignores the proxy setting, keeps a bucket for
//! every interaction for ever, and writes interaction tokens into its errors.

pub mod bodies;
mod buckets;
mod endpoints;
mod error;
mod global_limit;
mod messages;
mod request;

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue};
use reqwest::{Client, StatusCode, Url};
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout_at;

pub use endpoints::{InteractionToken, RegisteredCommand, Unanswered, WebhookMessage, WithId};
pub use error::{HttpError, log_failure};
pub use messages::{Channel, SentMessage};
pub use request::Priority;

use super::token::BotToken;
use crate::metrics::Metrics;
use buckets::Buckets;
use error::ErrorBody;
use global_limit::GlobalLimit;
use request::Request;

/// Three attempts in all.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(150))
    .with_factor(4.0)
    .with_max_times(2);

/// How many requests of each priority may be in flight, so that none can crowd out a higher one.
/// Each is a socket, and a process is often allowed only 1,024 files.
const CALLBACKS_IN_FLIGHT: usize = 400;
const FOR_PLAYERS_IN_FLIGHT: usize = 200;
const BACKGROUND_IN_FLIGHT: usize = 100;

/// For a 429 that does not say how long to wait.
const DEFAULT_WAIT: Duration = Duration::from_secs(1);

pub struct Http {
    client: Client,
    base: String,
    authorization: HeaderValue,
    global_limit: GlobalLimit,
    buckets: Buckets,
    callbacks: Semaphore,
    for_players: Semaphore,
    background: Semaphore,
    metrics: Arc<Metrics>,
}

/// A response's body.
struct Body(Bytes);

impl Body {
    fn read<T: DeserializeOwned>(&self) -> Result<T, HttpError> {
        Ok(serde_json::from_slice(&self.0)?)
    }
}

impl Http {
    pub fn new(
        api_url: Option<&Url>,
        token: &BotToken,
        metrics: Arc<Metrics>,
    ) -> reqwest::Result<Self> {
        // Discord asks for the library's URL and version, and allows more after them.
        let agent = format!(
            "{} garden-party/{}",
            serenity::constants::USER_AGENT,
            env!("CARGO_PKG_VERSION")
        );
        let client = Client::builder()
            .user_agent(agent)
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(100);
        let base = api_url.map_or("https://discord.com", Url::as_str).trim_end_matches('/');
        let base = base.trim_end_matches("/v10").trim_end_matches("/api");
        Ok(Self {
            // An operator who names another server has already chosen the way there.
            client: if api_url.is_some() { client.no_proxy() } else { client }.build()?,
            base: format!("{base}/api/v10"),
            authorization: token.header(),
            global_limit: GlobalLimit::new(),
            buckets: Buckets::default(),
            callbacks: Semaphore::new(CALLBACKS_IN_FLIGHT),
            for_players: Semaphore::new(FOR_PLAYERS_IN_FLIGHT),
            background: Semaphore::new(BACKGROUND_IN_FLIGHT),
            metrics,
        })
    }

    /// Keeps to this fraction of the global limit, leaving the rest to the bot's other processes.
    pub fn take_share(&self, share: f64) {
        self.global_limit.take_share(share);
    }

    /// Frees the rate-limit buckets that are idle.
    pub fn clean_up(&self) {
        self.buckets.sweep();
    }

    pub fn buckets_held(&self) -> usize {
        self.buckets.count()
    }

    async fn send(&self, request: Request) -> Result<Body, HttpError> {
        let attempt = || async {
            let _permit = self.wait_for_turn(&request).await?;
            self.attempt(&request).await.map_err(|error| {
                self.metrics.discord_error(error.label());
                request.classify(error)
            })
        };
        attempt.retry(RETRIES).adjust(|error, backoff| request.pause_after(error, backoff)).await
    }

    async fn wait_for_turn(&self, request: &Request) -> Result<SemaphorePermit<'_>, HttpError> {
        let give_up = request.give_up_at();
        let in_flight = match request.priority {
            Priority::Callback(_) => &self.callbacks,
            Priority::Player => &self.for_players,
            Priority::Background => &self.background,
        };
        if !matches!(request.priority, Priority::Callback(_)) {
            self.buckets.acquire(request.route, give_up).await?;
        }
        if request.is_authorized() {
            self.global_limit.acquire(give_up).await?;
        }
        self.global_limit.wait_out_a_ban(give_up).await?;
        match timeout_at(give_up, in_flight.acquire()).await {
            Ok(Ok(permit)) => Ok(permit),
            _ => Err(HttpError::QueueFull),
        }
    }

    async fn attempt(&self, request: &Request) -> Result<Body, HttpError> {
        let url = format!("{}{}", self.base, request.path);
        let mut builder = self.client.request(request.method(), url).timeout(request.timeout());
        if request.is_authorized() {
            builder = builder.header(AUTHORIZATION, self.authorization.clone());
        }
        if let Some(body) = &request.body {
            let json = HeaderValue::from_static("application/json");
            builder = builder.header(CONTENT_TYPE, json).body(body.clone());
        }
        let response = builder.send().await?;
        let status = response.status();
        // An interaction has only one callback, so there is no count to keep.
        let counted = !matches!(request.priority, Priority::Callback(_));
        if counted {
            self.buckets.learn(request.route, response.headers());
        }
        if status == StatusCode::NO_CONTENT {
            return Ok(Body(Bytes::new()));
        }
        let retry_after = buckets::number(response.headers(), "retry-after");
        let body = Body(response.bytes().await?);
        if status.is_success() {
            return Ok(body);
        }

        let error = body.read::<ErrorBody>().ok();
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Err(error.unwrap_or_default().into_error(status));
        }
        let seconds = error.as_ref().and_then(|error| error.retry_after).or(retry_after);
        let wait = seconds.map_or(DEFAULT_WAIT, buckets::wait_of);
        match error {
            // Not JSON, so it is Cloudflare's, and against the whole address.
            None => self.global_limit.ban(wait),
            Some(ErrorBody { global: true, .. }) => self.global_limit.hold(wait),
            Some(_) if counted => self.buckets.hold(request.route, wait),
            Some(_) => {}
        }
        Err(HttpError::Limited(wait))
    }
}
