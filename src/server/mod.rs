//! The process: it wires the parts together, runs their tasks, and stops with nothing half done.

mod backups;
pub mod logging;
pub mod monitor;
mod parts;
mod signal;
mod tasks;
mod timers;

#[cfg(feature = "internals")]
mod levers;

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use backon::Retryable;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use crate::config::Config;
use crate::discord::commands::{self, Registration};
use crate::discord::daily_poster::DailyPoster;
use crate::discord::{BotToken, Fatal};
use crate::ids::GuildId;
use crate::metrics::Metrics;
use crate::retry;
use crate::store::{OpenError, Store, StoreError};
use crate::time::{Clock, HOUR, MINUTE};
use backups::Backups;
use parts::Parts;
use tasks::Tasks;

/// For the gateway, the moves in hand, and the database. Together they stay under five seconds.
const LOGGING_OFF: Duration = Duration::from_millis(800);
const LAST_MOVES: Duration = Duration::from_millis(3000);
const LAST_WRITES: Duration = Duration::from_millis(800);

/// Why the bot stopped without being told to.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Discord(#[from] Fatal),
    #[error(transparent)]
    Database(#[from] OpenError),
    #[error("cannot listen on {0}: {1}. Set GARDEN_PARTY_HTTP_ADDR to a free address")]
    Listen(SocketAddr, std::io::Error),
    #[error("cannot listen for signals: {0}")]
    Signal(std::io::Error),
    #[error(
        "the task that {0} has died, so the bot stops. Start it again, and please report the log above"
    )]
    TaskDied(&'static str),
}

/// Runs until the process is told to stop.
pub async fn serve(config: Config, token: BotToken) -> Result<(), Error> {
    let stop = signal::stop().map_err(Error::Signal)?;
    tracing::info!(
        "starting garden-party {} with {}, in the time zone {}",
        env!("CARGO_PKG_VERSION"),
        config.database,
        config.time_zone.iana_name().unwrap_or("UTC")
    );
    let parts = Arc::new(OnceLock::new());
    let stop = async {
        stop.await;
        if let Some(Parts { gateway, .. }) = parts.get() {
            let _ = timeout(LOGGING_OFF, gateway.close()).await;
        }
    };
    let outcome = tokio::select! {
        () = stop => Ok(()),
        Err(error) = run(config, token, &parts) => Err(error),
    };
    // The tasks went with `run`, so nothing more comes in.
    if let Some(parts) = parts.get() {
        wind_down(parts).await;
    }
    outcome
}

async fn run(
    config: Config,
    token: BotToken,
    slot: &Arc<OnceLock<Parts>>,
) -> Result<Infallible, Error> {
    let backups = Backups::of(&config.database, config.backups_keep);
    if let Some(backups) = &backups {
        backups.before_a_migration().await;
    }
    // Under compose, PostgreSQL may still be starting.
    let opening = || Store::open(&config.database);
    let opening = opening.retry(retry::BACKOFF).when(OpenError::may_pass);
    let store = Arc::new(opening.notify(retry::warn("open the database")).await?);

    let mut tasks = Tasks::default();
    let metrics = Arc::new(Metrics::default());
    let listener = TcpListener::bind(config.http_addr).await;
    let listener = listener.map_err(|error| Error::Listen(config.http_addr, error))?;
    tasks
        .spawn("serves /healthz", monitor::serve(listener, Arc::clone(&metrics), Arc::clone(slot)));

    let wired = Parts::wire(&config, token, store, metrics).await?;
    let parts = slot.get_or_init(|| wired);
    tasks.spawn("registers the commands", register_commands(parts.clone(), config.guild_id));
    tasks.spawn("saves moves", watch_the_writer(Arc::clone(&parts.store)));
    tasks.spawn("clears away old games", clean_up(parts.clone()));
    tasks.spawn("posts the daily", post_the_daily(parts.clone()));
    if let Some(backups) = backups {
        tasks.spawn("makes backups", back_up_daily(backups, Arc::clone(&parts.clock)));
    }
    tasks.spawn("keeps time", timers::run(parts.clone()));
    #[cfg(feature = "internals")]
    tasks.spawn("waits for a test", levers::panic_when_asked());
    tokio::select! {
        fatal = parts.gateway.run(&parts.events) => {
            Err(fatal.map_or(Error::TaskDied("reads the gateway"), Error::Discord))
        }
        task = tasks.first_to_die() => Err(Error::TaskDied(task)),
    }
}

async fn register_commands(
    Parts { http, application, links, store, .. }: Parts,
    guild: Option<GuildId>,
) {
    let registration = Registration { http, application, guild };
    let Ok(registered) = registration.register(commands::definitions()).await else { return };
    links.learn(registered);
    let clear_earlier_lists = || async {
        let earlier = store.command_guild().await?;
        registration.clear_unless_current(None).await;
        if earlier != guild {
            if earlier.is_some() {
                registration.clear_unless_current(earlier).await;
            }
            store.set_command_guild(guild).await?;
        }
        Ok::<(), StoreError>(())
    };
    let clearing = clear_earlier_lists.retry(retry::BACKOFF).when(StoreError::may_pass);
    if let Err(error) = clearing.await {
        tracing::warn!(%error, "an earlier list of commands could not be looked up");
    }
    tracing::info!("the commands are registered");
    std::future::pending().await
}

async fn post_the_daily(Parts { app, presenter, http, .. }: Parts) {
    let poster = DailyPoster { app, presenter, http };
    tokio::join!(poster.keep_posting(), poster.keep_editing());
}

async fn back_up_daily(backups: Backups, clock: Arc<Clock>) {
    loop {
        let is_done = backups.for_the_day(clock.today()).await;
        sleep(if is_done { MINUTE } else { HOUR }).await;
    }
}

async fn watch_the_writer(store: Arc<Store>) {
    store.stopped().await;
}

async fn clean_up(parts: Parts) {
    loop {
        parts.http.throttle.buckets.sweep();
        parts.app.clean_up().await;
        sleep(MINUTE).await;
    }
}

async fn wind_down(parts: &Parts) {
    tracing::info!("stopping");
    parts.work.close();
    let _ = timeout(LAST_MOVES, parts.work.wait()).await;
    let _ = timeout(LAST_WRITES, parts.store.close()).await;
}
