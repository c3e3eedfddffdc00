//! What is known of the messages that a table has in its channel.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::discord::http::SentMessage;
use crate::ids::{MessageId, UserId};
use crate::table::MessageIds;
use crate::view::{Message, Names};

#[derive(Default)]
pub struct Messages {
    pub board: Option<SentMessage>,
    /// The line that pinged a player who was slow to roll. Boxed, as few tables have one.
    pub turn_ping: Option<Box<(UserId, SentMessage)>>,
    /// What the board shows, if that is known.
    pub picture: Option<PictureHash>,
    pub names: Names,
    /// The nonce of a post whose answer was lost. Trying again with it cannot make a second board.
    pub nonce: Option<u64>,
}

impl Messages {
    /// After a restart, the saved ids are all there is to go on.
    pub fn with_ids(MessageIds { board, turn_ping, .. }: MessageIds) -> Self {
        Self {
            board: board.map(SentMessage::by_id),
            turn_ping: turn_ping.map(|(player, id)| Box::new((player, SentMessage::by_id(id)))),
            ..Self::default()
        }
    }

    pub fn board(&self) -> Option<MessageId> {
        self.board.as_ref().map(|board| board.id)
    }

    pub fn ids(&self, needs_redraw: bool) -> MessageIds {
        let turn_ping = self.turn_ping.as_deref().map(|(player, line)| (*player, line.id));
        MessageIds { board: self.board(), turn_ping, needs_redraw }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct PictureHash(u64);

pub fn hash(picture: &Message) -> PictureHash {
    PictureHash(BuildHasherDefault::<DefaultHasher>::default().hash_one(picture))
}
