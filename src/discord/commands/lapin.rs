//! `/lapin`

use serenity::all::User;

use super::choices::GradeChoice;
use crate::app::lapin::Source;
use crate::app::race::RaceOptions;
use crate::discord::caller::chosen_member;
use crate::discord::{CommandContext, Context, Error};
use crate::table::Refusal;
use crate::table::run::LapinMove;

/// Lapin Vorace, a puzzle of mirrors, a water jet and a rabbit.
#[poise::command(
    slash_command,
    install_context = "Guild",
    interaction_context = "Guild|BotDm",
    subcommands(
        "new", "mirror", "remove", "fire", "undo", "hint", "show", "quit", "describe", "daily",
        "race", "duel", "learn", "archive"
    )
)]
pub async fn lapin(_: Context<'_>) -> Result<(), Error> {
    Err(Refusal::UnknownCommand.into())
}

/// Deal a garden, or open one by its code.
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    difficulty: Option<GradeChoice>,
    #[min = 3]
    #[max = 16]
    statues: Option<u8>,
    #[min = 3]
    #[max = 16]
    mirrors: Option<u8>,
    #[max_length = 1000] garden: Option<String>,
    together: Option<bool>,
) -> Result<(), Error> {
    let source =
        Source::from_options(statues, mirrors, difficulty.map(Into::into), garden.as_deref())?;
    let response =
        ctx.data().app.start_garden(&ctx.caller(), source, together.unwrap_or(false)).await?;
    ctx.show(response).await
}

/// Place one mirror or several.
#[poise::command(slash_command)]
async fn mirror(ctx: Context<'_>, #[max_length = 1000] at: String) -> Result<(), Error> {
    let response = ctx.data().app.place_mirrors(&ctx.caller(), &at).await?;
    ctx.show(response).await
}

/// Take a mirror back.
#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[max_length = 1000] at: String) -> Result<(), Error> {
    let response = ctx.data().app.remove_mirrors(&ctx.caller(), &at).await?;
    ctx.show(response).await
}

/// Start the water.
#[poise::command(slash_command)]
async fn fire(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.play_lapin(&ctx.caller(), LapinMove::Fire).await?;
    ctx.show(response).await
}

/// Step back one placement.
#[poise::command(slash_command)]
async fn undo(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.play_lapin(&ctx.caller(), LapinMove::Undo).await?;
    ctx.show(response).await
}

/// Get a clue, and after that the next button to press.
#[poise::command(slash_command)]
async fn hint(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.play_lapin(&ctx.caller(), LapinMove::Hint).await?;
    ctx.show(response).await
}

/// Post your garden again at the bottom of the channel.
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.show_garden(&ctx.caller()).await?;
    ctx.show(response).await
}

/// Give up, and see the best route.
#[poise::command(slash_command)]
async fn quit(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.quit(&ctx.caller()).await?;
    ctx.show(response).await
}

/// Hear your garden in words.
#[poise::command(slash_command)]
async fn describe(ctx: Context<'_>) -> Result<(), Error> {
    let description = ctx.data().app.describe_garden(&ctx.caller()).await?;
    ctx.show(description).await
}

/// Play today's garden, the same for everyone.
#[poise::command(slash_command)]
async fn daily(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 30]
    days_ago: Option<u8>,
) -> Result<(), Error> {
    let response = match days_ago {
        Some(days_ago) => ctx.data().app.open_daily(&ctx.caller(), days_ago).await?,
        None => ctx.data().app.resume_or_open_daily(&ctx.caller()).await?,
    };
    ctx.show(response).await
}

/// Race the channel through one garden.
#[poise::command(slash_command)]
async fn race(
    ctx: Context<'_>,
    difficulty: Option<GradeChoice>,
    #[min = 1]
    #[max = 60]
    minutes: Option<u16>,
    #[min = 1]
    #[max = 7]
    rounds: Option<u8>,
) -> Result<(), Error> {
    let options = RaceOptions { grade: difficulty.map(Into::into), minutes, rounds };
    let response = ctx.data().app.start_race(&ctx.caller(), options).await?;
    ctx.show(response).await
}

/// Challenge one friend to a garden, to be played within a day.
#[poise::command(slash_command)]
async fn duel(
    ctx: Context<'_>,
    opponent: User,
    difficulty: Option<GradeChoice>,
) -> Result<(), Error> {
    let (person, grade) = (chosen_member(ctx.interaction, &opponent), difficulty.map(Into::into));
    let response = ctx.data().app.start_duel(&ctx.caller(), person, opponent.bot, grade).await?;
    ctx.show(response).await
}

/// Learn the game in a few tiny gardens.
#[poise::command(slash_command)]
async fn learn(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 6]
    lesson: Option<u8>,
) -> Result<(), Error> {
    let response = ctx.data().app.begin_lesson(&ctx.caller(), lesson.unwrap_or(1))?;
    ctx.show(response).await
}

/// See how you did in the last 25 dailies, and open one.
#[poise::command(slash_command)]
async fn archive(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.archive(&ctx.caller()).await?;
    ctx.show(response).await
}
