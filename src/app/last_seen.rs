//! The garden that each player last looked at, for what no saved game can tell: that they are in a lesson, or
//! which ended garden they mean. It is kept in memory only.

use hashlink::LruCache;
use parking_lot::Mutex;

use super::Caller;
use crate::ids::{ChannelId, TableId, UserId};
use crate::view::lapin::lesson::Step;

/// Beyond this many players, whoever looked longest ago is dropped.
const MOST_PLAYERS: usize = 2000;

#[derive(Clone)]
pub enum Seen {
    Lesson(Step),
    Garden(TableId),
    Run(TableId),
}

pub struct LastSeen(Mutex<LruCache<UserId, (ChannelId, Seen)>>);

impl Default for LastSeen {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MOST_PLAYERS)))
    }
}

impl LastSeen {
    pub fn note(&self, caller: &Caller, seen: Seen) {
        self.0.lock().insert(caller.id(), (caller.place.channel, seen));
    }

    /// What the caller last looked at, if that was in this channel.
    pub fn here(&self, caller: &Caller) -> Option<Seen> {
        let (channel, seen) = self.0.lock().peek(&caller.id())?.clone();
        (channel == caller.place.channel).then_some(seen)
    }

    pub fn was_a_lesson(&self, caller: &Caller) -> bool {
        matches!(self.here(caller), Some(Seen::Lesson(_)))
    }

    pub fn forget(&self, user: UserId) {
        self.0.lock().remove(&user);
    }
}
