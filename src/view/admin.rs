//! `/admin`

use super::lcr::story::rules_name;
use super::text::{escaped, relative};
use super::words::say;
use super::{Button, Control, Message, Row, Style};
use crate::language::Language;
use crate::table::Person;
use crate::table::server::ServerSettings;
use crate::time::Timestamp;

/// With no `next_post`, today's is on its way.
pub fn settings(
    language: Language,
    server: &ServerSettings,
    zone: &str,
    next_post: Option<Timestamp>,
) -> Message {
    let daily = match server.channel {
        None => say!(language, "admin-daily-off"),
        Some(channel) => say!(
            language,
            "admin-daily-on",
            channel = format!("<#{channel}>"),
            hour = server.hour,
            zone = zone,
            when = next_post.map_or_else(|| say!(language, "admin-at-once"), relative),
        ),
    };
    let boards = match server.language {
        Some(chosen) => say!(chosen, "language-name"),
        None => say!(language, "admin-any-language"),
    };
    let rules = rules_name(language, server.rules.unwrap_or_default());
    say!(language, "admin-settings", daily = daily, language = boards, rules = rules).into()
}

pub fn unrank_question(language: Language, player: &Person) -> Message {
    let confirm =
        Button::new(Control::Unrank(player.id), say!(language, "button-confirm"), Style::Danger);
    Message {
        text: say!(language, "admin-unrank-question", name = escaped(&player.name)),
        rows: vec![Row::Buttons(vec![confirm])],
    }
}
