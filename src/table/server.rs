//! What a server's admins have chosen.

use crate::ids::ChannelId;
use crate::language::Language;
use crate::lcr::Rules;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ServerSettings {
    pub language: Option<Language>,
    pub rules: Option<Rules>,
    /// Where the daily is posted, if it is.
    pub channel: Option<ChannelId>,
    /// In the bot's time zone.
    pub hour: u8,
    /// That of whoever turned the post on, for want of any other.
    pub post_language: Language,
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
