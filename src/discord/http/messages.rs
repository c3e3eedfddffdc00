//! A message that the bot has posted, and the ways to reach it again.

use backon::Retryable;

use super::bodies::{self, Audience};
use super::{Http, HttpError, InteractionToken, Priority, WebhookMessage};
use crate::errors::FailureKind;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::retry;
use crate::time::Timestamp;
use crate::view::Message;

const ANNOUNCEMENT_RETRIES: usize = 4;

#[derive(Clone)]
pub struct SentMessage {
    pub id: MessageId,
    webhook: Option<(InteractionToken, WebhookMessage)>,
}

/// Posts, edits and deletes a channel's messages: by an interaction's token while that lasts, and then as the bot.
#[derive(Clone, Copy)]
pub struct Channel<'a> {
    pub http: &'a Http,
    pub id: ChannelId,
    pub now: Timestamp,
    pub priority: Priority,
}

impl SentMessage {
    pub fn by_id(id: MessageId) -> Self {
        Self { id, webhook: None }
    }

    /// The message that the token's interaction made, or was a click on.
    pub fn original(id: MessageId, token: &InteractionToken) -> Self {
        Self { id, webhook: Some((token.clone(), WebhookMessage::Original)) }
    }

    pub fn followup(id: MessageId, token: &InteractionToken) -> Self {
        Self { id, webhook: Some((token.clone(), WebhookMessage::FollowUp(id))) }
    }

    pub fn token(&self, now: Timestamp) -> Option<&InteractionToken> {
        Some(self.live_webhook(now)?.0)
    }

    fn live_webhook(&self, now: Timestamp) -> Option<(&InteractionToken, WebhookMessage)> {
        let (token, message) = self.webhook.as_ref()?;
        token.is_live(now).then_some((token, *message))
    }
}

impl Channel<'_> {
    /// Posts a message. Several attempts with one `nonce` post at most once in the channel.
    pub async fn post(
        &self,
        token: Option<&InteractionToken>,
        message: &Message,
        ping: Option<UserId>,
        nonce: u64,
    ) -> Result<SentMessage, HttpError> {
        if let Some(token) = token {
            let followup = bodies::followup(message, Audience::Channel { ping: ping.as_slice() });
            match self.http.create_followup(token, &followup, self.priority).await {
                Err(error) if bars_the_token(&error) => {}
                sent => return Ok(SentMessage::followup(sent?, token)),
            }
        }
        let post = bodies::channel_post(message, ping.as_slice(), nonce);
        Ok(SentMessage::by_id(self.http.create_message(self.id, &post, self.priority).await?))
    }

    pub async fn edit(&self, sent: &SentMessage, message: &Message) -> Result<(), HttpError> {
        if let Some((token, target)) = sent.live_webhook(self.now) {
            let edit = bodies::webhook_edit(message);
            match self.http.edit_webhook_message(token, target, &edit, self.priority).await {
                Err(error) if bars_the_token(&error) => token.retire_after(&error),
                outcome => return outcome,
            }
        }
        self.http
            .edit_message(self.id, sent.id, &bodies::channel_edit(message), self.priority)
            .await
    }

    /// A message that is already gone counts as deleted.
    pub async fn delete(&self, sent: &SentMessage) -> Result<(), HttpError> {
        let unless_gone = |error: HttpError| if error.is_gone() { Ok(()) } else { Err(error) };
        if let Some((token, target)) = sent.live_webhook(self.now) {
            match self.http.delete_webhook_message(token, target, self.priority).await {
                Err(error) if bars_the_token(&error) => token.retire_after(&error),
                outcome => return outcome.or_else(unless_gone),
            }
        }
        self.http.delete_message(self.id, sent.id, self.priority).await.or_else(unless_gone)
    }
}

impl Http {
    /// Posts a message that nothing will send again later, such as a welcome or a reminder. Only the retries here
    /// can save it from a passing failure.
    pub async fn announce(
        &self,
        channel: ChannelId,
        message: &Message,
        ping: &[UserId],
        nonce: u64,
    ) -> Result<MessageId, HttpError> {
        let post = bodies::channel_post(message, ping, nonce);
        let send = || self.create_message(channel, &post, Priority::Background);
        let sending = send.retry(retry::BACKOFF.with_max_times(ANNOUNCEMENT_RETRIES));
        sending.when(HttpError::may_pass).adjust(HttpError::stretch).await
    }
}

/// Whether a request that failed by token is worth sending to the channel instead.
fn bars_the_token(error: &HttpError) -> bool {
    error.kind() == FailureKind::Lasting && !error.is_gone() && !error.is_censored()
}
