//! How many messages have been posted below each LCR board. Nothing else of them is read or kept.

use dashmap::DashMap;

use crate::ids::{ChannelId, MessageId};

/// A board under this many messages is posted again at the next move.
const BURIED: u8 = 5;

#[derive(Default)]
pub struct ChatCounter(DashMap<ChannelId, (MessageId, u8)>);

impl ChatCounter {
    /// Counts from this board on; with none, stops counting.
    pub fn follow(&self, channel: ChannelId, board: Option<MessageId>) {
        let Some(board) = board else {
            self.0.remove(&channel);
            return;
        };
        let mut entry = self.0.entry(channel).or_insert((board, 0));
        if entry.0 != board {
            *entry = (board, 0);
        }
    }

    pub fn heard(&self, channel: ChannelId, message: MessageId) {
        if let Some(mut entry) = self.0.get_mut(&channel).filter(|entry| message > entry.0) {
            entry.1 = entry.1.saturating_add(1);
        }
    }

    pub fn buries(&self, channel: ChannelId, board: MessageId) -> bool {
        self.0.get(&channel).is_some_and(|entry| entry.0 == board && entry.1 >= BURIED)
    }
}
