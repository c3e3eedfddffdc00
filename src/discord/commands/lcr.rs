//! `/lcr`

use super::choices::{DiceChoice, RulesChoice};
use super::{Asked, Context, ask};
use crate::discord::request::{LcrOptions, Request};
use crate::live::Target;
use crate::table::lcr::{LcrMove, Timer};
use crate::table::{Move, Refusal};

#[poise::command(
    slash_command,
    subcommands("start", "join", "leave", "roll", "show", "odds", "stop")
)]
pub async fn lcr(_context: Context<'_>) -> Asked {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
async fn start(
    context: Context<'_>,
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
) -> Asked {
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
    ask(context, Request::StartLcr(options)).await
}

#[poise::command(slash_command)]
async fn join(context: Context<'_>) -> Asked {
    play(context, LcrMove::Join).await
}

#[poise::command(slash_command)]
async fn leave(context: Context<'_>) -> Asked {
    play(context, LcrMove::Leave).await
}

#[poise::command(slash_command)]
async fn roll(context: Context<'_>) -> Asked {
    play(context, LcrMove::Roll).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Asked {
    ask(context, Request::Play(Target::Lcr, None, Move::Show)).await
}

#[poise::command(slash_command)]
async fn odds(context: Context<'_>) -> Asked {
    ask(context, Request::Odds(Target::Lcr)).await
}

#[poise::command(slash_command)]
async fn stop(context: Context<'_>) -> Asked {
    play(context, LcrMove::Stop).await
}

async fn play(context: Context<'_>, play: LcrMove) -> Asked {
    ask(context, Request::Play(Target::Lcr, None, Move::Lcr(play))).await
}
