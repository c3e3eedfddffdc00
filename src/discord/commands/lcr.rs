//! `/lcr`

use super::choices::{DiceChoice, RulesChoice};
use crate::app::lcr::LcrOptions;
use crate::discord::{CommandContext, Context, Error};
use crate::table::Refusal;
use crate::table::lcr::{LcrMove, Timer};

/// LCR, a dice game for the channel.
#[poise::command(
    slash_command,
    install_context = "Guild",
    interaction_context = "Guild|BotDm",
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
    let response = ctx.data().app.start_lcr(&ctx.caller(), options).await?;
    ctx.show(response).await
}

/// Take a seat, take yours back, or queue for the rematch.
#[poise::command(slash_command)]
async fn join(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.play_lcr(&ctx.caller(), LcrMove::Join).await?;
    ctx.show(response).await
}

/// Leave the table. In mid-game a CPU takes over.
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.play_lcr(&ctx.caller(), LcrMove::Leave).await?;
    ctx.show(response).await
}

/// Roll on your turn, continue on a CPU's, or start the game.
#[poise::command(slash_command)]
async fn roll(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.play_lcr(&ctx.caller(), LcrMove::Roll).await?;
    ctx.show(response).await
}

/// Post the board again at the bottom of the channel.
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.show_lcr(&ctx.caller()).await?;
    ctx.show(response).await
}

/// See each player's chance to win from here.
#[poise::command(slash_command)]
async fn odds(ctx: Context<'_>) -> Result<(), Error> {
    let odds = ctx.data().app.lcr_odds(&ctx.caller()).await?;
    ctx.show(odds).await
}

/// End the game with no result.
#[poise::command(slash_command)]
async fn stop(ctx: Context<'_>) -> Result<(), Error> {
    let response = ctx.data().app.play_lcr(&ctx.caller(), LcrMove::Stop).await?;
    ctx.show(response).await
}
