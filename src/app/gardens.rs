//! Beginning a go at a garden, and finding the one that a player means.

use std::sync::Arc;

use super::{App, Caller};
use crate::lapin::dealer::Puzzle;
use crate::live::{Failure, Target};
use crate::table::challenge::PrivateRun;
use crate::table::record::Experience;
use crate::table::run::Run;
use crate::table::{Refusal, Table};
use crate::time::Timestamp;
use crate::view::BoardRef;

/// A garden on a channel's board, or one that only its player sees.
#[derive(Clone)]
pub enum Found {
    Public(Arc<Table>),
    Private(Arc<PrivateRun>),
}

impl Found {
    pub fn run(&self) -> Result<&Run, Refusal> {
        match self {
            Self::Public(table) => Ok(&table.game.as_lapin()?.run),
            Self::Private(private) => Ok(&private.run),
        }
    }

    pub fn board(&self) -> BoardRef {
        match self {
            Self::Public(table) => table.as_ref().into(),
            Self::Private(private) => private.as_ref().into(),
        }
    }

    pub fn draws_its_line(&self) -> bool {
        match self {
            Self::Public(table) => table.game.as_lapin().is_ok_and(|lapin| lapin.draws_its_line()),
            Self::Private(_) => true,
        }
    }

    pub fn touched(&self) -> Timestamp {
        match self {
            Self::Public(table) => table.touched,
            Self::Private(private) => private.visit.at,
        }
    }

    /// Refuses unless the caller may place mirrors in the garden.
    pub fn check_mover(&self, caller: &Caller) -> Result<(), Refusal> {
        match self {
            Self::Public(table) => table.game.as_lapin()?.check_mover(caller.id()),
            Self::Private(private) => private.run.check_owner(caller.id()),
        }
    }
}

impl App {
    /// The caller's go at a garden, from now.
    pub(super) async fn begin_run(&self, caller: &Caller, puzzle: Puzzle) -> Result<Run, Failure> {
        let experience = self.store.experience(caller.id()).await?;
        let mut run = Run::new(caller.person().clone(), puzzle, self.clock.now());
        run.advises_the_lessons =
            experience == Experience::Newcomer && !self.last_seen.was_a_lesson(caller);
        run.knows_the_rules = experience == Experience::HasWon;
        Ok(run)
    }

    /// The pressed board, or else the garden that the caller last touched in this channel.
    pub(super) async fn find_garden(&self, caller: &Caller) -> Result<Found, Failure> {
        match caller.pressed {
            Some(board) if board.is_private => {
                Ok(Found::Private(self.load_run(board.table).await?.into()))
            }
            Some(board) => self.find(caller, Target::Table(board.table)).await.map(Found::Public),
            None => self.last_touched_garden(caller).await,
        }
    }

    async fn last_touched_garden(&self, caller: &Caller) -> Result<Found, Failure> {
        let public = self.find(caller, Target::Lapin(caller.id())).await;
        let runs = self.open_runs_of(caller).await?.into_iter();
        let here = runs.filter(|run| run.visit.channel == caller.place.channel && !run.unseen);
        let Some(private) = here.max_by_key(|run| run.visit.at) else {
            return public.map(Found::Public);
        };
        match public {
            Ok(table)
                if table.touched > private.visit.at
                    && table.game.as_lapin()?.last_player() == caller.id() =>
            {
                Ok(Found::Public(table))
            }
            Ok(_) | Err(Failure::Refused(_)) => Ok(Found::Private(private.into())),
            Err(failure) => Err(failure),
        }
    }
}
