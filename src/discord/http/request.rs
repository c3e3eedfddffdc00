//! A request, and which of Discord's rules and the bot's own it is under.

use std::time::Duration;

use bytes::Bytes;
use reqwest::Method;
use serde::Serialize;
use tokio::time::Instant;

use super::error::HttpError;

pub const TIMEOUT: Duration = Duration::from_secs(5);
/// Short enough to try again within an interaction's three seconds.
const CALLBACK_TIMEOUT: Duration = Duration::from_millis(2200);

/// The commands in every language are a large body, which Discord can be slow to take.
const REGISTRATION_TIMEOUT: Duration = Duration::from_secs(60);

/// A request that would have to wait longer for its turn fails instead.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A background request waits only briefly, since a player's click may be queued behind the board that it is
/// drawing.
const LONGEST_BACKGROUND_WAIT: Duration = Duration::from_millis(1500);

/// What a rate limit applies to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
    GetThreadMember,
}

/// Who is waiting for a request.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Priority {
    /// An interaction's first response, which is worthless after this instant.
    Callback(Instant),
    Player,
    /// No player is waiting. The request is sent once, and its caller decides when to try again.
    Background,
}

pub struct Request {
    pub route: Route,
    pub priority: Priority,
    pub path: String,
    pub body: Option<Bytes>,
}

impl Request {
    pub fn new(endpoint: Endpoint, resource: u64, priority: Priority, path: String) -> Self {
        Self { route: Route { endpoint, resource }, priority, path, body: None }
    }

    pub fn json(self, body: &impl Serialize) -> Result<Self, HttpError> {
        let mut json = Vec::with_capacity(2048);
        serde_json::to_writer(&mut json, body)?;
        Ok(Self { body: Some(json.into()), ..self })
    }

    pub fn method(&self) -> Method {
        use Endpoint::*;
        match self.route.endpoint {
            Application | Gateway | GetCommands | GetWebhookMessage | GetThreadMember => {
                Method::GET
            }
            SetCommands => Method::PUT,
            Callback | Followup | CreateMessage => Method::POST,
            EditWebhookMessage | EditMessage => Method::PATCH,
            DeleteWebhookMessage | DeleteMessage => Method::DELETE,
        }
    }

    /// Whether the request carries the bot's token, and so is under the global limit. Other requests carry an
    /// interaction's token.
    pub fn is_authorized(&self) -> bool {
        use Endpoint::*;
        match self.route.endpoint {
            Application | Gateway | GetCommands | SetCommands | CreateMessage | EditMessage
            | DeleteMessage | GetThreadMember => true,
            Callback | Followup | GetWebhookMessage | EditWebhookMessage | DeleteWebhookMessage => {
                false
            }
        }
    }

    pub fn timeout(&self) -> Duration {
        match self.priority {
            _ if self.route.endpoint == Endpoint::SetCommands => REGISTRATION_TIMEOUT,
            Priority::Callback(_) => CALLBACK_TIMEOUT,
            Priority::Player | Priority::Background => TIMEOUT,
        }
    }

    /// When to stop waiting for the rate limits to let this request through.
    pub fn give_up_at(&self) -> Instant {
        match self.priority {
            Priority::Callback(due) => due,
            Priority::Player => Instant::now() + LONGEST_WAIT,
            Priority::Background => Instant::now() + LONGEST_BACKGROUND_WAIT,
        }
    }

    /// Turns an error into an unknown outcome if repeating the request is unsafe: a follow-up has no nonce, so a
    /// second attempt could post it twice.
    pub fn classify(&self, error: HttpError) -> HttpError {
        if self.route.endpoint == Endpoint::Followup && error.may_have_landed() {
            return HttpError::UnknownOutcome(Box::new(error));
        }
        error
    }

    /// How long to wait before sending this request again, given the next `backoff`. None to give up.
    pub fn pause_after(&self, error: &HttpError, backoff: Option<Duration>) -> Option<Duration> {
        if !error.may_pass() || self.priority == Priority::Background {
            return None;
        }
        error.stretch(backoff).filter(|&pause| Instant::now() + pause <= self.give_up_at())
    }
}
