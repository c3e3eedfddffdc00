//! Posts the welcome in a server's system channel.

use serde::Deserialize;
use serenity::all as discord;

use super::Data;
use crate::ids::{ChannelId, GuildId};
use crate::language::Language;
use crate::time::Timestamp;

/// What the bot uses of a GUILD_CREATE.
#[derive(Deserialize)]
pub struct Arrival {
    pub id: discord::GuildId,
    joined_at: Option<discord::Timestamp>,
    system_channel_id: Option<discord::ChannelId>,
    preferred_locale: Option<Language>,
}

impl From<&discord::Guild> for Arrival {
    fn from(guild: &discord::Guild) -> Self {
        Self {
            id: guild.id,
            joined_at: Some(guild.joined_at),
            system_channel_id: guild.system_channel_id,
            preferred_locale: Language::for_locale(&guild.preferred_locale),
        }
    }
}

/// A server with no system channel, or one where the bot may not post, gets no welcome.
pub async fn greet(data: Data, arrival: Arrival) {
    let (Some(channel), Some(joined)) = (arrival.system_channel_id, arrival.joined_at) else {
        return;
    };
    let (guild, joined) = (GuildId(arrival.id.get()), Timestamp(joined.unix_timestamp() * 1000));
    let welcome =
        match data.app.welcome(guild, joined, arrival.preferred_locale.unwrap_or_default()).await {
            Ok(Some(welcome)) => welcome,
            Ok(None) => return,
            Err(error) => {
                return tracing::warn!(%error, guild = guild.0, "a new server was not welcomed");
            }
        };
    let channel = ChannelId(channel.get());
    if let Err(error) = data.http.announce(channel, &welcome, &[], rand::random()).await {
        tracing::info!(%error, guild = guild.0, "a new server was not welcomed");
    }
}
