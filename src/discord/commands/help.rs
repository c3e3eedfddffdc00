//! `/help`

use super::choices::TopicChoice;
use crate::app::Output;
use crate::discord::{CommandContext, Context, Error};
use crate::view;

/// Read how to play, and what the bot keeps.
#[poise::command(slash_command, install_context = "Guild", interaction_context = "Guild|BotDm")]
pub async fn help(ctx: Context<'_>, game: Option<TopicChoice>) -> Result<(), Error> {
    let (caller, data) = (ctx.caller(), ctx.data());
    let offers_the_post = data.app.could_turn_the_post_on(&caller).await;
    let link = |path: &str| data.links.link(path);
    let help = view::help::help(caller.language, game.map(Into::into), offers_the_post, link);
    ctx.show(Output::Private(help)).await
}
