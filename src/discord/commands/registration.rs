//! Describing the commands in every language, and telling Discord of them.

use std::borrow::Cow;

use backon::Retryable;
use serenity::all::{ApplicationId, CreateCommand, InstallationContext, InteractionContext};

use crate::discord::http::{Http, HttpError, RegisteredCommand};
use crate::ids::GuildId;
use crate::language::Language;
use crate::retry;
use crate::view::words::say;

type Text = Cow<'static, str>;

/// Fills in the words of a command and of everything under it, from the keys that their path spells.
pub fn describe<U, E>(command: &mut poise::Command<U, E>, parent: &str) {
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

/// Keeps trying. Meanwhile the commands of an earlier start go on working.
pub async fn register(
    http: &Http,
    application: ApplicationId,
    guild: Option<GuildId>,
    commands: Vec<CreateCommand>,
) -> Result<Vec<RegisteredCommand>, HttpError> {
    let (commands, task) = match guild {
        Some(_) => (
            commands,
            "register the commands in GARDEN_PARTY_GUILD_ID's server (is the bot invited there?)",
        ),
        None => (commands.into_iter().map(in_servers_and_dms).collect(), "register the commands"),
    };
    let attempt = || http.set_commands(application, guild, &commands);
    attempt.retry(retry::BACKOFF).notify(retry::warn(task)).adjust(HttpError::stretch).await
}

fn in_servers_and_dms(command: CreateCommand) -> CreateCommand {
    command
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}
