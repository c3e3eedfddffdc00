//! `/stats`

use serenity::all::User;

use crate::discord::invocation::chosen_member;
use crate::discord::{Context, Error, Invocation, Respond};

/// See a player's record in this server.
#[poise::command(slash_command)]
pub async fn stats(ctx: Context<'_>, player: Option<User>) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let player = player.map(|user| chosen_member(ctx.interaction, &user));
    let stats = app.records().stats(caller, player.as_ref().unwrap_or(caller.person())).await?;
    ctx.tell_caller(stats).await
}
