//! How many messages have been posted below each LCR board. Nothing else of them is read or kept.

use dashmap::DashMap;

use crate::ids::{ChannelId, MessageId, TableId};

/// A board under this many messages is posted again at the next move.
const BURIED: u8 = 5;

#[derive(Default)]
pub struct ChatCounter(DashMap<ChannelId, Count>);

struct Count {
    table: TableId,
    board: MessageId,
    below: u8,
}

impl ChatCounter {
    /// Counts from this board on.
    pub fn follow(&self, channel: ChannelId, table: TableId, board: MessageId) {
        let fresh = || Count { table, board, below: 0 };
        let mut count = self.0.entry(channel).or_insert_with(fresh);
        if count.board != board {
            *count = fresh();
        }
    }

    /// Another table may have taken the channel, and its count stands.
    pub fn unfollow(&self, channel: ChannelId, table: TableId) {
        self.0.remove_if(&channel, |_, count| count.table == table);
    }

    pub fn heard(&self, channel: ChannelId, message: MessageId) {
        if let Some(mut count) = self.0.get_mut(&channel).filter(|count| message > count.board) {
            count.below = count.below.saturating_add(1);
        }
    }

    pub fn buries(&self, channel: ChannelId, board: MessageId) -> bool {
        self.0.get(&channel).is_some_and(|count| count.board == board && count.below >= BURIED)
    }
}
