//! One interaction, as a command or a component sees it.

use std::sync::{Arc, OnceLock};

use serenity::all::{CommandInteraction, User};

use super::boards::Spot;
use super::http::{HttpError, log_failure};
use super::interaction::person;
use super::links::CommandLinks;
use super::presenter::Presenter;
use super::reply::Reply;
use crate::app::{App, Caller};
use crate::failure::FailureKind;
use crate::live::{Failure, Played};
use crate::metrics::Outcome;
use crate::store::StoreError;
use crate::table::{Person, Refusal};
use crate::view::words::say;
use crate::view::{self, Look, Message};

pub struct Invocation {
    pub app: Arc<App>,
    pub caller: Caller,
    /// Whether it is a pick from a menu.
    pub picked: bool,
    pub reply: Reply,
    pub presenter: Arc<Presenter>,
    pub links: Arc<CommandLinks>,
    /// Set if it ends in anything but what was asked for.
    pub failed: OnceLock<Outcome>,
}

/// How a command or a component ends. poise's own replies would bypass the sender, so `clippy.toml`
/// forbids them.
///
/// None of these fails: a reply that Discord does not take is logged, as there is nobody left to tell.
pub trait Respond {
    fn invocation(&self) -> &Invocation;

    /// In place of the clicked message, or at the bottom for a command or a new table.
    async fn show_board(&self, played: Played) -> Result<(), Failure> {
        let spot = if played.before.is_some() { Spot::Here(Look::Plain) } else { Spot::Anew };
        self.show_board_at(played, spot).await
    }

    async fn show_board_at(&self, played: Played, spot: Spot) -> Result<(), Failure> {
        let Invocation { presenter, reply, .. } = self.invocation();
        presenter.show(reply, &played, spot).await;
        Ok(())
    }

    async fn tell_caller(&self, message: Message) -> Result<(), Failure> {
        let invocation = self.invocation();
        invocation.check_sent(invocation.reply.private(&message).await).await;
        Ok(())
    }

    async fn tell_channel(&self, message: Message) -> Result<(), Failure> {
        let invocation = self.invocation();
        invocation.check_sent(invocation.reply.public(&message, &[]).await.map(drop)).await;
        Ok(())
    }
}

impl Respond for Invocation {
    fn invocation(&self) -> &Invocation {
        self
    }
}

impl<E> Respond for poise::ApplicationContext<'_, Invocation, E> {
    fn invocation(&self) -> &Invocation {
        self.data()
    }
}

impl Invocation {
    pub async fn refuse(&self, refusal: &Refusal) {
        self.wake_pressed_board().await;
        self.fail(Outcome::Refused, view::refusal::sentence(self.caller.language, refusal)).await;
    }

    /// For a click that makes no move, before its private answer. It starts a paused timer all the
    /// same, and redraws a menu, whose pick would otherwise stay selected and could not be picked again.
    pub async fn wake_pressed_board(&self) {
        let Some(pressed) = self.caller.pressed else { return };
        if let Ok(played) = self.app.tables().wake(&self.caller, pressed.table).await
            && (played.moved() || self.picked)
        {
            self.presenter.show(&self.reply, &played, Spot::Here(Look::Plain)).await;
        }
    }

    pub async fn apologise_for(&self, error: &StoreError) {
        let key = match error {
            StoreError::Conflict | StoreError::Unavailable(_) => "sorry-not-saved",
            StoreError::NoAnswer(_) => "sorry-unsure",
            StoreError::Damaged(_) => "sorry-damaged",
            StoreError::NewerFormat => "sorry-upgrading",
            StoreError::Encoding(_) => "sorry-broken",
        };
        self.fail(Outcome::Failed, say!(self.caller.language, key)).await;
    }

    /// Touches no game, since too much is already waiting to.
    pub async fn turn_away(&self) {
        self.fail(Outcome::Refused, view::refusal::sentence(self.caller.language, &Refusal::Busy))
            .await;
    }

    pub async fn apologise_for_a_panic(&self) {
        self.fail(Outcome::Panicked, say!(self.caller.language, "sorry-broken")).await;
    }

    /// Discord can still be told something else if it was the message that was at fault.
    async fn check_sent(&self, sent: Result<(), HttpError>) {
        let at_fault = sent
            .as_ref()
            .is_err_and(|error| error.kind() == FailureKind::Ours || error.is_censored());
        log_failure(sent);
        if at_fault {
            Box::pin(self.fail(Outcome::Failed, say!(self.caller.language, "sorry-broken"))).await;
        }
    }

    async fn fail(&self, outcome: Outcome, sentence: String) {
        self.failed.get_or_init(|| outcome);
        log_failure(self.reply.private(&sentence.into()).await);
    }
}

/// The user of a command's option.
pub fn chosen_member(command: &CommandInteraction, user: &User) -> Person {
    let member = command.data.resolved.members.get(&user.id);
    let nickname = member.and_then(|member| member.nick.as_deref());
    person(user.id, nickname, user.global_name.as_deref(), Some(&user.name))
}
