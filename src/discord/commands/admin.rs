//! `/admin`

use serenity::all::User;

use super::choices::{LanguageChoice, RulesChoice};
use crate::app::Output;
use crate::app::settings::Setup;
use crate::discord::caller::chosen_member;
use crate::discord::post_access::PostAccess;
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
        let access = PostAccess {
            permissions: ctx.interaction.app_permissions,
            channel: ctx.interaction.channel.as_ref(),
        };
        access.prepare(ctx.data(), &ctx.caller()).await?;
    }
    let setup = Setup {
        daily,
        hour,
        language: language.map(|choice| choice.0),
        rules: rules.map(Into::into),
    };
    let settings = ctx.data().app.set_up(&ctx.caller(), setup).await?;
    ctx.show(settings).await
}

/// Delete a member's results in this server, once you press Confirm.
#[poise::command(slash_command)]
async fn unrank(ctx: Context<'_>, player: User) -> Result<(), Error> {
    let player = chosen_member(ctx.interaction, &player);
    ctx.show(Output::Private(view::admin::unrank_question(ctx.caller().language, &player))).await
}
