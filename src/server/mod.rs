//! The process: it wires the parts together, runs their tasks, and stops with nothing half done.

pub mod backups;
pub mod logging;
pub mod monitor;
mod parts;
mod shard_claim;
mod signal;
pub mod tasks;
mod timers;

#[cfg(feature = "internals")]
mod levers;

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use backon::Retryable;
use futures_util::future::OptionFuture;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::config::Config;
use crate::discord::commands::Registration;
use crate::discord::daily_poster::DailyPoster;
use crate::discord::{self, BotToken, Data, Fatal};
use crate::ids::GuildId;
use crate::live::Failure;
use crate::metrics::Metrics;
use crate::retry;
use crate::store::{LockError, OpenError, Store, StoreError};
use crate::time::{HOUR, MINUTE, zone_name};
use backups::Backups;
use parts::Parts;
use shard_claim::ShardClaim;
use tasks::Tasks;

/// How long shutdown waits for the gateway, for the moves in hand, and for the database. Together they stay under
/// five seconds.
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
    #[error(transparent)]
    Shards(#[from] LockError),
    #[error(
        "the database must be upgraded, and is left as it is since no backup could be made first: {0}. \
         Mend that, or make a backup yourself and start once with GARDEN_PARTY_BACKUPS_KEEP=0"
    )]
    NoBackup(String),
    #[error("cannot make the database ready: {0}")]
    NotReady(#[from] Failure),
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
        "starting garden-party {} with {}, in the time zone {} (UTC{} now)",
        env!("CARGO_PKG_VERSION"),
        config.database_url,
        zone_name(&config.time_zone),
        config.time_zone.to_offset(jiff::Timestamp::now())
    );
    let parts = Arc::new(OnceLock::new());
    let stopping = CancellationToken::new();
    let stop = async {
        stop.await;
        stopping.cancel();
        if parts.get().is_some() {
            sleep(LOGGING_OFF).await;
        }
    };
    let outcome = tokio::select! {
        () = stop => Ok(()),
        outcome = run(config, token, &parts, &stopping) => outcome,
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
    stopping: &CancellationToken,
) -> Result<(), Error> {
    let backups = Backups::of(&config.database_url, config.backups_keep);
    if let Some(backups) = &backups {
        #[cfg(unix)]
        if let Err(error) = backups.make_private() {
            tracing::warn!(%error, "other users of this machine may be able to read the database");
        }
        backups.before_a_migration().await.map_err(|error| Error::NoBackup(error.to_string()))?;
    }
    let metrics = Arc::new(Metrics::default());
    // Under compose, PostgreSQL may still be starting.
    let opening = || Store::open(&config.database_url, Arc::clone(&metrics));
    let opening = opening.retry(retry::BACKOFF).when(OpenError::may_pass);
    let store = Arc::new(opening.notify(retry::warn("open the database")).await?);

    let mut tasks = Tasks::default();
    let listener = TcpListener::bind(config.http_addr).await;
    let listener = listener.map_err(|error| Error::Listen(config.http_addr, error))?;
    tasks
        .spawn("serves /healthz", monitor::serve(listener, Arc::clone(&metrics), Arc::clone(slot)));

    let wired = Parts::wire(&config, token, store, metrics).await?;
    let claim = ShardClaim {
        database: config.database_url.clone(),
        shards: wired.gateway.shards,
        zone: wired.data.clock.zone_name().into(),
    };
    let locks = if wired.store.is_shared() { Some(claim.wait().await?) } else { None };
    let keeping_the_shards = OptionFuture::from(locks.map(|locks| claim.keep(locks)));
    wired.data.app.start_up().await?;
    let parts = slot.get_or_init(|| wired);
    tasks.spawn("registers the commands", register_commands(parts.clone(), config.guild_id));
    tasks.spawn("saves moves", watch_the_writer(Arc::clone(&parts.store)));
    tasks.spawn("clears away old games", clean_up(parts.data.clone()));
    tasks.spawn("erases removed servers", review_memberships(parts.data.clone()));
    tasks.spawn("deals the dailies", deal_ahead(parts.data.clone()));
    tasks.spawn("posts the daily", post_the_daily(parts.clone()));
    if let Some(backups) = backups {
        tasks.spawn("makes backups", back_up_daily(backups, parts.data.clone()));
    }
    tasks.spawn("keeps time", timers::run(parts.clone()));
    let Parts { data, gateway, work, .. } = parts;
    tokio::select! {
        ended = discord::run(data, gateway, config.lcr.follow_chat, work, stopping.cancelled()) => Ok(ended?),
        Some(lost) = keeping_the_shards => Err(lost.into()),
        task = tasks.first_to_die() => Err(Error::TaskDied(task)),
    }
}

async fn register_commands(Parts { data, store, .. }: Parts, guild: Option<GuildId>) {
    let registration = Registration { data, guild };
    let Ok(()) = registration.register().await else { return };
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

async fn review_memberships(data: Data) {
    loop {
        data.reachability.wait_until_complete().await;
        if let Err(error) = data.app.review_memberships().await {
            tracing::warn!(%error, "the servers that came and went will be looked at later");
        }
        data.app.roster.wait_for_a_change(MINUTE).await;
    }
}

async fn deal_ahead(data: Data) {
    loop {
        if let Err(error) = data.app.deal_dailies_ahead().await {
            tracing::warn!(%error, "the coming dailies will be dealt later");
        }
        sleep(MINUTE).await;
    }
}

async fn post_the_daily(Parts { data, work, .. }: Parts) {
    let poster = DailyPoster(data);
    tokio::join!(poster.keep_posting(&work), poster.keep_editing());
}

async fn back_up_daily(backups: Backups, data: Data) {
    // A backup prunes, and a start that fails must delete nothing.
    data.reachability.wait_until_complete().await;
    loop {
        let made = backups.for_the_day(data.clock.today()).await;
        let made =
            made.inspect_err(|error| tracing::warn!(%error, "no backup could be made")).is_ok();
        sleep(if made { MINUTE } else { HOUR }).await;
    }
}

async fn watch_the_writer(store: Arc<Store>) {
    store.stopped().await;
}

async fn clean_up(data: Data) {
    loop {
        data.http.throttle.buckets.sweep();
        data.app.clean_up().await;
        sleep(MINUTE).await;
    }
}

async fn wind_down(parts: &Parts) {
    tracing::info!("stopping");
    parts.work.close();
    let _ = timeout(LAST_MOVES, parts.work.wait()).await;
    let _ = timeout(LAST_WRITES, parts.store.close()).await;
}
