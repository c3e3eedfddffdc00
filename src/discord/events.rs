//! poise's event handler: all that comes from the gateway but the slash commands.

use serenity::all::{FullEvent, Interaction, Message, Ready};

use super::{Data, Error, components};
use crate::ids::{ChannelId, GuildId, MessageId};
use crate::store::StoreError;

pub async fn handle(data: &Data, event: &FullEvent) -> Result<(), Error> {
    let (tracked, ()) = tokio::join!(track_servers(data, event), respond(data, event));
    if let Err(error) = tracked {
        tracing::warn!(%error, "a change of servers will be noted in the next session");
    }
    Ok(())
}

async fn respond(data: &Data, event: &FullEvent) {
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
            let shard = shard_of(data_about_bot);
            tracing::info!(shard, "connected to Discord");
            data.reachability.begin_session(shard);
        }
        FullEvent::Resume { .. } => tracing::info!("the gateway connection was resumed"),
        _ => {}
    }
}

async fn track_servers(data: &Data, event: &FullEvent) -> Result<(), StoreError> {
    let ours = |guild: serenity::all::GuildId| GuildId(guild.get());
    let heard_from = match event {
        FullEvent::Ready { data_about_bot: ready } => {
            let listed = ready.guilds.iter().map(|guild| ours(guild.id)).collect();
            return data.app.note_servers_of(shard_of(ready), &listed).await;
        }
        // A server that is only unavailable is in an outage, and has not removed the bot.
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            return data.app.note_removed_from(ours(incomplete.id)).await;
        }
        FullEvent::GuildCreate { guild, .. } => Some(guild.id),
        // A server that installed only the commands is in no session's list.
        FullEvent::InteractionCreate { interaction: Interaction::Command(command) } => {
            command.guild_id
        }
        FullEvent::InteractionCreate { interaction: Interaction::Component(click) } => {
            click.guild_id
        }
        _ => None,
    };
    if let Some(guild) = heard_from {
        data.app.note_present_in(ours(guild)).await;
    }
    Ok(())
}

fn shard_of(ready: &Ready) -> u32 {
    ready.shard.map_or(0, |shard| shard.id.0)
}

fn count_chat(data: &Data, message: &Message) {
    // The bot's own reminders come and go, and bury nothing.
    let is_ours = message.author.id.get() == data.application.get();
    if !is_ours || !message.components.is_empty() {
        data.boards.chat.heard(ChannelId(message.channel_id.get()), MessageId(message.id.get()));
    }
}

async fn close_channel(data: &Data, channel: serenity::all::ChannelId) {
    data.boards.evict(&data.app.close_channel(ChannelId(channel.get())).await);
}
