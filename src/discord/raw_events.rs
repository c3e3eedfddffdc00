//! Sees every event before poise does, on the gateway's thread.
//!
//! serenity gives each event a task of its own. That one thread starts its tasks in the order of the
//! events, so whatever is done here before the first `await` is done in that order. poise's handlers
//! run on the bot's workers, in any order.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{self as discord, Context, Event, Interaction, RawEventHandler, UnknownEvent};

use super::handoff::Handoff;
use super::shards::ShardWatch;
use super::welcome::{self, Arrival};
use super::{Data, unreadable};
use crate::app::roster::Roster;
use crate::ids::GuildId;

pub struct RawEvents {
    pub data: Data,
    pub handoff: Handoff,
    pub watch: Arc<ShardWatch>,
}

#[serenity::async_trait]
impl RawEventHandler for RawEvents {
    async fn raw_event(&self, context: Context, event: Event) {
        self.watch.heard_from(context.shard_id);
        if let Event::Resumed(_) = event {
            self.data.reachability.resume(context.shard_id.0);
        }
        update_roster(&self.data.app.roster, context.shard_id.0, &event);
        if let Some(arrival) = arrival_in(&event)
            && self.data.app.roster.note_joined(GuildId(arrival.id.get()))
        {
            self.handoff.on_bot(welcome::greet(self.data.clone(), arrival));
        }
        if let Event::Unknown(event) = event {
            unreadable::handle(&self.data, &self.handoff, context, &event).await;
        }
    }
}

/// Missing one of these could cost a server its data, so it is read even if serenity cannot read it.
fn arrival_in(event: &Event) -> Option<Arrival> {
    match event {
        Event::GuildCreate(event) => Some((&event.guild).into()),
        Event::Unknown(UnknownEvent { kind, value, .. }) if kind == "GUILD_CREATE" => {
            Arrival::deserialize(value).ok()
        }
        _ => None,
    }
}

fn update_roster(roster: &Roster, shard: u32, event: &Event) {
    let ours = |guild: discord::GuildId| GuildId(guild.get());
    let note_interaction = |guild: Option<discord::GuildId>| {
        if let Some(guild) = guild {
            roster.note_interaction(ours(guild));
        }
    };
    match event {
        Event::Ready(event) => {
            roster.note_list(shard, event.ready.guilds.iter().map(|guild| ours(guild.id)));
        }
        // A server that is only unavailable is in an outage, and has not removed the bot.
        Event::GuildDelete(event) if !event.guild.unavailable => {
            roster.note_removed(ours(event.guild.id));
        }
        Event::InteractionCreate(event) => note_interaction(match &event.interaction {
            Interaction::Command(command) => command.guild_id,
            Interaction::Component(click) => click.guild_id,
            Interaction::Modal(form) => form.guild_id,
            _ => None,
        }),
        Event::Unknown(UnknownEvent { kind, value, .. }) if kind == "INTERACTION_CREATE" => {
            note_interaction(discord::GuildId::deserialize(&value["guild_id"]).ok());
        }
        _ => {}
    }
}
