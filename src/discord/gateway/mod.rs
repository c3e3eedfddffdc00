//! Keeps each shard connected. Everything here works around serenity 0.12.5, and a visitor can skip it.
//!
//! serenity's runner speaks the protocol, but is started and restarted from here: see [`manager`].

mod backlog;
mod identify;
mod manager;
mod runner;
mod runner_log;
mod session;
mod watchdog;

use std::convert::Infallible;
use std::sync::Arc;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{GatewayIntents, Shard, ShardId, ShardInfo, ShardManager};
use tokio::sync::{Mutex, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::events::Events;
use super::http::Http;
use super::{BotToken, Fatal};
use crate::failure::with_causes;
use crate::live::Reachability;
use crate::metrics::{DiscordError, Metrics};
use crate::retry;
use crate::shards::Shards;
use identify::IdentifyQueue;
use session::{Ended, Session};
use watchdog::Watchdog;

/// With jitter, so that the shards of an outage do not all come back in step.
const RECONNECT: ExponentialBuilder = retry::BACKOFF.with_jitter();

pub struct Gateway {
    token: BotToken,
    intents: GatewayIntents,
    shards: Shards,
    manager: Arc<ShardManager>,
    /// serenity's runner asks for one, but never sends through it.
    unused_http: Arc<serenity::all::Http>,
    identify_queue: IdentifyQueue,
    watchdog: Watchdog,
    metrics: Arc<Metrics>,
    /// How many of this process's shards are connected.
    connected: watch::Sender<u32>,
    reachability: Arc<Reachability>,
    closing: CancellationToken,
    open_sessions: TaskTracker,
}

impl Gateway {
    pub fn new(
        token: BotToken,
        follow_chat: bool,
        shards: Shards,
        http: Arc<Http>,
        reachability: Arc<Reachability>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, Fatal> {
        let mut intents = GatewayIntents::GUILDS;
        intents.set(GatewayIntents::GUILD_MESSAGES, follow_chat);
        let unused_http = Arc::new(serenity::all::Http::new(""));
        Ok(Self {
            token,
            intents,
            shards,
            manager: manager::inert(Arc::clone(&unused_http))?,
            unused_http,
            identify_queue: IdentifyQueue::new(http),
            watchdog: Watchdog::start()?,
            metrics,
            connected: watch::Sender::new(0),
            reachability,
            closing: CancellationToken::new(),
            open_sessions: TaskTracker::new(),
        })
    }

    pub fn manager(&self) -> Arc<ShardManager> {
        Arc::clone(&self.manager)
    }

    pub fn is_connected(&self) -> bool {
        *self.connected.borrow() == self.shards.count()
    }

    pub async fn wait_until_connected(&self) {
        let _ = self.connected.subscribe().wait_for(|&count| count == self.shards.count()).await;
    }

    /// Logs every shard off. [`Gateway::run`] must be polled meanwhile.
    pub async fn close(&self) {
        self.closing.cancel();
        self.open_sessions.close();
        self.open_sessions.wait().await;
    }

    /// Runs this process's shards until one meets something that only the operator can fix.
    pub async fn run(&self, events: Arc<Events>) -> Result<Infallible, Fatal> {
        let shards = self.shards.ours().map(|shard| Box::pin(self.supervise(shard, &events)));
        futures_util::future::select_all(shards).await.0
    }

    async fn supervise(&self, shard: u32, events: &Arc<Events>) -> Result<Infallible, Fatal> {
        let info = ShardInfo { id: ShardId(shard), total: self.shards.total() };
        loop {
            let attempt = || async {
                let url = self.identify_queue.wait_for_turn(shard).await?;
                let ended = Session::new(self, info).run(url, Arc::clone(events)).await;
                self.metrics.discord_error(DiscordError::GatewayLost);
                ended
            };
            let connecting =
                attempt.retry(RECONNECT).when(|ended| matches!(ended, Ended::NeverReady(_)));
            match connecting.notify(retry::warn("connect to Discord's gateway")).await {
                Ok(reason) | Err(Ended::NeverReady(reason)) => {
                    tracing::warn!(
                        shard,
                        "the gateway connection ended ({reason}), and is being made anew"
                    );
                }
                Err(Ended::Fatal(fatal)) => return Err(fatal),
            }
        }
    }
}

/// Opens a connection and drops it unidentified, which spends nothing.
pub async fn check(http: &Http) -> Result<(), Fatal> {
    let url = Arc::new(Mutex::new(http.get_bot_gateway().await?.url));
    let connecting =
        Shard::new(url, "", ShardInfo { id: ShardId(0), total: 1 }, GatewayIntents::empty(), None);
    match tokio::time::timeout(session::READY_TIMEOUT, connecting).await {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(error)) => Err(Fatal::NoGateway(with_causes(&error))),
        Err(_) => Err(Fatal::NoGateway("it did not answer".into())),
    }
}
