//! `/forget`

use crate::app::Output;
use crate::discord::{CommandContext, Context, Error};
use crate::view;

/// Delete everything that the bot keeps about you, once you press Confirm.
#[poise::command(slash_command, install_context = "Guild", interaction_context = "Guild|BotDm")]
pub async fn forget(ctx: Context<'_>) -> Result<(), Error> {
    ctx.show(Output::Private(view::records::forget_question(ctx.caller().language))).await
}
