//! The bot: the only part that speaks Discord, and the only user of serenity and poise.
//!
//! poise hands a slash command to one of the [`commands`], and all else to [`events::handle`], which passes
//! a click on to the [`components`]. Each calls a use case, and shows what it returns.

pub mod account;
mod admission;
mod automod;
pub mod boards;
mod caller;
pub mod commands;
mod components;
pub mod daily_poster;
mod events;
mod fatal;
mod handoff;
pub mod http;
mod invocation;
pub mod links;
mod post_access;
mod raw_events;
mod reply;
mod shards;
mod token;
mod unreadable;
mod welcome;

use std::sync::Arc;

use poise::{FrameworkError, FrameworkOptions, PrefixFrameworkOptions};
use serenity::all::{ApplicationId, ClientBuilder, GatewayIntents};
use tokio_util::task::TaskTracker;

pub use admission::Admission;
pub use fatal::Fatal;
pub use token::BotToken;

use crate::app::App;
use crate::errors::without_quotes;
use crate::live::{Failure, Reachability};
use crate::metrics::Metrics;
use crate::shards::Shards;
use crate::table::Refusal;
use crate::time::Clock;
use boards::Boards;
use handoff::Handoff;
use http::Http;
use invocation::{CommandContext, Invocation};
use links::CommandLinks;
use raw_events::RawEvents;
use shards::ShardWatch;

/// What every command and event shares.
#[derive(Clone)]
pub struct Data {
    pub application: ApplicationId,
    pub app: Arc<App>,
    pub boards: Arc<Boards>,
    pub http: Arc<Http>,
    pub links: Arc<CommandLinks>,
    pub admission: Arc<Admission>,
    pub reachability: Arc<Reachability>,
    pub clock: Arc<Clock>,
    pub metrics: Arc<Metrics>,
}

type Error = Failure;
type Context<'a> = poise::ApplicationContext<'a, Data, Error>;

/// How to connect to Discord's gateway.
#[derive(Clone)]
pub struct Gateway {
    pub url: String,
    pub shards: Shards,
    /// How many of the day's identifies were left when Discord was asked.
    pub identifies_left: u64,
}

/// Runs until `stop`, or until something happens that only the operator can fix. Events are handled in `tasks`.
pub async fn run(
    data: &Data,
    gateway: &Gateway,
    follow_chat: bool,
    tasks: &TaskTracker,
    stop: impl Future<Output = ()>,
) -> Result<(), Fatal> {
    let options = FrameworkOptions {
        commands: commands::all(),
        command_check: Some(|ctx| Box::pin(admit(ctx))),
        on_error: |error| Box::pin(on_error(error)),
        event_handler: |framework, event| Box::pin(events::handle(framework.user_data, event)),
        prefix_options: PrefixFrameworkOptions { mention_as_prefix: false, ..Default::default() },
        // With its own cooldowns, poise would keep an entry for every user and channel for ever.
        manual_cooldowns: true,
        ..Default::default()
    };
    let shared = data.clone();
    let framework = poise::Framework::builder()
        .options(options)
        .initialize_owners(false)
        // If this could fail, every event would wait for ever. So the commands are registered elsewhere.
        .setup(|_, _, _| Box::pin(async { Ok(shared) }))
        .build();
    let handoff = Handoff::new(framework, tasks.clone())?;

    let mut intents = GatewayIntents::GUILDS;
    intents.set(GatewayIntents::GUILD_MESSAGES, follow_chat);
    let watch = Arc::new(ShardWatch::new(data.clone(), gateway.clone()));
    let raw_events =
        RawEvents { data: data.clone(), handoff: handoff.clone(), watch: Arc::clone(&watch) };
    let builder = ClientBuilder::new_with_http(data.http.for_serenity()?, intents)
        .framework(handoff.clone())
        .raw_event_handler(raw_events);
    let mut client = handoff.on_gateway(builder.into_future()).await??;
    // The builder falls back to Discord's own address if its own request for one fails.
    client.ws_url.lock().await.clone_from(&gateway.url);

    let manager = Arc::clone(&client.shard_manager);
    let address = Arc::clone(&client.ws_url);
    let (ours, total) = (gateway.shards.ours(), gateway.shards.total());
    // serenity treats the range as inclusive, and starts the last shard too.
    let running = async move { client.start_shard_range(*ours.start()..*ours.end(), total).await };
    tokio::select! {
        ended = handoff.on_gateway(running) => Ok(ended??),
        stuck = watch.run(&manager, &address, &handoff) => Err(stuck),
        () = stop => {
            manager.shutdown_all().await;
            Ok(())
        }
    }
}

/// Runs before each command, and drops one that Discord has sent twice.
async fn admit(ctx: poise::Context<'_, Data, Error>) -> Result<bool, Error> {
    let poise::Context::Application(ctx) = ctx else { return Ok(false) };
    Ok(ctx.invocation().await.admit()?)
}

async fn on_error(error: FrameworkError<'_, Data, Error>) {
    let invocation = match (&error, error.ctx()) {
        (_, Some(poise::Context::Application(ctx))) => ctx.invocation().await,
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            Arc::new(Invocation::of_command(framework.user_data, interaction))
        }
        _ => return tracing::error!("poise reported an error outside any interaction"),
    };
    match error {
        FrameworkError::Command { error, .. }
        | FrameworkError::CommandCheckFailed { error: Some(error), .. } => {
            invocation.report(error).await;
        }
        FrameworkError::CommandCheckFailed { error: None, .. } => {}
        FrameworkError::CommandPanic { .. } => invocation.report_panic().await,
        FrameworkError::GuildOnly { .. } | FrameworkError::MissingUserPermissions { .. } => {
            invocation.report(Refusal::AdminsOnly.into()).await;
        }
        FrameworkError::ArgumentParse { error, .. } => {
            refuse_an_option(&invocation, &error.to_string()).await;
        }
        FrameworkError::CommandStructureMismatch { description, .. } => {
            refuse_an_option(&invocation, description).await;
        }
        FrameworkError::UnknownInteraction { interaction, .. } => {
            tracing::warn!(command = interaction.data.name, "this release has no such command");
            invocation.report(Refusal::UnknownCommand.into()).await;
        }
        other => {
            tracing::warn!(reason = without_quotes(&other.to_string()), "poise refused a command");
            invocation.report(Refusal::UnknownCommand.into()).await;
        }
    }
}

async fn refuse_an_option(invocation: &Invocation, reason: &str) {
    let reason = without_quotes(reason);
    tracing::warn!(reason, "a command's option could not be read");
    invocation.report(Refusal::UnreadableOption { reason }.into()).await;
}
