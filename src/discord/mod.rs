//! The bot: the only part that speaks Discord, and the only user of serenity and poise.
//!
//! [`events`] makes an [`Invocation`] of each interaction. poise hands a slash command to one of the [`commands`],
//! and a click goes to the [`components`]. They call a use case and reply. Their failures meet in [`report`].

pub mod account;
pub mod boards;
pub mod commands;
mod components;
pub mod daily_poster;
pub mod events;
mod fatal;
pub mod framework;
pub mod gateway;
pub mod http;
mod interaction;
mod invocation;
pub mod links;
mod notice;
pub mod presenter;
mod recent;
mod reply;
mod token;

use poise::{FrameworkError, FrameworkOptions};

pub use fatal::Fatal;
pub use token::BotToken;

use crate::live::Failure;
use crate::table::Refusal;
use invocation::{Invocation, Respond};

/// Made for each interaction, so that it can hold the caller and the reply as well as the app.
type Data = Invocation;
type Error = Failure;
type Context<'a> = poise::ApplicationContext<'a, Data, Error>;

fn framework_options() -> FrameworkOptions<Data, Error> {
    FrameworkOptions {
        commands: commands::all(),
        on_error: |error| Box::pin(on_error(error)),
        // Or poise keeps an entry for every user and channel for ever.
        manual_cooldowns: true,
        ..FrameworkOptions::default()
    }
}

async fn on_error(error: FrameworkError<'_, Data, Error>) {
    let (invocation, failure) = match error {
        FrameworkError::Command { error, ctx, .. } => (ctx.data(), error),
        // What is left is a command or an option that this release does not have.
        FrameworkError::UnknownInteraction { framework, .. } => {
            (framework.user_data, Refusal::UnknownCommand.into())
        }
        other => match other.ctx() {
            Some(ctx) => (ctx.data(), Refusal::UnknownCommand.into()),
            None => return tracing::error!("poise reported an error outside any interaction"),
        },
    };
    report(invocation, failure).await;
}

async fn report(invocation: &Invocation, failure: Failure) {
    match failure {
        Failure::Refused(refusal) => invocation.refuse(&refusal).await,
        Failure::Store(error) => {
            tracing::error!(%error, "the database failed a request");
            invocation.apologise_for(&error).await;
        }
    }
}
