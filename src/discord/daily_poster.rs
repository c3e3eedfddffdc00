//! Posts the daily in the servers that asked for it, and keeps each post up to date.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use futures_util::{FutureExt, StreamExt, stream};
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::http::{HttpError, Priority, bodies};
use super::{Data, automod};
use crate::app::daily_posts::{DailyPost, OutdatedPost};
use crate::ids::{GuildId, MessageId};
use crate::live::Failure;
use crate::table::server::PostProblem;
use crate::time::Timestamp;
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
            let edit = |outdated: OutdatedPost| {
                logged(self.catch_up(outdated))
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
        if let Some((post, message)) = self.0.app.todays_post(guild).await? {
            self.edit(post, message, Priority::Player).await?;
        }
        Ok(())
    }

    /// A post that is not settled stays due, and is tried again under the same nonce.
    async fn post(&self, guild: GuildId) -> Result<(), Failure> {
        let Data { app, http, boards, .. } = &self.0;
        let Some((post, first_tried)) = app.claim_post(guild).await? else { return Ok(()) };
        let pings = &app.pings_due(post).await?;
        let draw = &app.post_painter(post, pings.clone()).await?;
        // A post without names has no mentions either, since those may be what AutoMod blocked.
        let pinged = |names| if names == Names::Shown { &pings[..] } else { &[] };
        let send = |names| async move {
            let body = bodies::channel_post(&draw(names), pinged(names), nonce(post, first_tried));
            http.create_message(post.channel, &body, Priority::Background).await
        };
        let mut names = Names::Shown;
        let sent = automod::send(&mut names, send).await;
        if sent.is_ok() {
            app.note_pings(post, pinged(names)).await?;
        }
        match sent.inspect_err(|error| tracing::warn!(%error, "the daily was not posted")) {
            Err(error) if error.may_pass() => {}
            Err(error) if error.code() == Some(HttpError::UNKNOWN_CHANNEL) => {
                boards.evict(&app.close_channel(post.channel).await);
            }
            Err(error) if error.code() == Some(HttpError::MISSING_ACCESS) => {
                app.settle_post(post, Err(app.why_unseen_in(guild))).await?;
            }
            sent => app.settle_post(post, sent.map_err(|error| problem(&error))).await?,
        }
        Ok(())
    }

    async fn catch_up(&self, outdated: OutdatedPost) -> Result<(), Failure> {
        if self.edit(outdated.post, outdated.message, Priority::Background).await? {
            self.0.app.mark_post_drawn(outdated).await?;
        }
        Ok(())
    }

    /// Brings one post up to date. Returns false if the edit failed and is worth trying again.
    async fn edit(
        &self,
        post: DailyPost,
        id: MessageId,
        priority: Priority,
    ) -> Result<bool, Failure> {
        let Data { app, http, .. } = &self.0;
        let draw = &app.post_painter(post, app.pinged_by(post).await?).await?;
        let send = |names| async move {
            http.edit_message(post.channel, id, &bodies::channel_edit(&draw(names)), priority).await
        };
        let Err(error) = automod::send(&mut Names::Shown, send).await else { return Ok(true) };
        tracing::info!(%error, "the daily's post was not edited");
        if error.is_gone() {
            app.settle_post(post, Err(PostProblem::Deleted)).await?;
        }
        Ok(!error.may_pass())
    }
}

fn problem(error: &HttpError) -> PostProblem {
    match error.code() {
        Some(HttpError::MISSING_PERMISSIONS) => PostProblem::CannotSend,
        Some(HttpError::THREAD_ARCHIVED | HttpError::THREAD_LOCKED) => PostProblem::ThreadLocked,
        _ if error.is_censored() => PostProblem::Blocked,
        _ => PostProblem::Other,
    }
}

/// The same in every attempt and every process, so that Discord drops a second post.
fn nonce(post: DailyPost, first_tried: Timestamp) -> u64 {
    let mut hasher = DefaultHasher::new();
    (post.channel, post.day, first_tried.0).hash(&mut hasher);
    hasher.finish()
}

async fn logged(work: impl Future<Output = Result<(), Failure>>) {
    if let Err(error) = work.await {
        tracing::warn!(%error, "the daily's post will be tried again");
    }
}
