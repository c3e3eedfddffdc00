//! The events that the bot acts on.
//!
//! serenity gives up on a whole event over any one field, and hands it on as unknown. Those that are
//! wanted are then read again, from only the fields that the bot uses.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{self as discord, Event, Interaction, UnknownEvent};

use crate::failure::without_quotes;
use crate::ids::{ChannelId, GuildId, MessageId, UserId};

#[allow(
    clippy::large_enum_variant,
    reason = "it is matched at once, and a box would cost every click"
)]
pub enum Wanted {
    Interaction(Interaction),
    Chat { channel: ChannelId, message: MessageId, author: UserId, has_controls: bool },
    ChannelDeleted(ChannelId),
    RemovedFrom(GuildId),
}

/// A wanted event in which a field that the bot does use is at fault.
pub struct Unreadable {
    pub event: UnknownEvent,
    pub reason: String,
}

impl Wanted {
    pub fn of(event: Event) -> Result<Option<Self>, Box<Unreadable>> {
        Ok(Some(match event {
            Event::InteractionCreate(event) => Self::Interaction(event.interaction),
            Event::MessageCreate(event) => Self::Chat {
                channel: ChannelId(event.message.channel_id.get()),
                message: MessageId(event.message.id.get()),
                author: UserId(event.message.author.id.get()),
                has_controls: !event.message.components.is_empty(),
            },
            Event::ChannelDelete(event) => Self::ChannelDeleted(ChannelId(event.channel.id.get())),
            Event::ThreadDelete(event) => Self::ChannelDeleted(ChannelId(event.thread.id.get())),
            // `unavailable` is an outage, not a removal.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                Self::RemovedFrom(GuildId(event.guild.id.get()))
            }
            Event::Unknown(event) => {
                return Self::read_again(&event).map_err(|error| {
                    Box::new(Unreadable { event, reason: without_quotes(&error.to_string()) })
                });
            }
            _ => return Ok(None),
        }))
    }

    fn read_again(
        UnknownEvent { kind, value, .. }: &UnknownEvent,
    ) -> serde_json::Result<Option<Self>> {
        let id =
            |value: &Value| discord::GenericId::deserialize(value).map(discord::GenericId::get);
        Ok(Some(match kind.as_str() {
            "INTERACTION_CREATE" => {
                Self::Interaction(serde_json::from_value(bare_interaction(value))?)
            }
            "MESSAGE_CREATE" => Self::Chat {
                channel: ChannelId(id(&value["channel_id"])?),
                message: MessageId(id(&value["id"])?),
                author: UserId(id(&value["author"]["id"])?),
                has_controls: value["components"].get(0).is_some(),
            },
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                Self::ChannelDeleted(ChannelId(id(&value["id"])?))
            }
            "GUILD_DELETE" if value["unavailable"] != true => {
                Self::RemovedFrom(GuildId(id(&value["id"])?))
            }
            _ => return Ok(None),
        }))
    }
}

/// The fields that the bot uses, with blanks for the others that serenity insists on.
fn bare_interaction(whole: &Value) -> Value {
    let blanks = json!({ "version": 1, "locale": "", "entitlements": [], "attachment_size_limit": 0, "app_permissions": "0" });
    let used = [
        "type",
        "id",
        "application_id",
        "token",
        "guild_id",
        "channel_id",
        "locale",
        "app_permissions",
    ];
    let mut bare = keep(whole, &used, blanks);
    if whole["member"].is_object() {
        bare["member"] = bare_member(&whole["member"]);
        bare["member"]["user"] = bare_user(&whole["member"]["user"]);
    } else {
        bare["user"] = bare_user(&whole["user"]);
    }
    if whole["message"].is_object() {
        bare["message"] = bare_message(&whole["message"], &whole["application_id"]);
    }
    if whole["channel"]["thread_metadata"].is_object() {
        // Only that it is a thread.
        let thread = json!({ "archived": false, "auto_archive_duration": 60 });
        bare["channel"] =
            json!({ "id": whole["channel_id"], "type": 11, "thread_metadata": thread });
    }
    let data = &whole["data"];
    let used =
        ["id", "name", "type", "options", "custom_id", "component_type", "values", "components"];
    bare["data"] = keep(data, &used, json!({}));
    let each = |key: &str, bare: fn(&Value) -> Value| -> Value {
        let whole = data["resolved"][key].as_object().into_iter().flatten();
        whole.map(|(id, value)| (id.clone(), bare(value))).collect()
    };
    bare["data"]["resolved"] =
        json!({ "users": each("users", bare_user), "members": each("members", bare_member) });
    // A subcommand with no options may come without the list.
    for option in
        bare["data"].get_mut("options").and_then(Value::as_array_mut).into_iter().flatten()
    {
        if option["type"] == 1 && option["options"].is_null() {
            option["options"] = json!([]);
        }
    }
    bare
}

fn bare_user(user: &Value) -> Value {
    keep(user, &["id", "username", "global_name"], json!({ "username": "" }))
}

fn bare_member(member: &Value) -> Value {
    let blanks =
        json!({ "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": "0" });
    keep(member, &["nick", "permissions"], blanks)
}

fn bare_message(message: &Value, author: &Value) -> Value {
    let blanks = json!({
        "author": { "id": author, "username": "" }, "content": "", "timestamp": "2015-01-01T00:00:00Z", "type": 0,
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    keep(message, &["id", "channel_id"], blanks)
}

fn keep(whole: &Value, keys: &[&str], mut blanks: Value) -> Value {
    for &key in keys.iter().filter(|&&key| !whole[key].is_null()) {
        blanks[key] = whole[key].clone();
    }
    blanks
}
