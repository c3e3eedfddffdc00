//! Remind me: asking for a ping in the daily's post, and keeping count of the pings.

use super::daily_posts::DailyPost;
use super::{App, Caller, Output, Response};
use crate::ids::UserId;
use crate::live::Failure;
use crate::store::StoreError;
use crate::table::Refusal;
use crate::table::server::Reminder;
use crate::view;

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

    /// Whom a new post is to ping. Reminders that have gone unanswered are turned off.
    pub async fn pings_due(&self, post: DailyPost) -> Result<Vec<UserId>, StoreError> {
        let reminders = self.store.reminders(post.guild, post.day).await?;
        for lapsed in reminders.iter().filter(|reminder| reminder.is_given_up()) {
            self.store.remove_reminder(post.guild, lapsed.player).await?;
        }
        Ok(reminders.into_iter().filter(Reminder::is_due).map(|due| due.player).collect())
    }

    /// Whom an edit goes on naming: those whom the post pinged, until they play.
    pub async fn pinged_by(&self, post: DailyPost) -> Result<Vec<UserId>, StoreError> {
        let reminders = self.store.reminders(post.guild, post.day).await?.into_iter();
        let awaited = reminders.filter(|reminder| reminder.was_pinged && !reminder.has_played);
        Ok(awaited.map(|reminder| reminder.player).collect())
    }

    pub async fn note_pings(&self, post: DailyPost, players: &[UserId]) -> Result<(), StoreError> {
        for &player in players {
            self.store.note_ping(post.guild, player, post.day).await?;
        }
        Ok(())
    }
}
