//! Which servers the bot is in, as the gateway has told this process.
//!
//! Nothing here waits, so that each event is noted in the order in which Discord sent it.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::ids::{ApplicationId, GuildId};
use crate::shards::Shards;

#[derive(Clone, Copy, PartialEq)]
pub enum Installation {
    Member,
    /// The server uses the commands, and the bot is not a member. Discord never says when such a server leaves.
    CommandsOnly,
    /// The bot was a member while this process ran, and is no longer.
    Removed,
    /// The server's shard has listed its servers, and this one was not among them.
    Unlisted,
    /// The server's shard has yet to connect, or belongs to another process.
    Unknown,
}

pub struct Roster {
    pub application: ApplicationId,
    pub(super) shards: Shards,
    heard: Mutex<Heard>,
    changed: Notify,
}

#[derive(Default)]
struct Heard {
    servers: HashMap<GuildId, Installation>,
    listed_shards: HashSet<u32>,
}

impl Roster {
    pub fn new(application: ApplicationId, shards: Shards) -> Self {
        Self { application, shards, heard: Mutex::default(), changed: Notify::new() }
    }

    /// A new session lists a shard's servers, and says nothing of what happened before it.
    pub fn note_list(&self, shard: u32, listed: impl IntoIterator<Item = GuildId>) {
        let mut heard = self.heard.lock();
        for (&guild, installation) in &mut heard.servers {
            if self.shards.of(Some(guild)) == shard && *installation == Installation::Member {
                *installation = Installation::Removed;
            }
        }
        heard.servers.extend(listed.into_iter().map(|guild| (guild, Installation::Member)));
        heard.listed_shards.insert(shard);
        self.changed.notify_one();
    }

    /// Says whether this is news, which it is not for a server that the session's list has named.
    pub fn note_joined(&self, guild: GuildId) -> bool {
        let is_news = self.installation(guild) != Installation::Member;
        self.note(guild, |_| Installation::Member);
        is_news
    }

    pub fn note_removed(&self, guild: GuildId) {
        self.note(guild, |_| Installation::Removed);
    }

    /// A server that sends a command or a click still has the application, one way or the other.
    pub fn note_interaction(&self, guild: GuildId) {
        self.note(guild, |before| match before {
            Some(Installation::Member) => Installation::Member,
            _ => Installation::CommandsOnly,
        });
    }

    /// Whether Discord sends this process the server's events. None stands for DMs.
    pub fn serves(&self, guild: Option<GuildId>) -> bool {
        self.shards.serve(guild)
    }

    pub fn installation(&self, guild: GuildId) -> Installation {
        let heard = self.heard.lock();
        match heard.servers.get(&guild) {
            Some(&installation) => installation,
            None if heard.listed_shards.contains(&self.shards.of(Some(guild))) => {
                Installation::Unlisted
            }
            None => Installation::Unknown,
        }
    }

    /// Sleeps for this long, or until there is a change to save.
    pub async fn wait_for_a_change(&self, longest: Duration) {
        let _ = tokio::time::timeout(longest, self.changed.notified()).await;
    }

    pub(super) fn servers(&self) -> Vec<GuildId> {
        self.heard.lock().servers.keys().copied().collect()
    }

    /// Drops a server whose data has been erased.
    pub(super) fn drop_if_removed(&self, guild: GuildId) {
        let servers = &mut self.heard.lock().servers;
        if servers.get(&guild) == Some(&Installation::Removed) {
            servers.remove(&guild);
        }
    }

    fn note(&self, guild: GuildId, change: impl FnOnce(Option<Installation>) -> Installation) {
        let servers = &mut self.heard.lock().servers;
        let installation = change(servers.get(&guild).copied());
        if servers.insert(guild, installation) != Some(installation) {
            self.changed.notify_one();
        }
    }
}
