//! When each channel next needs the clock, and how many games are live.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::ids::ChannelId;
use crate::time::Timestamp;

/// How long a channel that has been handed out is left alone, should nothing reschedule it.
pub const RETRY: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Deadlines {
    index: Mutex<Index>,
    /// Notified when a deadline is set before all the others.
    sooner: Notify,
}

#[derive(Default)]
struct Index {
    by_time: BTreeSet<(Timestamp, ChannelId)>,
    by_channel: HashMap<ChannelId, Entry>,
    games: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Entry {
    pub due: Timestamp,
    pub games: u32,
    /// Whether a turn's timer is running in the channel.
    pub timed: bool,
}

impl Deadlines {
    pub fn set(&self, channel: ChannelId, entry: Option<Entry>) {
        if self.index.lock().set(channel, entry) {
            self.wake_up();
        }
    }

    /// For what the store said at start, which anything learnt since outranks.
    pub fn set_if_unknown(&self, channel: ChannelId, entry: Entry) {
        let mut index = self.index.lock();
        if !index.by_channel.contains_key(&channel) && index.set(channel, Some(entry)) {
            self.wake_up();
        }
    }

    /// Makes every channel with a running timer due.
    pub fn hasten_timers(&self, now: Timestamp) {
        let mut index = self.index.lock();
        let timed: Vec<_> = index
            .by_channel
            .iter()
            .filter(|(_, entry)| entry.timed)
            .map(|(&channel, &entry)| (channel, entry))
            .collect();
        for (channel, entry) in timed {
            index.set(channel, Some(Entry { due: now, ..entry }));
        }
    }

    /// Sleeps for at most this long, and wakes if an earlier deadline is scheduled.
    pub async fn sleep(&self, longest: Duration) {
        let _ = tokio::time::timeout(longest, self.sooner.notified()).await;
    }

    pub fn wake_up(&self) {
        self.sooner.notify_one();
    }

    pub fn live_games(&self) -> usize {
        self.index.lock().games
    }

    pub fn earliest(&self) -> Option<Timestamp> {
        self.index.lock().by_time.first().map(|&(due, _)| due)
    }

    /// Hands out one channel that is due.
    pub fn take_due(&self, now: Timestamp) -> Option<ChannelId> {
        let mut index = self.index.lock();
        let &(_, channel) = index.by_time.first().filter(|(due, _)| *due <= now)?;
        let entry = *index.by_channel.get(&channel)?;
        index.set(channel, Some(Entry { due: now + RETRY, ..entry }));
        Some(channel)
    }
}

impl Index {
    /// Says whether the entry comes before all that there were.
    fn set(&mut self, channel: ChannelId, entry: Option<Entry>) -> bool {
        let earliest = self.by_time.first().map(|&(due, _)| due);
        let old = match entry {
            Some(entry) => self.by_channel.insert(channel, entry),
            None => self.by_channel.remove(&channel),
        };
        if let Some(old) = old {
            self.by_time.remove(&(old.due, channel));
            self.games -= old.games as usize;
        }
        let Some(new) = entry else { return false };
        self.by_time.insert((new.due, channel));
        self.games += new.games as usize;
        earliest.is_none_or(|earliest| new.due < earliest)
    }
}
