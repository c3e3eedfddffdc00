//! Watches serenity's shards, for `/healthz` and the turn timers.
//!
//! A shard is judged by what was last heard from it. serenity announces few of its losses, and goes on
//! calling a shard connected all through a resume, even one that hangs for ever. When a deadline is
//! waiting for a quiet shard to be heard, the shard is sent a probe: a heartbeat ahead of its time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::account::{self, RESERVED_IDENTIFIES};
use super::handoff::Handoff;
use super::{Data, Fatal, Gateway};
use crate::metrics::DiscordError;
use crate::time::Timestamp;

const POLL_EVERY: Duration = Duration::from_millis(100);

/// A heartbeat may give no sequence number, and serenity does not tell its own.
const PROBE: &str = r#"{"op":1,"d":null}"#;

/// Half of the 120 events a minute that Discord takes on a connection.
const PROBE_EVERY: Duration = Duration::from_secs(1);

/// A shard that leaves a probe unanswered for this long is down.
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

/// If the gateway's thread does not answer in this time, one shard is spinning, and no shard can be heard.
const FROZEN_AFTER: Duration = Duration::from_secs(2);

/// Discord acknowledges a heartbeat about every 41 seconds, so even a quiet shard is heard sooner than this.
const SILENT_AFTER: Duration = Duration::from_secs(60);

/// serenity's own recovery from a silent link takes about 90 seconds. It has no timeout for
/// connecting, so a shard that is silent for much longer needs a new process.
const STUCK_AFTER: Duration = Duration::from_secs(150);

/// serenity sends no two identifies closer together than this, whichever shards they are for.
const IDENTIFY_DELAY: Duration = Duration::from_secs(5);

/// Shards identify one after another, whichever process they are in, so each further shard may have this much longer to wait.
const WAIT_FOR_EACH_SHARD: Duration = IDENTIFY_DELAY.saturating_add(Duration::from_secs(1));

/// How often Discord is asked about the gateway while a shard is down.
const ASK_EVERY: Duration = Duration::from_secs(10);

/// The shards that serenity calls connected, each with the latency of its last heartbeat.
type Latencies = BTreeMap<ShardId, Option<Duration>>;

pub struct ShardWatch {
    data: Data,
    gateway: Gateway,
    /// When each of this process's shards last gave a sign of life, or else when the watch began.
    last_heard: DashMap<ShardId, Heard>,
}

/// One moment, on the steady clock that measures silence and on the clock that deadlines are set by.
#[derive(Clone, Copy)]
struct Heard {
    steady: Instant,
    at: Timestamp,
}

impl Heard {
    fn now(Data { clock, .. }: &Data) -> Self {
        Self { steady: clock.steady(), at: clock.now() }
    }
}

impl ShardWatch {
    pub fn new(data: Data, gateway: Gateway) -> Self {
        let began = Heard::now(&data);
        let last_heard = gateway.shards.ours().map(|shard| (ShardId(shard), began)).collect();
        Self { data, gateway, last_heard }
    }

    pub fn heard_from(&self, shard: ShardId) {
        self.last_heard.insert(shard, Heard::now(&self.data));
    }

    /// Returns only when the process should stop. `address` is the client's `ws_url`.
    pub async fn run(
        &self,
        manager: &Arc<ShardManager>,
        address: &Mutex<String>,
        handoff: &Handoff,
    ) -> Fatal {
        tokio::select! {
            never = self.track_connections(manager, handoff) => never,
            stuck = self.oversee_reconnects(address) => stuck,
        }
    }

    async fn track_connections(&self, manager: &Arc<ShardManager>, handoff: &Handoff) -> ! {
        let mut known_latencies = BTreeMap::new();
        let mut were_up = BTreeSet::<ShardId>::new();
        let mut last_probes = BTreeMap::new();
        loop {
            // What was heard is passed on one poll late. A resume replays its events first, and by then has been
            // reported as a break.
            let heard = Vec::from_iter(self.last_heard.iter().map(|it| (*it.key(), it.at)));
            sleep(POLL_EVERY).await;
            let to_probe = self.choose_probes(&were_up, &mut last_probes);
            let polling = handoff.on_gateway(poll(Arc::clone(manager), to_probe));
            let connected =
                timeout(FROZEN_AFTER, polling).await.ok().and_then(Result::ok).unwrap_or_default();
            // A heartbeat's acknowledgement raises no event, but it rewrites the latency to the nanosecond.
            for (&shard, &latency) in &connected {
                if latency.is_some() && known_latencies.insert(shard, latency) != Some(latency) {
                    self.heard_from(shard);
                }
            }
            let is_heard = |shard: &ShardId| {
                let silence = self.silence_of(*shard);
                let since_the_probe =
                    last_probes.get(shard).map(|&sent| self.data.clock.steady() - sent);
                silence < SILENT_AFTER
                    && !since_the_probe.is_some_and(|wait| PROBE_TIMEOUT < wait && wait < silence)
            };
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
            for (shard, at) in heard {
                self.data.reachability.note_heard(shard.0, at);
            }
            were_up = are_up;
        }
    }

