//! Playing a private run at a daily or in a race, and showing it to its player.
//!
//! A private board is a plain reply. Nobody else sees it, so it is never moved, redrawn or tidied away.

use std::sync::Arc;

use super::last_seen::Seen;
use super::{App, Caller, Output, Response, RunBoard};
use crate::ids::TableId;
use crate::live::{Failure, Target};
use crate::table::challenge::PrivateRun;
use crate::table::{Move, Now, Refusal, Table};
use crate::view::{self, Look};

impl App {
    pub(super) async fn play_in_run(
        &self,
        caller: &Caller,
        run: TableId,
        play: &Move,
    ) -> Result<Response, Failure> {
        let step = |table: &Table, now: Now| {
            let mut next = table.after(play, caller.seen(), &caller.actor, now)?;
            next.game.as_private_mut()?.visit(caller.place.channel, now.at);
            Ok(next)
        };
        let run = self.change(caller, Target::Table(run), step).await?.table;
        let scoreboard = self.report_finish(&run).await;
        Ok(self.show_run(caller, run, Look::Plain).await?.and(scoreboard.map(Output::OtherBoard)))
    }

    /// Opens a run in a message of its own, wherever its player now is and in their language.
    pub(super) async fn resume_run(
        &self,
        caller: &Caller,
        run: Target,
    ) -> Result<Response, Failure> {
        let step = |table: &Table, now: Now| {
            let mut next = table.after(&Move::Show, None, &caller.actor, now)?;
            next.game.as_private_mut()?.resume(&caller.person().name, caller.place, now.at);
            if self.last_seen.was_a_lesson(caller) {
                next.game.advise_the_lessons(false);
            }
            Ok(Table { language: caller.language, ..next })
        };
        let run = self.change(caller, run, step).await?.table;
        self.last_seen.note(caller, Seen::Garden(run.id));
        Ok(Output::Run(self.run_board(caller, run, Look::Plain).await?).into())
    }

    /// Shows a run in place of the board that was pressed, or in a new message for a command.
    pub(super) async fn show_run(
        &self,
        caller: &Caller,
        run: Arc<Table>,
        look: Look,
    ) -> Result<Response, Failure> {
        let board = self.run_board(caller, run, look).await?;
        Ok(Output::Run(RunBoard { replaces: caller.pressed.is_some(), ..board }).into())
    }

    /// For when Discord has taken a run's first board.
    pub async fn start_the_clock(&self, run: &Table) {
        let now = self.clock.now();
        if let Err(error) = self.amend_run(run, |run| run.start_the_clock(now)).await {
            tracing::warn!(%error, "a run's clock counts from when it was opened, and not from when it was shown");
        }
    }

    /// For a change to a run that is nobody's move.
    pub(super) async fn amend_run(
        &self,
        run: &Table,
        change: impl Fn(&mut PrivateRun),
    ) -> Result<Arc<Table>, Failure> {
        let step = |table: &Table, _: Now| {
            let mut next = table.clone();
            next.game.as_private_mut().map(&change)?;
            Ok(next)
        };
        Ok(self.live.change(run.place.channel, Target::Table(run.id), step).await?.table)
    }

    async fn run_board(
        &self,
        caller: &Caller,
        table: Arc<Table>,
        look: Look,
    ) -> Result<RunBoard, Refusal> {
        let run = table.game.as_private()?;
        let standing = self.standing_after(caller, run).await;
        let message = view::challenge::board(&table, run, look, standing, self.clock.now());
        let unseen = run.sitting.unseen.then(|| Arc::clone(&table));
        Ok(RunBoard { message, replaces: false, unseen })
    }
}
