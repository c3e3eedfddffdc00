//! The one sender. Every request gets a timeout, honours a 429, and is retried a bounded number of times.
//!
//! serenity's own HTTP client is not used: its limiter ignores the proxy setting, keeps a bucket for
//! every interaction for ever, and writes interaction tokens into its errors.

pub mod bodies;
mod endpoints;
mod error;
mod global_limit;
mod messages;

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER};
use reqwest::{Client, Method, StatusCode, Url};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tokio::time::Instant;

pub use endpoints::{InteractionToken, RegisteredCommand, Unanswered, WebhookMessage};
pub use error::{HttpError, log_failure};
pub use messages::{Channel, SentMessage};

use super::token::BotToken;
use crate::metrics::Metrics;
use global_limit::GlobalLimit;

/// Three attempts in all.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(150))
    .with_factor(4.0)
    .with_max_times(2);
const TIMEOUT: Duration = Duration::from_secs(5);
/// Short enough to try again within an interaction's three seconds.
const CALLBACK_TIMEOUT: Duration = Duration::from_millis(2200);
/// A request that would have to wait longer fails instead.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// Each is a socket, and a process is often allowed only 1,024 files.
const MOST_IN_FLIGHT: usize = 400;

pub struct Http {
    client: Client,
    base: String,
    authorization: HeaderValue,
    global_limit: GlobalLimit,
    in_flight: Semaphore,
    metrics: Arc<Metrics>,
}

/// Which of Discord's rules a request is under.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Lane {
    /// An interaction's first response, which is worthless after this instant.
    Callback(Instant),
    /// By an interaction's token, outside the global limit.
    Webhook,
    /// By the bot's token.
    Bot,
}

struct Request {
    lane: Lane,
    method: Method,
    path: String,
    body: Option<Vec<u8>>,
}

/// A response's body.
struct Body(Vec<u8>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

impl Request {
    fn new(lane: Lane, method: Method, path: String) -> Self {
        Self { lane, method, path, body: None }
    }

    fn json(self, body: &impl Serialize) -> Result<Self, HttpError> {
        let mut json = Vec::with_capacity(2048);
        serde_json::to_writer(&mut json, body).or(Err(HttpError::Garbled))?;
        Ok(Self { body: Some(json), ..self })
    }

    /// How long to wait before sending it again, given the next `backoff`; None to give up.
    fn pause_after(&self, error: &HttpError, backoff: Option<Duration>) -> Option<Duration> {
        // A follow-up has no nonce, so one that went unanswered could be posted twice.
        let repeatable = !(self.lane == Lane::Webhook && self.method == Method::POST);
        let pause = match error {
            HttpError::Limited(wait) => backoff.and(Some(*wait))?,
            HttpError::Refused { status, .. } if status.is_server_error() => backoff?,
            HttpError::NoAnswer(_) if repeatable => backoff?,
            _ => return None,
        };
        let too_late = matches!(self.lane, Lane::Callback(due) if Instant::now() + pause > due);
        (pause <= LONGEST_WAIT && !too_late).then_some(pause)
    }
}

impl Body {
    fn read<T: DeserializeOwned>(&self) -> Result<T, HttpError> {
        serde_json::from_slice(&self.0).or(Err(HttpError::Garbled))
    }
}

impl Http {
    pub fn new(
        api_url: Option<&Url>,
        token: &BotToken,
        metrics: Arc<Metrics>,
    ) -> reqwest::Result<Self> {
        let agent = concat!("DiscordBot (garden-party, ", env!("CARGO_PKG_VERSION"), ")");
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
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            metrics,
        })
    }

    /// Keeps to this fraction of the global limit, leaving the rest to the bot's other processes.
    pub fn take_share(&self, share: f64) {
        self.global_limit.take_share(share);
    }

    async fn send(&self, request: Request) -> Result<Body, HttpError> {
        let attempt = || async {
            if request.lane == Lane::Bot {
                self.global_limit.acquire(LONGEST_WAIT).await?;
            }
            let sent = self.attempt(&request).await;
            sent.inspect_err(|error| self.metrics.discord_error(error.label()))
        };
        attempt.retry(RETRIES).adjust(|error, backoff| request.pause_after(error, backoff)).await
    }

    async fn attempt(&self, request: &Request) -> Result<Body, HttpError> {
        let _permit = self.in_flight.acquire().await;
        let url = format!("{}{}", self.base, request.path);
        let mut builder = self.client.request(request.method.clone(), url);
        builder = match request.lane {
            Lane::Callback(_) => builder.timeout(CALLBACK_TIMEOUT),
            Lane::Webhook => builder.timeout(TIMEOUT),
            Lane::Bot => builder.timeout(TIMEOUT).header(AUTHORIZATION, self.authorization.clone()),
        };
        if let Some(body) = &request.body {
            let json = HeaderValue::from_static("application/json");
            builder = builder.header(CONTENT_TYPE, json).body(body.clone());
        }
        let response = builder.send().await?;
        let status = response.status();
        let header = response.headers().get(RETRY_AFTER);
        let header = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let body = Body(response.bytes().await?.into());
        if status.is_success() {
            return Ok(body);
        }

        let error: ErrorBody = body.read().unwrap_or_default();
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Err(HttpError::Refused { status, code: error.code });
        }
        let seconds = error.retry_after.or(header).filter(|seconds| seconds.is_finite());
        let wait = Duration::from_secs_f64(seconds.unwrap_or(1.0).clamp(0.0, 86_400.0));
        if error.global {
            self.global_limit.hold(wait);
        }
        Err(HttpError::Limited(wait))
    }
}
