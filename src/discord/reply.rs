//! One interaction's response. It knows what Discord has been told, and so what can still be sent.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{self as discord, CreateInteractionResponse, CreateInteractionResponseMessage};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::Data;
use super::http::bodies::{self, Audience};
use super::http::{
    Http, HttpError, InteractionToken, Priority, SentMessage, Unanswered, WebhookMessage,
    log_failure,
};
use crate::ids::{MessageId, UserId};
use crate::language::Language;
use crate::view::words::say;
use crate::view::{Form, Message};

/// After this long, an interaction is acknowledged, to be answered when the work is done.
const DEFER_AFTER: Duration = Duration::from_millis(1200);

pub struct Reply {
    http: Arc<Http>,
    interaction: Unanswered,
    /// The language of whoever caused the interaction.
    pub language: Language,
    /// The message whose control was used.
    clicked: Option<MessageId>,
    /// Held across each request, so that a deferral and an answer cannot both be the first response.
    state: Mutex<State>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    /// A first response was sent and failed. Another may be tried, but the interaction is no longer deferred for
    /// being slow.
    Failed,
    /// A private "thinking" placeholder is up. A public placeholder could not be turned into a private refusal.
    Thinking,
    Answered,
}

impl Reply {
    pub fn new(
        data: &Data,
        id: discord::InteractionId,
        token: &str,
        language: Language,
        clicked: Option<discord::MessageId>,
    ) -> Self {
        let token = InteractionToken::new(data.application, token, data.clock.now());
        Self {
            http: Arc::clone(&data.http),
            interaction: Unanswered { id, token, received: Instant::now() },
            language,
            clicked: clicked.map(|message| MessageId(message.get())),
            state: Mutex::new(State::Waiting),
        }
    }

    /// Whether Discord has yet to get a first response.
    pub async fn is_unanswered(&self) -> bool {
        matches!(*self.state.lock().await, State::Waiting | State::Failed)
    }

    /// The clicked message, as this interaction's token reaches it.
    pub fn clicked(&self) -> Option<SentMessage> {
        self.clicked.map(|id| SentMessage::original(id, &self.interaction.token))
    }

    /// Acknowledges the interaction if it is still unanswered after [`DEFER_AFTER`].
    pub async fn defer_when_late(self: Arc<Self>) {
        sleep_until(self.interaction.received + DEFER_AFTER).await;
        self.defer().await;
    }

    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state != State::Waiting {
            return;
        }
        // The interaction counts as deferred even if this request fails: it may have landed, and a second would be
        // too late.
        let response = if self.clicked.is_some() {
            *state = State::Answered;
            CreateInteractionResponse::Acknowledge
        } else {
            *state = State::Thinking;
            CreateInteractionResponse::Defer(
                CreateInteractionResponseMessage::new().ephemeral(true),
            )
        };
        log_failure(self.http.create_response(&self.interaction, &response).await);
    }

    pub async fn private(&self, message: &Message) -> Result<(), HttpError> {
        let mut state = self.state.lock().await;
        match *state {
            State::Waiting | State::Failed => {
                let body = bodies::response(message, Audience::Caller);
                self.respond(&mut state, CreateInteractionResponse::Message(body)).await
            }
            State::Thinking => self.edit_original(&mut state, message).await,
            State::Answered => self.follow_up(message, Audience::Caller).await.map(drop),
        }
    }

    /// Redraws the clicked message.
    pub async fn update(&self, message: &Message) -> Result<(), HttpError> {
        let mut state = self.state.lock().await;
        match *state {
            State::Waiting | State::Failed => {
                let response = CreateInteractionResponse::UpdateMessage(bodies::update(message));
                self.respond(&mut state, response).await
            }
            State::Thinking | State::Answered => self.edit_original(&mut state, message).await,
        }
    }

    pub async fn public(
        &self,
        message: &Message,
        ping: &[UserId],
    ) -> Result<SentMessage, HttpError> {
        let audience = Audience::Channel { ping };
        let token = &self.interaction.token;
        let mut state = self.state.lock().await;
        match *state {
            State::Waiting | State::Failed => {
                let response =
                    CreateInteractionResponse::Message(bodies::response(message, audience));
                *state = State::Failed;
                let id = match self.http.create_response_with_id(&self.interaction, &response).await
                {
                    Ok(Some(id)) => id,
                    Ok(None) => {
                        *state = State::Answered;
                        self.find_original(HttpError::NoAnswer("its answer was lost".into()))
                            .await?
                    }
                    Err(error) if error.may_have_landed() => self.find_original(error).await?,
                    Err(error) => return Err(error),
                };
                *state = State::Answered;
                Ok(SentMessage::original(id, token))
            }
            State::Thinking => {
                // A follow-up would only fill the private placeholder, until that is filled.
                self.edit_original(&mut state, &say!(self.language, "board-below").into()).await?;
                let sent = self.follow_up(message, audience).await?;
                log_failure(
                    self.http
                        .delete_webhook_message(token, WebhookMessage::Original, Priority::Player)
                        .await,
                );
                Ok(sent)
            }
            State::Answered => self.follow_up(message, audience).await,
        }
    }

    pub async fn form(&self, form: &Form) -> Result<(), HttpError> {
        let mut state = self.state.lock().await;
        if *state == State::Waiting {
            return self
                .respond(&mut state, CreateInteractionResponse::Modal(bodies::modal(form)))
                .await;
        }
        // A modal can only be the first response.
        drop(state);
        self.private(&say!(self.language, "sorry-slow").into()).await
    }

    /// Whether a message that failed with this error is sure not to have been shown.
    pub async fn was_not_shown(&self, error: &HttpError) -> bool {
        let original = self.http.get_original_id(&self.interaction.token);
        !error.may_have_landed() || original.await.is_err_and(|error| error.is_dead_webhook())
    }

    /// Asks Discord whether a first response was posted after all. If it was not, returns the `lost` error.
    async fn find_original(&self, lost: HttpError) -> Result<MessageId, HttpError> {
        match self.http.get_original_id(&self.interaction.token).await {
            Err(error) if error.is_dead_webhook() || error.is_gone() => Err(lost),
            found => found.map_err(|error| HttpError::UnknownOutcome(Box::new(error))),
        }
    }

    async fn respond(
        &self,
        state: &mut State,
        response: CreateInteractionResponse,
    ) -> Result<(), HttpError> {
        let sent = self.http.create_response(&self.interaction, &response).await;
        *state = if sent.is_ok() { State::Answered } else { State::Failed };
        sent
    }

    async fn edit_original(&self, state: &mut State, message: &Message) -> Result<(), HttpError> {
        let edit = bodies::webhook_edit(message);
        self.http
            .edit_webhook_message(
                &self.interaction.token,
                WebhookMessage::Original,
                &edit,
                Priority::Player,
            )
            .await?;
        *state = State::Answered;
        Ok(())
    }

    async fn follow_up(
        &self,
        message: &Message,
        audience: Audience<'_>,
    ) -> Result<SentMessage, HttpError> {
        let token = &self.interaction.token;
        let id = self
            .http
            .create_followup(token, &bodies::followup(message, audience), Priority::Player)
            .await?;
        Ok(SentMessage::followup(id, token))
    }
}
