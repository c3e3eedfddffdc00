//! What is done to a table whatever its game.

use std::sync::Arc;

use super::{App, Caller, Output, Response};
use crate::language::Language;
use crate::live::{Failure, Played, Target};
use crate::table::{Move, Now, Refusal, Table, TableGame};
use crate::view::{self, Look, Message};

impl App {
    pub async fn refuse(&self, caller: &Caller, refusal: &Refusal) -> Response {
        self.aside(caller, view::refusal::sentence(caller.language, refusal).into()).await
    }

    /// Brings the pressed board up to date, whatever its game.
    pub async fn redraw(&self, caller: &Caller) -> Result<Response, Failure> {
        Ok(self.show_as(caller, self.find_garden(caller).await?, Look::Plain).await)
    }

    /// A private answer to a click that makes no move. The click still starts a paused timer. A menu is
    /// redrawn, or its pick would stay selected and could not be picked again.
    pub(super) async fn aside(&self, caller: &Caller, message: Message) -> Response {
        let mut response = Response::default();
        let wake = |table: &Table, now: Now| Ok(table.woken(now.at));
        if let Some(pressed) = caller.pressed.filter(|pressed| !pressed.is_private)
            && let Ok(woken) = self.change(caller, Target::Table(pressed.table), wake).await
            && (woken.moved() || pressed.is_pick && woken.table.is_live())
        {
            response = woken.into();
        }
        response.and([Output::Private(message)])
    }

    pub(super) async fn open(
        &self,
        caller: &Caller,
        language: Language,
        game: TableGame,
    ) -> Result<Played, Failure> {
        let played =
            self.live.open(Table::new(caller.place, language, game, self.clock.now())).await?;
        self.prepare_odds(&played.table).await;
        Ok(played)
    }

    pub(super) async fn play(
        &self,
        caller: &Caller,
        target: Target,
        play: &Move,
    ) -> Result<Response, Failure> {
        let step = |table: &Table, now: Now| table.after(play, caller.seen(), &caller.actor, now);
        Ok(self.change(caller, target, step).await?.into())
    }

    pub(super) async fn change(
        &self,
        caller: &Caller,
        target: Target,
        step: impl Fn(&Table, Now) -> Result<Table, Refusal>,
    ) -> Result<Played, Failure> {
        let played = self.live.change(caller.place.channel, target, step).await?;
        self.prepare_odds(&played.table).await;
        Ok(played)
    }

    /// For a change that is nobody's move.
    pub(super) async fn amend(
        &self,
        table: &Table,
        step: impl Fn(&Table, Now) -> Table,
    ) -> Result<Arc<Table>, Failure> {
        let step = |table: &Table, now: Now| Ok(step(table, now));
        Ok(self.live.change(table.place.channel, Target::Table(table.id), step).await?.table)
    }

    pub(super) async fn find(
        &self,
        caller: &Caller,
        target: Target,
    ) -> Result<Arc<Table>, Failure> {
        self.live.find(caller.place.channel, target).await
    }
}
