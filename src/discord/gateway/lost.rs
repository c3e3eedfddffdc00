//! Why a connection ended, and what Discord's docs say to do next.

use serenity::constants::close_codes::*;
use tokio_tungstenite::tungstenite;

use crate::discord::Fatal;
use crate::failure::with_causes;

/// serenity has no name for it.
const INVALID_API_VERSION: u16 = 4012;

#[derive(Debug, thiserror::Error)]
pub enum Lost {
    #[error("no connection could be made: {0}")]
    NoConnection(String),
    #[error("Discord did not answer in time")]
    NoAnswer,
    #[error("the connection broke: {0}")]
    Broken(String),
    #[error("no answer to a heartbeat")]
    Silent,
    #[error("close code {code}: {reason:?}")]
    Closed { code: u16, reason: String },
    #[error("Discord asked for a new connection")]
    Asked,
    #[error("the session is invalid")]
    InvalidSession,
}

pub enum Remedy {
    Resume,
    Identify,
    Stop(Fatal),
}

impl Lost {
    pub fn remedy(&self) -> Remedy {
        match *self {
            Self::Closed { code, .. } => match code {
                AUTHENTICATION_FAILED => Remedy::Stop(Fatal::BadToken),
                INVALID_SHARD => Remedy::Stop(Fatal::BadShard),
                SHARDING_REQUIRED => Remedy::Stop(Fatal::TooFewShards),
                INVALID_API_VERSION => Remedy::Stop(Fatal::OldApi),
                INVALID_GATEWAY_INTENTS | DISALLOWED_GATEWAY_INTENTS => {
                    Remedy::Stop(Fatal::Intents)
                }
                INVALID_SEQUENCE | SESSION_TIMEOUT => Remedy::Identify,
                _ => Remedy::Resume,
            },
            Self::InvalidSession => Remedy::Identify,
            Self::NoConnection(_)
            | Self::NoAnswer
            | Self::Broken(_)
            | Self::Silent
            | Self::Asked => Remedy::Resume,
        }
    }
}

impl From<tungstenite::Error> for Lost {
    fn from(error: tungstenite::Error) -> Self {
        Self::Broken(with_causes(&error))
    }
}
