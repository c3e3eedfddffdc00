//! The events that serenity cannot read, which poise would never see.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    Context, Event, Framework, FullEvent, Interaction, InteractionId, RawEventHandler,
};

use super::Data;
use super::handoff::Handoff;
use super::http::log_failure;
use super::reply::Reply;
use super::shards::ShardWatch;
use crate::failure::without_quotes;
use crate::ids::GuildId;
use crate::language::Language;
use crate::metrics::{DiscordError, Outcome};
use crate::view::words::say;

/// Discord allows a null `sku_id` in these, and serenity does not.
const ORNAMENTS: [&str; 2] = ["avatar_decoration_data", "collectibles"];

/// The other events whose loss the operator should hear of.
const NEEDED: [&str; 4] = ["READY", "CHANNEL_DELETE", "THREAD_DELETE", "GUILD_DELETE"];

pub struct Unreadable {
    pub data: Data,
    pub handoff: Handoff,
    pub watch: Arc<ShardWatch>,
}

/// As much of an interaction as an apology needs.
#[derive(Deserialize)]
struct Address {
    id: InteractionId,
    token: String,
    locale: Option<Language>,
}

#[serenity::async_trait]
impl RawEventHandler for Unreadable {
    async fn raw_event(&self, context: Context, event: Event) {
        self.watch.heard_from(context.shard_id);
        let Event::Unknown(mut event) = event else { return };
        if event.kind == "INTERACTION_CREATE" {
            strip_ornaments(&mut event.value);
            match Interaction::deserialize(&event.value) {
                Ok(interaction) => {
                    self.handoff
                        .dispatch(context, FullEvent::InteractionCreate { interaction })
                        .await
                }
                Err(error) => self.apologise(&event.value, &error),
            }
        } else if event.kind == "GUILD_CREATE" {
            // Only its id is needed, and missing it could cost a server its data.
            let id = event.value["id"].as_str().and_then(|id| id.parse::<GuildId>().ok());
            let app = self.data.app.clone();
            self.handoff.on_bot(async move {
                if let Some(guild) = id {
                    app.note_present_in(guild).await;
                }
            });
        } else if NEEDED.contains(&event.kind.as_str()) {
            self.data.metrics.discord_error(DiscordError::UnreadableEvent);
            tracing::warn!(
                event = event.kind,
                "an event from Discord could not be parsed, and is skipped"
            );
        }
    }
}

impl Unreadable {
    fn apologise(&self, interaction: &Value, error: &serde_json::Error) {
        let data = &self.data;
        data.metrics.discord_error(DiscordError::UnreadableEvent);
        tracing::warn!(
            reason = without_quotes(&error.to_string()),
            "an interaction could not be parsed"
        );
        let address = Address::deserialize(interaction).ok();
        let Some(Address { id, token, locale }) =
            address.filter(|address| data.admission.is_new(address.id))
        else {
            return;
        };
        data.metrics.interaction(Outcome::Unreadable);
        let reply = Reply::new(data, id, &token, locale.unwrap_or_default(), None);
        self.handoff.on_bot(async move {
            log_failure(reply.private(&say!(reply.language, "sorry-broken").into()).await);
        });
    }
}

fn strip_ornaments(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            fields.values_mut().for_each(strip_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(strip_ornaments),
        _ => {}
    }
}
