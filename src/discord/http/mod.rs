//! The one sender. Every request gets a timeout, honours a 429, and is retried a bounded number of times.
//!
//! serenity's own HTTP client is not used: its limiter ignores the proxy setting, keeps a bucket for
//! every interaction for ever, and writes interaction tokens into its errors.

pub mod bodies;
pub mod messages;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER};
use reqwest::{Client, Method, StatusCode, Url};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::BotToken;
use crate::metrics::Metrics;

const ATTEMPTS: u32 = 3;
const TIMEOUT: Duration = Duration::from_secs(5);
/// Short enough to try again within an interaction's three seconds.
const CALLBACK_TIMEOUT: Duration = Duration::from_millis(2200);
const FIRST_PAUSE: Duration = Duration::from_millis(150);
/// A request that would have to wait longer fails instead.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// Discord allows 50, over all of a bot's processes.
const REQUESTS_A_SECOND: f64 = 45.0;
/// Each is a socket, and a process is often allowed only 1,024 files.
const MOST_IN_FLIGHT: usize = 400;

/// Which of Discord's rules a request is under.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lane {
    /// An interaction's first response, which is worthless after this instant.
    Callback(Instant),
    /// By an interaction's token, outside the global limit.
    Webhook,
    /// By the bot's token.
    Bot,
}

/// It never holds a URL, since many contain a token.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum HttpError {
    #[error("Discord answered {status} with code {code}")]
    Refused { status: StatusCode, code: u32 },
    #[error("Discord asks for a wait of {} s", .0.as_secs())]
    Limited(Duration),
    #[error("Discord did not answer: {0}")]
    NoAnswer(&'static str),
    #[error("Discord's answer could not be read")]
    Garbled,
}

impl HttpError {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const ALREADY_ANSWERED: u32 = 40060;

    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// Blocked by a server's AutoMod or link filter.
    pub fn is_censored(&self) -> bool {
        matches!(self.code(), Some(200_000 | 240_000))
    }

    /// Meaningful in the bot's lane only: an expired interaction token is a 401 too.
    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == StatusCode::UNAUTHORIZED)
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Refused { status, .. } if status.is_server_error() => "server",
            Self::Refused { .. } => "refused",
            Self::Limited(_) => "rate_limited",
            Self::NoAnswer(_) => "no_answer",
            Self::Garbled => "garbled",
        }
    }
}

#[derive(Default, Deserialize)]
struct ErrorBody {
    #[serde(default)]
    code: u32,
    retry_after: Option<f64>,
    #[serde(default)]
    global: bool,
}

pub struct Http {
    client: Client,
    base: String,
    authorization: HeaderValue,
    pace: Mutex<Pace>,
    in_flight: Semaphore,
    metrics: Arc<Metrics>,
}

struct Pace {
    next_slot: Instant,
    gap: Duration,
    /// The end of a global 429, which also holds back those who already have a slot.
    held_until: Instant,
}

/// A response's body.
pub struct Body(Vec<u8>);

