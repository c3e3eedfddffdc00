//! Dealing a garden and playing in it. A private run's board calls these too.

use super::gardens::Found;
use super::last_seen::Seen;
use super::{App, Board, Caller, Output, Response};
use crate::lapin::dealer::{Grade, Order};
use crate::lapin::{Garden, Route, RouteError, Size, notation};
use crate::live::{Failure, Target};
use crate::table::lapin::{LapinTable, Origin};
use crate::table::run::LapinMove;
use crate::table::{Move, Newcomer, Refusal, Slot, Table, TableGame};
use crate::view::lapin::Steering;
use crate::view::{self, Look};

/// No outage is expected to hold a daily open for more days than this.
const DAYS_HELD: i32 = 7;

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
            (None, grade, None) => Order::Graded(grade.unwrap_or_default()),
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

impl App {
    pub async fn start_garden(
        &self,
        caller: &Caller,
        source: Source,
        together: bool,
    ) -> Result<Response, Failure> {
        caller.check_may_write()?;
        self.limiter.charge(caller.id())?;
        let newcomer = Newcomer { slot: Slot::Member(caller.id()), is_open_to_all: together };
        self.live.check_room(caller.place.channel, newcomer).await?;
        let (origin, puzzle) = match source {
            Source::Dealt(order) => (Origin::Dealt(order), self.deal(caller, order).await?),
            Source::Code(garden) => {
                self.check_not_a_challenge(&garden).await?;
                (Origin::Code, self.solve(caller, garden).await?)
            }
        };
        let lapin = LapinTable::new(self.begin_run(caller, puzzle).await?, together, origin);
        let language = self.in_force(caller).await?.language;
        let opened = self.open(caller, language, TableGame::Lapin(lapin)).await?;
        self.last_seen.note(caller, Seen::Garden(opened.table.id));
        Ok(opened.into())
    }

    /// New garden, on an ended board. The board's owner goes on at the same table, and anyone else is dealt a
    /// garden of their own.
    pub async fn next_garden(&self, caller: &Caller) -> Result<Response, Failure> {
        let table = match self.find_garden(caller).await? {
            Found::Public(table) => table,
            Found::Private(private) => {
                let practice = Order::Graded(private.run.puzzle.grade().unwrap_or_default());
                return self.start_garden(caller, Source::Dealt(practice), false).await;
            }
        };
        let lapin = table.game.as_lapin()?;
        let order = lapin.next_order();
        if lapin.check_mover(caller.id()).is_err() {
            return self.start_garden(caller, Source::Dealt(order), false).await;
        }
        // The second click of a double click deals nothing.
        if caller.seen() != Some(table.turn) {
            return Ok(Board::in_place(table).into());
        }
        self.limiter.charge(caller.id())?;
        let newcomer = Newcomer { slot: Slot::Member(caller.id()), ..Newcomer::like(&table) };
        self.live.check_room(caller.place.channel, newcomer).await?;
        let deal = Move::Deal(self.deal(caller, order).await?);
        self.play(caller, Target::Table(table.id), &deal).await
    }

    pub async fn play_lapin(&self, caller: &Caller, play: LapinMove) -> Result<Response, Failure> {
        let garden = self.find_garden(caller).await?;
        let played = match &garden {
            Found::Public(table) => self.play_in_garden(caller, table, &Move::Lapin(play)).await,
            Found::Private(run) => self.play_in_run(caller, run, &play).await,
        };
        match played {
            Err(Failure::Refused(Refusal::UnconfirmedShot)) => {
                Ok(self.show_as(caller, garden, Look::Firing).await)
            }
            played => played,
        }
    }

    /// Adds the mirrors that were typed.
    pub async fn place_mirrors(&self, caller: &Caller, text: &str) -> Result<Response, Failure> {
        let mirrors: Route = self.typed(caller, text, str::parse).await?;
        if mirrors.is_empty() {
            return Err(Refusal::NothingTyped.into());
        }
        self.play_lapin(caller, LapinMove::Place(mirrors)).await
    }

    /// Takes back the mirrors in the cells that were typed.
    pub async fn remove_mirrors(&self, caller: &Caller, text: &str) -> Result<Response, Failure> {
        let cells = self.typed(caller, text, notation::cells).await?;
        if cells.is_empty() {
            return Err(Refusal::NothingTyped.into());
        }
        self.play_lapin(caller, LapinMove::Remove(cells)).await
    }

    /// Adds the one mirror that was picked from a steering menu.
    pub async fn steer(&self, caller: &Caller, text: &str) -> Result<Response, Failure> {
        let route: Route = text.parse().map_err(Refusal::Notation)?;
        let (cell, mirror) = route.mirrors().next().ok_or(Refusal::NothingTyped)?;
        self.play_lapin(caller, LapinMove::Steer(cell, mirror)).await
    }

