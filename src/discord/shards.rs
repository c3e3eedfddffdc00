//! Watches serenity's shards, for `/healthz` and the turn timers.
//!
//! A shard is judged by what was last heard from it. serenity announces few of its losses, and goes on
//! calling a shard connected all through a resume, even one that hangs for ever.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::time::{sleep, timeout};

use super::handoff::Handoff;
use super::{Data, Fatal};
use crate::metrics::DiscordError;
use crate::shards::Shards;

const POLL_EVERY: Duration = Duration::from_millis(100);

/// If the gateway's thread does not answer in this time, one shard is spinning, and no shard can be heard.
const FROZEN_AFTER: Duration = Duration::from_secs(2);

/// Discord acknowledges a heartbeat about every 41 seconds, so even a quiet shard is heard sooner than this.
const SILENT_AFTER: Duration = Duration::from_secs(60);

/// serenity's own recovery from a silent link takes about 90 seconds. It has no timeout for
/// connecting, so a shard that is silent for much longer needs a new process.
const STUCK_AFTER: Duration = Duration::from_secs(150);

/// serenity starts shards five seconds apart, so each further shard may wait this much longer.
const WAIT_FOR_EACH_SHARD: Duration = Duration::from_secs(6);

/// How often Discord is asked about the gateway while a shard is down.
const ASK_EVERY: Duration = Duration::from_secs(10);

/// The shards that serenity calls connected, each with the latency of its last heartbeat.
type Latencies = BTreeMap<ShardId, Option<Duration>>;

pub struct ShardWatch {
    data: Data,
    /// When each of this process's shards last gave a sign of life, or else when the watch began.
    last_heard: DashMap<ShardId, Instant>,
}

impl ShardWatch {
    pub fn new(data: Data, shards: Shards) -> Self {
        let began = data.clock.steady();
        Self { last_heard: shards.ours().map(|shard| (ShardId(shard), began)).collect(), data }
    }

    pub fn heard_from(&self, shard: ShardId) {
        self.last_heard.insert(shard, self.data.clock.steady());
    }

    /// Returns only when the process should stop, to be started again.
    pub async fn run(&self, manager: &Arc<ShardManager>, handoff: &Handoff) -> Fatal {
        tokio::select! {
            never = self.track_connections(manager, handoff) => never,
            stuck = self.wait_until_stuck() => stuck,
        }
    }

    async fn track_connections(&self, manager: &Arc<ShardManager>, handoff: &Handoff) -> ! {
        let mut known_latencies = BTreeMap::new();
        let mut were_up = BTreeSet::<ShardId>::new();
        loop {
            sleep(POLL_EVERY).await;
            let polling = timeout(FROZEN_AFTER, handoff.on_gateway(latencies(Arc::clone(manager))));
            let connected = polling.await.ok().and_then(Result::ok).unwrap_or_default();
            // A heartbeat's acknowledgement raises no event, but it rewrites the latency to the nanosecond.
            for (&shard, &latency) in &connected {
                if latency.is_some() && known_latencies.insert(shard, latency) != Some(latency) {
                    self.heard_from(shard);
                }
            }
            let is_heard = |shard: &ShardId| self.silence_of(*shard) < SILENT_AFTER;
            let are_up = BTreeSet::from_iter(connected.into_keys().filter(is_heard));
            for shard in were_up.difference(&are_up) {
                tracing::warn!(
                    shard = shard.0,
                    silent_seconds = self.silence_of(*shard).as_secs(),
                    "the gateway connection is down, so turns and races wait"
                );
                self.data.metrics.discord_error(DiscordError::GatewayLost);
                self.data.reachability.disconnect(shard.0);
            }
            for shard in are_up.difference(&were_up) {
                self.data.reachability.connect(shard.0);
            }
            were_up = are_up;
        }
    }

    async fn wait_until_stuck(&self) -> Fatal {
        let Data { clock, http, reachability, .. } = &self.data;
        let patience = STUCK_AFTER + WAIT_FOR_EACH_SHARD * (self.last_heard.len() as u32 - 1);
        let mut answering_since = clock.steady();
        let mut last_asked = clock.steady();
        loop {
            sleep(POLL_EVERY).await;
            if reachability.is_complete() || clock.steady() < last_asked + ASK_EVERY {
                continue;
            }
            last_asked = clock.steady();
            let Ok(gateway) = http.get_bot_gateway().await else {
                // The whole network is down, which a new process would not cure.
                answering_since = clock.steady();
                continue;
            };
            let (shard, silence) = self.longest_silence();
            if silence.min(clock.steady() - answering_since) > patience {
                let identifies_left = gateway.session_start_limit.remaining;
                return Fatal::Stuck { shard: shard.0, silence, identifies_left };
            }
        }
    }

    fn silence_of(&self, shard: ShardId) -> Duration {
        self.last_heard.get(&shard).map_or(Duration::MAX, |heard| self.data.clock.steady() - *heard)
    }

    fn longest_silence(&self) -> (ShardId, Duration) {
        let now = self.data.clock.steady();
        let silences = self.last_heard.iter().map(|heard| (*heard.key(), now - *heard.value()));
        silences.max_by_key(|&(_, silence)| silence).unwrap_or((ShardId(0), Duration::ZERO))
    }
}

/// A shard that is being restarted has no runner.
async fn latencies(manager: Arc<ShardManager>) -> Latencies {
    let runners = manager.runners.lock().await;
    let connected = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
    connected.map(|(&shard, runner)| (shard, runner.latency)).collect()
}
