//! One interaction while it is being handled. It is answered once, whatever goes wrong, and counted in the metrics
//! when it is dropped.

use std::sync::{Arc, OnceLock};

use serenity::all::{CommandInteraction, InteractionId, MessageId};
use tokio_util::task::AbortOnDropHandle;
use tracing::Instrument;

use super::admission::Ticket;
use super::boards::DrawError;
use super::http::{HttpError, log_failure};
use super::reply::Reply;
use super::{Context, Data, Error, caller};
use crate::app::{Caller, Output, Response, RunBoard};
use crate::errors::FailureKind;
use crate::live::Failure;
use crate::metrics::InteractionOutcome;
use crate::store::StoreError;
use crate::table::Refusal;
use crate::view::words::say;
use crate::view::{self, Message};

pub struct Invocation {
    data: Data,
    pub caller: Caller,
    pub reply: Arc<Reply>,
    ticket: Ticket,
    /// Set if the interaction ends in a refusal or a failure.
    failed: OnceLock<InteractionOutcome>,
    _deferral: AbortOnDropHandle<()>,
}

/// What a command asks of its context. poise's own replies would bypass the sender, so `clippy.toml` forbids them.
pub trait CommandContext {
    fn caller(self) -> Caller;
    async fn invocation(self) -> Arc<Invocation>;
    /// Shows a use case's response. A reply that Discord does not take is only logged, as there is nobody left to
    /// tell.
    async fn show(self, response: impl Into<Response>) -> Result<(), Error>;
}

impl CommandContext for Context<'_> {
    fn caller(self) -> Caller {
        caller::of_command(self.interaction)
    }

    async fn invocation(self) -> Arc<Invocation> {
        if let Some(invocation) = self.invocation_data::<Arc<Invocation>>().await {
            return Arc::clone(&invocation);
        }
        let invocation = Arc::new(Invocation::of_command(self.data(), self.interaction));
        self.set_invocation_data(Arc::clone(&invocation)).await;
        invocation
    }

    async fn show(self, response: impl Into<Response>) -> Result<(), Error> {
        self.invocation().await.show(response.into()).await;
        Ok(())
    }
}

impl Invocation {
    /// `clicked` is the message whose control was used.
    pub fn new(
        data: &Data,
        caller: Caller,
        id: InteractionId,
        token: &str,
        clicked: Option<MessageId>,
    ) -> Self {
        let reply = Arc::new(Reply::new(data, id, token, caller.language, clicked));
        let deferral = tokio::spawn(Arc::clone(&reply).defer_when_late().in_current_span());
        Self {
            data: data.clone(),
            caller,
            reply,
            ticket: data.admission.ticket(id),
            failed: OnceLock::new(),
            _deferral: AbortOnDropHandle::new(deferral),
        }
    }

    pub fn of_command(data: &Data, command: &CommandInteraction) -> Self {
        Self::new(data, caller::of_command(command), command.id, &command.token, None)
    }

    /// False for an interaction that has been seen before, and is to be dropped.
    pub fn admit(&self) -> Result<bool, Refusal> {
        match self.ticket {
            Ticket::Admitted { .. } => Ok(true),
            Ticket::Repeat => Ok(false),
            Ticket::TooBusy => Err(Refusal::Busy),
        }
    }

    pub async fn show(&self, response: Response) {
        let reply = &*self.reply;
        for output in response.0 {
            match output {
                Output::Board(board) => {
                    let drawn = self.data.boards.draw(board, Some(reply)).await;
                    if !matches!(drawn, Ok(()) | Err(DrawError::ForNow(_))) {
                        log_failure(
                            reply.private(&say!(reply.language, "board-not-posted").into()).await,
                        );
                    }
                }
                Output::OtherBoard(board) => drop(self.data.boards.draw(board, None).await),
                Output::Run(RunBoard { message, replaces, first_of }) => {
                    let sent = if replaces {
                        reply.update(&message).await
                    } else {
                        reply.private(&message).await
                    };
                    if let (Err(error), Some(run)) = (&sent, first_of)
                        && reply.was_not_shown(error).await
                    {
                        self.data.app.stop_the_clock(&run).await;
                    }
                    self.check(sent).await;
                }
                Output::Private(message) => self.check(reply.private(&message).await).await,
                Output::Public(message) => {
                    self.check(reply.public(&message, &[]).await.map(drop)).await
                }
                Output::Replacement(message) => log_failure(reply.update(&message).await),
                Output::Form(form) => log_failure(reply.form(&form).await),
            }
        }
    }

    pub async fn report(&self, failure: Failure) {
        match (failure, &self.ticket) {
            (_, Ticket::Repeat) => {}
            // An overloaded bot refuses without loading the game, which would add to the load.
            (_, Ticket::TooBusy) => {
                self.fail(
                    InteractionOutcome::Refused,
                    view::refusal::sentence(self.caller.language, &Refusal::Busy),
                )
                .await;
            }
            (Failure::Refused(refusal), _) => {
                self.failed.get_or_init(|| InteractionOutcome::Refused);
                self.show(self.data.app.refuse(&self.caller, &refusal).await).await;
            }
            (Failure::Store(error), _) => {
                tracing::error!(%error, "the database failed a request");
                self.fail(
                    InteractionOutcome::Failed,
                    say!(self.caller.language, apology_for(&error)),
                )
                .await;
            }
        }
    }

    /// The panic hook has logged the panic itself.
    pub async fn report_panic(&self) {
        self.fail(InteractionOutcome::Panicked, say!(self.caller.language, "sorry-broken")).await;
    }

    /// Logs a reply that failed, and apologises instead if Discord refused its content.
    async fn check(&self, sent: Result<(), HttpError>) {
        let at_fault = sent
            .as_ref()
            .is_err_and(|error| error.kind() == FailureKind::Ours || error.is_censored());
        log_failure(sent);
        if at_fault {
            self.fail(InteractionOutcome::Failed, say!(self.caller.language, "sorry-broken")).await;
        }
    }

    async fn fail(&self, outcome: InteractionOutcome, sentence: String) {
        self.failed.get_or_init(|| outcome);
        log_failure(self.reply.private(&Message::from(sentence)).await);
    }
}

impl Drop for Invocation {
    fn drop(&mut self) {
        self.data.metrics.interaction(match self.ticket {
            Ticket::Repeat => InteractionOutcome::Duplicate,
            Ticket::Admitted { .. } | Ticket::TooBusy => {
                self.failed.take().unwrap_or(InteractionOutcome::Done)
            }
        });
    }
}

fn apology_for(error: &StoreError) -> &'static str {
    match error {
        StoreError::Conflict | StoreError::Unavailable(_) => "sorry-not-saved",
        StoreError::NoAnswer(_) => "sorry-unsure",
        StoreError::Damaged(_) => "sorry-damaged",
        StoreError::OtherFormat => "sorry-upgrading",
        StoreError::Encoding(_) => "sorry-broken",
    }
}
