//! `/leaderboard`

use super::choices::{ContestChoice, PeriodChoice};
use crate::discord::{Context, Error, Invocation, Respond};
use crate::table::record::{Contest, Period};

/// Post this server's best players.
#[poise::command(slash_command)]
pub async fn leaderboard(
    ctx: Context<'_>,
    game: Option<ContestChoice>,
    period: Option<PeriodChoice>,
) -> Result<(), Error> {
    let Invocation { app, caller, .. } = ctx.data();
    let contest = game.map_or(Contest::Daily, Into::into);
    let period = period.map_or(Period::Week, Into::into);
    let leaderboard = app.records().leaderboard(caller, contest, period).await?;
    ctx.tell_channel(leaderboard).await
}
