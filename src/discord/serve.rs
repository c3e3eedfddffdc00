//! Starting the bot, and stopping it with nothing half done.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::time::timeout;

use super::backoff::Backoff;
use super::commands::Commands;
use super::gateway::{self, Gateway};
use super::http::Http;
use super::{Bot, Fatal, account};
use crate::app::limiter::Limiter;
use crate::config::Config;
use crate::discord::BotToken;
use crate::live::LiveTables;
use crate::metrics::Metrics;
use crate::server::monitor;
use crate::shards::Shards;
use crate::store::{Database, Store};
use crate::time::Clock;

/// For the moves in hand, and then for the database. Together they stay under five seconds.
const LAST_MOVES: Duration = Duration::from_millis(3500);
const LAST_WRITES: Duration = Duration::from_millis(800);

/// Runs until the process is told to stop.
pub async fn serve(config: Config, token: BotToken) -> Result<(), Fatal> {
    let stop = stop_signal()?;
    tracing::info!("starting garden-party {} with {}", env!("CARGO_PKG_VERSION"), config.database);
    let slot = Arc::new(OnceLock::new());
    let outcome = tokio::select! {
        () = stop => Ok(()),
        Err(fatal) = run(config, token, Arc::clone(&slot)) => Err(fatal),
    };
    // The shards went with `run`, so nothing more comes in.
    if let Some(bot) = slot.get() {
        tracing::info!("stopping");
        // Events that were just read may not have begun yet.
        tokio::time::sleep(Duration::from_millis(50)).await;
        let _quiet = timeout(LAST_MOVES, bot.working.write()).await;
        let _ = timeout(LAST_WRITES, bot.tables.store.close()).await;
    }
    outcome
}

async fn run(
    config: Config,
    token: BotToken,
    slot: Arc<OnceLock<Arc<Bot>>>,
) -> Result<std::convert::Infallible, Fatal> {
    let store = open_store(&config.database).await?;
    let metrics = Arc::new(Metrics::default());
    let listening = monitor::start(config.http_addr, Arc::clone(&metrics), Arc::clone(&slot)).await;
    listening.map_err(|error| Fatal::Listen(config.http_addr, error))?;

    let http = Http::new(config.api_url.as_ref(), &token, Arc::clone(&metrics))?;
    let application = account::application(&http).await?;
    tracing::info!("invite the bot to a server: {}", account::invite_link(application));
    let shards = match config.shards {
        Some(shards) => shards,
        None => Shards::all(gateway::advice(&http).await?.shards),
    };
    http.take_share(f64::from(shards.count()) / f64::from(shards.total()));

    let gateway = Gateway::new(token, config.follow_chat)?;
    let clock = Clock::new(config.time_zone);
    let bot = slot.get_or_init(|| {
        Arc::new(Bot {
            tables: LiveTables::new(store, clock, Arc::clone(&metrics), config.limits.live_games),
            metrics,
            http,
            commands: Commands::new(gateway.manager(), application),
            gateway,
            boards: Default::default(),
            chatter: Default::default(),
            limiter: Limiter::new(config.limits.costly_per_minute),
            cpu_pool: Default::default(),
            seen: Default::default(),
            working: Default::default(),
            application,
            shards,
            lcr_defaults: config.lcr,
            language: config.language,
            follow_chat: config.follow_chat,
            #[cfg(feature = "internals")]
            panic_once: Default::default(),
        })
    });

    // Dropped with this function, which stops them.
    let mut chores = tokio::task::JoinSet::new();
    let (registrar, timekeeper) = (Arc::clone(bot), Arc::clone(bot));
    chores
        .spawn(async move { registrar.commands.register(&registrar.http, config.guild_id).await });
    chores.spawn(Arc::clone(bot).clean_up_every_minute());
    chores.spawn(async move {
        timekeeper.load_deadlines().await;
        // No turn is timed until its player can reach the bot.
        let mut connected = timekeeper.gateway.connected.subscribe();
        let _ = connected.wait_for(|&count| count == shards.count()).await;
        timekeeper.tables.wake();
        tracing::info!(live_games = timekeeper.tables.deadlines.live_games(), "ready");
        timekeeper.keep_time().await;
    });
    Err(gateway::run(Arc::clone(bot)).await)
}

/// Waits for a PostgreSQL that is still starting, as it may be under compose.
async fn open_store(database: &Database) -> Result<Store, Fatal> {
    let mut backoff = Backoff::default();
    loop {
        match Store::open(database).await {
            Err(error) if error.may_pass() => backoff.after("open the database", &error).await,
            opened => return Ok(opened?),
        }
    }
}

/// Listens from the moment that it is called.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Gives the invite link if Discord takes the token. It spends no identify.
pub async fn check_token(config: &Config, token: &BotToken) -> Result<String, Fatal> {
    let http = Http::new(config.api_url.as_ref(), token, Arc::default())?;
    match account::check(&http).await {
        Ok(application) => Ok(account::invite_link(application)),
        Err(error) if error.is_bad_token() => Err(Fatal::BadToken),
        Err(error) => Err(Fatal::Unreached(error)),
    }
}
