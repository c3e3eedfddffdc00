//! Every endpoint that the bot calls. A response is read only as far as it is used.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serenity::all::{
    self as discord, ApplicationId, BotGateway, CommandId, CreateInteractionResponse,
    CreateInteractionResponseFollowup, CreateMessage, EditInteractionResponse, EditMessage,
    InteractionId,
};
use tokio::time::Instant;

use super::throttle::HttpResponse;
use super::{Endpoint, Http, HttpError, Priority, Request};
use crate::ids::{ChannelId, GuildId, MessageId};
use crate::time::{MINUTE, Timestamp};

/// Discord's limit for a first response.
const RESPONSE_DEADLINE: Duration = Duration::from_secs(3);

/// Discord gives fifteen minutes; the last is left as a margin.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);

/// An interaction's token, which lets the bot edit that interaction's messages with no channel permission. It is
/// never saved or logged.
#[derive(Clone)]
pub struct InteractionToken {
    application: ApplicationId,
    secret: Arc<str>,
    issued: Timestamp,
    /// Set once Discord has said that the token is of no more use.
    is_dead: Arc<AtomicBool>,
}

/// What an interaction's first response needs.
pub struct Unanswered {
    pub id: InteractionId,
    pub token: InteractionToken,
    pub received: Instant,
}

/// Which of an interaction's messages a request is for.
#[derive(Clone, Copy)]
pub enum WebhookMessage {
    /// The message that the token's interaction made, or was a click on.
    Original,
    FollowUp(MessageId),
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    /// How far this machine's clock was from the date on Discord's answer.
    #[serde(skip)]
    pub clock_error: Duration,
}

impl Application {
    /// Whether Discord sends the application's interactions to a web server, and not over the gateway.
    pub fn has_an_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }
}

#[derive(Deserialize)]
pub struct RegisteredCommand {
    pub id: CommandId,
    pub name: String,
}

#[derive(Deserialize)]
struct PostedMessage {
    id: discord::MessageId,
}

#[derive(Deserialize)]
struct CallbackResponse {
    resource: CallbackResource,
}

#[derive(Deserialize)]
struct CallbackResource {
    message: PostedMessage,
}

impl InteractionToken {
    pub fn new(application: ApplicationId, secret: &str, issued: Timestamp) -> Self {
        Self { application, secret: secret.into(), issued, is_dead: Arc::default() }
    }

    pub fn is_live(&self, now: Timestamp) -> bool {
        now < self.issued + TOKEN_LIFE && !self.is_dead.load(Ordering::Relaxed)
    }

    /// Discord restricts a bot that goes on using a dead token. Any other error leaves the token in use.
    pub(super) fn retire_after(&self, error: &HttpError) {
        self.is_dead.fetch_or(error.is_dead_webhook(), Ordering::Relaxed);
    }

    fn request(
        &self,
        endpoint: Endpoint,
        priority: Priority,
        message: Option<WebhookMessage>,
    ) -> Request {
        let webhook = format!("/webhooks/{}/{}", self.application, self.secret);
        let path = match message {
            None => webhook,
            Some(WebhookMessage::Original) => format!("{webhook}/messages/@original"),
            Some(WebhookMessage::FollowUp(id)) => format!("{webhook}/messages/{id}"),
        };
        let mut hasher = DefaultHasher::new();
        self.secret.hash(&mut hasher);
        Request::new(endpoint, hasher.finish(), priority, path)
    }
}

/// A request about the bot itself.
fn own(endpoint: Endpoint, path: String) -> Request {
    Request::new(endpoint, 0, Priority::Player, path)
}

/// One server's list of commands, or with no server the global one.
fn commands_path(application: ApplicationId, guild: Option<GuildId>) -> String {
    match guild {
        Some(guild) => format!("/applications/{application}/guilds/{guild}/commands"),
        None => format!("/applications/{application}/commands"),
    }
}

impl HttpResponse {
    fn message_id(&self) -> Result<MessageId, HttpError> {
        Ok(MessageId(self.read::<PostedMessage>()?.id.get()))
    }
}

impl Http {
    pub async fn get_application(&self) -> Result<Application, HttpError> {
        let response = self.send(own(Endpoint::Application, "/applications/@me".into())).await?;
        let date = response.headers.get(reqwest::header::DATE);
        let date = date
            .and_then(|date| jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(date).ok());
        let clock_error =
            date.map(|date| jiff::Timestamp::now().duration_since(date).unsigned_abs());
        Ok(Application { clock_error: clock_error.unwrap_or_default(), ..response.read()? })
    }

