//! Buttons, menus and forms. Each calls the use case that its command calls.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use serenity::all::{
    ActionRowComponent, ComponentInteraction, ComponentInteractionDataKind, Message, MessageFlags,
    ModalInteraction,
};

use super::caller::caller;
use super::invocation::Invocation;
use super::post_access::PostAccess;
use super::{Data, Error};
use crate::app::settings::Setup;
use crate::app::{App, Caller, Output, Pressed, Response};
use crate::errors::FailureKind;
use crate::ids::TableId;
use crate::lcr::{Rules, Seat};
use crate::table::Refusal;
use crate::table::lcr::LcrMove;
use crate::table::run::LapinMove;
use crate::view::{Action, Control, Look, seat_numbered};

pub async fn handle_click(data: &Data, click: &ComponentInteraction) {
    let picked = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first(),
        _ => None,
    };
    let control = Control::parse(&click.data.custom_id);
    let caller = Caller {
        pressed: pressed(control.as_ref(), Some(&click.message), picked.is_some()),
        ..caller(
            &click.user,
            click.member.as_ref(),
            click.channel_id,
            click.channel.as_ref(),
            &click.locale,
        )
    };
    let invocation = Invocation::new(data, caller, click.id, &click.token, Some(click.message.id));
    let access = PostAccess { permissions: click.app_permissions, channel: click.channel.as_ref() };
    answer(data, &invocation, access, control, picked.map_or("", String::as_str)).await;
}

pub async fn handle_form(data: &Data, form: &ModalInteraction) {
    let mut inputs = form.data.components.iter().flat_map(|row| &row.components);
    let typed = inputs.find_map(|input| match input {
        ActionRowComponent::InputText(input) => input.value.as_deref(),
        _ => None,
    });
    let control = Control::parse(&form.data.custom_id);
    let caller = Caller {
        pressed: pressed(control.as_ref(), form.message.as_deref(), false),
        ..caller(
            &form.user,
            form.member.as_ref(),
            form.channel_id,
            form.channel.as_ref(),
            &form.locale,
        )
    };
    let clicked = form.message.as_ref().map(|message| message.id);
    let invocation = Invocation::new(data, caller, form.id, &form.token, clicked);
    answer(data, &invocation, PostAccess::default(), control, typed.unwrap_or_default()).await;
}

fn pressed(control: Option<&Control>, message: Option<&Message>, is_pick: bool) -> Option<Pressed> {
    let (table, turn) = control?.board()?;
    let is_private = message?.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Some(Pressed { table, turn, is_pick, is_private })
}

/// Does for a component what poise does for a command: admits it, and reports its failure or its panic.
async fn answer(
    data: &Data,
    invocation: &Invocation,
    access: PostAccess<'_>,
    control: Option<Control>,
    value: &str,
) {
    let answering = async {
        if invocation.admit()? {
            let control = control.ok_or(Refusal::GameGone)?;
            if control == Control::PostHere {
                access.prepare(data, &invocation.caller).await?;
            }
            invocation.show(route(&data.app, invocation, control, value).await?).await;
        }
        Ok(())
    };
    match AssertUnwindSafe(answering).catch_unwind().await {
        Ok(Ok(())) => {}
        Ok(Err(failure)) => invocation.report(failure).await,
        Err(_) => invocation.report_panic().await,
    }
}

