//! Decides when a request may be sent, and sent again. It touches no network, so it is tested on a paused clock.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use bytes::Bytes;
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use tokio::time::timeout_at;

use super::buckets::{self, Buckets, Permit};
use super::error::{ErrorBody, HttpError};
use super::global_limit::GlobalLimit;
use super::request::{Priority, Request};
use crate::metrics::Metrics;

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

/// How long to wait after a 429 that does not say.
const DEFAULT_WAIT: Duration = Duration::from_secs(1);

pub struct Throttle {
    pub global_limit: GlobalLimit,
    pub buckets: Buckets,
    callbacks: Semaphore,
    for_players: Semaphore,
    background: Semaphore,
    metrics: Arc<Metrics>,
}

pub struct HttpResponse {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl HttpResponse {
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, HttpError> {
        Ok(serde_json::from_slice(&self.body)?)
    }
}

impl Throttle {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self {
            global_limit: GlobalLimit::default(),
            buckets: Buckets::default(),
            callbacks: Semaphore::new(CALLBACKS_IN_FLIGHT),
            for_players: Semaphore::new(FOR_PLAYERS_IN_FLIGHT),
            background: Semaphore::new(BACKGROUND_IN_FLIGHT),
            metrics,
        }
    }

    /// Calls `transmit` once for each attempt. Only a success is given back as a response.
    pub async fn send<F>(
        &self,
        request: &Request,
        transmit: impl Fn() -> F,
    ) -> Result<HttpResponse, HttpError>
    where
        F: Future<Output = Result<HttpResponse, HttpError>>,
    {
        let attempt = || async {
            let give_up = request.give_up_at();
            let (in_flight, permit) = match request.priority {
                // An interaction has only one callback, so there is no count to keep.
                Priority::Callback(_) => (&self.callbacks, None),
                Priority::Player => {
                    (&self.for_players, Some(self.buckets.acquire(request.route, give_up).await?))
                }
                Priority::Background => {
                    (&self.background, Some(self.buckets.acquire(request.route, give_up).await?))
                }
            };
            if request.is_authorized() {
                self.global_limit.acquire(give_up).await?;
            }
            self.global_limit.wait_out_a_ban(give_up).await?;
            let _socket =
                timeout_at(give_up, in_flight.acquire()).await.or(Err(HttpError::QueueFull))?;
            transmit().await.and_then(|response| self.check(response, permit)).map_err(|error| {
                self.metrics.discord_error(error.label());
                request.classify(error)
            })
        };
        attempt.retry(RETRIES).adjust(|error, backoff| request.pause_after(error, backoff)).await
    }

    /// Notes what a response says of the limits.
    fn check(
        &self,
        response: HttpResponse,
        mut permit: Option<Permit>,
    ) -> Result<HttpResponse, HttpError> {
        if let Some(permit) = &mut permit {
            permit.learn(&response.headers);
        }
        if response.status.is_success() {
            return Ok(response);
        }
        let error = response.read::<ErrorBody>().ok();
        if response.status != StatusCode::TOO_MANY_REQUESTS {
            return Err(error.unwrap_or_default().into_error(response.status));
        }
        let in_the_body = error.as_ref().and_then(|error| error.retry_after);
        let seconds = in_the_body.or(buckets::number(&response.headers, "retry-after"));
        let wait = seconds.map_or(DEFAULT_WAIT, buckets::wait_of);
        match (error, &mut permit) {
            // A 429 that is not JSON comes from Cloudflare, and applies to every request from this address.
            (None, _) => self.global_limit.ban(wait),
            (Some(ErrorBody { global: true, .. }), _) => self.global_limit.hold(wait),
            (Some(_), Some(permit)) => permit.hold(wait),
            (Some(_), None) => {}
        }
        Err(HttpError::Limited(wait))
    }
}
