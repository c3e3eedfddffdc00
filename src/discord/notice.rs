//! The events other than interactions that the bot acts on, read only as far as it uses them.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serenity::all::GenericId;

use super::http::WithId;
use crate::ids::{ChannelId, GuildId, MessageId, UserId};

pub enum Notice {
    Chat { channel: ChannelId, message: MessageId, author: UserId, has_controls: bool },
    ChannelDeleted(ChannelId),
    RemovedFrom(GuildId),
}

#[derive(Deserialize)]
struct MessageCreate {
    id: GenericId,
    channel_id: GenericId,
    author: WithId<GenericId>,
    components: Option<Vec<IgnoredAny>>,
}

#[derive(Deserialize)]
struct GuildDelete {
    id: GenericId,
    /// Set for an outage, which is no removal.
    unavailable: Option<bool>,
}

impl Notice {
    /// None for an event that is not wanted.
    pub fn read(name: &str, json: &RawValue) -> serde_json::Result<Option<Self>> {
        Ok(match name {
            "MESSAGE_CREATE" => {
                let message = MessageCreate::deserialize(json)?;
                Some(Self::Chat {
                    channel: ChannelId(message.channel_id.get()),
                    message: MessageId(message.id.get()),
                    author: UserId(message.author.id.get()),
                    has_controls: message.components.is_some_and(|rows| !rows.is_empty()),
                })
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let channel = WithId::<GenericId>::deserialize(json)?;
                Some(Self::ChannelDeleted(ChannelId(channel.id.get())))
            }
            "GUILD_DELETE" => match GuildDelete::deserialize(json)? {
                GuildDelete { unavailable: Some(true), .. } => None,
                GuildDelete { id, .. } => Some(Self::RemovedFrom(GuildId(id.get()))),
            },
            _ => None,
        })
    }
}
