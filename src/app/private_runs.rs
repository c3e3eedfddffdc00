//! A private run's short path: load it, step it, save it if its version holds, and reply.
//!
//! A private board is a plain reply. Nobody else sees it, so it is never moved, redrawn or tidied away.

use super::last_seen::Seen;
use super::{App, Caller, Output, Response, RunBoard};
use crate::ids::{TableId, Version};
use crate::live::Failure;
use crate::store::{Batch, Change, SavedRun};
use crate::table::Refusal;
use crate::table::challenge::PrivateRun;
use crate::table::run::LapinMove;
use crate::view::{self, Look};

/// How many times a step is tried again because another click on the same run was saved first.
const CONFLICT_RETRIES: usize = 15;

impl App {
    pub(super) async fn play_in_run(
        &self,
        caller: &Caller,
        run: &PrivateRun,
        play: &LapinMove,
    ) -> Result<Response, Failure> {
        let visit = caller.visit(self.clock.now());
        let (run, scoreboard) =
            self.change_run(run, |run| run.play(play, caller.seen(), caller.id(), visit)).await?;
        self.last_seen.note(caller, Seen::Run(run.id));
        Ok(self.show_run(caller, &run, Look::Plain).await.and(scoreboard))
    }

    /// Opens a run in a message of its own, wherever its player now is and in their language.
    pub(super) async fn resume_run(
        &self,
        caller: &Caller,
        run: &PrivateRun,
    ) -> Result<Response, Failure> {
        let resume = |run: &mut PrivateRun| {
            run.resume(&caller.person().name, caller.place, self.clock.now());
            run.run.advises_the_lessons &= !self.last_seen.was_a_lesson(caller);
            run.language = caller.language;
        };
        let resumed = self.amend_run(run, resume).await?;
        Ok(self.open_run(caller, resumed, run.unseen).await)
    }

    /// Shows a run in a new message.
    pub(super) async fn open_run(
        &self,
        caller: &Caller,
        run: PrivateRun,
        is_its_first: bool,
    ) -> Response {
        self.last_seen.note(caller, Seen::Run(run.id));
        let board = self.run_board(caller, &run, Look::Plain).await;
        Output::Run(RunBoard { first_of: is_its_first.then(|| run.into()), ..board }).into()
    }

    /// Shows a run in place of the board that was pressed, or in a new message for a command.
    pub(super) async fn show_run(&self, caller: &Caller, run: &PrivateRun, look: Look) -> Response {
        let board = self.run_board(caller, run, look).await;
        Output::Run(RunBoard { replaces: caller.pressed.is_some(), ..board }).into()
    }

    async fn run_board(&self, caller: &Caller, run: &PrivateRun, look: Look) -> RunBoard {
        let standing = self.standing_after(caller, run).await;
        let message = view::challenge::board(run, look, standing, self.clock.now());
        RunBoard { message, replaces: false, first_of: None }
    }

    /// For a run whose first board is sure not to have been shown. If the run has been opened again since, that
    /// board may have been, and the clock runs on.
    pub async fn stop_the_clock(&self, first: &PrivateRun) {
        let stop = |run: &mut PrivateRun| run.unseen |= run.version == first.version;
        if let Err(error) = self.amend_run(first, stop).await {
            tracing::warn!(%error, "a run's clock counts from when it was opened, though it was not shown");
        }
    }

    pub(super) async fn load_run(&self, id: TableId) -> Result<PrivateRun, Failure> {
        let saved = self.store.private_run(id).await.map_err(Failure::from);
        let saved = saved.inspect_err(|failure| self.reachability.note_failure(failure))?;
        self.caught_up(saved.ok_or(Refusal::GameGone)?).await
    }

    /// The caller's runs that can still be played.
    pub(super) async fn open_runs_of(&self, caller: &Caller) -> Result<Vec<PrivateRun>, Failure> {
        let mut runs = Vec::new();
        for saved in self.store.unfinished_runs_of(caller.id()).await? {
            runs.push(self.caught_up(saved).await?);
        }
        runs.retain(|private| private.run.is_live());
        Ok(runs)
    }

    /// The run as it now stands. That it has run out of time follows from the clock, and needs no save.
    pub(super) async fn caught_up(&self, saved: SavedRun) -> Result<PrivateRun, Failure> {
        let SavedRun { mut run, race } = saved;
        let now = self.clock.now();
        let closes = match (run.daily(), race.filter(|race| race.has_run(run.id))) {
            (Some(_), _) if now < run.closes => run.closes,
            (Some(daily), _) => self.closing_time_of(daily.day).await?,
            (None, Some(race)) => {
                race.runs_close(self.reachability.reachable_since(run.place.guild), now)
            }
            (None, None) => run.closes.min(now),
        };
        run.catch_up(closes, now);
        Ok(run)
    }

    /// For a change to a run that cannot be refused, and does not end it.
    pub(super) async fn amend_run(
        &self,
        run: &PrivateRun,
        change: impl Fn(&mut PrivateRun),
    ) -> Result<PrivateRun, Failure> {
        let step = |run: &mut PrivateRun| {
            change(run);
            Ok(())
        };
        Ok(self.change_run(run, step).await?.0)
    }

    /// Saves what `step` makes of a run. Also gives its race's scoreboard, if the step has changed that.
    pub(super) async fn change_run(
        &self,
        run: &PrivateRun,
        step: impl Fn(&mut PrivateRun) -> Result<(), Refusal>,
    ) -> Result<(PrivateRun, Option<Output>), Failure> {
        let mut outcome = self.try_step(run, &step).await;
        for _ in 0..CONFLICT_RETRIES {
            if !outcome.as_ref().is_err_and(Failure::is_a_conflict) {
                break;
            }
            outcome = self.try_step(&self.load_run(run.id).await?, &step).await;
        }
        outcome.inspect_err(|failure| self.reachability.note_failure(failure))
    }

    async fn try_step(
        &self,
        before: &PrivateRun,
        step: &impl Fn(&mut PrivateRun) -> Result<(), Refusal>,
    ) -> Result<(PrivateRun, Option<Output>), Failure> {
        let mut run = before.clone();
        step(&mut run)?;
        if run == *before {
            return Ok((run, None));
        }
        run.version = Version(before.version.0 + 1);
        let batch = Batch::of([Change::UpdateRun { before, run: &run }])?;
        let finish = run.run.merit().filter(|_| before.run.is_live());
        let scoreboard = match run.race().zip(finish) {
            Some((race, finish)) => Some(self.finish_race(race, &run, finish, &batch).await?),
            None => self.store.save(batch).await.and(Ok(None))?,
        };
        Ok((run, scoreboard))
    }
}
