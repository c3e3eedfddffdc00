//! A message that the bot has posted, and the ways to reach it again.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;

use super::bodies::{Identified, MessageBody};
use super::{Http, HttpError, Lane};
use crate::ids::{ChannelId, MessageId, UserId};
use crate::time::{MINUTE, Timestamp};
use crate::view::Message;

/// Discord gives fifteen minutes; the last is left as a margin.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);

/// An interaction's token. It needs no channel permission, and is never saved or logged.
#[derive(Clone)]
pub struct Token {
    pub application: u64,
    pub secret: Arc<str>,
    pub issued: Timestamp,
}

impl Token {
    pub fn is_live(&self, now: Timestamp) -> bool {
        now < self.issued + TOKEN_LIFE
    }

    fn path(&self) -> String {
        format!("/webhooks/{}/{}", self.application, self.secret)
    }

    pub fn original(&self) -> String {
        self.path() + "/messages/@original"
    }

    pub async fn follow_up(
        &self,
        http: &Http,
        body: &MessageBody<'_>,
    ) -> Result<SentMessage, HttpError> {
        let sent = http.send(Lane::Webhook, Method::POST, &self.path(), body).await?;
        Ok(SentMessage {
            id: sent.read::<Identified>()?.message(),
            handle: Some(Handle::FollowUp(self.clone())),
        })
    }
}

#[derive(Clone)]
pub enum Handle {
    /// The message is the one that the token's interaction made, or was a click on.
    Original(Token),
    FollowUp(Token),
}

#[derive(Clone)]
pub struct SentMessage {
    pub id: MessageId,
    pub handle: Option<Handle>,
}

/// Where posts are being handled, and when.
#[derive(Clone, Copy)]
pub struct Channel<'a> {
    pub http: &'a Http,
    pub id: ChannelId,
    pub now: Timestamp,
}

impl SentMessage {
    pub fn by_id(id: MessageId) -> Self {
        Self { id, handle: None }
    }

    pub fn token(&self, now: Timestamp) -> Option<&Token> {
        let (Handle::Original(token) | Handle::FollowUp(token)) = self.handle.as_ref()?;
        token.is_live(now).then_some(token)
    }

    fn webhook(&self, now: Timestamp) -> Option<String> {
        let token = self.token(now)?;
        Some(match self.handle.as_ref()? {
            Handle::Original(_) => token.original(),
            Handle::FollowUp(_) => format!("{}/messages/{}", token.path(), self.id),
        })
    }
}

impl Channel<'_> {
    /// By the token if there is one, else through the channel.
    pub async fn post(
        &self,
        token: Option<&Token>,
        message: &Message,
        ping: Option<UserId>,
    ) -> Result<SentMessage, HttpError> {
        let body = MessageBody::public(message, ping);
        if let Some(token) = token {
            match token.follow_up(self.http, &body).await {
                Err(HttpError::Refused { .. }) => {}
                outcome => return outcome,
            }
        }
        let path = format!("/channels/{}/messages", self.id);
        let sent = self.http.send(Lane::Bot, Method::POST, &path, &body.once()).await?;
        Ok(SentMessage::by_id(sent.read::<Identified>()?.message()))
    }

    pub async fn edit(&self, post: &mut SentMessage, message: &Message) -> Result<(), HttpError> {
        let body = MessageBody::of(message);
        self.reach(post, Some(&body)).await
    }

    /// A message that is already gone counts as deleted.
    pub async fn delete(&self, post: &mut SentMessage) -> Result<(), HttpError> {
        match self.reach(post, None).await {
            Err(error) if is_gone(&error) => Ok(()),
            outcome => outcome,
        }
    }

    /// Edits the message, or with no body deletes it: by its token while that lasts, else through the channel.
    async fn reach(
        &self,
        post: &mut SentMessage,
        body: Option<&MessageBody<'_>>,
    ) -> Result<(), HttpError> {
        if let Some(path) = post.webhook(self.now) {
            match self.change(Lane::Webhook, &path, body).await {
                // Discord restricts a bot that goes on using a dead webhook.
                Err(error) if !is_gone(&error) => post.handle = None,
                outcome => return outcome,
            }
        }
        let path = format!("/channels/{}/messages/{}", self.id, post.id);
        self.change(Lane::Bot, &path, body).await
    }

    async fn change(
        &self,
        lane: Lane,
        path: &str,
        body: Option<&MessageBody<'_>>,
    ) -> Result<(), HttpError> {
        match body {
            Some(body) => self.http.send(lane, Method::PATCH, path, body).await.map(drop),
            None => self.http.delete(lane, path).await,
        }
    }
}

fn is_gone(error: &HttpError) -> bool {
    matches!(error.code(), Some(HttpError::UNKNOWN_MESSAGE | HttpError::UNKNOWN_CHANNEL))
}