impl Body {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, HttpError> {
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
            pace: Mutex::new(Pace {
                next_slot: Instant::now(),
                gap: Duration::from_secs_f64(1.0 / REQUESTS_A_SECOND),
                held_until: Instant::now(),
            }),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            metrics,
        })
    }

    /// Keeps to this fraction of the global limit, leaving the rest to the bot's other processes.
    pub fn take_share(&self, share: f64) {
        self.pace().gap = Duration::from_secs_f64(1.0 / (REQUESTS_A_SECOND * share));
    }

    pub async fn get<T: DeserializeOwned>(&self, lane: Lane, path: &str) -> Result<T, HttpError> {
        self.request(lane, Method::GET, path, None).await?.read()
    }

    pub async fn delete(&self, lane: Lane, path: &str) -> Result<(), HttpError> {
        self.request(lane, Method::DELETE, path, None).await.map(drop)
    }

    pub async fn send(
        &self,
        lane: Lane,
        method: Method,
        path: &str,
        body: &impl Serialize,
    ) -> Result<Body, HttpError> {
        let mut json = Vec::with_capacity(2048);
        serde_json::to_writer(&mut json, body).or(Err(HttpError::Garbled))?;
        self.request(lane, method, path, Some(json)).await
    }

    async fn request(
        &self,
        lane: Lane,
        method: Method,
        path: &str,
        body: Option<Vec<u8>>,
    ) -> Result<Body, HttpError> {
        // A follow-up has no nonce, so one that went unanswered could be posted twice.
        let repeatable = !(lane == Lane::Webhook && method == Method::POST);
        let mut attempt = 0;
        loop {
            if lane == Lane::Bot {
                self.wait_for_a_slot().await?;
            }
            let error = match self.attempt(lane, method.clone(), path, body.clone()).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            self.metrics.discord_error(error.kind());
            let backoff = FIRST_PAUSE * 4_u32.pow(attempt);
            let pause = match &error {
                HttpError::Limited(wait) => *wait,
                HttpError::Refused { status, .. } if status.is_server_error() => backoff,
                HttpError::NoAnswer(_) if repeatable => backoff,
                _ => return Err(error),
            };
            attempt += 1;
            let too_late = matches!(lane, Lane::Callback(due) if Instant::now() + pause > due);
            if attempt == ATTEMPTS || pause > LONGEST_WAIT || too_late {
                return Err(error);
            }
            sleep(pause).await;
        }
    }

    async fn attempt(
        &self,
        lane: Lane,
        method: Method,
        path: &str,
        body: Option<Vec<u8>>,
    ) -> Result<Body, HttpError> {
        let _permit = self.in_flight.acquire().await;
        let mut request = self.client.request(method, format!("{}{path}", self.base));
        request = match lane {
            Lane::Callback(_) => request.timeout(CALLBACK_TIMEOUT),
            Lane::Webhook => request.timeout(TIMEOUT),
            Lane::Bot => request.timeout(TIMEOUT).header(AUTHORIZATION, self.authorization.clone()),
        };
        if let Some(body) = body {
            request = request
                .header(CONTENT_TYPE, HeaderValue::from_static("application/json"))
                .body(body);
        }
        let response = request.send().await.map_err(no_answer)?;
        let status = response.status();
        let header = response.headers().get(RETRY_AFTER);
        let header = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let body = Body(response.bytes().await.map_err(no_answer)?.into());
        if status.is_success() {
            return Ok(body);
        }

        let complaint: ErrorBody = body.read().unwrap_or_default();
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Err(HttpError::Refused { status, code: complaint.code });
        }
        let seconds = complaint.retry_after.or(header).filter(|seconds| seconds.is_finite());
        let wait = Duration::from_secs_f64(seconds.unwrap_or(1.0).clamp(0.0, 86_400.0));
        if complaint.global {
            let mut pace = self.pace();
            pace.held_until = pace.held_until.max(Instant::now() + wait);
        }
        Err(HttpError::Limited(wait))
    }

    async fn wait_for_a_slot(&self) -> Result<(), HttpError> {
        loop {
            let slot = {
                let (mut pace, now) = (self.pace(), Instant::now());
                let slot = pace.next_slot.max(pace.held_until).max(now);
                if slot > now + LONGEST_WAIT {
                    return Err(HttpError::Limited(slot - now));
                }
                pace.next_slot = slot + pace.gap;
                slot
            };
            sleep_until(slot).await;
            if self.pace().held_until <= slot {
                return Ok(());
            }
        }
    }

    fn pace(&self) -> std::sync::MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn no_answer(error: reqwest::Error) -> HttpError {
    HttpError::NoAnswer(match (error.is_timeout(), error.is_connect()) {
        (true, _) => "the request timed out",
        (_, true) => "no connection could be made",
        _ => "the connection broke",
    })
}
