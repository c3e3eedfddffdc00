//! serenity's client runs on a thread of its own, and poise on the bot's runtime.
//!
//! After a close with no code, a shard spins without yielding until its next heartbeat. On the bot's
//! runtime, that would freeze the timers and `/metrics`.

use std::sync::Arc;

use serenity::all::{Client, Context, Framework, FullEvent, Interaction};
use tokio::runtime::{Builder, Handle};
use tokio::sync::RwLock;
use tokio::task::JoinHandle;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span};

use super::{Data, Error};
use crate::view::Control;

#[derive(Clone)]
pub struct Handoff {
    framework: Arc<RwLock<poise::Framework<Data, Error>>>,
    gateway: Handle,
    bot: Handle,
    tasks: TaskTracker,
}

impl Handoff {
    /// Starts the gateway's thread, which ends with the process.
    pub fn new(
        framework: poise::Framework<Data, Error>,
        tasks: TaskTracker,
    ) -> std::io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let gateway = runtime.handle().clone();
        std::thread::Builder::new()
            .name("gateway".into())
            .spawn(move || runtime.block_on(std::future::pending::<()>()))?;
        Ok(Self {
            framework: Arc::new(RwLock::new(framework)),
            gateway,
            bot: Handle::current(),
            tasks,
        })
    }

    pub fn on_gateway<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> JoinHandle<T> {
        self.gateway.spawn(work)
    }

    /// Runs work on the bot's runtime, where shutdown waits for it.
    pub fn on_bot(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn_on(work, &self.bot);
    }
}

#[serenity::async_trait]
impl Framework for Handoff {
    async fn init(&mut self, client: &Client) {
        self.framework.write().await.init(client).await;
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        let framework = Arc::clone(&self.framework).read_owned().await;
        let span = span_of(&event);
        self.on_bot(async move { framework.dispatch(context, event).await }.instrument(span));
    }
}

/// So that each line of the log says which interaction and game it is about.
fn span_of(event: &FullEvent) -> Span {
    let FullEvent::InteractionCreate { interaction } = event else { return Span::none() };
    let (channel, control) = match interaction {
        Interaction::Command(command) => (command.channel_id, None),
        Interaction::Component(click) => (click.channel_id, Control::parse(&click.data.custom_id)),
        Interaction::Modal(form) => (form.channel_id, Control::parse(&form.data.custom_id)),
        _ => return Span::none(),
    };
    let game = control.and_then(|control| control.board()).map(|(table, _)| table.0);
    tracing::error_span!("interaction", id = interaction.id().get(), channel = channel.get(), game)
}
