//! `/leaderboard`

use super::choices::{ContestChoice, PeriodChoice};
use crate::discord::{CommandContext, Context, Error};
use crate::table::record::{Contest, Period};

/// Post this server's best players.
#[poise::command(slash_command, install_context = "Guild", interaction_context = "Guild")]
pub async fn leaderboard(
    ctx: Context<'_>,
    game: Option<ContestChoice>,
    period: Option<PeriodChoice>,
) -> Result<(), Error> {
    let contest = game.map_or(Contest::Daily, Into::into);
    let period = period.map_or(Period::Week, Into::into);
    let leaderboard = ctx.data().app.leaderboard(&ctx.caller(), contest, period).await?;
    ctx.show(leaderboard).await
}
