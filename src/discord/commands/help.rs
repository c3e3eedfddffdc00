//! `/help`

use super::choices::TopicChoice;
use crate::app::Output;
use crate::discord::{CommandContext, Context, Error};
use crate::view;

/// Read how to play, and what the bot keeps.
#[poise::command(slash_command, install_context = "Guild", interaction_context = "Guild|BotDm")]
pub async fn help(ctx: Context<'_>, game: Option<TopicChoice>) -> Result<(), Error> {
    let help = view::help::help(ctx.caller().language, game.map(Into::into), |path| {
        ctx.data().links.link(path)
    });
    ctx.show(Output::Private(help)).await
}
