//! The commands that belong to neither game.

use super::choices::{ContestChoice, PeriodChoice, TopicChoice};
use super::{Asked, Context, ask};
use crate::discord::request::Request;
use crate::discord::router::person;
use crate::table::record::{Contest, Period};

#[poise::command(slash_command)]
pub async fn stats(context: Context<'_>, player: Option<serenity::all::User>) -> Asked {
    let members = &context.interaction.data.resolved.members;
    let player = player
        .map(|user| person(&user, members.get(&user.id).and_then(|member| member.nick.as_deref())));
    ask(context, Request::Stats(player)).await
}

#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    game: Option<ContestChoice>,
    period: Option<PeriodChoice>,
) -> Asked {
    let contest = game.map_or(Contest::Daily, Into::into);
    ask(context, Request::Leaderboard(contest, period.map_or(Period::All, Into::into))).await
}

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>, game: Option<TopicChoice>) -> Asked {
    ask(context, Request::Help(game.map(Into::into))).await
}

#[poise::command(slash_command)]
pub async fn forget(context: Context<'_>) -> Asked {
    ask(context, Request::AskToForget).await
}
