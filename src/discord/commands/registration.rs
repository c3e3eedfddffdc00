//! Describing the commands in every language, and telling Discord of them.

use std::borrow::Cow;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{CommandId, CreateCommand, InstallationContext, InteractionContext};

use super::{Command, Commands};
use crate::discord::backoff::Backoff;
use crate::discord::http::{Http, Lane};
use crate::ids::GuildId;
use crate::language::Language;
use crate::view::words::say;

type Text = Cow<'static, str>;

/// Fills in the words of a command and of everything under it, from the keys that their path spells.
pub fn describe(command: &mut Command, parent: &str) {
    let key = format!("{parent}-{}", command.name);
    (command.description, command.description_localizations) = description(&key);
    for option in &mut command.parameters {
        (option.description, option.description_localizations) =
            description(&format!("{key}-{}", option.name));
        for choice in option.choices.to_mut() {
            choice.localizations = translations(&choice.name);
            choice.name = say!(Language::default(), &choice.name).into();
        }
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key);
    }
}

fn description(key: &str) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    (Some(say!(Language::default(), key).into()), translations(key))
}

fn translations(key: &str) -> Cow<'static, [(Text, Text)]> {
    let others = Language::all().filter(|&language| language != Language::default());
    others.map(|language| (language.tag().into(), say!(language, key).into())).collect()
}

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

impl Commands {
    /// Keeps trying. Meanwhile the commands of an earlier start go on working.
    pub async fn register(&self, http: &Http, guild: Option<GuildId>) {
        let everywhere = |command: CreateCommand| {
            let installed = command.integration_types(vec![InstallationContext::Guild]);
            installed.contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
        };
        let commands = poise::builtins::create_application_commands(&self.options.commands);
        let (path, commands, task) = match guild {
            Some(guild) => (
                format!("/applications/{}/guilds/{guild}/commands", self.application),
                commands,
                "register the commands in GARDEN_PARTY_GUILD_ID's server (is the bot invited there?)",
            ),
            None => (
                format!("/applications/{}/commands", self.application),
                commands.into_iter().map(everywhere).collect(),
                "register the commands",
            ),
        };
        let mut backoff = Backoff::default();
        let registered: Vec<Registered> = loop {
            match http
                .send(Lane::Bot, Method::PUT, &path, &commands)
                .await
                .and_then(|body| body.read())
            {
                Ok(registered) => break registered,
                Err(error) => backoff.after_request(task, &error).await,
            }
        };
        let ids = registered.into_iter().map(|command| (command.name, command.id.get()));
        self.ids.get_or_init(|| ids.collect());
        tracing::info!("the commands are registered");
    }
}
