//! Starting a race, entering it, and keeping its scoreboard in step with the racers' private runs.

use std::sync::Arc;

use super::{App, Board, Caller, Output, Placement, Response};
use crate::ids::TableId;
use crate::lapin::dealer::{Grade, Order};
use crate::live::{Failure, Target};
use crate::store::{Batch, Change, StoreError};
use crate::table::challenge::{Challenge, Format, Match, PrivateRun, RACE_MINUTES, ROUNDS, Race};
use crate::table::record::Merit;
use crate::table::{Move, Newcomer, Now, Slot, Table, TableGame, check_within};
use crate::view;

pub(super) const USUAL_GRADE: Grade = Grade::Medium;
const USUAL_MINUTES: u16 = 5;

/// What `/lapin race` was given.
#[derive(Default)]
pub struct RaceOptions {
    pub grade: Option<Grade>,
    pub minutes: Option<u16>,
    pub rounds: Option<u8>,
}

impl App {
    pub async fn start_race(
        &self,
        caller: &Caller,
        options: RaceOptions,
    ) -> Result<Response, Failure> {
        let RaceOptions { grade, minutes, rounds } = options;
        check_within("minutes", minutes, RACE_MINUTES)?;
        check_within("rounds", rounds, ROUNDS)?;
        let (format, grade) = match (rounds, minutes) {
            (Some(rounds @ 2..), _) => {
                let rounds = Match::new(rounds, grade);
                let grade = rounds.grade_of(1);
                (Format::Match(rounds), grade)
            }
            (_, Some(_)) => (Format::FullTime, grade.unwrap_or(USUAL_GRADE)),
            (_, None) => (Format::UntilFinished, grade.unwrap_or(USUAL_GRADE)),
        };
        caller.check_may_write()?;
        self.limiter.charge(caller.id())?;
        let newcomer = Newcomer { slot: Slot::Race, is_open_to_all: false };
        self.live.check_room(caller.place.channel, newcomer).await?;
        let language = self.in_force(caller).await?.language;
        let puzzle = self.deal(caller, Order::Graded(grade)).await?;
        let race = Race::new(
            caller.id(),
            format,
            puzzle,
            minutes.unwrap_or(USUAL_MINUTES),
            self.clock.now(),
        );
        Ok(self.open(caller, language, TableGame::Race(race)).await?.into())
    }

    /// Starts a new race like the ended one whose button was pressed. The old scoreboard stays up.
    pub async fn race_again(&self, caller: &Caller, like: TableId) -> Result<Response, Failure> {
        let table = self.find(caller, Target::Table(like)).await?;
        let race = table.game.as_race()?;
        let (grade, minutes) = (race.puzzle.grade(), Some(race.minutes));
        let options = match &race.format {
            Format::Duel(duel) => return self.duel_again(caller, duel, grade).await,
            Format::FullTime => RaceOptions { grade, minutes, rounds: None },
            Format::UntilFinished => RaceOptions { grade, minutes: None, rounds: None },
            Format::Match(played) => {
                RaceOptions { grade: played.grade, minutes, rounds: Some(played.rounds) }
            }
        };
        self.start_race(caller, options).await
    }

    /// Deals a match its next garden, on a new board that pings the last round's racers.
    pub async fn next_round(&self, caller: &Caller, race: TableId) -> Result<Response, Failure> {
        let table = self.find(caller, Target::Table(race)).await?;
        // Of two racers who press together, the second deals nothing.
        if caller.seen() != Some(table.turn) {
            return Ok(Board::in_place(table).into());
        }
        let rounds = table.game.as_race()?.check_may_continue(caller.id())?;
        self.limiter.charge(caller.id())?;
        let deal =
            Move::Deal(self.deal(caller, Order::Graded(rounds.grade_of(rounds.round + 1))).await?);
        let step = |table: &Table, now: Now| table.after(&deal, caller.seen(), &caller.actor, now);
        let mut board = Board::after(&self.change(caller, Target::Table(race), step).await?);
        board.ping.retain(|&racer| racer != caller.id());
        Ok(board.into())
    }

    /// Shows the caller's private run, or the scoreboard if the race is over.
    pub async fn enter_race(&self, caller: &Caller, race: TableId) -> Result<Response, Failure> {
        let table = self.find(caller, Target::Table(race)).await?;
        let found = table.game.as_race()?;
        let challenge = match found.as_duel() {
            Some(_) => Challenge::Duel(race),
            None => Challenge::Race(race),
        };
        let run = self.begin_run(caller, found.puzzle.clone()).await?;
        let run = PrivateRun::new(run, challenge, found.closes, caller.place, caller.language);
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
        match race.racer(caller.id()).filter(|_| race.is_open()) {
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
        if !race.can_be_ended() {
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
    ) -> Result<Output, Failure> {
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
        let board = Board::in_place(Arc::clone(&scoreboard.table));
        let race = scoreboard.table.game.as_race()?;
        Ok(match race.format {
            _ if race.is_open() => Output::OtherBoard(board),
            // Whoever played first may have done so hours ago, and only a new message can ping them.
            Format::Duel(_) => {
                let ping = race
                    .racers
                    .iter()
                    .filter(|racer| racer.run != run.id)
                    .map(|racer| racer.person.id)
                    .collect();
                Output::Board(Board { placement: Placement::New, ping, ..board })
            }
            _ => Output::OtherBoard(Board { placement: Placement::InView, ..board }),
        })
    }
}
