//! Every endpoint that the bot calls. A response is read only as far as it is used.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{
    self as discord, ApplicationId, BotGateway, CommandId, CreateCommand,
    CreateInteractionResponse, CreateInteractionResponseFollowup, CreateMessage,
    EditInteractionResponse, EditMessage, InteractionId,
};
use tokio::time::Instant;

use super::{Body, Http, HttpError, Lane, Request};
use crate::ids::{ChannelId, GuildId, MessageId};
use crate::time::{MINUTE, Timestamp};

/// Discord's limit for a first response.
const RESPONSE_DEADLINE: Duration = Duration::from_secs(3);

/// Discord gives fifteen minutes; the last is left as a margin.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);

/// It needs no channel permission, and is never saved or logged.
#[derive(Clone)]
pub struct InteractionToken {
    pub application: ApplicationId,
    pub secret: Arc<str>,
    pub issued: Timestamp,
}

/// What an interaction's first response needs.
pub struct Unanswered {
    pub id: InteractionId,
    pub token: InteractionToken,
    pub received: Instant,
}

/// A message as a token reaches it.
#[derive(Clone, Copy)]
pub enum WebhookMessage {
    /// The one that the token's interaction made, or was a click on.
    Original,
    FollowUp(MessageId),
}

#[derive(Deserialize)]
pub struct RegisteredCommand {
    pub id: CommandId,
    pub name: String,
}

#[derive(Deserialize)]
struct WithId<T> {
    id: T,
}

#[derive(Deserialize)]
struct CallbackResponse {
    resource: CallbackResource,
}

#[derive(Deserialize)]
struct CallbackResource {
    message: WithId<discord::MessageId>,
}

impl InteractionToken {
    pub fn is_live(&self, now: Timestamp) -> bool {
        now < self.issued + TOKEN_LIFE
    }

    fn request(&self, method: Method, message: WebhookMessage) -> Request {
        let path = match message {
            WebhookMessage::Original => format!("{}/messages/@original", self.path()),
            WebhookMessage::FollowUp(id) => format!("{}/messages/{id}", self.path()),
        };
        Request::new(Lane::Webhook, method, path)
    }

    fn path(&self) -> String {
        format!("/webhooks/{}/{}", self.application, self.secret)
    }
}

impl Body {
    fn message_id(&self) -> Result<MessageId, HttpError> {
        Ok(MessageId(self.read::<WithId<discord::MessageId>>()?.id.get()))
    }
}

impl Http {
    pub async fn get_application_id(&self) -> Result<ApplicationId, HttpError> {
        let request = Request::new(Lane::Bot, Method::GET, "/oauth2/applications/@me".into());
        Ok(self.send(request).await?.read::<WithId<_>>()?.id)
    }

    pub async fn get_bot_gateway(&self) -> Result<BotGateway, HttpError> {
        self.send(Request::new(Lane::Bot, Method::GET, "/gateway/bot".into())).await?.read()
    }

    /// Replaces one server's list of commands, or with no server the global one.
    pub async fn set_commands(
        &self,
        application: ApplicationId,
        guild: Option<GuildId>,
        commands: &[CreateCommand],
    ) -> Result<Vec<RegisteredCommand>, HttpError> {
        let path = match guild {
            Some(guild) => format!("/applications/{application}/guilds/{guild}/commands"),
            None => format!("/applications/{application}/commands"),
        };
        self.send(Request::new(Lane::Bot, Method::PUT, path).json(&commands)?).await?.read()
    }

    pub async fn create_response(
        &self,
        interaction: &Unanswered,
        response: &CreateInteractionResponse,
    ) -> Result<(), HttpError> {
        self.callback(interaction, response, "").await.map(drop)
    }

    /// As [`Http::create_response`], and gives the new message's id if Discord's answer has it.
    pub async fn create_response_with_id(
        &self,
        interaction: &Unanswered,
        response: &CreateInteractionResponse,
    ) -> Result<Option<MessageId>, HttpError> {
        let body = self.callback(interaction, response, "?with_response=true").await?;
        let created = body.and_then(|body| body.read::<CallbackResponse>().ok());
        Ok(created.map(|created| MessageId(created.resource.message.id.get())))
    }

    /// There is no body if an attempt that seemed lost had landed after all.
    async fn callback(
        &self,
        Unanswered { id, token, received }: &Unanswered,
        response: &CreateInteractionResponse,
        query: &str,
    ) -> Result<Option<Body>, HttpError> {
        let path = format!("/interactions/{id}/{}/callback{query}", token.secret);
        let lane = Lane::Callback(*received + RESPONSE_DEADLINE);
        let body = match self.send(Request::new(lane, Method::POST, path).json(response)?).await {
            Err(error) if error.code() == Some(HttpError::ALREADY_ANSWERED) => None,
            sent => Some(sent?),
        };
        self.metrics.answered(received.elapsed());
        Ok(body)
    }

    pub async fn get_original_id(&self, token: &InteractionToken) -> Result<MessageId, HttpError> {
        self.send(token.request(Method::GET, WebhookMessage::Original)).await?.message_id()
    }

    pub async fn create_followup(
        &self,
        token: &InteractionToken,
        followup: &CreateInteractionResponseFollowup,
    ) -> Result<MessageId, HttpError> {
        let request = Request::new(Lane::Webhook, Method::POST, token.path());
        self.send(request.json(followup)?).await?.message_id()
    }

    pub async fn edit_webhook_message(
        &self,
        token: &InteractionToken,
        message: WebhookMessage,
        edit: &EditInteractionResponse,
    ) -> Result<(), HttpError> {
        self.send(token.request(Method::PATCH, message).json(edit)?).await.map(drop)
    }

    pub async fn delete_webhook_message(
        &self,
        token: &InteractionToken,
        message: WebhookMessage,
    ) -> Result<(), HttpError> {
        self.send(token.request(Method::DELETE, message)).await.map(drop)
    }

    pub async fn create_message(
        &self,
        channel: ChannelId,
        message: &CreateMessage,
    ) -> Result<MessageId, HttpError> {
        let request =
            Request::new(Lane::Bot, Method::POST, format!("/channels/{channel}/messages"));
        self.send(request.json(message)?).await?.message_id()
    }

    pub async fn edit_message(
        &self,
        channel: ChannelId,
        message: MessageId,
        edit: &EditMessage,
    ) -> Result<(), HttpError> {
        let path = format!("/channels/{channel}/messages/{message}");
        self.send(Request::new(Lane::Bot, Method::PATCH, path).json(edit)?).await.map(drop)
    }

    pub async fn delete_message(
        &self,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<(), HttpError> {
        let path = format!("/channels/{channel}/messages/{message}");
        self.send(Request::new(Lane::Bot, Method::DELETE, path)).await.map(drop)
    }
}
