//! The operator's settings. `config.example.toml` explains each one.

mod dotenv;
mod sources;
mod text_file;
mod token;

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use jiff::tz::TimeZone;
use reqwest::Url;
use tracing_subscriber::filter::Targets;

use crate::app::settings::LcrDefaults;
use crate::discord::BotToken;
use crate::ids::GuildId;
use crate::language::Language;
use crate::lcr::Rules;
use crate::lcr::variant::{STARTING_CHIPS, Variant};
use crate::shards::Shards;
use crate::store::Database;
use crate::table::lcr::Timer;
use sources::Sources;

pub const KEYS: [&str; 18] = [
    "token",
    "token_file",
    "database_url",
    "api_url",
    "http_addr",
    "guild_id",
    "shards",
    "time_zone",
    "language",
    "log_format",
    "worker_threads",
    "backups_keep",
    "lcr.rules",
    "lcr.chips",
    "lcr.timer",
    "lcr.follow_chat",
    "limits.costly_per_minute",
    "limits.live_games",
];

#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

pub struct Config {
    token: Option<BotToken>,
    /// The config file that was read, or looked for.
    file: PathBuf,
    pub database: Database,
    pub api_url: Option<Url>,
    pub http_addr: SocketAddr,
    pub guild_id: Option<GuildId>,
    pub shards: Option<Shards>,
    pub time_zone: TimeZone,
    pub language: Option<Language>,
    pub log_format: LogFormat,
    pub worker_threads: usize,
    pub backups_keep: usize,
    pub lcr: LcrDefaults,
    pub follow_chat: bool,
    pub limits: Limits,
    /// One warning for each variable that is set and not used.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

pub struct Limits {
    pub costly_per_minute: u32,
    pub live_games: usize,
}

impl Config {
    /// Reads every setting. It sets the variables of `.env`, so call it before a second thread is started.
    pub fn load(file: Option<&Path>) -> Result<Self, ConfigError> {
        dotenv::load()?;
        let sources = Sources::open(file)?;
        let usual = Variant::default();
        Ok(Self {
            token: token::read(&sources)?,
            file: sources.path.clone(),
            database: sources
                .read("database_url", str::parse)?
                .unwrap_or(Database::Sqlite("garden-party.db".into())),
            api_url: sources.read("api_url", web_address)?,
            http_addr: sources
                .read("http_addr", socket_address)?
                .unwrap_or((Ipv4Addr::LOCALHOST, 9464).into()),
            guild_id: sources.read("guild_id", guild_id)?,
            shards: sources.read("shards", str::parse)?,
            time_zone: sources.read("time_zone", time_zone)?.unwrap_or(TimeZone::UTC),
            language: sources.read("language", str::parse)?,
            log_format: sources.read("log_format", log_format)?.unwrap_or_default(),
            // One thread answers thousands of clicks a second, and handing tasks between several costs CPU.
            worker_threads: sources.read("worker_threads", within(1..=256))?.unwrap_or(1),
            backups_keep: sources.read("backups_keep", within(0..=1000))?.unwrap_or(7),
            warnings: sources.warnings(),
            lcr: LcrDefaults {
                rules: sources.read("lcr.rules", rules)?.unwrap_or(usual.rules),
                chips: sources.read("lcr.chips", within(STARTING_CHIPS))?.unwrap_or(usual.chips),
                timer: sources.read("lcr.timer", timer)?.unwrap_or_default(),
            },
            follow_chat: sources.read("lcr.follow_chat", switch)?.unwrap_or(true),
            limits: Limits {
                costly_per_minute: sources
                    .read("limits.costly_per_minute", within(1..=60_000))?
                    .unwrap_or(60),
                live_games: sources
                    .read("limits.live_games", within(1..=100_000_000))?
                    .unwrap_or(200_000),
            },
        })
    }

    /// A missing token stops only the commands that ask for it.
    pub fn token(&self) -> Result<BotToken, ConfigError> {
        self.token.clone().ok_or_else(|| token::missing(&self.file))
    }
}

pub fn log_filter() -> Result<Targets, ConfigError> {
    let filter = sources::environment("RUST_LOG").unwrap_or("info".into()).parse();
    filter.or(Err(ConfigError(
        "RUST_LOG: use a level such as info or debug, or garden_party=debug".into(),
    )))
}

pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + std::fmt::Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
    }
}

pub fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
        format!("use one of {}", words.join(", "))
    })
}

pub fn rules(text: &str) -> Result<Rules, String> {
    one_of(text, &Rules::ALL.map(|rules| (rules.word(), rules)))
}

fn log_format(text: &str) -> Result<LogFormat, String> {
    one_of(text, &[("text", LogFormat::Text), ("json", LogFormat::Json)])
}

fn switch(text: &str) -> Result<bool, String> {
    let spellings =
        [("true", true), ("false", false), ("on", true), ("off", false), ("1", true), ("0", false)];
    one_of(text, &spellings)
}

fn timer(text: &str) -> Result<Timer, &'static str> {
    text.parse().ok().and_then(Timer::seconds).ok_or("use 5 to 600 seconds, or 0 for no timer")
}

fn guild_id(text: &str) -> Result<GuildId, &'static str> {
    let id = text.parse().ok().filter(|&id| id != GuildId(0));
    id.ok_or("use the server's id, which is all digits: with Developer Mode on, it is in the server's menu")
}

fn time_zone(text: &str) -> Result<TimeZone, &'static str> {
    let zone = TimeZone::get(text).ok().filter(|zone| !zone.is_unknown());
    zone.ok_or("use a time zone's name, such as Europe/Paris or UTC")
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("use an address such as http://127.0.0.1:8080")
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.ok_or("use an address and a port, such as 127.0.0.1:9464")
}
