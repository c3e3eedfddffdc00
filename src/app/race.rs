//! Starting a race, entering it, and keeping its scoreboard in step with the racers' private runs.

use super::Caller;
use super::cpu_pool::CpuPool;
use super::limiter::Limiter;
use super::settings::Settings;
use super::tables::Tables;
use crate::ids::TableId;
use crate::lapin::dealer::{Grade, Order};
use crate::live::{Failure, LiveTables, Played, Target};
use crate::store::StoreError;
use crate::table::challenge::{Challenge, PrivateRun, RACE_MINUTES, Race};
use crate::table::{Game, Now, Refusal, Table};

#[derive(Clone, Copy)]
pub struct Races<'a> {
    pub(super) tables: Tables<'a>,
    pub(super) live: &'a LiveTables,
    pub(super) limiter: &'a Limiter,
    pub(super) cpu_pool: &'a CpuPool,
    pub(super) settings: Settings<'a>,
}

impl Races<'_> {
    pub async fn start(
        self,
        caller: &Caller,
        grade: Grade,
        minutes: u8,
    ) -> Result<Played, Failure> {
        if !RACE_MINUTES.contains(&minutes) {
            let least = (*RACE_MINUTES.start()).into();
            return Err(Refusal::OutOfRange {
                option: "minutes",
                least,
                most: (*RACE_MINUTES.end()).into(),
            }
            .into());
        }
        self.limiter.charge(caller.id())?;
        let language = self.settings.in_force(caller).await?.language;
        let puzzle = self.cpu_pool.deal(Order::Graded(grade)).await?;
        self.tables
            .open(caller, language, Game::Race(Race::new(puzzle, minutes, self.live.now().at)))
            .await
    }

    /// Starts one like the race that was pressed, whose result stays up.
    pub async fn start_another(self, caller: &Caller, like: TableId) -> Result<Played, Failure> {
        let table = self.tables.find(caller, Target::Table(like)).await?;
        let race = table.game.as_race()?;
        self.start(caller, race.puzzle.grade(), race.minutes).await
    }

    /// Gives the caller's private run, or the scoreboard if the race is over.
    pub async fn enter(self, caller: &Caller, race: TableId) -> Result<Played, Failure> {
        let fresh = TableId::fresh();
        let enter = |table: &mut Table, now: Now| {
            table.game.as_race_mut()?.enter(caller.person(), fresh, now.at)
        };
        let scoreboard = self.tables.edit(caller.place.channel, race, enter).await?;
        let entered = scoreboard.table.game.as_race()?;
        let Some(racer) = entered.racer(caller.id()).filter(|_| entered.is_live()) else {
            return Ok(scoreboard);
        };
        let target = Target::Table(racer.run);
        match self.tables.resume(caller, target).await {
            Err(Failure::Refused(Refusal::GameGone)) => {}
            resumed => return resumed,
        }
        let now = self.live.now().at;
        let run = PrivateRun::new(
            caller.person().clone(),
            Challenge::Race(race),
            entered.puzzle.clone(),
            now,
            entered.closes,
        );
        match self
            .live
            .open(Table {
                id: racer.run,
                ..Table::new(caller.place, caller.language, Game::Private(run), now)
            })
            .await
        {
            // The other half of a double click came first.
            Ok(_) | Err(Failure::Store(StoreError::Conflict)) => {
                self.tables.resume(caller, target).await
            }
            Err(failure) => Err(failure),
        }
    }

    /// Gives the scoreboard that a private run is on, if the run has just begun or has ended.
    pub async fn report(self, table: &Table) -> Result<Option<Played>, Failure> {
        let private = table.game.as_private()?;
        let Challenge::Race(race) = private.challenge else { return Ok(None) };
        if private.run.is_live() && !private.sitting.unseen {
            return Ok(None);
        }
        let note = |race: &mut Table, _: Now| {
            race.game.as_race_mut().map(|race| race.note_finish(table.id, private.run.merit()))
        };
        self.tables.edit(table.place.channel, race, note).await.map(Some)
    }

    /// Before a race closes: a kill may have come between a run's end and its report.
    pub async fn gather(self, scoreboard: &Table) -> Result<(), Failure> {
        let race = scoreboard.game.as_race()?;
        if self.live.now().at < race.closes {
            return Ok(());
        }
        for racer in race.racers.iter().filter(|racer| racer.finish.is_none()) {
            match self.live.find(scoreboard.place.channel, Target::Table(racer.run)).await {
                Ok(run) => drop(self.report(&run).await?),
                Err(Failure::Refused(_)) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }
}
