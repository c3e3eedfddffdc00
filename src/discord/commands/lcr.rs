//! `/lcr`

use super::choices::{DiceChoice, RulesChoice};
use crate::app::lcr::LcrOptions;
use crate::discord::{Context, Error, Invocation, Respond};
use crate::table::Refusal;
use crate::table::lcr::{LcrMove, Timer};

/// LCR, a dice game for the channel.
#[poise::command(
    slash_command,
    subcommands("start", "join", "leave", "roll", "show", "odds", "stop")
)]
pub async fn lcr(_: Context<'_>) -> Result<(), Error> {
    Err(Refusal::UnknownCommand.into())
}

/// Open a table, with you as the host.
#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
async fn start(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 24]
    cpus: Option<u8>,
    #[min = 1]
    #[max = 20]
    chips: Option<u16>,
    rules: Option<RulesChoice>,
    dice: Option<DiceChoice>,
    #[max_length = 1000] faces: Option<String>,
    cheat: Option<bool>,
    #[min = 0]
    #[max = 600]
    timer: Option<i64>,
    seed: Option<i64>,
) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let options = LcrOptions {
        cpus: cpus.unwrap_or(0),
        chips,
        rules: rules.map(Into::into),
        dice: dice.map(Into::into).unwrap_or_default(),
        faces: faces.map(|faces| faces.parse()).transpose().map_err(Refusal::Faces)?,
        cheat: cheat.unwrap_or(false),
        timer: timer.map(|seconds| Timer::seconds(seconds).ok_or(Refusal::BadTimer)).transpose()?,
        seed,
    };
    let played = app.lcr().start(caller, options).await?;
    ctx.show_board(played).await
}

/// Take a seat, take yours back, or queue for the rematch.
#[poise::command(slash_command)]
async fn join(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lcr().play(caller, LcrMove::Join).await?;
    ctx.show_board(played).await
}

/// Leave the table. In mid-game a CPU takes over.
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lcr().play(caller, LcrMove::Leave).await?;
    ctx.show_board(played).await
}

/// Roll on your turn, continue on a CPU's, or start the game.
#[poise::command(slash_command)]
async fn roll(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lcr().play(caller, LcrMove::Roll).await?;
    ctx.show_board(played).await
}

/// Post the board again at the bottom of the channel.
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lcr().show(caller).await?;
    ctx.show_board(played).await
}

/// See each player's chance to win from here.
#[poise::command(slash_command)]
async fn odds(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let odds = app.lcr().odds(caller).await?;
    ctx.tell_caller(odds).await
}

/// End the game with no result.
#[poise::command(slash_command)]
async fn stop(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let played = app.lcr().play(caller, LcrMove::Stop).await?;
    ctx.show_board(played).await
}
