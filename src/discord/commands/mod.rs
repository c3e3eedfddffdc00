//! The slash commands. poise declares them and reads their options; each only makes a [`Request`].
//!
//! poise's own replies would bypass the sender, so `clippy.toml` forbids them.

mod choices;
mod general;
mod lapin;
mod lcr;
mod registration;

use std::any::Any;
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{self as discord, CommandInteraction, ShardManager};

use super::request::Request;
use crate::live::Failure;
use crate::table::Refusal;

type Context<'a> = poise::ApplicationContext<'a, (), Failure>;
type Command = poise::Command<(), Failure>;
type Asked = Result<(), Failure>;

pub struct Commands {
    options: FrameworkOptions<(), Failure>,
    manager: Arc<ShardManager>,
    application: discord::UserId,
    /// Each top-level command's id, once Discord has given them.
    ids: OnceLock<HashMap<String, u64>>,
}

/// Hands a command's request back to [`Commands::read`].
async fn ask(context: Context<'_>, request: Request) -> Asked {
    *context.invocation_data.lock().await = Box::new(request);
    Ok(())
}

impl Commands {
    pub fn new(manager: Arc<ShardManager>, application: u64) -> Self {
        let mut commands = vec![
            lcr::lcr(),
            lapin::lapin(),
            general::stats(),
            general::leaderboard(),
            general::help(),
            general::forget(),
        ];
        for command in &mut commands {
            registration::describe(command, "command");
        }
        Self {
            options: FrameworkOptions {
                commands,
                // Or poise keeps an entry for every user and channel for ever.
                manual_cooldowns: true,
                ..FrameworkOptions::default()
            },
            manager,
            application: application.into(),
            ids: OnceLock::new(),
        }
    }

    pub async fn read(
        &self,
        context: &discord::Context,
        interaction: &CommandInteraction,
    ) -> Result<Request, Failure> {
        let framework = FrameworkContext {
            serenity_context: context,
            bot_id: self.application,
            options: &self.options,
            user_data: &(),
            shard_manager: &self.manager,
        };
        let (answered, options) = (AtomicBool::new(false), interaction.data.options());
        let asked = tokio::sync::Mutex::<Box<dyn Any + Send + Sync>>::new(Box::new(()));
        match poise::dispatch_interaction(
            framework,
            interaction,
            &answered,
            &asked,
            &options,
            &mut Vec::new(),
        )
        .await
        {
            Ok(()) => {}
            Err(FrameworkError::Command { error, .. }) => return Err(error),
            Err(FrameworkError::CommandPanic { payload, .. }) => {
                std::panic::resume_unwind(Box::new(payload))
            }
            // A command or an option that this release does not have.
            Err(_) => return Err(Refusal::UnknownCommand.into()),
        }
        let request = std::mem::replace(&mut *asked.lock().await, Box::new(())).downcast();
        Ok(*request.or(Err(Refusal::UnknownCommand))?)
    }

    /// A command, such as `lcr start`, as a link; or as plain code until it is registered.
    pub fn link(&self, path: &str) -> String {
        let top = path.split(' ').next().unwrap_or(path);
        match self.ids.get().and_then(|ids| ids.get(top)) {
            Some(id) => format!("</{path}:{id}>"),
            None => format!("`/{path}`"),
        }
    }
}
