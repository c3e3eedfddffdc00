//! Remind me: asking for a ping with the daily's post, and whom to ping.

use super::daily_posts::DailyPost;
use super::{App, Caller, Output, Response};
use crate::ids::UserId;
use crate::live::Failure;
use crate::store::StoreError;
use crate::table::Refusal;
use crate::view::{self, Message};

/// As many of the longest mentions as fit in a message.
const MENTIONS_IN_A_MESSAGE: usize = 80;

/// A message of mentions, to follow the daily's post.
pub struct Reminders {
    pub message: Message,
    pub ping: Vec<UserId>,
}

impl App {
    pub async fn toggle_reminder(&self, caller: &Caller) -> Result<Response, Failure> {
        let guild = caller.place.guild.ok_or(Refusal::ServersOnly)?;
        self.limiter.charge(caller.id())?;
        let was_on = self.store.remove_reminder(guild, caller.id()).await?;
        if !was_on && !self.store.add_reminder(guild, caller.id()).await? {
            return Err(Refusal::TooManyReminders.into());
        }
        Ok(Output::Private(view::daily_post::reminder(caller.language, !was_on)).into())
    }

    /// The pings are recorded before they are sent, so a kill or a lost reply can lose one but never repeat it.
    pub(super) async fn claim_reminders(
        &self,
        post: DailyPost,
    ) -> Result<Vec<Reminders>, StoreError> {
        let due = self.store.claim_pings(post.guild, post.day).await?;
        let reminders = |ping: &[UserId]| Reminders {
            message: view::daily_post::mentions(ping),
            ping: ping.into(),
        };
        Ok(due.chunks(MENTIONS_IN_A_MESSAGE).map(reminders).collect())
    }

    /// For a start. A restored backup does not know which of today's pings were sent after it was made.
    pub(super) async fn skip_pings_if_restored(&self) -> Result<(), Failure> {
        if self.store.take_restored_mark().await? {
            self.store.skip_pings(self.clock.today(), self.clock.hour()).await?;
        }
        Ok(())
    }
}
