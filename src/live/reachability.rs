//! Since when players have been able to reach the bot. Time before that is held against nobody.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::ids::GuildId;
use crate::shards::Shards;
use crate::time::{Clock, Timestamp};

pub struct Reachability {
    shards: Shards,
    clock: Arc<Clock>,
    /// By shard, for all the bot's.
    links: Mutex<Vec<Link>>,
}

#[derive(Clone, Copy)]
struct Link {
    connected: bool,
    since: Timestamp,
}

impl Reachability {
    pub fn new(shards: Shards, clock: Arc<Clock>) -> Self {
        let links = vec![Link { connected: false, since: clock.now() }; shards.total() as usize];
        Self { shards, clock, links: Mutex::new(links) }
    }

    pub fn connect(&self, shard: u32) {
        self.links()[shard as usize] = Link { connected: true, since: self.clock.now() };
    }

    /// After a gap so short that the clicks made in it are still answered.
    pub fn carry_on(&self, shard: u32) {
        self.links()[shard as usize].connected = true;
    }

    pub fn disconnect(&self, shard: u32) {
        self.links()[shard as usize].connected = false;
    }

    /// No move could be saved just now, on any shard.
    pub(super) fn interrupt(&self) {
        let now = self.clock.now();
        self.links().iter_mut().for_each(|link| link.since = now);
    }

    pub(super) fn is_connected(&self, guild: Option<GuildId>) -> bool {
        self.link(guild).connected
    }

    pub(super) fn since(&self, guild: Option<GuildId>) -> Timestamp {
        self.link(guild).since
    }

    fn link(&self, guild: Option<GuildId>) -> Link {
        self.links()[self.shards.of(guild) as usize]
    }

    fn links(&self) -> MutexGuard<'_, Vec<Link>> {
        self.links.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
