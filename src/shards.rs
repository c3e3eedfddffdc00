//! Which of Discord's shards a process serves.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::ids::GuildId;

/// The shards that this process runs, out of all the bot's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Self {
        let total = total.max(1);
        Self { first: 0, last: total - 1, total }
    }

    pub fn ours(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn total(self) -> u32 {
        self.total
    }

    /// The shard that gets the server's events. DMs go to shard 0.
    pub fn of(self, guild: Option<GuildId>) -> u32 {
        guild.map_or(0, |guild| (guild.0 >> 22) % u64::from(self.total)) as u32
    }

    /// Whether Discord sends this process the server's events.
    pub fn serve(self, guild: Option<GuildId>) -> bool {
        self.ours().contains(&self.of(guild))
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let number = |digits: &str| digits.trim().parse::<u16>().ok().map(u32::from);
            let (ours, total) = text.split_once('/')?;
            let (first, last) = ours.split_once('-').unwrap_or((ours, ours));
            let first = number(first)?;
            let last = number(last)?;
            let total = number(total)?;
            (first <= last && last < total).then_some(Self { first, last, total })
        };
        read().ok_or("write 0-3/8 for shards 0 to 3 of 8, or 1/2 for the second of two")
    }
}
