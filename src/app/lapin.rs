//! Dealing a garden and playing in it. A private run's board calls these too.

use std::sync::Arc;

use super::Caller;
use super::cpu_pool::CpuPool;
use super::limiter::Limiter;
use super::settings::Settings;
use super::tables::Tables;
use crate::lapin::dealer::{Grade, Order};
use crate::lapin::{Garden, Route, Size, notation};
use crate::lcr::odds::OddsBook;
use crate::live::{Failure, Played, Target};
use crate::store::Store;
use crate::table::lapin::{LapinTable, Origin};
use crate::table::run::LapinMove;
use crate::table::{Game, Move, Now, Refusal, Table};
use crate::time::Clock;
use crate::view::{self, Form, Look, Message};

#[derive(Clone, Copy)]
pub struct Lapin<'a> {
    pub(super) tables: Tables<'a>,
    pub(super) store: &'a Store,
    pub(super) clock: &'a Clock,
    pub(super) odds: &'a OddsBook,
    pub(super) limiter: &'a Limiter,
    pub(super) cpu_pool: &'a CpuPool,
    pub(super) settings: Settings<'a>,
}

/// The answer to a control that changes no game.
pub enum Shown {
    Board(Played, Look),
    Private(Message),
    Form(Form),
}

/// Where a new garden comes from.
pub enum Source {
    Dealt(Order),
    Code(Garden),
}

impl Source {
    pub fn from_options(
        statues: Option<u8>,
        mirrors: Option<u8>,
        difficulty: Option<Grade>,
        code: Option<&str>,
    ) -> Result<Self, Refusal> {
        let sized = statues.and(Some("statues")).or(mirrors.and(Some("mirrors")));
        let order = match (code, difficulty, sized) {
            (Some(_), Some(_), _) => return Err(Refusal::Clash("garden", "difficulty")),
            (Some(_), _, Some(size)) => return Err(Refusal::Clash("garden", size)),
            (_, Some(_), Some(size)) => return Err(Refusal::Clash("difficulty", size)),
            (Some(code), None, None) => return code.parse().map(Self::Code).map_err(Refusal::Code),
            (None, grade, None) => Order::Graded(grade.unwrap_or(Grade::Medium)),
            (None, None, Some(_)) => {
                let usual = Size::default();
                let rows = statues.unwrap_or(usual.rows());
                let columns = mirrors.unwrap_or(usual.columns());
                Order::Sized(Size::new(rows, columns).or(Err(Refusal::OutOfRange {
                    option: if Size::SIDES.contains(&rows) { "mirrors" } else { "statues" },
                    least: (*Size::SIDES.start()).into(),
                    most: (*Size::SIDES.end()).into(),
                }))?)
            }
        };
        Ok(Self::Dealt(order))
    }
}

