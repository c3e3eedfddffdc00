//! Starting a race, entering it, and keeping its scoreboard in step with the racers' private runs.

use super::{App, Board, Caller, Output, Placement, Response};
use crate::ids::TableId;
use crate::lapin::dealer::{Grade, Order};
use crate::live::{Failure, Target};
use crate::store::{Batch, Change, StoreError};
use crate::table::challenge::{Challenge, Format, PrivateRun, RACE_MINUTES, Race};
use crate::table::record::Merit;
use crate::table::{Move, Newcomer, Now, Refusal, Slot, Table, TableGame};
use crate::view;

/// What `/lapin race` was given.
#[derive(Default)]
pub struct RaceOptions {
    pub grade: Option<Grade>,
    pub minutes: Option<u16>,
}

impl App {
    pub async fn start_race(
        &self,
        caller: &Caller,
        options: RaceOptions,
    ) -> Result<Response, Failure> {
        let (grade, minutes) =
            (options.grade.unwrap_or(Grade::Medium), options.minutes.unwrap_or(5));
        if !RACE_MINUTES.contains(&minutes) {
            let least = (*RACE_MINUTES.start()).into();
            return Err(Refusal::OutOfRange {
                option: "minutes",
                least,
                most: (*RACE_MINUTES.end()).into(),
            }
            .into());
        }
        caller.check_may_write()?;
        self.limiter.charge(caller.id())?;
        let newcomer = Newcomer { slot: Slot::Race, is_open_to_all: false };
        self.live.check_room(caller.place.channel, newcomer).await?;
        let language = self.in_force(caller).await?.language;
        let puzzle = self.deal(caller, Order::Graded(grade)).await?;
        let format =
            if options.minutes.is_some() { Format::FullTime } else { Format::UntilFinished };
        let race = Race::new(caller.id(), format, puzzle, minutes, self.clock.now());
        Ok(self.open(caller, language, TableGame::Race(race)).await?.into())
    }

    /// Starts a new race like the ended one whose button was pressed. The old scoreboard stays up.
    pub async fn race_again(&self, caller: &Caller, like: TableId) -> Result<Response, Failure> {
        let table = self.find(caller, Target::Table(like)).await?;
        let race = table.game.as_race()?;
        self.start_race(
            caller,
            RaceOptions {
                grade: race.puzzle.grade(),
                minutes: (race.format == Format::FullTime).then_some(race.minutes),
            },
        )
        .await
    }

    /// Shows the caller's private run, or the scoreboard if the race is over.
    pub async fn enter_race(&self, caller: &Caller, race: TableId) -> Result<Response, Failure> {
        let table = self.find(caller, Target::Table(race)).await?;
        let Race { puzzle, closes, .. } = table.game.as_race()?;
        let run = self.begin_run(caller, puzzle.clone()).await?;
        let run =
            PrivateRun::new(run, Challenge::Race(race), *closes, caller.place, caller.language);
        let enter = |table: &Table, now: Now| {
            let mut next = table.clone();
            next.game.as_race_mut()?.enter(caller.person(), run.id, now.at)?;
            Ok(next)
        };
        let insert = Batch::of([Change::InsertRun(&run)])?;
        let scoreboard = self
            .live
            .change_with(caller.place.channel, Target::Table(race), enter, &insert)
            .await?;
        if scoreboard.moved() {
            let scoreboard = Output::OtherBoard(Board::in_place(scoreboard.table));
            return Ok(self.open_run(caller, run, true).await.and([scoreboard]));
        }
        let race = scoreboard.table.game.as_race()?;
        match race.racer(caller.id()).filter(|_| race.is_live()) {
            Some(racer) => self.resume_run(caller, &self.load_run(racer.run).await?).await,
            None => Ok(scoreboard.into()),
        }
    }

    /// Asks in private, so that the scoreboard keeps its Play button for everyone else.
    pub async fn ask_to_end_race(
        &self,
        caller: &Caller,
        race: TableId,
    ) -> Result<Response, Failure> {
        let scoreboard = self.find(caller, Target::Table(race)).await?;
        let race = scoreboard.game.as_race()?;
        if !race.is_live() || race.is_ending {
            return Ok(Board::in_place(scoreboard).into());
        }
        race.check_may_end(&caller.actor)?;
        Ok(Output::Private(view::race::question(caller.language, scoreboard.id, race)).into())
    }

    /// Closes a race to newcomers. It ends at once if nobody is playing, and otherwise after a last minute.
    pub async fn end_race(&self, caller: &Caller, race: TableId) -> Result<Response, Failure> {
        let end = |table: &Table, now: Now| table.after(&Move::EndRace, None, &caller.actor, now);
        let scoreboard = self.change(caller, Target::Table(race), end).await?.table;
        let outcome = view::race::answer_to_end(caller.language, scoreboard.game.as_race()?);
        Ok(Response::from(Output::Replacement(outcome))
            .and([Output::OtherBoard(Board::in_place(scoreboard))]))
    }

    /// Puts a finish on the scoreboard in the transaction that saves its run, so that the two cannot disagree.
    pub(super) async fn finish_race(
        &self,
        race: TableId,
        run: &PrivateRun,
        finish: Merit,
        run_change: &Batch,
    ) -> Result<Board, Failure> {
        let note = |table: &Table, now: Now| {
            let mut next = table.clone();
            next.game.as_race_mut()?.note_finish(run.id, finish, now.at);
            Ok(next)
        };
        let scoreboard =
            self.live.change_with(run.place.channel, Target::Table(race), note, run_change).await?;
        // If the race closed first, nothing was saved, and the run is to be read again.
        if !scoreboard.moved() {
            return Err(StoreError::Conflict.into());
        }
        let placement =
            if scoreboard.table.is_live() { Placement::InPlace } else { Placement::InView };
        Ok(Board { placement, ..Board::in_place(scoreboard.table) })
    }
}
