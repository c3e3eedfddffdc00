//! `/forget`

use crate::discord::{Context, Error, Invocation, Respond};
use crate::view;

/// Delete everything that the bot keeps about you, once you press Confirm.
#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>) -> Result<(), Error> {
    let Invocation { caller, .. } = ctx.data();
    ctx.tell_caller(view::records::forget_question(caller.language)).await
}
