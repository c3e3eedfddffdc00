//! The one reply site: it knows what an interaction has been told, and so what can still be sent.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use tokio::time::{Instant, timeout_at};

use super::Bot;
use super::http::bodies::{Callback, Created, Identified, MessageBody};
use super::http::messages::{Handle, SentMessage, Token};
use super::http::{Body, HttpError, Lane};
use crate::ids::{MessageId, UserId};
use crate::language::Language;
use crate::view::words::say;
use crate::view::{Form, Message};

/// After this long, an interaction is acknowledged, to be answered when the work is done.
const DEFER_AFTER: Duration = Duration::from_millis(1200);

/// Discord's limit for a first response.
const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    /// A private "thinking" placeholder is up. It is private because a public one could not
    /// become a refusal.
    Thinking,
    Answered,
}

pub struct Reply<'a> {
    bot: &'a Bot,
    interaction: u64,
    token: Token,
    /// The reader's.
    pub language: Language,
    /// The message whose control was used.
    pub clicked: Option<MessageId>,
    received: Instant,
    state: State,
}

impl<'a> Reply<'a> {
    pub fn new(
        bot: &'a Bot,
        interaction: u64,
        secret: &str,
        locale: &str,
        clicked: Option<MessageId>,
    ) -> Self {
        Self {
            bot,
            interaction,
            token: Token {
                application: bot.application,
                secret: secret.into(),
                issued: bot.tables.clock.now(),
            },
            language: Language::for_locale(locale).unwrap_or_default(),
            clicked,
            received: Instant::now(),
            state: State::Waiting,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.state == State::Waiting
    }

    /// The clicked message, as this interaction's token reaches it.
    pub fn clicked_post(&self) -> Option<SentMessage> {
        self.clicked.map(|id| self.original(id))
    }

    fn original(&self, id: MessageId) -> SentMessage {
        let handle = Some(Handle::Original(self.token.clone()));
        SentMessage { id, handle }
    }

    /// Waits for the work, acknowledging the interaction meanwhile if it is slow.
    pub async fn in_time<T>(&mut self, mut work: impl Future<Output = T> + Unpin) -> T {
        if !self.is_waiting() {
            return work.await;
        }
        match timeout_at(self.received + DEFER_AFTER, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, Box::pin(self.acknowledge())).0,
        }
    }

    pub async fn acknowledge(&mut self) {
        let (callback, state) = match (self.state, self.clicked) {
            (State::Waiting, Some(_)) => (Callback::acknowledge(), State::Answered),
            (State::Waiting, None) => (Callback::think_privately(), State::Thinking),
            _ => return,
        };
        let sent = self.callback(&callback, "").await;
        // Even in doubt: the request may have landed, and a second callback would be too late.
        self.state = state;
        log_failure(sent.map(drop));
    }

    pub async fn private(&mut self, message: &Message) -> Result<(), HttpError> {
        let body = MessageBody::private(message);
        match self.state {
            State::Waiting => self.callback(&Callback::post(body), "").await.map(drop),
            State::Thinking => self.edit_original(message).await,
            State::Answered => self.token.follow_up(&self.bot.http, &body).await.map(drop),
        }
    }

    /// Redraws the clicked message.
    pub async fn update(&mut self, message: &Message) -> Result<(), HttpError> {
        if !self.is_waiting() {
            return self.edit_original(message).await;
        }
        self.callback(&Callback::update(MessageBody::of(message)), "").await.map(drop)
    }

    pub async fn public(
        &mut self,
        message: &Message,
        ping: Option<UserId>,
    ) -> Result<SentMessage, HttpError> {
        let (http, body) = (&self.bot.http, MessageBody::public(message, ping));
        match self.state {
            State::Waiting => {
                let created = self.callback(&Callback::post(body), "?with_response=true").await?;
                let message = match created.map(|created| created.read::<Created>()) {
                    Some(Ok(created)) => created.resource.message,
                    _ => http.get::<Identified>(Lane::Webhook, &self.token.original()).await?,
                };
                Ok(self.original(message.message()))
            }
            State::Thinking => {
                // A follow-up would only fill the private placeholder, until that is filled.
                self.edit_original(&say!(self.language, "board-below").into()).await?;
                let post = self.token.follow_up(http, &body).await?;
                log_failure(http.delete(Lane::Webhook, &self.token.original()).await);
                Ok(post)
            }
            State::Answered => self.token.follow_up(http, &body).await,
        }
    }

    pub async fn form(&mut self, form: &Form) -> Result<(), HttpError> {
        if !self.is_waiting() {
            // A modal can only be the first response.
            return self.private(&say!(self.language, "sorry-slow").into()).await;
        }
        self.callback(&Callback::form(form), "").await.map(drop)
    }

    async fn edit_original(&mut self, message: &Message) -> Result<(), HttpError> {
        let (path, body) = (self.token.original(), MessageBody::of(message));
        self.bot.http.send(Lane::Webhook, Method::PATCH, &path, &body).await?;
        self.state = State::Answered;
        Ok(())
    }

    /// There is no body if an attempt that seemed lost had landed after all.
    async fn callback(
        &mut self,
        callback: &Callback<impl Serialize>,
        query: &str,
    ) -> Result<Option<Body>, HttpError> {
        let path =
            format!("/interactions/{}/{}/callback{query}", self.interaction, self.token.secret);
        let lane = Lane::Callback(self.received + DEADLINE);
        let body = match self.bot.http.send(lane, Method::POST, &path, callback).await {
            Err(error) if error.code() == Some(HttpError::ALREADY_ANSWERED) => None,
            sent => Some(sent?),
        };
        self.state = State::Answered;
        self.bot.metrics.answered(self.received.elapsed());
        Ok(body)
    }
}

/// For a request whose failure leaves nothing more to do.
pub fn log_failure(outcome: Result<(), HttpError>) {
    if let Err(error) = outcome {
        tracing::warn!(%error, "a message did not reach Discord");
    }
}
