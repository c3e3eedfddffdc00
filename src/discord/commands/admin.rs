//! `/admin`

use serenity::all::{ChannelType, Permissions, User};

use super::choices::{LanguageChoice, RulesChoice};
use crate::app::Output;
use crate::app::settings::Setup;
use crate::discord::caller::chosen_member;
use crate::discord::daily_poster::DailyPoster;
use crate::discord::{CommandContext, Context, Data, Error};
use crate::ids::GuildId;
use crate::table::Refusal;
use crate::table::server::PostProblem;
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
    if let (Some(true), Some(guild)) = (daily, ctx.caller().place.guild) {
        check_may_post(ctx, guild).await.map_err(Refusal::CannotPost)?;
        DailyPoster(ctx.data().clone()).look_for_todays_post(guild).await?;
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

/// The daily's post has no interaction behind it, and so needs the bot's own permissions.
async fn check_may_post(ctx: Context<'_>, guild: GuildId) -> Result<(), PostProblem> {
    let held = ctx.interaction.app_permissions.unwrap_or_default();
    let has = |permission| held.contains(permission) || held.administrator();
    let channel = ctx.interaction.channel.as_ref();
    let is_private = channel.is_some_and(|channel| channel.kind == ChannelType::PrivateThread);
    match channel.and_then(|channel| channel.thread_metadata) {
        _ if !has(Permissions::VIEW_CHANNEL) => Err(ctx.data().app.why_unseen_in(guild)),
        None if !has(Permissions::SEND_MESSAGES) => Err(PostProblem::CannotSend),
        Some(_) if !has(Permissions::SEND_MESSAGES_IN_THREADS) => {
            Err(PostProblem::CannotSendInThreads)
        }
        Some(_) if has(Permissions::MANAGE_THREADS) => Ok(()),
        Some(thread) if thread.locked => Err(PostProblem::ThreadLocked),
        // No permission but Manage Threads lets a bot into a private thread.
        Some(_) if is_private => {
            let Data { http, application, .. } = ctx.data();
            let member = http.get_own_thread_member(ctx.caller().place.channel, *application).await;
            member.map_err(|error| {
                if error.may_pass() { PostProblem::Other } else { PostProblem::NotInThread }
            })
        }
        Some(_) | None => Ok(()),
    }
}