impl Lapin<'_> {
    pub async fn start(
        self,
        caller: &Caller,
        source: Source,
        together: bool,
    ) -> Result<Played, Failure> {
        self.limiter.charge(caller.id())?;
        let (origin, puzzle) = match source {
            Source::Dealt(order) => (Origin::Dealt(order), self.cpu_pool.deal(order).await?),
            Source::Code(garden) => {
                self.check_not_a_challenge(&garden).await?;
                (Origin::Code, self.cpu_pool.solve(garden).await?)
            }
        };
        let lapin =
            LapinTable::new(caller.person().clone(), together, origin, puzzle, self.clock.now());
        self.tables
            .open(caller, self.settings.in_force(caller).await?.language, Game::Lapin(lapin))
            .await
    }

    /// Its owner goes on at the same table. Anyone else is dealt a garden of their own.
    pub async fn next_garden(self, caller: &Caller) -> Result<Played, Failure> {
        let table = self.find(caller).await?;
        let order = table.game.next_order()?;
        if table.game.is_private() || table.game.check_mover(caller.id()).is_err() {
            return self.start(caller, Source::Dealt(order), false).await;
        }
        // The second of a double click deals nothing.
        if caller.seen() != Some(table.turn) {
            return Ok(Played::unchanged(&table));
        }
        self.limiter.charge(caller.id())?;
        let deal = Move::Deal(self.cpu_pool.deal(order).await?);
        self.tables.play(caller, Target::Table(table.id), &deal).await
    }

    pub async fn play(self, caller: &Caller, play: LapinMove) -> Result<Played, Failure> {
        if play == LapinMove::Hint {
            self.limiter.charge(caller.id())?;
        }
        self.tables.play(caller, self.target(caller).await?, &Move::Lapin(play)).await
    }

    /// Adds the mirrors that were typed.
    pub async fn place(self, caller: &Caller, text: &str) -> Result<Played, Failure> {
        let mirrors: Route = text.parse().map_err(Refusal::Notation)?;
        if mirrors.is_empty() {
            return Err(Refusal::NothingTyped.into());
        }
        self.play(caller, LapinMove::Place(mirrors)).await
    }

    /// Takes back the mirrors in the cells that were typed.
    pub async fn remove(self, caller: &Caller, text: &str) -> Result<Played, Failure> {
        let cells = notation::cells(text).map_err(Refusal::Notation)?;
        if cells.is_empty() {
            return Err(Refusal::NothingTyped.into());
        }
        self.play(caller, LapinMove::Remove(cells)).await
    }

    /// Adds the one mirror that was picked from a steering menu.
    pub async fn steer(self, caller: &Caller, text: &str) -> Result<Played, Failure> {
        let route: Route = text.parse().map_err(Refusal::Notation)?;
        let (cell, mirror) = route.mirrors().next().ok_or(Refusal::NothingTyped)?;
        self.play(caller, LapinMove::Steer(cell, mirror)).await
    }

    /// Replaces all the mirrors with those that were typed. Text that is refused is kept for the next form.
    pub async fn lay(self, caller: &Caller, text: &str) -> Result<Played, Failure> {
        let laid = match text.parse() {
            Ok(route) => self.play(caller, LapinMove::Lay(route)).await,
            Err(error) => Err(Refusal::Notation(error).into()),
        };
        if let Err(Failure::Refused(
            Refusal::Notation(_) | Refusal::Placement(..) | Refusal::Overtaken,
        )) = laid
        {
            self.play(caller, LapinMove::Draft(caller.id(), text.into())).await?;
        }
        laid
    }

    /// Only someone who may end the garden is asked whether to.
    pub async fn ask_to_quit(self, caller: &Caller) -> Result<Shown, Failure> {
        let may_quit = |table: &Table, now: Now| {
            if table.is_live() {
                table.after(&Move::Lapin(LapinMove::Quit), None, &caller.actor, now)?;
            }
            Ok(table.clone())
        };
        Ok(Shown::Board(
            self.tables.change(caller, self.target(caller).await?, may_quit).await?,
            Look::Quitting,
        ))
    }

    pub async fn describe(self, caller: &Caller) -> Result<Message, Failure> {
        let table = self.find(caller).await?;
        Ok(view::lapin::describe(caller.language, table.game.run()?))
    }

    pub async fn show(self, caller: &Caller) -> Result<Played, Failure> {
        self.tables.play(caller, self.target(caller).await?, &Move::Show).await
    }

    pub async fn look(self, caller: &Caller, look: Look) -> Result<Shown, Failure> {
        let table = self.find(caller).await?;
        let run = table.game.run()?;
        // A moderator who was asked whether to quit may say no.
        let declines_to_quit = run.is_live() && look == Look::Plain && caller.actor.moderator;
        let allowed = if declines_to_quit { Ok(()) } else { table.game.check_mover(caller.id()) };
        match allowed {
            Ok(()) => Ok(Shown::Board(Played::unchanged(&table), look)),
            // An onlooker may see the answer too, but not in place of the owner's last shot.
            Err(_) if !run.is_live() => {
                let theirs = Table { language: caller.language, ..Table::clone(&table) };
                Ok(Shown::Private(
                    view::board(&theirs, look, self.odds, self.clock.now()).text.into(),
                ))
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    pub async fn route_form(self, caller: &Caller) -> Result<Shown, Failure> {
        let table = self.find(caller).await?;
        let run = table.game.run()?;
        table.game.check_mover(caller.id())?;
        if table.lapse(self.clock.now()).is_some() {
            return Ok(Shown::Board(self.show(caller).await?, Look::Plain));
        }
        if !run.is_live() {
            return Ok(Shown::Board(Played::unchanged(&table), Look::Plain));
        }
        Ok(Shown::Form(view::lapin::route_form(caller.language, &table, run, caller.id())))
    }

    async fn find(&self, caller: &Caller) -> Result<Arc<Table>, Failure> {
        self.tables.find(caller, self.target(caller).await?).await
    }

    /// The pressed board, or else the garden that the caller last touched in this channel.
    async fn target(&self, caller: &Caller) -> Result<Target, Failure> {
        let public = caller.target(Target::Lapin(caller.id()));
        if caller.pressed.is_some() {
            return Ok(public);
        }
        let visit_here = |table: Table| {
            let (channel, at) = table
                .game
                .as_private()
                .ok()?
                .sitting
                .visit
                .unwrap_or((table.place.channel, table.touched));
            (channel == caller.place.channel && table.lapse(self.clock.now()).is_none())
                .then_some((at, table.id))
        };
        let Some((visited, private)) =
            self.store.runs_of(caller.id()).await?.into_iter().filter_map(visit_here).max()
        else {
            return Ok(public);
        };
        let is_theirs = |table: &Table| {
            table.game.last_mover().map(|mover| mover.id).or(table.game.slot().owner())
                == Some(caller.id())
        };
        match self.tables.find(caller, public).await {
            Ok(table) if table.touched > visited && is_theirs(&table) => Ok(public),
            Ok(_) | Err(Failure::Refused(_)) => Ok(Target::Table(private)),
            Err(failure) => Err(failure),
        }
    }

    /// An open challenge's garden would be a rehearsal, and Quit would give its answer.
    async fn check_not_a_challenge(&self, garden: &Garden) -> Result<(), Failure> {
        let daily = self.store.daily_garden(self.clock.today()).await?;
        let is_the_daily = daily.is_some_and(|daily| daily.garden.layout() == garden.layout());
        if is_the_daily || self.store.is_being_raced(garden).await? {
            return Err(Refusal::ChallengeOpen.into());
        }
        Ok(())
    }
}
