//! Whether the bot could post the daily in a channel. That post has no interaction behind it, and so needs the bot's
//! own permissions.

use serenity::all::{ChannelType, PartialChannel, Permissions};

use super::daily_poster::DailyPoster;
use super::{Data, Error};
use crate::app::Caller;
use crate::ids::GuildId;
use crate::table::Refusal;
use crate::table::server::PostProblem;

/// What an interaction says of its channel, and of the bot's permissions there.
#[derive(Clone, Copy, Default)]
pub struct PostAccess<'a> {
    pub permissions: Option<Permissions>,
    pub channel: Option<&'a PartialChannel>,
}

impl PostAccess<'_> {
    /// What must come before the post is turned on in the caller's channel.
    pub async fn prepare(self, data: &Data, caller: &Caller) -> Result<(), Error> {
        let guild = caller.admins_server()?;
        self.check(data, caller, guild).await.map_err(Refusal::CannotPost)?;
        DailyPoster(data.clone()).look_for_todays_post(guild).await
    }

    async fn check(self, data: &Data, caller: &Caller, guild: GuildId) -> Result<(), PostProblem> {
        let held = self.permissions.unwrap_or_default();
        let has = |permission| held.contains(permission) || held.administrator();
        let is_private =
            self.channel.is_some_and(|channel| channel.kind == ChannelType::PrivateThread);
        match self.channel.and_then(|channel| channel.thread_metadata) {
            _ if !has(Permissions::VIEW_CHANNEL) => Err(data.app.why_unseen_in(guild)),
            None if !has(Permissions::SEND_MESSAGES) => Err(PostProblem::CannotSend),
            Some(_) if !has(Permissions::SEND_MESSAGES_IN_THREADS) => {
                Err(PostProblem::CannotSendInThreads)
            }
            Some(_) if has(Permissions::MANAGE_THREADS) => Ok(()),
            Some(thread) if thread.locked => Err(PostProblem::ThreadLocked),
            // No permission but Manage Threads lets a bot into a private thread.
            Some(_) if is_private => {
                let member =
                    data.http.get_own_thread_member(caller.place.channel, data.application).await;
                member.map_err(|error| {
                    if error.may_pass() { PostProblem::Other } else { PostProblem::NotInThread }
                })
            }
            Some(_) | None => Ok(()),
        }
    }
}
