//! Posts the daily in the servers that asked for it, and keeps each post up to date.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tracing::Instrument;

use super::Data;
use super::http::{HttpError, Priority, bodies};
use crate::app::daily_posts::{Attempt, DailyPost, OutdatedPost};
use crate::ids::GuildId;
use crate::live::Failure;
use crate::view::Message;

/// How often servers are looked at for a post that is due.
const POST_EVERY: Duration = Duration::from_secs(10);

/// The least time between two edits of a post, however many people finish in it.
const EDIT_EVERY: Duration = Duration::from_secs(4);

/// Enough to use most of the global limit, and few enough that nothing waits long behind them.
const POSTS_AT_ONCE: usize = 12;
const EDITS_AT_ONCE: usize = 4;

pub struct DailyPoster(pub Data);

impl DailyPoster {
    pub async fn keep_posting(&self) {
        let app = &self.0.app;
        loop {
            let due = app.due_posts().await.inspect_err(
                |error| tracing::warn!(%error, "the daily's posts will be made later"),
            );
            let post = |guild: GuildId| {
                logged(self.post(guild))
                    .instrument(tracing::error_span!("daily_post", guild = guild.0))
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
                logged(self.edit(outdated))
                    .instrument(tracing::error_span!("daily_post", guild = outdated.post.guild.0))
            };
            stream::iter(outdated.unwrap_or_default())
                .for_each_concurrent(EDITS_AT_ONCE, edit)
                .await;
            tokio::time::sleep(EDIT_EVERY).await;
        }
    }

    async fn post(&self, guild: GuildId) -> Result<(), Failure> {
        let app = &self.0.app;
        let Some((post, message)) = app.claim_post(guild).await? else { return Ok(()) };
        let send = async |message: Message| {
            self.0
                .http
                .create_message(
                    post.channel,
                    &bodies::channel_post(&message, None, nonce(post)),
                    Priority::Background,
                )
                .await
        };
        let sent = match send(message).await {
            Err(error) if error.is_censored() => send(app.draw_nameless_post(post).await?).await,
            sent => sent,
        };
        let attempt =
            match sent.inspect_err(|error| tracing::warn!(%error, "the daily was not posted")) {
                Ok(message) => Attempt::Posted(message),
                Err(error) if error.may_pass() => Attempt::Failed,
                Err(error) if error.code() == Some(HttpError::UNKNOWN_CHANNEL) => {
                    self.0.boards.evict(&app.close_channel(post.channel).await);
                    return Ok(());
                }
                Err(_) => Attempt::Barred,
            };
        Ok(app.report_post(post, attempt).await?)
    }

    async fn edit(&self, outdated: OutdatedPost) -> Result<(), Failure> {
        let app = &self.0.app;
        let OutdatedPost { post, message: id, .. } = outdated;
        let send = async |message: Message| {
            self.0
                .http
                .edit_message(
                    post.channel,
                    id,
                    &bodies::channel_edit(&message),
                    Priority::Background,
                )
                .await
        };
        let sent = match send(app.draw_post(post).await?).await {
            Err(error) if error.is_censored() => send(app.draw_nameless_post(post).await?).await,
            sent => sent,
        };
        match sent.inspect_err(|error| tracing::info!(%error, "the daily's post was not edited")) {
            Err(error) if error.may_pass() => Ok(()),
            _ => Ok(app.mark_post_drawn(outdated).await?),
        }
    }
}

/// The same in every attempt and every process, so that Discord drops a second post.
fn nonce(post: DailyPost) -> u64 {
    let mut hasher = DefaultHasher::new();
    (post.channel, post.day.0).hash(&mut hasher);
    hasher.finish()
}

async fn logged(work: impl Future<Output = Result<(), Failure>>) {
    if let Err(error) = work.await {
        tracing::warn!(%error, "the daily's post will be tried again");
    }
}
