//! The bot: the only part that knows Discord, and the only user of serenity.

mod account;
mod backoff;
mod boards;
mod commands;
mod desk;
mod gateway;
mod http;
mod reply;
mod request;
mod router;
mod serve;
mod token;
mod upkeep;

use std::sync::{Arc, Mutex};

pub use serve::{check_token, serve};
pub use token::BotToken;

use crate::app::{cpu_pool, limiter};
use crate::config::LcrDefaults;
use crate::language::Language;
use crate::live::LiveTables;
use crate::metrics::Metrics;
use crate::shards::Shards;
use crate::store::OpenError;

/// Everything that the tasks of a running bot share.
pub struct Bot {
    pub tables: LiveTables,
    pub metrics: Arc<Metrics>,
    http: http::Http,
    gateway: gateway::Gateway,
    commands: commands::Commands,
    boards: boards::Boards,
    chatter: boards::ChatCounter,
    limiter: limiter::Limiter,
    cpu_pool: cpu_pool::CpuPool,
    seen: Mutex<router::Seen>,
    /// Read by every task that must finish before the process ends.
    working: tokio::sync::RwLock<()>,
    application: u64,
    shards: Shards,
    lcr_defaults: LcrDefaults,
    language: Option<Language>,
    follow_chat: bool,
    #[cfg(feature = "internals")]
    pub panic_once: std::sync::atomic::AtomicBool,
}

impl Bot {
    pub fn is_connected(&self) -> bool {
        *self.gateway.connected.borrow() == self.shards.count()
    }

    /// How much is held in memory, by kind.
    pub fn held(&self) -> [(&'static str, usize); 3] {
        [
            ("channels", self.tables.channels_held()),
            ("boards", self.boards.count()),
            ("limited_users", self.limiter.count()),
        ]
    }
}

/// What stops the bot, and what the operator can do about it.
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
    Unreached(http::HttpError),
    #[error("cannot listen on {0}: {1}. Set GARDEN_PARTY_HTTP_ADDR to a free address")]
    Listen(std::net::SocketAddr, std::io::Error),
    #[error(transparent)]
    Database(#[from] OpenError),
    #[error("cannot set up HTTP: {0}")]
    Http(#[from] reqwest::Error),
    #[error(transparent)]
    System(#[from] std::io::Error),
}
