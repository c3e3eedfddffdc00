//! Watches serenity's shards, for `/healthz` and the turn timers. It polls, since most losses are announced by no event.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardManager};
use tokio::time::{sleep, timeout};

use super::handoff::Handoff;
use super::{Data, Fatal};
use crate::metrics::DiscordError;
use crate::time::MINUTE;

const POLL_EVERY: Duration = Duration::from_millis(100);

/// If the gateway's thread does not answer in this time, a shard is spinning, and none can be heard.
const FROZEN_AFTER: Duration = Duration::from_secs(2);

/// serenity has no timeout for connecting, and answers some closes by identifying for ever.
/// Only a new process cures the first, and the second would use up the day's identifies.
pub const STUCK_AFTER: Duration = MINUTE.saturating_mul(15);

/// Returns if a shard stays down for too long while Discord answers requests.
pub async fn watch(manager: &Arc<ShardManager>, handoff: &Handoff, data: &Data) -> Fatal {
    let mut before = BTreeSet::new();
    let mut waiting_since = data.clock.now();
    let mut last_request = waiting_since;
    loop {
        sleep(POLL_EVERY).await;
        let polling =
            timeout(FROZEN_AFTER, handoff.on_gateway(connected_shards(Arc::clone(manager))));
        let connected = polling.await.ok().and_then(Result::ok).unwrap_or_default();
        let now = data.clock.now();
        for &shard in before.difference(&connected) {
            tracing::warn!(shard, "the gateway connection is down, so turns wait");
            data.metrics.discord_error(DiscordError::GatewayLost);
            data.reachability.disconnect(shard);
        }
        for &shard in connected.difference(&before) {
            data.reachability.connect(shard);
        }
        if data.reachability.is_complete() || connected != before {
            (waiting_since, last_request) = (now, now);
        } else if now.since(last_request) > MINUTE {
            last_request = now;
            match data.http.get_bot_gateway().await {
                Ok(_) if now.since(waiting_since) > STUCK_AFTER => return Fatal::Stuck,
                Ok(_) => {}
                // The whole network is down, which a new process would not cure.
                Err(_) => waiting_since = now,
            }
        }
        before = connected;
    }
}

/// A shard that is being restarted has no runner.
async fn connected_shards(manager: Arc<ShardManager>) -> BTreeSet<u32> {
    let runners = manager.runners.lock().await;
    let connected = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
    connected.map(|(shard, _)| shard.0).collect()
}
