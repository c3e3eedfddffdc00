//! Keeps each shard connected, and passes its events on as they came.
//!
//! serenity's own client is not used. It copies every event through three trees of JSON, wanted or not, which
//! alone takes a click past its aim in docs/performance.md. It also retries fatal closes for ever, and can spin.

mod connection;
mod frames;
mod identify;
mod lost;
mod session;

use std::sync::Arc;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{GatewayIntents, ShardId, ShardInfo};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::events::Events;
use super::http::Http;
use super::{BotToken, Fatal};
use crate::live::Reachability;
use crate::metrics::{DiscordError, Metrics};
use crate::retry;
use crate::shards::Shards;
use connection::Connection;
use identify::IdentifyQueue;
use session::{Ended, Session};

/// With jitter, so that the shards of an outage do not all come back in step.
const RECONNECT: ExponentialBuilder = retry::BACKOFF.with_jitter();

pub struct Gateway {
    token: BotToken,
    intents: GatewayIntents,
    shards: Shards,
    identify_queue: IdentifyQueue,
    metrics: Arc<Metrics>,
    /// How many of this process's shards are connected.
    connected: watch::Sender<u32>,
    reachability: Arc<Reachability>,
    closing: CancellationToken,
    open_connections: TaskTracker,
}

impl Gateway {
    pub fn new(
        token: BotToken,
        follow_chat: bool,
        shards: Shards,
        http: Arc<Http>,
        reachability: Arc<Reachability>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let mut intents = GatewayIntents::GUILDS;
        intents.set(GatewayIntents::GUILD_MESSAGES, follow_chat);
        Self {
            token,
            intents,
            shards,
            identify_queue: IdentifyQueue::new(http),
            metrics,
            connected: watch::Sender::new(0),
            reachability,
            closing: CancellationToken::new(),
            open_connections: TaskTracker::new(),
        }
    }

    pub fn is_connected(&self) -> bool {
        *self.connected.borrow() == self.shards.count()
    }

    pub async fn wait_until_connected(&self) {
        let _ = self.connected.subscribe().wait_for(|&count| count == self.shards.count()).await;
    }

    /// Logs every shard off. [`Gateway::run`] must not be dropped meanwhile.
    pub async fn close(&self) {
        self.closing.cancel();
        self.open_connections.close();
        self.open_connections.wait().await;
    }

    /// Runs this process's shards until one meets something that only the operator can fix. None if one panics.
    pub async fn run(self: &Arc<Self>, events: &Arc<Events>) -> Option<Fatal> {
        let mut shards = JoinSet::new();
        for shard in self.shards.ours() {
            shards.spawn(Arc::clone(self).supervise(shard, Arc::clone(events)));
        }
        shards.join_next().await?.ok()
    }

    async fn supervise(self: Arc<Self>, shard: u32, events: Arc<Events>) -> Fatal {
        let info = ShardInfo { id: ShardId(shard), total: self.shards.total() };
        loop {
            let attempt = || async {
                let address = self.identify_queue.wait_for_turn(shard).await?;
                let ended = Session::new(&self, &events, info).run(address).await;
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
                Err(Ended::Fatal(fatal)) => return fatal,
            }
        }
    }
}

/// Opens a connection and drops it unidentified, which spends nothing.
pub async fn check(http: &Http) -> Result<(), Fatal> {
    let address = http.get_bot_gateway().await?.url;
    let opened = Connection::open(&address).await;
    opened.map(drop).map_err(|lost| Fatal::NoGateway(lost.to_string()))
}
