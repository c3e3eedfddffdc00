//! What Discord can say that stops the bot, and what the operator can do about it.

use std::time::Duration;

use serenity::all::GatewayError;

use super::http::HttpError;

#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord refused DISCORD_TOKEN. In the Developer Portal, open your application's Bot page, \
         press Reset Token, and use the new one"
    )]
    BadToken,
    #[error(
        "shard {shard} has not been heard for {} seconds though Discord answers requests, so the bot stops \
         to be started again. {identifies_left} of the day's identifies are left. If this repeats, check that \
         the gateway can be reached with no proxy, raise the total in GARDEN_PARTY_SHARDS or leave it unset, \
         and upgrade garden-party",
        silence.as_secs()
    )]
    Stuck { shard: u32, silence: Duration, identifies_left: u64 },
    #[error("{}", .0.join("\n"))]
    Misconfigured(Vec<String>),
    #[error(
        "Discord refused the bot's intents (close code 4013 or 4014), though none is privileged. \
         Try GARDEN_PARTY_LCR_FOLLOW_CHAT=false, and upgrade garden-party"
    )]
    Intents,
    #[error("the token could not be checked: {0}")]
    Unreached(HttpError),
    #[error(
        "Discord's gateway cannot be reached: {0}. It needs a direct connection, and does not use HTTPS_PROXY"
    )]
    NoGateway(String),
    #[error("cannot set up HTTP: {0}")]
    Http(#[from] reqwest::Error),
    #[error("cannot start the gateway's thread: {0}")]
    Thread(#[from] std::io::Error),
    #[error("the gateway's task has died. Start the bot again, and please report the log above")]
    Died(#[from] tokio::task::JoinError),
}

impl From<HttpError> for Fatal {
    fn from(error: HttpError) -> Self {
        if error.is_bad_token() { Self::BadToken } else { Self::Unreached(error) }
    }
}

impl From<serenity::Error> for Fatal {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::BadToken,
            serenity::Error::Gateway(
                GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
            ) => Self::Intents,
            other => Self::NoGateway(other.to_string()),
        }
    }
}
