//! Greeting a server that has just invited the bot.

use std::time::Duration;

use super::App;
use crate::ids::GuildId;
use crate::language::Language;
use crate::store::StoreError;
use crate::time::{MINUTE, Timestamp};
use crate::view::{self, Message};

/// A server that the bot joined longer ago than this is only coming back from an outage.
const JUST_JOINED: Duration = MINUTE.saturating_mul(10);

impl App {
    /// The welcome for a server that is new to the roster, if the bot has only just `joined` it.
    pub async fn welcome(
        &self,
        guild: GuildId,
        joined: Timestamp,
        its_language: Language,
    ) -> Result<Option<Message>, StoreError> {
        if joined + JUST_JOINED < self.clock.now() {
            return Ok(None);
        }
        let server = self.store.server_settings(guild).await?;
        let language = self.defaults.language_in(&server).unwrap_or(its_language);
        Ok(Some(view::help::welcome(language, server.channel.is_none())))
    }
}
