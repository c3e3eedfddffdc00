//! Starting a race, entering it, and keeping its scoreboard in step with the racers' private runs.

use std::sync::Arc;

use super::{App, Board, Caller, Output, Response};
use crate::ids::TableId;
use crate::lapin::dealer::{Grade, Order};
use crate::live::{Failure, Target};
use crate::store::StoreError;
use crate::table::challenge::{Challenge, PrivateRun, RACE_MINUTES, Race};
use crate::table::{Move, Newcomer, Now, Refusal, Slot, Table, TableGame};
use crate::view;

impl App {
    pub async fn start_race(
        &self,
        caller: &Caller,
        grade: Grade,
        minutes: u8,
    ) -> Result<Response, Failure> {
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
        let race = Race::new(caller.id(), puzzle, minutes, self.clock.now());
        Ok(self.open(caller, language, TableGame::Race(race)).await?.into())
    }

    /// Starts a new race like the ended one whose button was pressed. The old scoreboard stays up.
    pub async fn race_again(&self, caller: &Caller, like: TableId) -> Result<Response, Failure> {
        let table = self.find(caller, Target::Table(like)).await?;
        let race = table.game.as_race()?;
        self.start_race(caller, race.puzzle.grade(), race.minutes).await
    }

    /// Shows the caller's private run, or the scoreboard if the race is over.
    pub async fn enter_race(&self, caller: &Caller, race: TableId) -> Result<Response, Failure> {
        let fresh = TableId::fresh();
        let enter = |table: &Table, now: Now| {
            let mut next = table.clone();
            next.game.as_race_mut()?.enter(caller.person(), fresh, now.at)?;
            Ok(next)
        };
        let scoreboard = self.change(caller, Target::Table(race), enter).await?;
        let entered = scoreboard.table.game.as_race()?;
        let Some(racer) = entered.racer(caller.id()).filter(|_| entered.is_live()) else {
            return Ok(scoreboard.into());
        };
        if self.store.table(racer.run).await?.is_none() {
            let now = self.clock.now();
            let person = caller.person().clone();
            let run = PrivateRun::new(
                person,
                Challenge::Race(race),
                entered.puzzle.clone(),
                now,
                entered.closes,
            );
            let run = self.new_table(caller, caller.language, TableGame::Private(run)).await?;
            match self.live.open(Table { id: racer.run, ..run }).await {
                // In a conflict, the other half of a double click came first.
                Ok(_) | Err(Failure::Store(StoreError::Conflict)) => {}
                Err(failure) => return Err(failure),
            }
        }
        self.follow_the_race(self.find(caller, Target::Table(racer.run)).await?).await?;
        let run = self.resume_run(caller, Target::Table(racer.run)).await?;
        Ok(run
            .and(scoreboard.moved().then(|| Output::OtherBoard(Board::in_place(scoreboard.table)))))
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
        self.gather_finishes(&*self.find(caller, Target::Table(race)).await?).await?;
        let end = |table: &Table, now: Now| table.after(&Move::EndRace, None, &caller.actor, now);
        let scoreboard = self.change(caller, Target::Table(race), end).await?.table;
        let outcome = view::race::answer_to_end(caller.language, scoreboard.game.as_race()?);
        Ok(Response::from(Output::Replacement(outcome))
            .and([Output::OtherBoard(Board::in_place(scoreboard))]))
    }

    /// Gives a racer's run its race's closing time, which an outage or End may have moved. Any other table is
    /// returned unchanged.
    pub(super) async fn follow_the_race(&self, run: Arc<Table>) -> Result<Arc<Table>, Failure> {
        let Ok(PrivateRun { challenge: Challenge::Race(race), .. }) = run.game.as_private() else {
            return Ok(run);
        };
        let Some(scoreboard) = self.store.table(*race).await? else { return Ok(run) };
        let closes = scoreboard
            .game
            .as_race()?
            .closes_given(self.reachability.reachable_since(scoreboard.place.guild));
        if run.game.as_private()?.closes() == closes {
            return Ok(run);
        }
        self.amend_run(&run, |run| run.set_closing_time(closes)).await
    }

    /// Gives the scoreboard, if this is a run in a race and has ended. The run stands even if that fails.
    pub(super) async fn report_finish(&self, run: &Table) -> Option<Board> {
        let noted = self.note_finish(run).await;
        if let Err(Failure::Store(error)) = &noted {
            tracing::warn!(%error, "a racer's finish was not saved, and will be gathered at the close");
        }
        noted.ok().flatten()
    }

    /// Reads every racer's run into a race that is closing, since the bot may have been killed between a run's end
    /// and its report to the race.
    pub(super) async fn gather_finishes(&self, scoreboard: &Table) -> Result<(), Failure> {
        for racer in scoreboard.game.as_race()?.still_playing() {
            if let Some(run) = self.store.table(racer.run).await? {
                self.note_finish(&run).await?;
            }
        }
        Ok(())
    }

    async fn note_finish(&self, run: &Table) -> Result<Option<Board>, Failure> {
        let race = match run.game.as_private()?.challenge {
            Challenge::Race(race) if !run.is_live() => race,
            Challenge::Race(_) | Challenge::Daily(_) => return Ok(None),
        };
        let note = |table: &Table, now: Now| {
            let mut next = table.clone();
            next.game.as_race_mut()?.note_finish(run.id, run.game.run()?.merit(), now.at);
            Ok(next)
        };
        let scoreboard = self.live.change(run.place.channel, Target::Table(race), note).await?;
        Ok(Some(Board::in_place(scoreboard.table)))
    }
}
