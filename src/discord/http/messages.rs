//! A message that the bot has posted, and the ways to reach it again.

use super::bodies::{self, Audience};
use super::{Http, HttpError, InteractionToken, WebhookMessage};
use crate::ids::{ChannelId, MessageId, UserId};
use crate::time::Timestamp;
use crate::view::Message;

#[derive(Clone)]
pub struct SentMessage {
    pub id: MessageId,
    webhook: Option<(InteractionToken, WebhookMessage)>,
}

/// Where messages are being handled, and when. It goes by a token while that lasts, and else through the channel.
#[derive(Clone, Copy)]
pub struct Channel<'a> {
    pub http: &'a Http,
    pub id: ChannelId,
    pub now: Timestamp,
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
    pub async fn post(
        &self,
        token: Option<&InteractionToken>,
        message: &Message,
        ping: Option<UserId>,
    ) -> Result<SentMessage, HttpError> {
        if let Some(token) = token {
            let followup = bodies::followup(message, Audience::Channel { ping });
            match self.http.create_followup(token, &followup).await {
                Err(HttpError::Refused { .. }) => {}
                sent => return Ok(SentMessage::followup(sent?, token)),
            }
        }
        let id = self.http.create_message(self.id, &bodies::channel_post(message, ping)).await?;
        Ok(SentMessage::by_id(id))
    }

    pub async fn edit(&self, sent: &mut SentMessage, message: &Message) -> Result<(), HttpError> {
        if let Some((token, target)) = sent.live_webhook(self.now) {
            match self
                .http
                .edit_webhook_message(token, target, &bodies::webhook_edit(message))
                .await
            {
                // Discord restricts a bot that goes on using a dead webhook.
                Err(error) if !error.is_gone() => sent.webhook = None,
                outcome => return outcome,
            }
        }
        self.http.edit_message(self.id, sent.id, &bodies::channel_edit(message)).await
    }

    /// A message that is already gone counts as deleted.
    pub async fn delete(&self, sent: &mut SentMessage) -> Result<(), HttpError> {
        if let Some((token, target)) = sent.live_webhook(self.now) {
            match self.http.delete_webhook_message(token, target).await {
                Err(error) if !error.is_gone() => sent.webhook = None,
                _ => return Ok(()),
            }
        }
        match self.http.delete_message(self.id, sent.id).await {
            Err(error) if error.is_gone() => Ok(()),
            outcome => outcome,
        }
    }
}
