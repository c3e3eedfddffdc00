//! `/help`

use super::choices::TopicChoice;
use crate::discord::{Context, Error, Invocation, Respond};
use crate::view;

/// Read how to play, and what the bot keeps.
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>, game: Option<TopicChoice>) -> Result<(), Error> {
    let Invocation { caller, links, .. } = ctx.data();
    let help = view::help::help(caller.language, game.map(Into::into), |path| links.link(path));
    ctx.tell_caller(help).await
}