/// Calls the use case that a control stands for. `value` is what was picked or typed.
async fn route(
    app: &App,
    invocation: &Invocation,
    control: Control,
    value: &str,
) -> Result<Response, Error> {
    let caller = &invocation.caller;
    let lcr = |play| app.play_lcr(caller, play);
    let lapin = |play| app.play_lapin(caller, play);
    match control {
        Control::Table(table, _, action) => match action {
            Action::Join => lcr(LcrMove::Join).await,
            Action::Leave => lcr(LcrMove::Leave).await,
            Action::AddCpu => lcr(LcrMove::AddCpu).await,
            Action::RemoveCpu => lcr(LcrMove::RemoveCpu).await,
            Action::Roll => lcr(LcrMove::Roll).await,
            Action::Cancel => lcr(LcrMove::Stop).await,
            Action::Skip => lcr(LcrMove::Skip).await,
            Action::Rematch => lcr(LcrMove::Rematch).await,
            Action::Take => lcr(LcrMove::Take(picked_seat(value)?)).await,
            Action::Rules => lcr(LcrMove::SetRules(rules_named(value)?)).await,
            Action::Predict => app.ask_for_prediction(caller).await,
            Action::Odds => app.lcr_odds(caller).await,

            Action::Fire => lapin(LapinMove::FireIfPerfect).await,
            Action::FireAnyway => lapin(LapinMove::FireAnyway).await,
            Action::Undo => lapin(LapinMove::Undo).await,
            Action::Hint => lapin(LapinMove::Hint).await,
            Action::Quit => lapin(LapinMove::Quit).await,
            Action::Lay => app.lay_mirrors(caller, value).await,
            Action::SteerBack | Action::SteerOn => app.steer(caller, value).await,
            Action::NewGarden => app.next_garden(caller).await,
            Action::Route => app.route_form(caller).await,
            Action::AskToQuit => app.ask_to_quit(caller).await,
            Action::Back => app.look_at_garden(caller, Look::Plain).await,
            Action::BestRoute => app.look_at_garden(caller, Look::Answer).await,
            Action::ObviousRoute => app.look_at_garden(caller, Look::ObviousRoute).await,
            Action::Share => share(app, invocation, table).await,

            Action::Enter => app.enter_race(caller, table).await,
            Action::AskToEndRace => app.ask_to_end_race(caller, table).await,
            Action::NextRound => app.next_round(caller, table).await,
            Action::NewRace => app.race_again(caller, table).await,

            Action::Unknown => app.redraw(caller).await,
        },
        Control::Steer(_, _, cell, mirror) => lapin(LapinMove::Steer(cell, mirror)).await,
        Control::Take(_, _, seat) => lcr(LcrMove::Take(seat)).await,
        Control::Prediction(table, turn) => {
            app.predict(caller, table, turn, picked_seat(value)?).await
        }
        Control::Learn => app.begin_lesson(caller, 1),
        Control::Today => app.offer_today(caller).await,
        Control::Race => app.start_race(caller, Default::default()).await,
        Control::Dice => app.start_lcr(caller, Default::default()).await,
        Control::PostHere => {
            app.set_up(caller, Setup { daily: Some(true), ..Setup::default() }).await
        }
        Control::Daily => app.open_daily(caller, 0).await,
        Control::Day(day) => app.offer_day(caller, day).await,
        Control::StartTheClock => Ok(app.open_daily(caller, 0).await?.in_place_of_the_question()),
        Control::Unranked(day) => Ok(app.open_day(caller, day).await?.in_place_of_the_question()),
        Control::Archive => {
            app.open_day(caller, value.parse().or(Err(Refusal::UnknownCommand))?).await
        }
        Control::Answer(day) => app.answer_of(caller, day).await,
        Control::Lesson(step) => app.continue_lesson(caller, step),
        Control::EasyGarden => app.garden_after_the_lessons(caller).await,
        Control::EndRace(race) => app.end_race(caller, race).await,
        Control::Remind => app.toggle_reminder(caller).await,
        Control::Unrank(player) => app.unrank(caller, player).await,
        Control::Forget => app.forget(caller).await,
    }
}

/// A run is shared once in a server, so the app has to hear if its line was not posted.
async fn share(app: &App, invocation: &Invocation, run: TableId) -> Result<Response, Error> {
    let line = match app.share(&invocation.caller, run).await? {
        Output::Public(line) => line,
        to_copy => return Ok(to_copy.into()),
    };
    if let Err(error) = invocation.reply.public(&line, &[]).await {
        // A line that may have been posted after all is not offered for sharing again.
        let handed_back = error.kind() != FailureKind::UnknownOutcome
            && app.unshare(&invocation.caller, run).await.is_ok();
        tracing::warn!(%error, handed_back, "a daily's line was not posted");
    }
    Ok(Response::default())
}

fn picked_seat(value: &str) -> Result<Seat, Refusal> {
    seat_numbered(value).ok_or(Refusal::NothingToTake)
}

fn rules_named(value: &str) -> Result<Rules, Refusal> {
    value.parse().or(Err(Refusal::UnknownCommand))
}
