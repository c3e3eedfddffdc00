//! Since when players have been able to reach the bot. Time before that is held against nobody.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::ids::GuildId;
use crate::shards::Shards;
use crate::time::{Clock, Timestamp};

/// A break this short is a resume, which replays what was missed in time for it to be answered.
const UNNOTICED: Duration = Duration::from_millis(1500);

pub struct Reachability {
    shards: Shards,
    clock: Arc<Clock>,
    /// One link for each of the bot's shards, by shard number.
    links: watch::Sender<Vec<Link>>,
}

#[derive(Clone, Copy)]
struct Link {
    /// When the connection was lost, or None while it is up.
    lost: Option<Timestamp>,
    since: Timestamp,
}

impl Reachability {
    pub fn new(shards: Shards, clock: Arc<Clock>) -> Self {
        let now = clock.now();
        let links = vec![Link { lost: Some(now), since: now }; shards.total() as usize];
        Self { shards, clock, links: watch::Sender::new(links) }
    }

    pub fn connect(&self, shard: u32) {
        let now = self.clock.now();
        self.links.send_modify(|links| {
            let link = &mut links[shard as usize];
            if link.lost.take().is_some_and(|lost| now.since(lost) > UNNOTICED) {
                link.since = now;
            }
        });
    }

    /// A new session replays nothing, so clicks were lost even if the break was too short to be seen.
    pub fn begin_session(&self, shard: u32) {
        self.links.send_modify(|links| links[shard as usize].since = self.clock.now());
    }

    pub fn disconnect(&self, shard: u32) {
        self.links.send_modify(|links| links[shard as usize].lost = Some(self.clock.now()));
    }

    /// Whether every shard of this process is connected.
    pub fn is_complete(&self) -> bool {
        self.covers_our_shards(&self.links.borrow())
    }

    pub async fn wait_until_complete(&self) {
        let _ = self.links.subscribe().wait_for(|links| self.covers_our_shards(links)).await;
    }

    /// Notes that no move could be saved just now, on any shard.
    pub(super) fn interrupt(&self) {
        let now = self.clock.now();
        self.links.send_modify(|links| links.iter_mut().for_each(|link| link.since = now));
    }

    pub(super) fn is_connected(&self, guild: Option<GuildId>) -> bool {
        self.link(guild).lost.is_none()
    }

    pub(super) fn since(&self, guild: Option<GuildId>) -> Timestamp {
        self.link(guild).since
    }

    fn link(&self, guild: Option<GuildId>) -> Link {
        self.links.borrow()[self.shards.of(guild) as usize]
    }

    fn covers_our_shards(&self, links: &[Link]) -> bool {
        self.shards.ours().all(|shard| links[shard as usize].lost.is_none())
    }
}