    /// The shards that a deadline is waiting for, and that have answered their last probe. Notes them as probed.
    fn choose_probes(
        &self,
        up: &BTreeSet<ShardId>,
        last_probes: &mut BTreeMap<ShardId, Instant>,
    ) -> Vec<ShardId> {
        let now = self.data.clock.steady();
        let needs_one = |shard: &ShardId| {
            let Some(heard) = self.last_heard.get(shard) else { return false };
            let may_be_probed = last_probes
                .get(shard)
                .is_none_or(|&sent| sent < heard.steady && sent + PROBE_EVERY <= now);
            may_be_probed && self.data.reachability.awaited(shard.0) > Some(heard.at)
        };
        let chosen = Vec::from_iter(up.iter().copied().filter(needs_one));
        last_probes.extend(chosen.iter().map(|&shard| (shard, now)));
        chosen
    }

    /// serenity reconnects for ever, and counts neither the time nor the identifies that it spends.
    async fn oversee_reconnects(&self, address: &Mutex<String>) -> Fatal {
        let Data { clock, http, reachability, .. } = &self.data;
        let patience = STUCK_AFTER + WAIT_FOR_EACH_SHARD * (self.gateway.shards.total() - 1);
        let mut identifies_left = self.gateway.identifies_left;
        let mut patient_since = clock.steady();
        let mut asked = clock.steady();
        loop {
            sleep(POLL_EVERY).await;
            if reachability.is_complete() || clock.steady() < asked + ASK_EVERY {
                continue;
            }
            asked = clock.steady();
            if let Ok(gateway) = http.get_bot_gateway().await {
                identifies_left = gateway.session_start_limit.remaining;
            } else {
                // A new process would not cure this. The gateway may be taking identifies all the same.
                patient_since = clock.steady();
                let unwatched = ASK_EVERY + (clock.steady() - asked);
                let most_spent = unwatched.as_secs().div_ceil(IDENTIFY_DELAY.as_secs());
                identifies_left = identifies_left.saturating_sub(most_spent);
            }
            if identifies_left < RESERVED_IDENTIFIES {
                match self.wait_for_identifies(address).await {
                    Ok(left) => identifies_left = left,
                    Err(fatal) => return fatal,
                }
                patient_since = clock.steady();
            }
            let (shard, silence) = self.longest_silence();
            if silence.min(clock.steady() - patient_since) > patience {
                return Fatal::Stuck { shard: shard.0, silence, identifies_left };
            }
        }
    }

    /// serenity locks the address for every connection that it makes, so holding the lock stops them all.
    async fn wait_for_identifies(&self, address: &Mutex<String>) -> Result<u64, Fatal> {
        let _no_connections = address.lock().await;
        tracing::warn!("no shard will connect until Discord says that identifies are left");
        Ok(account::gateway(&self.data.http, Some(self.gateway.shards)).await?.identifies_left)
    }

    fn silence_of(&self, shard: ShardId) -> Duration {
        self.last_heard
            .get(&shard)
            .map_or(Duration::MAX, |heard| self.data.clock.steady() - heard.steady)
    }

    fn longest_silence(&self) -> (ShardId, Duration) {
        let now = self.data.clock.steady();
        let silences = self.last_heard.iter().map(|heard| (*heard.key(), now - heard.steady));
        silences.max_by_key(|&(_, silence)| silence).unwrap_or((ShardId(0), Duration::ZERO))
    }
}

/// Sends the probes, and reads the latencies. A shard that is being restarted has no runner.
async fn poll(manager: Arc<ShardManager>, to_probe: Vec<ShardId>) -> Latencies {
    let runners = manager.runners.lock().await;
    for runner in to_probe.iter().filter_map(|shard| runners.get(shard)) {
        runner.runner_tx.websocket_message(PROBE.into());
    }
    let connected = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
    connected.map(|(&shard, runner)| (shard, runner.latency)).collect()
}
