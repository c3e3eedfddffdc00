//! Hands a slash command to poise, which finds its function and reads its options.

mod command;
mod inert;

use poise::{FrameworkContext, FrameworkOptions};
use serenity::all::{ApplicationId, CommandInteraction, FullEvent, Interaction};

pub(super) use command::read_command;

use super::{Data, Error, Fatal, Invocation, framework_options};
use inert::InertClient;

/// Stands for poise's own `Framework`, which can only be fed by serenity's client.
pub struct Framework {
    application: ApplicationId,
    options: FrameworkOptions<Data, Error>,
    client: InertClient,
}

impl Framework {
    pub async fn new(application: ApplicationId) -> Result<Self, Fatal> {
        let client =
            InertClient::new().await.map_err(|error| Fatal::Framework(error.to_string()))?;
        Ok(Self { application, options: framework_options(), client })
    }

    pub(super) async fn dispatch(&self, invocation: &Invocation, command: CommandInteraction) {
        let framework = FrameworkContext {
            serenity_context: &self.client.context,
            bot_id: self.application.get().into(),
            options: &self.options,
            user_data: invocation,
            shard_manager: &self.client.manager,
        };
        let event = FullEvent::InteractionCreate { interaction: Interaction::Command(command) };
        poise::dispatch_event(framework, event).await;
    }
}