    pub async fn get_bot_gateway(&self) -> Result<BotGateway, HttpError> {
        self.send(own(Endpoint::Gateway, "/gateway/bot".into())).await?.read()
    }

    /// The registered commands, as raw JSON so that one can be sent back whole.
    pub async fn get_commands(
        &self,
        application: ApplicationId,
        guild: Option<GuildId>,
    ) -> Result<Vec<serde_json::Value>, HttpError> {
        let path = format!("{}?with_localizations=true", commands_path(application, guild));
        self.send(own(Endpoint::GetCommands, path)).await?.read()
    }

    /// Replaces the whole list of commands.
    pub async fn set_commands(
        &self,
        application: ApplicationId,
        guild: Option<GuildId>,
        commands: &[impl Serialize],
    ) -> Result<Vec<RegisteredCommand>, HttpError> {
        self.send(own(Endpoint::SetCommands, commands_path(application, guild)).json(&commands)?)
            .await?
            .read()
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
    ) -> Result<Option<HttpResponse>, HttpError> {
        let path = format!("/interactions/{id}/{}/callback{query}", token.secret);
        let priority = Priority::Callback(*received + RESPONSE_DEADLINE);
        let request = Request::new(Endpoint::Callback, id.get(), priority, path);
        let body = match self.send(request.json(response)?).await {
            Err(error) if error.code() == Some(HttpError::ALREADY_ANSWERED) => None,
            sent => Some(sent?),
        };
        self.metrics.answered(received.elapsed());
        Ok(body)
    }

    pub async fn get_original_id(&self, token: &InteractionToken) -> Result<MessageId, HttpError> {
        let request = token.request(
            Endpoint::GetWebhookMessage,
            Priority::Player,
            Some(WebhookMessage::Original),
        );
        self.send(request).await?.message_id()
    }

    pub async fn create_followup(
        &self,
        token: &InteractionToken,
        followup: &CreateInteractionResponseFollowup,
        priority: Priority,
    ) -> Result<MessageId, HttpError> {
        self.send(token.request(Endpoint::Followup, priority, None).json(followup)?)
            .await?
            .message_id()
    }

    pub async fn edit_webhook_message(
        &self,
        token: &InteractionToken,
        message: WebhookMessage,
        edit: &EditInteractionResponse,
        priority: Priority,
    ) -> Result<(), HttpError> {
        let request = token.request(Endpoint::EditWebhookMessage, priority, Some(message));
        self.send(request.json(edit)?).await.map(drop)
    }

    pub async fn delete_webhook_message(
        &self,
        token: &InteractionToken,
        message: WebhookMessage,
        priority: Priority,
    ) -> Result<(), HttpError> {
        self.send(token.request(Endpoint::DeleteWebhookMessage, priority, Some(message)))
            .await
            .map(drop)
    }

    /// Fails unless the bot is a member of the thread. A bot's user has the same id as its application.
    pub async fn get_own_thread_member(
        &self,
        thread: ChannelId,
        application: ApplicationId,
    ) -> Result<(), HttpError> {
        let path = format!("/channels/{thread}/thread-members/{application}");
        self.send(Request::new(Endpoint::GetThreadMember, thread.0, Priority::Player, path))
            .await
            .map(drop)
    }

    pub async fn create_message(
        &self,
        channel: ChannelId,
        message: &CreateMessage,
        priority: Priority,
    ) -> Result<MessageId, HttpError> {
        let path = format!("/channels/{channel}/messages");
        let request = Request::new(Endpoint::CreateMessage, channel.0, priority, path);
        self.send(request.json(message)?).await?.message_id()
    }

    pub async fn edit_message(
        &self,
        channel: ChannelId,
        message: MessageId,
        edit: &EditMessage,
        priority: Priority,
    ) -> Result<(), HttpError> {
        let path = format!("/channels/{channel}/messages/{message}");
        self.send(Request::new(Endpoint::EditMessage, channel.0, priority, path).json(edit)?)
            .await
            .map(drop)
    }

    pub async fn delete_message(
        &self,
        channel: ChannelId,
        message: MessageId,
        priority: Priority,
    ) -> Result<(), HttpError> {
        let path = format!("/channels/{channel}/messages/{message}");
        self.send(Request::new(Endpoint::DeleteMessage, channel.0, priority, path)).await.map(drop)
    }
}
