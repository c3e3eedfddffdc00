//! `/stats`

use serenity::all::User;

use crate::discord::caller::chosen_member;
use crate::discord::{CommandContext, Context, Error};

/// See a player's record in this server.
#[poise::command(slash_command, install_context = "Guild", interaction_context = "Guild|BotDm")]
pub async fn stats(ctx: Context<'_>, player: Option<User>) -> Result<(), Error> {
    let caller = ctx.caller();
    let player = player.map(|user| chosen_member(ctx.interaction, &user));
    let stats = ctx.data().app.stats(&caller, player.as_ref().unwrap_or(caller.person())).await?;
    ctx.show(stats).await
}
