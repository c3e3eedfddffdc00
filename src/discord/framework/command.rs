//! A slash command in serenity's type, which is what poise reads.
//!
//! serenity gives up on a whole interaction over any one field, so it is shown only those that the bot uses.

use serde_json::{Value, json};
use serenity::all::CommandInteraction;

const SUBCOMMAND: u8 = 1;
const PUBLIC_THREAD: u8 = 11;

pub fn read_command(whole: &Value) -> serde_json::Result<CommandInteraction> {
    let used =
        ["id", "application_id", "token", "guild_id", "channel_id", "locale", "app_permissions"];
    let blanks = json!({ "version": 1, "locale": "", "entitlements": [], "attachment_size_limit": 0, "app_permissions": "0" });
    let mut bare = keep(whole, &used, blanks);
    if whole["member"].is_object() {
        bare["member"] = bare_member(&whole["member"]);
        bare["member"]["user"] = bare_user(&whole["member"]["user"]);
    } else {
        bare["user"] = bare_user(&whole["user"]);
    }
    if whole["channel"]["thread_metadata"].is_object() {
        // Only that it is a thread.
        let thread = json!({ "archived": false, "auto_archive_duration": 60 });
        bare["channel"] =
            json!({ "id": whole["channel_id"], "type": PUBLIC_THREAD, "thread_metadata": thread });
    }
    bare["data"] = bare_data(&whole["data"]);
    serde_json::from_value(bare)
}

fn bare_data(data: &Value) -> Value {
    let resolved = |key: &str, bare: fn(&Value) -> Value| -> Value {
        let by_id = data["resolved"][key].as_object().into_iter().flatten();
        by_id.map(|(id, whole)| (id.clone(), bare(whole))).collect()
    };
    let mut bare = keep(data, &["id", "name", "type", "options"], json!({ "options": [] }));
    bare["resolved"] = json!({ "users": resolved("users", bare_user), "members": resolved("members", bare_member) });
    // A subcommand with no options may come without the list.
    for option in bare["options"].as_array_mut().into_iter().flatten() {
        if option["type"] == SUBCOMMAND && option["options"].is_null() {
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

/// The `blanks` are for the fields that serenity insists on.
fn keep(whole: &Value, keys: &[&str], mut blanks: Value) -> Value {
    for &key in keys.iter().filter(|&&key| !whole[key].is_null()) {
        blanks[key] = whole[key].clone();
    }
    blanks
}
