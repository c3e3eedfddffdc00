//! How a request to Discord fails.

use std::time::Duration;

use reqwest::StatusCode;

use crate::metrics::DiscordError;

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

    /// Its label in the metrics.
    pub(super) fn label(&self) -> DiscordError {
        match self {
            Self::Refused { status, .. } if status.is_server_error() => DiscordError::Server,
            Self::Refused { .. } => DiscordError::Refused,
            Self::Limited(_) => DiscordError::RateLimited,
            Self::NoAnswer(_) => DiscordError::NoAnswer,
            Self::Garbled => DiscordError::Garbled,
        }
    }
}

impl From<reqwest::Error> for HttpError {
    fn from(error: reqwest::Error) -> Self {
        Self::NoAnswer(match (error.is_timeout(), error.is_connect()) {
            (true, _) => "the request timed out",
            (_, true) => "no connection could be made",
            _ => "the connection broke",
        })
    }
}

/// For a request whose failure leaves nothing more to do.
pub fn log_failure<T>(outcome: Result<T, HttpError>) {
    if let Err(error) = outcome {
        tracing::warn!(%error, "a message did not reach Discord");
    }
}
