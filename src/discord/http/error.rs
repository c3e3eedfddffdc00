//! How a request to Discord fails.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use crate::errors::{FailureKind, with_causes, without_quotes};
use crate::metrics::DiscordError;

/// Why a request to Discord failed. It never holds a URL, since many URLs contain a token.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum HttpError {
    #[error("Discord answered {status} with code {code}{details}")]
    Refused { status: StatusCode, code: u32, details: Box<str> },
    #[error("the rate limit asks for a wait of {:.1} s", .0.as_secs_f64())]
    Limited(Duration),
    #[error("too many requests are waiting to be sent")]
    QueueFull,
    #[error("{0}: no connection could be made")]
    NotSent(Box<str>),
    #[error("Discord did not answer: {0}")]
    NoAnswer(Box<str>),
    #[error("a body could not be read or written: {0}")]
    Garbled(Box<str>),
    /// A request that cannot safely be repeated got no clear answer.
    #[error("{0}, so the message may or may not have been posted")]
    UnknownOutcome(Box<HttpError>),
}

/// What Discord says of a request that it refuses.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    pub code: u32,
    pub retry_after: Option<f64>,
    pub global: bool,
    message: String,
    errors: Value,
}

impl HttpError {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const ENTRY_POINT_LEFT_OUT: u32 = 50240;
    const UNKNOWN_WEBHOOK: u32 = 10015;
    const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    /// Discord's codes for editing someone else's message, an empty message, an invalid body, and invalid JSON.
    const OUR_BUGS: [u32; 4] = [50005, 50006, 50035, 50109];

    pub fn kind(&self) -> FailureKind {
        match self {
            Self::Refused { status, .. } if status.is_server_error() => FailureKind::Passing,
            Self::Refused { code, .. } if Self::OUR_BUGS.contains(code) => FailureKind::Ours,
            Self::Refused { .. } => FailureKind::Lasting,
            Self::Limited(_) | Self::QueueFull | Self::NotSent(_) | Self::NoAnswer(_) => {
                FailureKind::Passing
            }
            Self::Garbled(_) => FailureKind::Ours,
            Self::UnknownOutcome(_) => FailureKind::UnknownOutcome,
        }
    }

    pub fn may_pass(&self) -> bool {
        self.kind() == FailureKind::Passing
    }

    /// Whether Discord may have carried the request out all the same.
    pub fn may_have_landed(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error(),
            Self::NoAnswer(_) | Self::Garbled(_) | Self::UnknownOutcome(_) => true,
            Self::Limited(_) | Self::QueueFull | Self::NotSent(_) => false,
        }
    }

    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// Whether a server's AutoMod or link filter blocked the message.
    pub fn is_censored(&self) -> bool {
        matches!(self.code(), Some(200_000 | 240_000))
    }

    /// Whether Discord refused the bot's token. Meaningful only for a request made with that token, since an
    /// expired interaction token is a 401 too.
    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == StatusCode::UNAUTHORIZED)
    }

    /// Whether the interaction token that the request used has expired or is unknown.
    pub fn is_dead_webhook(&self) -> bool {
        matches!(self.code(), Some(Self::UNKNOWN_WEBHOOK | Self::INVALID_WEBHOOK_TOKEN))
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.code(), Some(Self::UNKNOWN_MESSAGE | Self::UNKNOWN_CHANNEL))
    }

    /// For backon's `adjust`: no less than a 429 asks for.
    pub fn stretch(&self, wait: Option<Duration>) -> Option<Duration> {
        match self {
            Self::Limited(asked) => wait.map(|wait| wait.max(*asked)),
            _ => wait,
        }
    }

    /// This error's label in the metrics.
    pub(super) fn label(&self) -> DiscordError {
        match self {
            Self::Refused { status, .. } if status.is_server_error() => DiscordError::Server,
            Self::Refused { .. } => DiscordError::Refused,
            Self::Limited(_) | Self::QueueFull => DiscordError::RateLimited,
            Self::NotSent(_) | Self::NoAnswer(_) | Self::UnknownOutcome(_) => {
                DiscordError::NoAnswer
            }
            Self::Garbled(_) => DiscordError::Garbled,
        }
    }
}

impl ErrorBody {
    pub fn into_error(self, status: StatusCode) -> HttpError {
        let mut said = vec![without_quotes(&self.message)];
        list_errors(&self.errors, "", &mut said);
        let said = said.iter().filter(|part| !part.is_empty()).take(6);
        let details: String = said.flat_map(|part| ["; ", part]).collect();
        HttpError::Refused { status, code: self.code, details: details.into() }
    }
}

/// Discord nests `errors` as the body was nested, with an `_errors` list at each field at fault.
fn list_errors(errors: &Value, path: &str, said: &mut Vec<String>) {
    for (key, value) in errors.as_object().into_iter().flatten() {
        match value.as_array() {
            Some(faults) => said.extend(faults.iter().map(|fault| {
                let text = |key: &str| without_quotes(fault[key].as_str().unwrap_or_default());
                format!("body{path}: {} ({})", text("code"), text("message"))
            })),
            None => list_errors(value, &format!("{path}.{key}"), said),
        }
    }
}

impl From<reqwest::Error> for HttpError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = with_causes(&error).into();
        if error.is_connect() { Self::NotSent(causes) } else { Self::NoAnswer(causes) }
    }
}

impl From<serde_json::Error> for HttpError {
    fn from(error: serde_json::Error) -> Self {
        Self::Garbled(without_quotes(&error.to_string()).into())
    }
}

/// For a request whose failure leaves nothing more to do.
pub fn log_failure<T>(outcome: Result<T, HttpError>) {
    match outcome {
        Ok(_) => {}
        Err(error) if error.kind() == FailureKind::Ours => {
            tracing::error!(%error, "a message did not reach Discord, through a bug. Please report it");
        }
        Err(error) => tracing::warn!(%error, "a message did not reach Discord"),
    }
}