    /// Replaces all the mirrors with those that were typed. Text that is refused is kept for the next form.
    pub async fn lay_mirrors(&self, caller: &Caller, text: &str) -> Result<Response, Failure> {
        let laid = match self.typed(caller, text, str::parse).await {
            Ok(route) => self.play_lapin(caller, LapinMove::Lay(route)).await,
            Err(failure) => Err(failure),
        };
        if let Err(Failure::Refused(
            Refusal::Notation(_)
            | Refusal::Letter(..)
            | Refusal::Placement(..)
            | Refusal::Overtaken,
        )) = laid
        {
            self.play_lapin(caller, LapinMove::Draft(caller.id(), text.into())).await?;
        }
        laid
    }

    /// Reads what a player typed. A steering button's letter is refused with the row and column that it stands for.
    async fn typed<T>(
        &self,
        caller: &Caller,
        text: &str,
        read: fn(&str) -> Result<T, RouteError>,
    ) -> Result<T, Failure> {
        let Some(letter) = notation::letter(text) else {
            return Ok(read(text).map_err(Refusal::Notation)?);
        };
        let garden = self.find_garden(caller).await?;
        let steering = Steering::of(garden.run()?, garden.draws_its_line());
        Err(Refusal::Letter(letter, steering.cell_lettered(letter)).into())
    }

    /// Only someone who may end the garden is asked whether to.
    pub async fn ask_to_quit(&self, caller: &Caller) -> Result<Response, Failure> {
        let garden = self.find_garden(caller).await?;
        if let Found::Public(table) = &garden
            && table.is_live()
        {
            table.after(&Move::Lapin(LapinMove::Quit), None, &caller.actor, self.live.now())?;
        }
        Ok(self.show_as(caller, garden, Look::Quitting).await)
    }

    /// `/lapin quit`. A daily or a race has no second run, so there it asks first.
    pub async fn quit(&self, caller: &Caller) -> Result<Response, Failure> {
        match self.find_garden(caller).await? {
            Found::Public(table) => {
                self.play_in_garden(caller, &table, &Move::Lapin(LapinMove::Quit)).await
            }
            private @ Found::Private(_) => Ok(self.show_as(caller, private, Look::Quitting).await),
        }
    }

    pub async fn show_garden(&self, caller: &Caller) -> Result<Response, Failure> {
        match self.find_garden(caller).await? {
            Found::Public(table) => self.play_in_garden(caller, &table, &Move::Show).await,
            Found::Private(run) => self.resume_run(caller, &run).await,
        }
    }

    pub async fn look_at_garden(&self, caller: &Caller, look: Look) -> Result<Response, Failure> {
        let garden = self.find_garden(caller).await?;
        let is_live = garden.run()?.is_live();
        // A moderator who was asked whether to quit may say no.
        let declines_to_quit = is_live && look == Look::Plain && caller.actor.moderator;
        match (garden.check_mover(caller), garden) {
            (Ok(()), garden) => Ok(self.show_as(caller, garden, look).await),
            (Err(_), Found::Public(table)) if declines_to_quit => Ok(Board::in_place(table).into()),
            // An onlooker may see the answer too, but not in place of the owner's last shot.
            (Err(_), Found::Public(table)) if !is_live => {
                let theirs = Table { language: caller.language, ..Table::clone(&table) };
                Ok(Output::Private(self.picture(&theirs, look).text.into()).into())
            }
            (Err(refusal), _) => Err(refusal.into()),
        }
    }

    pub async fn route_form(&self, caller: &Caller) -> Result<Response, Failure> {
        let garden = self.find_garden(caller).await?;
        garden.check_mover(caller)?;
        let run = garden.run()?;
        if !run.is_live() {
            return Ok(self.show_as(caller, garden, Look::Plain).await);
        }
        Ok(Output::Form(view::lapin::route_form(caller.language, garden.board(), run, caller.id()))
            .into())
    }

    async fn play_in_garden(
        &self,
        caller: &Caller,
        table: &Table,
        play: &Move,
    ) -> Result<Response, Failure> {
        self.last_seen.note(caller, Seen::Garden(table.id));
        self.play(caller, Target::Table(table.id), play).await
    }

    pub(super) async fn show_as(&self, caller: &Caller, garden: Found, look: Look) -> Response {
        match garden {
            Found::Public(table) => Board { look, ..Board::in_place(table) }.into(),
            Found::Private(run) => self.show_run(caller, &run, look).await,
        }
    }

    /// An open challenge's garden would be a rehearsal, and Quit would give its answer.
    async fn check_not_a_challenge(&self, garden: &Garden) -> Result<(), Failure> {
        let mut is_open = self.store.is_being_raced(garden).await?;
        for (day, daily) in self.store.daily_gardens_around(self.clock.today(), DAYS_HELD).await? {
            is_open |= daily.garden.layout() == garden.layout()
                && self.closing_time_of(day).await? > self.clock.now();
        }
        if is_open { Err(Refusal::ChallengeOpen.into()) } else { Ok(()) }
    }
}
