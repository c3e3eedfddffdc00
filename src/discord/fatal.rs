//! What Discord can say that stops the bot, and what the operator can do about it.

use super::http::HttpError;

#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord refused DISCORD_TOKEN. In the Developer Portal, open your application's Bot page, \
         press Reset Token, and use the new one"
    )]
    BadToken,
    #[error(
        "Discord refused this shard (close code 4010). Check GARDEN_PARTY_SHARDS, or leave it unset"
    )]
    BadShard,
    #[error(
        "Discord requires more shards (close code 4011). Raise the total in GARDEN_PARTY_SHARDS, \
         or leave it unset and start again"
    )]
    TooFewShards,
    #[error(
        "Discord no longer takes this release's gateway version (close code 4012). Upgrade garden-party"
    )]
    OldApi,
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
    #[error("cannot set up the commands, which takes a connection to 127.0.0.1: {0}")]
    Framework(String),
}

impl From<HttpError> for Fatal {
    fn from(error: HttpError) -> Self {
        if error.is_bad_token() { Self::BadToken } else { Self::Unreached(error) }
    }
}
