//! What a server's admins have chosen, and what became of its daily post.

use crate::ids::{ChannelId, MessageId};
use crate::language::Language;
use crate::lcr::Rules;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ServerSettings {
    pub language: Option<Language>,
    pub rules: Option<Rules>,
    /// Where the daily is posted, if it is.
    pub channel: Option<ChannelId>,
    /// The hour of the daily's post, in the bot's time zone.
    pub hour: u8,
    /// The language of whoever turned the post on. It is used when neither the server nor the operator has chosen
    /// one.
    pub post_language: Language,
}

/// What to change in a server's settings. A field that is None stays as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct SettingsChange {
    /// The inner None hands the choice back to the operator and the players.
    pub language: Option<Option<Language>>,
    pub rules: Option<Rules>,
    /// The inner None turns the daily's post off.
    pub channel: Option<Option<ChannelId>>,
    pub hour: Option<u8>,
    pub post_language: Option<Language>,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            language: None,
            rules: None,
            channel: None,
            hour: 9,
            post_language: Language::default(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PostState {
    /// The post is not known to be up, and is being tried.
    Pending,
    Posted(MessageId),
    GivenUp(PostProblem),
}

/// Why a post cannot be made, or is no longer there. It is stored as its name in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "title_case")]
pub enum PostProblem {
    /// The server installed only the commands.
    NotInServer,
    CannotView,
    CannotSend,
    CannotSendInThreads,
    NotInThread,
    ThreadLocked,
    /// The server's AutoMod blocked the post, even without names.
    Blocked,
    Deleted,
    Other,
}

/// How many of a server's members can have a reminder.
pub const MOST_REMINDERS: u16 = 500;

/// A reminder turns itself off once this many pings in a row have brought no play in its server.
pub const MOST_UNANSWERED_PINGS: u8 = 3;
