//! How many messages have been posted below each LCR board and race. Nothing else about those messages is read or
//! kept.

use dashmap::DashMap;

use crate::ids::{ChannelId, MessageId, TableId};

/// A board under this many messages is posted again at the next move.
const BURIED: u8 = 5;

#[derive(Default)]
pub struct ChatCounter(DashMap<ChannelId, Vec<Count>>);

struct Count {
    table: TableId,
    board: MessageId,
    below: u8,
}

impl ChatCounter {
    /// Starts counting the messages that are posted below this board.
    pub fn follow(&self, channel: ChannelId, table: TableId, board: MessageId) {
        let mut counts = self.0.entry(channel).or_default();
        if counts.iter().all(|count| count.board != board) {
            counts.retain(|count| count.table != table);
            counts.reserve_exact(1);
            counts.push(Count { table, board, below: 0 });
        }
    }

    pub fn unfollow(&self, channel: ChannelId, table: TableId) {
        self.0.remove_if_mut(&channel, |_, counts| {
            counts.retain(|count| count.table != table);
            counts.is_empty()
        });
    }

    pub fn heard(&self, channel: ChannelId, message: MessageId) {
        let Some(mut counts) = self.0.get_mut(&channel) else { return };
        for count in counts.iter_mut().filter(|count| message > count.board) {
            count.below = count.below.saturating_add(1);
        }
    }

    pub fn buries(&self, channel: ChannelId, board: MessageId) -> bool {
        let is_buried = |count: &Count| count.board == board && count.below >= BURIED;
        self.0.get(&channel).is_some_and(|counts| counts.iter().any(is_buried))
    }
}
