//! The operator's settings. `config.example.toml` explains each one.

mod environment;
mod file;
mod token;
pub mod values;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use confique::Layer;
use jiff::tz::TimeZone;
use reqwest::Url;
use tracing_subscriber::filter::{LevelFilter, Targets};

#[cfg(feature = "internals")]
pub use environment::variables;

use crate::discord::BotToken;
use crate::ids::GuildId;
use crate::language::Language;
use crate::lcr::{Chips, Rules};
use crate::shards::Shards;
use crate::store::Database;
use crate::table::lcr::Timer;

/// It names the setting at fault, and never repeats a value, which may be a secret.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

#[derive(confique::Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Config {
    #[config(env = "DISCORD_TOKEN", deserialize_with = values::parsed)]
    token: Option<BotToken>,
    #[config(env = "DISCORD_TOKEN_FILE", deserialize_with = values::parsed)]
    token_file: Option<PathBuf>,
    #[config(env = "GARDEN_PARTY_DATABASE_URL", deserialize_with = values::parsed)]
    #[config(default = "sqlite://garden-party.db")]
    pub database_url: Database,
    #[config(env = "GARDEN_PARTY_API_URL", deserialize_with = values::web_address)]
    pub api_url: Option<Url>,
    #[config(env = "GARDEN_PARTY_HTTP_ADDR", deserialize_with = values::socket_address)]
    #[config(default = "127.0.0.1:9464")]
    pub http_addr: SocketAddr,
    #[config(env = "GARDEN_PARTY_GUILD_ID", deserialize_with = values::guild_id)]
    pub guild_id: Option<GuildId>,
    #[config(env = "GARDEN_PARTY_SHARDS", deserialize_with = values::parsed)]
    pub shards: Option<Shards>,
    #[config(env = "GARDEN_PARTY_TIME_ZONE", deserialize_with = values::time_zone)]
    pub time_zone: TimeZone,
    #[config(env = "GARDEN_PARTY_LANGUAGE", deserialize_with = values::parsed)]
    pub language: Option<Language>,
    #[config(env = "GARDEN_PARTY_LOG_FORMAT", deserialize_with = values::log_format, default = "text")]
    pub log_format: LogFormat,
    /// One thread answers thousands of clicks a second, and handing tasks between several costs CPU.
    #[config(env = "GARDEN_PARTY_WORKER_THREADS", deserialize_with = values::threads, default = "1")]
    pub worker_threads: usize,
    #[config(env = "GARDEN_PARTY_BACKUPS_KEEP", deserialize_with = values::backups, default = "7")]
    pub backups_keep: usize,
    #[config(nested)]
    pub lcr: LcrConfig,
    #[config(nested)]
    pub limits: Limits,
}

#[derive(confique::Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct LcrConfig {
    #[config(env = "GARDEN_PARTY_LCR_RULES", deserialize_with = values::rules, default = "knockout")]
    pub rules: Rules,
    #[config(env = "GARDEN_PARTY_LCR_CHIPS", deserialize_with = values::chips, default = "3")]
    pub chips: Chips,
    #[config(env = "GARDEN_PARTY_LCR_TIMER", deserialize_with = values::timer, default = "30")]
    pub timer: Timer,
    #[config(env = "GARDEN_PARTY_LCR_FOLLOW_CHAT", deserialize_with = values::switch, default = "on")]
    pub follow_chat: bool,
}

#[derive(confique::Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Limits {
    #[config(env = "GARDEN_PARTY_LIMITS_COSTLY_PER_MINUTE", deserialize_with = values::rate)]
    #[config(default = "60")]
    pub costly_per_minute: u32,
    #[config(env = "GARDEN_PARTY_LIMITS_LIVE_GAMES", deserialize_with = values::games)]
    #[config(default = "200000")]
    pub live_games: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

pub struct Loaded {
    pub config: Config,
    /// A token that is missing stops only the commands that need one.
    pub token: Result<BotToken, ConfigError>,
    /// One for each variable that is set and not used.
    pub warnings: Vec<String>,
}

/// Reads every setting. It sets the variables of `.env`, so call it before a second thread is started.
pub fn load(named_file: Option<&Path>) -> Result<Loaded, ConfigError> {
    let at_fault = |error: confique::Error| ConfigError(error.to_string());
    environment::load_dotenv()?;
    environment::refuse_unknown_variables()?;
    let from_variables = ConfigLayer::from_env().map_err(at_fault)?;
    let mut from_file = file::settings(named_file)?;
    // Either of the token's variables overrides both of its keys.
    from_file.token.take_if(|_| from_variables.token_file.is_some());
    let mut given = from_variables.with_fallback(from_file);
    if given.time_zone.is_none() {
        given.time_zone = Some(environment::host_time_zone()?);
    }
    let warnings = environment::warnings(&given);
    let config = <Config as confique::Config>::from_layer(
        given.with_fallback(ConfigLayer::default_values()),
    )
    .map_err(at_fault)?;
    let token = token::find(&config, named_file.unwrap_or(file::DEFAULT.as_ref()));
    Ok(Loaded { config, token, warnings })
}

/// A filter silences only what it names, so a misspelt name costs no line of the log.
pub fn log_filter() -> Result<Targets, ConfigError> {
    let at_fault = |_| {
        ConfigError("RUST_LOG: use a level such as info or debug, or garden_party=debug".into())
    };
    let text = environment::value_of("RUST_LOG").unwrap_or("info".into());
    let filter: Targets =
        text.to_lowercase().replace('-', "_").replace(' ', "").parse().map_err(at_fault)?;
    let level = filter.default_level().unwrap_or(LevelFilter::INFO);
    Ok(filter.with_default(level))
}
