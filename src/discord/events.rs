//! poise's event handler: all that comes from the gateway but the slash commands.

use serenity::all::{FullEvent, Interaction, Message};

use super::{Data, Error, components};
use crate::ids::{ChannelId, MessageId};

pub async fn handle(data: &Data, event: &FullEvent) -> Result<(), Error> {
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(click) } => {
            components::handle_click(data, click).await;
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            components::handle_form(data, form).await;
        }
        FullEvent::Message { new_message } => count_chat(data, new_message),
        FullEvent::ChannelDelete { channel, .. } => close_channel(data, channel.id).await,
        FullEvent::ThreadDelete { thread, .. } => close_channel(data, thread.id).await,
        FullEvent::Ready { data_about_bot } => {
            let shard = data_about_bot.shard.map_or(0, |shard| shard.id.0);
            tracing::info!(shard, "connected to Discord");
            data.reachability.begin_session(shard);
        }
        FullEvent::Resume { .. } => tracing::info!("the gateway connection was resumed"),
        _ => {}
    }
    Ok(())
}

fn count_chat(data: &Data, message: &Message) {
    // The bot's own pings come and go, and bury nothing.
    let is_ours = message.author.id.get() == data.application.get();
    if !is_ours || !message.components.is_empty() {
        data.boards.chat.heard(ChannelId(message.channel_id.get()), MessageId(message.id.get()));
    }
}

async fn close_channel(data: &Data, channel: serenity::all::ChannelId) {
    data.boards.evict(&data.app.close_channel(ChannelId(channel.get())).await);
}
