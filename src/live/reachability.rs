//! Since when players have been able to reach the bot. Time before that is held against nobody.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::ids::GuildId;
use crate::shards::Shards;
use crate::time::{Clock, Timestamp};

/// A resume replays what was missed, and a click made within this is still in time to be answered.
const UNNOTICED: Duration = Duration::from_millis(1500);

pub struct Reachability {
    shards: Shards,
    clock: Arc<Clock>,
    /// By shard, for all the bot's.
    links: Mutex<Vec<Link>>,
}

#[derive(Clone, Copy)]
struct Link {
    /// None while it is connected.
    lost: Option<Timestamp>,
    since: Timestamp,
}

impl Reachability {
    pub fn new(shards: Shards, clock: Arc<Clock>) -> Self {
        let now = clock.now();
        let links = vec![Link { lost: Some(now), since: now }; shards.total() as usize];
        Self { shards, clock, links: Mutex::new(links) }
    }

    pub fn connect(&self, shard: u32) {
        self.links()[shard as usize] = Link { lost: None, since: self.clock.now() };
    }

    pub fn resume(&self, shard: u32) {
        let now = self.clock.now();
        let link = &mut self.links()[shard as usize];
        if link.lost.take().is_some_and(|lost| now.since(lost) > UNNOTICED) {
            link.since = now;
        }
    }

    pub fn disconnect(&self, shard: u32) {
        self.links()[shard as usize].lost = Some(self.clock.now());
    }

    /// No move could be saved just now, on any shard.
    pub(super) fn interrupt(&self) {
        let now = self.clock.now();
        self.links().iter_mut().for_each(|link| link.since = now);
    }

    pub(super) fn is_connected(&self, guild: Option<GuildId>) -> bool {
        self.link(guild).lost.is_none()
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
