//! `/lapin`

use super::choices::GradeChoice;
use crate::app::lapin::Source;
use crate::discord::{Context, Error, Invocation, Respond};
use crate::lapin::dealer::Grade;
use crate::table::Refusal;
use crate::table::run::LapinMove;

/// Lapin Vorace, a puzzle of mirrors, a water jet and a rabbit.
#[poise::command(
    slash_command,
    subcommands(
        "new", "mirror", "remove", "fire", "undo", "hint", "show", "quit", "describe", "daily",
        "race"
    )
)]
pub async fn lapin(_: Context<'_>) -> Result<(), Error> {
    Err(Refusal::UnknownCommand.into())
}

/// Deal a garden, or open one by its code.
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    #[min = 3]
    #[max = 16]
    statues: Option<u8>,
    #[min = 3]
    #[max = 16]
    mirrors: Option<u8>,
    difficulty: Option<GradeChoice>,
    #[max_length = 1000] garden: Option<String>,
    together: Option<bool>,
) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let source =
        Source::from_options(statues, mirrors, difficulty.map(Into::into), garden.as_deref())?;
    let played = app.lapin().start(caller, source, together.unwrap_or(false)).await?;
    ctx.show_board(played).await
}

/// Place one mirror or several.
#[poise::command(slash_command)]
async fn mirror(ctx: Context<'_>, #[max_length = 1000] at: String) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lapin().place(caller, &at).await?;
    ctx.show_board(played).await
}

/// Take a mirror back.
#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[max_length = 1000] at: String) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lapin().remove(caller, &at).await?;
    ctx.show_board(played).await
}

/// Start the water.
#[poise::command(slash_command)]
async fn fire(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lapin().play(caller, LapinMove::Fire).await?;
    ctx.show_board(played).await
}

/// Step back one placement.
#[poise::command(slash_command)]
async fn undo(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lapin().play(caller, LapinMove::Undo).await?;
    ctx.show_board(played).await
}

/// Reveal one mirror of a best route.
#[poise::command(slash_command)]
async fn hint(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lapin().play(caller, LapinMove::Hint).await?;
    ctx.show_board(played).await
}

/// Post your garden again at the bottom of the channel.
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lapin().show(caller).await?;
    ctx.show_board(played).await
}

/// Give up, and see the best route.
#[poise::command(slash_command)]
async fn quit(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lapin().play(caller, LapinMove::Quit).await?;
    ctx.show_board(played).await
}

/// Hear your garden in words.
#[poise::command(slash_command)]
async fn describe(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let description = app.lapin().describe(caller).await?;
    ctx.tell_caller(description).await
}

/// Play today's garden, the same for everyone.
#[poise::command(slash_command)]
async fn daily(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 30]
    days_ago: Option<u8>,
) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = match days_ago {
        Some(days_ago) => app.daily().open(caller, days_ago).await?,
        None => app.daily().resume_or_open(caller).await?,
    };
    ctx.show_board(played).await
}

/// Race the channel through one garden.
#[poise::command(slash_command)]
async fn race(
    ctx: Context<'_>,
    difficulty: Option<GradeChoice>,
    #[min = 1]
    #[max = 60]
    minutes: Option<u8>,
) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let grade = difficulty.map_or(Grade::Medium, Into::into);
    let played = app.races().start(caller, grade, minutes.unwrap_or(5)).await?;
    ctx.show_board(played).await
}
