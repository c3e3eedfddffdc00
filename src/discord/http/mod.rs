//! The one sender. Every request gets a timeout, keeps to Discord's limits, and is retried a bounded number of times.
//!
//! serenity's own HTTP client is not used, because it would put every game's edits in one rate-limit
//! bucket. It also ignores the proxy setting, keeps a bucket for every interaction for ever, and writes
//! interaction tokens into its errors.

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
use reqwest::{Client, ClientBuilder, Url};

pub use endpoints::{Application, InteractionToken, RegisteredCommand, Unanswered, WebhookMessage};
pub use error::{HttpError, log_failure};
pub use messages::{Channel, SentMessage};
pub use request::{Endpoint, Priority, Request};

use super::token::BotToken;
use crate::metrics::Metrics;
use throttle::{HttpResponse, Throttle};

pub struct Http {
    client: Client,
    /// The address of Discord's API, without `/api/v10`.
    server: String,
    /// Whether the operator has named a server in place of Discord.
    is_redirected: bool,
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
        let server = api_url.map_or("https://discord.com", Url::as_str).trim_end_matches('/');
        Ok(Self {
            client: client(api_url.is_some()).pool_max_idle_per_host(100).build()?,
            is_redirected: api_url.is_some(),
            server: server.trim_end_matches("/v10").trim_end_matches("/api").into(),
            token: token.clone(),
            throttle: Throttle::new(Arc::clone(&metrics)),
            metrics,
        })
    }

    /// A client for the one request that serenity makes itself, while its gateway client is built. That request
    /// goes to the same address as the bot's own.
    pub fn for_serenity(&self) -> reqwest::Result<serenity::all::Http> {
        let client = client(self.is_redirected)
            .timeout(request::TIMEOUT)
            .pool_max_idle_per_host(0)
            .build()?;
        let builder = serenity::all::HttpBuilder::new(self.token.with_prefix()).client(client);
        // serenity ignores the proxy unless its rate limiter is off.
        Ok(builder.proxy(&self.server).ratelimiter_disabled(true).build())
    }

    async fn send(&self, request: Request) -> Result<HttpResponse, HttpError> {
        self.throttle.send(&request, || self.transmit(&request)).await
    }

    async fn transmit(&self, request: &Request) -> Result<HttpResponse, HttpError> {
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
        Ok(HttpResponse { status: response.status(), headers, body: response.bytes().await? })
    }
}

fn client(is_redirected: bool) -> ClientBuilder {
    // Discord asks for the library's URL and version, and allows more after them.
    let agent =
        format!("{} garden-party/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"));
    let builder = Client::builder().user_agent(agent).redirect(reqwest::redirect::Policy::none());
    // A server that the operator names is reached directly, not through `HTTPS_PROXY`.
    if is_redirected { builder.no_proxy() } else { builder }
}
