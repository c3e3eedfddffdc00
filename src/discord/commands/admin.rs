//! `/admin`

use serenity::all::{CommandInteraction, Permissions, User};

use super::choices::{LanguageChoice, RulesChoice};
use crate::app::Output;
use crate::app::settings::Setup;
use crate::discord::caller::chosen_member;
use crate::discord::{CommandContext, Context, Error};
use crate::table::Refusal;
use crate::view;

/// This server's settings.
#[poise::command(
    slash_command,
    subcommands("setup", "unrank"),
    default_member_permissions = "MANAGE_GUILD",
    // A server can let anyone see the command, so the permission is checked on use too.
    required_permissions = "MANAGE_GUILD",
    guild_only,
    install_context = "Guild"
)]
pub async fn admin(_: Context<'_>) -> Result<(), Error> {
    Err(Refusal::UnknownCommand.into())
}

/// Change the server's settings, or with no option see them.
#[poise::command(slash_command)]
async fn setup(
    ctx: Context<'_>,
    daily: Option<bool>,
    #[min = 0]
    #[max = 23]
    hour: Option<u8>,
    language: Option<LanguageChoice>,
    rules: Option<RulesChoice>,
) -> Result<(), Error> {
    if daily == Some(true) {
        check_may_post(ctx.interaction)?;
    }
    let setup =
        Setup { daily, hour, language: language.map(Into::into), rules: rules.map(Into::into) };
    let settings = ctx.data().app.set_up(&ctx.caller(), setup).await?;
    ctx.show(settings).await
}

/// Delete a member's results in this server, once you press Confirm.
#[poise::command(slash_command)]
async fn unrank(ctx: Context<'_>, player: User) -> Result<(), Error> {
    let player = chosen_member(ctx.interaction, &player);
    ctx.show(Output::Private(view::admin::unrank_question(ctx.caller().language, &player))).await
}

/// The daily's post has no interaction behind it, and so needs the bot's own permissions.
fn check_may_post(command: &CommandInteraction) -> Result<(), Refusal> {
    let in_a_thread =
        command.channel.as_ref().is_some_and(|channel| channel.thread_metadata.is_some());
    let sending = if in_a_thread {
        (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads")
    } else {
        (Permissions::SEND_MESSAGES, "Send Messages")
    };
    let held = command.app_permissions.unwrap_or_default();
    match [(Permissions::VIEW_CHANNEL, "View Channel"), sending]
        .into_iter()
        .find(|(needed, _)| !held.contains(*needed))
    {
        Some((_, name)) if !held.administrator() => Err(Refusal::BotLacks(name)),
        _ => Ok(()),
    }
}
