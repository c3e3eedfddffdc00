//! Since when players have been able to reach the bot. Time before that is held against nobody.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::Failure;
use crate::ids::GuildId;
use crate::shards::Shards;
use crate::store::StoreError;
use crate::time::{Clock, Timestamp};

/// A break this short is a resume, which replays what was missed in time for it to be answered.
const UNNOTICED: Duration = Duration::from_millis(1500);

/// A connection that had to be made again after this long a silence may have been dead all through it.
const SUSPECT_SILENCE: Duration = Duration::from_secs(5);

/// A shard that is asked is heard, or counted as down, well before this.
const LONGEST_CONFIRMATION: Duration = Duration::from_secs(10);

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
    /// When the shard last gave a sign of life. Nothing is known of the time after that.
    heard: Timestamp,
    /// The latest deadline that is waiting for the shard to be heard after it.
    awaited: Option<Timestamp>,
}

impl Link {
    fn has_been_silent_for_long(&self, now: Timestamp) -> bool {
        now.since(self.heard) > SUSPECT_SILENCE
    }
}

impl Reachability {
    pub fn new(shards: Shards, clock: Arc<Clock>) -> Self {
        let now = clock.now();
        let links = vec![
            Link { lost: Some(now), since: now, heard: now, awaited: None };
            shards.total() as usize
        ];
        Self { shards, clock, links: watch::Sender::new(links) }
    }

    pub fn connect(&self, shard: u32) {
        let now = self.clock.now();
        self.links.send_modify(|links| {
            let link = &mut links[shard as usize];
            let was_noticed = link.lost.take().is_some_and(|lost| now.since(lost) > UNNOTICED);
            if was_noticed || link.has_been_silent_for_long(now) {
                link.since = now;
            }
        });
    }

    /// A resume is usually over before its shard is seen to be down.
    pub fn resume(&self, shard: u32) {
        let now = self.clock.now();
        self.links.send_modify(|links| {
            let link = &mut links[shard as usize];
            if link.has_been_silent_for_long(now) {
                link.since = now;
            }
        });
    }

    pub fn note_heard(&self, shard: u32, at: Timestamp) {
        let now = self.clock.now();
        self.links.send_if_modified(|links| {
            let link = &mut links[shard as usize];
            let was_awaited = link.awaited.is_some();
            link.heard = at;
            // A deadline is ahead again if the clock has been set back.
            link.awaited.take_if(|deadline| *deadline <= at || *deadline > now);
            was_awaited
        });
    }

    /// The deadline, if any, that is waiting for the shard to be heard.
    pub fn awaited(&self, shard: u32) -> Option<Timestamp> {
        self.links.borrow()[shard as usize].awaited
    }

    /// Waits until the server's shard has been heard after a deadline that has passed, or is down.
    pub async fn confirm(&self, guild: Option<GuildId>, deadline: Timestamp) {
        self.confirm_shard(self.shards.of(guild), deadline).await;
    }

    /// Waits until every shard has been heard, after a test has moved the clock.
    #[cfg(feature = "internals")]
    pub async fn confirm_all(&self) {
        let now = self.clock.now();
        futures_util::future::join_all(
            self.shards.ours().map(|shard| self.confirm_shard(shard, now)),
        )
        .await;
    }

    async fn confirm_shard(&self, shard: u32, deadline: Timestamp) {
        let shard = shard as usize;
        let is_settled = |link: &Link| link.lost.is_some() || link.heard >= deadline;
        self.links.send_if_modified(|links| {
            if !is_settled(&links[shard]) {
                links[shard].awaited = links[shard].awaited.max(Some(deadline));
            }
            false
        });
        let mut links = self.links.subscribe();
        let settling = links.wait_for(|links| is_settled(&links[shard]));
        let _ = tokio::time::timeout(LONGEST_CONFIRMATION, settling).await;
    }

    /// The latest stretch in which every shard of this process is known to have worked. None while one is down.
    pub fn unbroken_stretch(&self) -> Option<Range<Timestamp>> {
        let links = self.links.borrow();
        let ours = || self.shards.ours().map(|shard| links[shard as usize]);
        let stretch = ours().map(|link| link.since).max()?..ours().map(|link| link.heard).min()?;
        self.covers_our_shards(&links).then_some(stretch)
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

    /// Notes a database failure as an outage, since no player can move while the database is down.
    pub fn note_failure(&self, failure: &Failure) {
        if let Failure::Store(StoreError::Unavailable(_) | StoreError::NoAnswer(_)) = failure {
            self.interrupt();
        }
    }

    /// Since when the server's players have been able to move without a break.
    pub fn reachable_since(&self, guild: Option<GuildId>) -> Timestamp {
        // A click can come in a moment before its shard is seen to be back.
        if self.is_connected(guild) { self.since(guild) } else { self.clock.now() }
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

    pub(super) fn heard(&self, guild: Option<GuildId>) -> Timestamp {
        self.link(guild).heard
    }

    fn link(&self, guild: Option<GuildId>) -> Link {
        self.links.borrow()[self.shards.of(guild) as usize]
    }

    fn covers_our_shards(&self, links: &[Link]) -> bool {
        self.shards.ours().all(|shard| links[shard as usize].lost.is_none())
    }
}
