//! `/lapin`

use super::choices::GradeChoice;
use super::{Asked, Context, ask};
use crate::discord::request::{Request, Source, placing, removing};
use crate::ids::UserId;
use crate::live::Target;
use crate::table::run::LapinMove;
use crate::table::{Move, Refusal};

#[poise::command(
    slash_command,
    subcommands("new", "mirror", "remove", "fire", "undo", "hint", "show", "quit", "daily")
)]
pub async fn lapin(_context: Context<'_>) -> Asked {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command)]
async fn new(
    context: Context<'_>,
    #[min = 3]
    #[max = 16]
    statues: Option<u8>,
    #[min = 3]
    #[max = 16]
    mirrors: Option<u8>,
    difficulty: Option<GradeChoice>,
    #[max_length = 1000] garden: Option<String>,
    together: Option<bool>,
) -> Asked {
    let source =
        Source::from_options(statues, mirrors, difficulty.map(Into::into), garden.as_deref())?;
    let together = together.unwrap_or(false);
    ask(context, Request::NewGarden { source, together }).await
}

#[poise::command(slash_command)]
async fn mirror(context: Context<'_>, #[max_length = 1000] at: String) -> Asked {
    play(context, Move::Lapin(placing(&at)?)).await
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, #[max_length = 1000] at: String) -> Asked {
    play(context, Move::Lapin(removing(&at)?)).await
}

#[poise::command(slash_command)]
async fn fire(context: Context<'_>) -> Asked {
    play(context, Move::Lapin(LapinMove::Fire)).await
}

#[poise::command(slash_command)]
async fn undo(context: Context<'_>) -> Asked {
    play(context, Move::Lapin(LapinMove::Undo)).await
}

#[poise::command(slash_command)]
async fn hint(context: Context<'_>) -> Asked {
    play(context, Move::Lapin(LapinMove::Hint)).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Asked {
    play(context, Move::Show).await
}

#[poise::command(slash_command)]
async fn quit(context: Context<'_>) -> Asked {
    play(context, Move::Lapin(LapinMove::Quit)).await
}

#[poise::command(slash_command)]
async fn daily(context: Context<'_>) -> Asked {
    ask(context, Request::Daily).await
}

async fn play(context: Context<'_>, play: Move) -> Asked {
    let target = Target::Lapin(UserId(context.interaction.user.id.get()));
    ask(context, Request::Play(target, None, play)).await
}
