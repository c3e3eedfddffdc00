//! Posts the daily in the servers that asked for it, and keeps each post up to date.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use futures_util::{FutureExt, StreamExt, stream};
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::http::{HttpError, Priority, bodies, log_failure};
use super::{Data, automod};
use crate::app::daily_posts::{NewPost, PostedDaily};
use crate::ids::GuildId;
use crate::live::Failure;
use crate::table::server::PostProblem;
use crate::view::Names;

/// How often servers are looked at for a post that is due.
const POST_EVERY: Duration = Duration::from_secs(10);

/// The least time between two edits of a post, however many people finish the daily meanwhile.
const EDIT_EVERY: Duration = Duration::from_secs(4);

/// Enough posts at once to use most of the global rate limit, and few enough that no move waits long behind them.
const POSTS_AT_ONCE: usize = 12;
const EDITS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct DailyPoster(pub Data);

impl DailyPoster {
    /// Posts the daily wherever it is due, for ever. Each post is made in `tasks`, so that shutdown waits until it
    /// is recorded as up.
    pub async fn keep_posting(&self, tasks: &TaskTracker) {
        let app = &self.0.app;
        loop {
            let due = app.due_posts().await;
            let due = due.inspect_err(
                |error| tracing::warn!(%error, "the daily's posts will be made later"),
            );
            let post = |guild: GuildId| {
                let poster = self.clone();
                let posting = async move { logged(poster.post(guild)).await };
                tasks
                    .spawn(posting.instrument(tracing::error_span!("daily_post", guild = guild.0)))
                    .map(drop)
            };
            stream::iter(due.unwrap_or_default()).for_each_concurrent(POSTS_AT_ONCE, post).await;
            app.wait_for_due_posts(POST_EVERY).await;
        }
    }

    pub async fn keep_editing(&self) {
        loop {
            let outdated = self.0.app.outdated_posts().await;
            let outdated = outdated.inspect_err(
                |error| tracing::warn!(%error, "the daily's posts will be edited later"),
            );
            let edit = |outdated: PostedDaily| {
                logged(self.edit(outdated, Priority::Background))
                    .instrument(tracing::error_span!("daily_post", guild = outdated.post.guild.0))
            };
            stream::iter(outdated.unwrap_or_default())
                .for_each_concurrent(EDITS_AT_ONCE, edit)
                .await;
            tokio::time::sleep(EDIT_EVERY).await;
        }
    }

    /// Edits today's post, which is how a deleted one is found out.
    pub async fn look_for_todays_post(&self, guild: GuildId) -> Result<(), Failure> {
        match self.0.app.todays_post(guild).await? {
            Some(posted) => self.edit(posted, Priority::Player).await,
            None => Ok(()),
        }
    }

    /// After a failure that may pass, the post stays due, and is tried again under the same nonce.
    async fn post(&self, guild: GuildId) -> Result<(), Failure> {
        let Data { app, http, boards, .. } = &self.0;
        let Some(new) = &app.begin_post(guild).await? else { return Ok(()) };
        let channel = new.post.channel;
        let send = |names| async move {
            let body = bodies::channel_post(&new.content.message(names), &[], nonce(new, 0));
            http.create_message(channel, &body, Priority::Background).await
        };
        let sent = automod::send(&mut Names::Shown, send).await;
        let sent =
            match sent.inspect_err(|error| tracing::warn!(%error, "the daily was not posted")) {
                Err(error) if error.may_pass() => return Ok(()),
                Err(error) if error.code() == Some(HttpError::UNKNOWN_CHANNEL) => {
                    boards.evict(&app.close_channel(channel).await);
                    return Ok(());
                }
                sent => sent.map_err(|error| problem(&error)),
            };
        for (reminders, number) in app.note_post(new.post, sent).await?.iter().zip(1..) {
            let nonce = nonce(new, number);
            log_failure(http.announce(channel, &reminders.message, &reminders.ping, nonce).await);
        }
        Ok(())
    }

    /// After a failure that may pass, the post stays outdated, and is edited again.
    async fn edit(&self, posted: PostedDaily, priority: Priority) -> Result<(), Failure> {
        let Data { app, http, .. } = &self.0;
        let content = &app.post_content(posted.post).await?;
        let send = |names| async move {
            let body = bodies::channel_edit(&content.message(names));
            http.edit_message(posted.post.channel, posted.message, &body, priority).await
        };
        let edited = automod::send(&mut Names::Shown, send).await;
        match edited.inspect_err(|error| tracing::info!(%error, "the daily's post was not edited"))
        {
            Err(error) if error.may_pass() => Ok(()),
            edited => Ok(app.note_edit(posted, edited.map_err(|error| problem(&error))).await?),
        }
    }
}

fn problem(error: &HttpError) -> PostProblem {
    match error.code() {
        _ if error.is_gone() => PostProblem::Deleted,
        Some(HttpError::MISSING_ACCESS) => PostProblem::CannotView,
        Some(HttpError::MISSING_PERMISSIONS) => PostProblem::CannotSend,
        Some(HttpError::THREAD_ARCHIVED | HttpError::THREAD_LOCKED) => PostProblem::ThreadLocked,
        _ if error.is_censored() => PostProblem::Blocked,
        _ => PostProblem::Other,
    }
}

/// The same in every attempt and every process, so that Discord drops a repeat. The post is message 0, and its
/// reminders count on from there.
fn nonce(NewPost { post, first_tried, .. }: &NewPost, message: u8) -> u64 {
    let mut hasher = DefaultHasher::new();
    (post.channel, post.day, first_tried.0, message).hash(&mut hasher);
    hasher.finish()
}

async fn logged(work: impl Future<Output = Result<(), Failure>>) {
    if let Err(error) = work.await {
        tracing::warn!(%error, "the daily's post will be tried again");
    }
}
