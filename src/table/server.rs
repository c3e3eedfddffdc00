//! What a server's admins have chosen, and what became of its daily post.

use crate::ids::{ChannelId, MessageId, UserId};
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

/// Why a post cannot be made, or is no longer there. It is stored as its name in words, in any case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "title_case", ascii_case_insensitive)]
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

/// As many mentions as fit in a post beside its results.
pub const MOST_REMINDERS: u8 = 30;

/// A reminder turns itself off once this many pings in a row have brought no play.
pub const MOST_UNANSWERED_PINGS: u8 = 3;

/// A member's request for a ping in the daily's post, as it stands on one day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reminder {
    pub player: UserId,
    /// Whether the day's post has already pinged the player.
    pub was_pinged: bool,
    /// Whether the player has opened the day's garden, in any server.
    pub has_played: bool,
    /// Whether the player has left too many pings unanswered.
    pub has_lapsed: bool,
}

impl Reminder {
    pub fn is_due(&self) -> bool {
        !self.was_pinged && !self.has_played && !self.has_lapsed
    }

    /// A player has until the next day's post to answer their last ping.
    pub fn is_given_up(&self) -> bool {
        self.has_lapsed && !self.was_pinged
    }
}
