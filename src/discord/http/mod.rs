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
pub mod throttle;

use std::sync::Arc;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue};
use reqwest::{Client, Url};

pub use endpoints::{InteractionToken, RegisteredCommand, Unanswered, WebhookMessage, WithId};
pub use error::{HttpError, log_failure};
pub use messages::{Channel, SentMessage};
pub use request::{Endpoint, Priority, Request};

use super::token::BotToken;
use crate::metrics::Metrics;
use throttle::{Response, Throttle};

pub struct Http {
    client: Client,
    /// Without `/api/v10`.
    server: String,
    token: BotToken,
    pub throttle: Throttle,
    metrics: Arc<Metrics>,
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
        let server = api_url.map_or("https://discord.com", Url::as_str).trim_end_matches('/');
        Ok(Self {
            // An operator who names another server has already chosen the way there.
            client: if api_url.is_some() { client.no_proxy() } else { client }.build()?,
            server: server.trim_end_matches("/v10").trim_end_matches("/api").into(),
            token: token.clone(),
            throttle: Throttle::new(Arc::clone(&metrics)),
            metrics,
        })
    }

    async fn send(&self, request: Request) -> Result<Response, HttpError> {
        self.throttle.send(&request, || self.transmit(&request)).await
    }

    async fn transmit(&self, request: &Request) -> Result<Response, HttpError> {
        let url = format!("{}/api/v10{}", self.server, request.path);
        let mut builder = self.client.request(request.method(), url).timeout(request.timeout());
        if request.is_authorized() {
            builder = builder.header(AUTHORIZATION, self.token.header());
        }
        if let Some(body) = &request.body {
            let json = HeaderValue::from_static("application/json");
            builder = builder.header(CONTENT_TYPE, json).body(body.clone());
        }
        let mut response = builder.send().await?;
        let headers = std::mem::take(response.headers_mut());
        Ok(Response { status: response.status(), headers, body: response.bytes().await? })
    }
}
