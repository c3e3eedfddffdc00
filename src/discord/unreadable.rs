//! The events that serenity cannot read, which poise would never see.
//!
//! serenity drops a whole event over any one field that it does not expect. The bot uses few fields, so
//! it keeps those, and gives placeholders for the others that serenity's types cannot do without.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use serenity::all::{Context, Framework, FullEvent, Interaction, InteractionId, UnknownEvent};

use super::Data;
use super::handoff::Handoff;
use super::http::log_failure;
use super::reply::Reply;
use crate::errors::without_quotes;
use crate::language::Language;
use crate::metrics::{DiscordError, InteractionOutcome};
use crate::view::words::say;

/// As much of an interaction as an apology needs.
#[derive(Deserialize)]
struct Address {
    id: InteractionId,
    token: String,
    locale: Option<Language>,
}

/// Hands poise what the bot uses of the event, or says why even that cannot be read.
pub async fn handle(data: &Data, handoff: &Handoff, context: Context, event: &UnknownEvent) {
    match salvage(event) {
        Ok(Some(salvaged)) => handoff.dispatch(context, salvaged).await,
        Ok(None) => {}
        Err(error) => {
            data.metrics.discord_error(DiscordError::UnreadableEvent);
            let reason = without_quotes(&error.to_string());
            if event.kind == "INTERACTION_CREATE" {
                tracing::warn!(reason, "an interaction could not be parsed");
                apologise(data, handoff, &event.value);
            } else {
                tracing::warn!(
                    event = event.kind,
                    reason,
                    "an event could not be parsed, and is skipped"
                );
            }
        }
    }
}

/// None for an event that the bot has no use for.
fn salvage(
    UnknownEvent { kind, value, .. }: &UnknownEvent,
) -> serde_json::Result<Option<FullEvent>> {
    Ok(Some(match kind.as_str() {
        "INTERACTION_CREATE" => FullEvent::InteractionCreate {
            interaction: Interaction::deserialize(interaction(value))?,
        },
        // serenity has no session unless it reads this one itself, so all that can be done is to say why.
        "READY" => return serenity::all::Ready::deserialize(value).and(Ok(None)),
        _ => return Ok(None),
    }))
}

fn interaction(whole: &Value) -> Value {
    let fields = ["type", "id", "application_id", "token", "guild_id", "app_permissions"];
    let mut kept = keep(whole, &fields);
    kept["channel_id"] = whole["channel_id"].as_str().or(whole["channel"]["id"].as_str()).into();
    kept["locale"] = whole["locale"].as_str().unwrap_or_default().into();
    kept["data"] = interaction_data(&whole["data"]);
    kept["channel"] = if_sent(&whole["channel"], channel);
    kept["message"] = if_sent(&whole["message"], message);
    for (field, part) in
        [("member", if_sent(&whole["member"], member)), ("user", if_sent(&whole["user"], user))]
    {
        if !part.is_null() {
            kept[field] = part;
        }
    }
    with_placeholders(kept, json!({ "version": 1, "entitlements": [], "attachment_size_limit": 0 }))
}

fn interaction_data(whole: &Value) -> Value {
    let of_a_command = ["id", "name", "type", "options"];
    let of_a_control = ["custom_id", "component_type", "values", "components"];
    let mut kept = keep(whole, &[of_a_command, of_a_control].concat());
    let resolved = |list: &str, part: fn(&Value) -> Value| {
        let by_id = whole["resolved"][list].as_object().into_iter().flatten();
        Map::from_iter(by_id.map(|(id, whole)| (id.clone(), part(whole))))
    };
    kept["resolved"] =
        json!({ "users": resolved("users", user), "members": resolved("members", member) });
    kept
}

fn user(whole: &Value) -> Value {
    keep(whole, &["id", "username", "global_name", "bot"])
}

fn member(whole: &Value) -> Value {
    let mut kept = keep(whole, &["nick", "permissions"]);
    kept["user"] = if_sent(&whole["user"], user);
    with_placeholders(kept, json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 }))
}

fn channel(whole: &Value) -> Value {
    let mut kept = keep(whole, &["id", "type"]);
    kept["thread_metadata"] = if_sent(&whole["thread_metadata"], |thread| {
        with_placeholders(
            keep(thread, &["locked"]),
            json!({ "archived": false, "auto_archive_duration": 60 }),
        )
    });
    with_placeholders(kept, json!({ "name": "" }))
}

fn message(whole: &Value) -> Value {
    let mut kept = keep(whole, &["id", "channel_id", "flags"]);
    kept["author"] = with_placeholders(keep(&whole["author"], &["id"]), json!({ "username": "" }));
    // The bot asks only whether a message has any controls.
    let has_controls = whole["components"].as_array().is_some_and(|rows| !rows.is_empty());
    kept["components"] =
        Value::from_iter(has_controls.then(|| json!({ "type": 1, "components": [] })));
    let placeholders = json!({
        "content": "", "timestamp": "1970-01-01T00:00:00Z", "tts": false, "pinned": false, "type": 0,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    with_placeholders(kept, placeholders)
}

/// An object with only these fields of `whole`, less any that is null.
fn keep(whole: &Value, fields: &[&str]) -> Value {
    let sent = fields.iter().filter(|&&field| !whole[field].is_null());
    Value::from_iter(sent.map(|&field| (field, whole[field].clone())))
}

fn if_sent(whole: &Value, part: impl Fn(&Value) -> Value) -> Value {
    if whole.is_null() { Value::Null } else { part(whole) }
}

fn with_placeholders(mut kept: Value, placeholders: Value) -> Value {
    if let (Value::Object(kept), Value::Object(placeholders)) = (&mut kept, placeholders) {
        kept.extend(placeholders);
    }
    kept
}

fn apologise(data: &Data, handoff: &Handoff, interaction: &Value) {
    let Ok(Address { id, token, locale }) = Address::deserialize(interaction) else { return };
    if !data.admission.is_new(id) {
        return;
    }
    data.metrics.interaction(InteractionOutcome::Unreadable);
    let reply = Reply::new(data, id, &token, locale.unwrap_or_default(), None);
    handoff.on_bot(async move {
        log_failure(reply.private(&say!(reply.language, "sorry-broken").into()).await);
    });
}
