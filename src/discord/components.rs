//! Buttons, menus and modals. Each calls the use case that its command calls.

use super::boards::Spot;
use super::http::log_failure;
use super::interaction::Component;
use super::{Error, Invocation, Respond};
use crate::app::Pressed;
use crate::app::lapin::Shown;
use crate::failure::FailureKind;
use crate::ids::TableId;
use crate::lcr::{Rules, Seat};
use crate::table::Refusal;
use crate::table::lcr::LcrMove;
use crate::table::run::LapinMove;
use crate::view::words::say;
use crate::view::{self, Action, Control, Look};

pub async fn handle(invocation: &Invocation, component: &Component) -> Result<(), Error> {
    let value = &component.value;
    match component.control.ok_or(Refusal::GameGone)? {
        Control::Table(table, _, action) => act(invocation, table, action, value).await,
        Control::Steer(_, _, cell, mirror) => {
            play_lapin(invocation, LapinMove::Steer(cell, mirror)).await
        }
        Control::Prediction(table, turn) => {
            predict(invocation, Pressed { table, turn }, value).await
        }
        Control::Daily => {
            let played = invocation.app.daily().open(&invocation.caller, 0).await?;
            invocation.show_board_at(played, Spot::Anew).await
        }
        Control::Unrank(player) => {
            let Invocation { app, caller, reply, .. } = invocation;
            app.settings().unrank(caller, player).await?;
            log_failure(reply.update(&say!(caller.language, "admin-unrank-done").into()).await);
            Ok(())
        }
        Control::Forget => forget(invocation).await,
    }
}

async fn act(
    invocation: &Invocation,
    table: TableId,
    action: Action,
    value: &str,
) -> Result<(), Error> {
    let Invocation { app, caller, .. } = invocation;
    match action {
        Action::Join => play_lcr(invocation, LcrMove::Join).await,
        Action::Leave => play_lcr(invocation, LcrMove::Leave).await,
        Action::AddCpu => play_lcr(invocation, LcrMove::AddCpu).await,
        Action::RemoveCpu => play_lcr(invocation, LcrMove::RemoveCpu).await,
        Action::Roll => play_lcr(invocation, LcrMove::Roll).await,
        Action::Cancel => play_lcr(invocation, LcrMove::Stop).await,
        Action::Skip => play_lcr(invocation, LcrMove::Skip).await,
        Action::Rematch => play_lcr(invocation, LcrMove::Rematch).await,
        Action::Take => play_lcr(invocation, LcrMove::Take(seat_numbered(value)?)).await,
        Action::Rules => {
            play_lcr(
                invocation,
                LcrMove::SetRules(Rules::from_word(value).ok_or(Refusal::UnknownCommand)?),
            )
            .await
        }
        Action::Predict => {
            invocation.wake_pressed_board().await;
            invocation.tell_caller(app.lcr().ask_for_prediction(caller).await?).await
        }
        Action::Odds => {
            invocation.wake_pressed_board().await;
            invocation.tell_caller(app.lcr().odds(caller).await?).await
        }

        Action::Fire => play_lapin(invocation, LapinMove::Fire).await,
        Action::Undo => play_lapin(invocation, LapinMove::Undo).await,
        Action::Hint => play_lapin(invocation, LapinMove::Hint).await,
        Action::Quit => play_lapin(invocation, LapinMove::Quit).await,
        Action::Slash | Action::Backslash => {
            invocation.show_board(app.lapin().place(caller, value).await?).await
        }
        Action::TakeBack => invocation.show_board(app.lapin().remove(caller, value).await?).await,
        Action::Lay => invocation.show_board(app.lapin().lay(caller, value).await?).await,
        Action::NewGarden => invocation.show_board(app.lapin().next_garden(caller).await?).await,
        Action::Route => show(invocation, app.lapin().route_form(caller).await?).await,
        Action::SteerBack | Action::SteerOn => {
            invocation.show_board(app.lapin().steer(caller, value).await?).await
        }
        Action::AskToQuit => show(invocation, app.lapin().ask_to_quit(caller).await?).await,
        Action::Back | Action::Row => look(invocation, Look::Plain).await,
        Action::BestRoute => look(invocation, Look::Answer).await,
        Action::Share => share(invocation, table).await,

        Action::Enter => {
            let played = app.races().enter(caller, table).await?;
            let spot = if played.table.id == table { Spot::Here(Look::Plain) } else { Spot::Anew };
            invocation.show_board_at(played, spot).await
        }
        Action::NewRace => {
            invocation.show_board(app.races().start_another(caller, table).await?).await
        }
    }
}

async fn play_lcr(invocation: &Invocation, play: LcrMove) -> Result<(), Error> {
    let played = invocation.app.lcr().play(&invocation.caller, play).await?;
    invocation.show_board(played).await
}

async fn play_lapin(invocation: &Invocation, play: LapinMove) -> Result<(), Error> {
    let played = invocation.app.lapin().play(&invocation.caller, play).await?;
    invocation.show_board(played).await
}

async fn look(invocation: &Invocation, look: Look) -> Result<(), Error> {
    let shown = invocation.app.lapin().look(&invocation.caller, look).await?;
    show(invocation, shown).await
}

async fn show(invocation: &Invocation, shown: Shown) -> Result<(), Error> {
    match shown {
        Shown::Board(played, look) => invocation.show_board_at(played, Spot::Here(look)).await,
        Shown::Private(message) => invocation.tell_caller(message).await,
        Shown::Form(form) => {
            log_failure(invocation.reply.form(&form).await);
            Ok(())
        }
    }
}

/// The answer takes the private menu's place, even if it is a refusal.
async fn predict(invocation: &Invocation, asked: Pressed, value: &str) -> Result<(), Error> {
    let Invocation { app, caller, reply, .. } = invocation;
    let answer = match app.lcr().predict(caller, asked, seat_numbered(value)?).await {
        Err(Error::Refused(refusal)) => view::refusal::sentence(caller.language, &refusal).into(),
        made => made?,
    };
    log_failure(reply.update(&answer).await);
    Ok(())
}

async fn share(invocation: &Invocation, run: TableId) -> Result<(), Error> {
    let Invocation { app, caller, reply, .. } = invocation;
    let line = app.daily().share(caller, run).await?;
    if let Err(error) = reply.public(&line, &[]).await {
        // One that may have been posted is not offered again.
        let handed_back = error.kind() != FailureKind::UnknownOutcome
            && app.daily().unshare(caller, run).await.is_ok();
        tracing::warn!(%error, handed_back, "a daily's line was not posted");
    }
    Ok(())
}

async fn forget(invocation: &Invocation) -> Result<(), Error> {
    let Invocation { app, caller, reply, presenter, .. } = invocation;
    let boards = app.erasure().forget(caller.id()).await?;
    log_failure(reply.update(&say!(caller.language, "forget-done").into()).await);
    for erased in boards {
        presenter.show_erasure(erased).await;
    }
    Ok(())
}

/// Menus number the seats from 1.
fn seat_numbered(value: &str) -> Result<Seat, Refusal> {
    let index = value.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
    Ok(Seat::at(index.ok_or(Refusal::NothingToTake)?.into()))
}
