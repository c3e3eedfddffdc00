//! Opening a day's garden, and sharing the result.

use super::{App, Caller, Output, Response};
use crate::ids::TableId;
use crate::live::{Failure, Target};
use crate::table::challenge::{self, Challenge, PAST_DAYS, PrivateRun};
use crate::table::record::{DailyStanding, Period};
use crate::table::{Now, Refusal, Table, TableGame};
use crate::time::Day;
use crate::view::share::{self, Share};

impl App {
    /// Goes back to a run that was begun before midnight, if there is one, or else opens today's.
    pub async fn resume_or_open_daily(&self, caller: &Caller) -> Result<Response, Failure> {
        let yesterday = self.clock.today().earlier_by(1);
        let still_counts =
            |run: &PrivateRun| run.ranked_daily().is_some() && run.is_open(self.clock.now());
        let is_unfinished = |table: &Table| table.game.as_private().is_ok_and(still_counts);
        match self.store.daily_run(caller.id(), yesterday).await?.filter(is_unfinished) {
            Some(run) => self.resume_run(caller, Target::Table(run.id)).await,
            None => self.open_daily(caller, 0).await,
        }
    }

    pub async fn open_daily(&self, caller: &Caller, days_ago: u8) -> Result<Response, Failure> {
        if days_ago > PAST_DAYS {
            return Err(Refusal::OutOfRange {
                option: "days_ago",
                least: 0,
                most: PAST_DAYS.into(),
            }
            .into());
        }
        self.open_day(caller, self.clock.today().earlier_by(days_ago.into())).await
    }

    /// Starts the caller's run at a day's garden, or goes back to it. A run begun after its day is unranked.
    pub async fn open_day(&self, caller: &Caller, day: Day) -> Result<Response, Failure> {
        let today = self.clock.today();
        if day > today {
            return Err(Refusal::GameGone.into());
        }
        match self.store.daily_run(caller.id(), day).await? {
            None => {
                let run = self.new_daily_run(caller, day, today).await?;
                self.open(caller, caller.language, run).await?;
            }
            // A past run that came to no result may be begun again, for practice.
            Some(table)
                if day < today && table.game.as_private()?.came_to_nothing(self.clock.now()) =>
            {
                let run = self.new_daily_run(caller, day, today).await?;
                self.amend(&table, |table, now| table.begun_again(run.clone(), now.at)).await?;
            }
            Some(_) => {}
        }
        if let Some(guild) = caller.place.guild {
            self.store.answer_pings(guild, caller.id()).await?;
            self.store.note_played_in(guild, today).await?;
        }
        self.resume_run(caller, Target::Daily(caller.id(), day)).await
    }

    /// Where a finished, ranked daily leaves its player. If that cannot be read, the board is still shown.
    pub(super) async fn standing_after(
        &self,
        caller: &Caller,
        run: &PrivateRun,
    ) -> Option<DailyStanding> {
        let daily = run.run.finished().and(run.ranked_daily())?;
        self.standing(caller, daily.day).await.ok()
    }

    async fn standing(&self, caller: &Caller, day: Day) -> Result<DailyStanding, Failure> {
        let place = match caller.place.guild {
            Some(guild) => self.store.daily_place(guild, day, caller.id()).await?,
            None => None,
        };
        let streak = self.store.streak(caller.id(), day).await?;
        Ok(DailyStanding { place, is_today: day == self.clock.today(), streak })
    }

    /// Claims a run's one share in this server, and gives the line to post. Someone who may not write in the channel
    /// is given the line in private, to copy.
    pub async fn share(&self, caller: &Caller, run: TableId) -> Result<Output, Failure> {
        let table = self.find(caller, Target::Table(run)).await?;
        let daily = table.game.as_private()?.daily().ok_or(Refusal::GameGone)?;
        let finished = table.game.run()?;
        let monday = *Period::Week.days(daily.day).start();
        let champion = match caller.place.guild {
            Some(guild) => self.store.champion(guild, self.clock.today()).await?,
            None => None,
        };
        let share = Share {
            name: &caller.person().name,
            is_the_champion: champion == Some(caller.id()),
            daily,
            merit: finished.merit().ok_or(Refusal::StillPlaying)?,
            attempts: finished.attempts,
            week: self.store.daily_results(caller.id(), None, monday).await?,
            streak: self.store.streak(caller.id(), daily.day).await?,
        };
        if !caller.may_write {
            return Ok(Output::Private(share::to_copy(caller.language, &share)));
        }
        let language = self.in_force(caller).await?.language;
        self.set_shared(caller, run, true).await?;
        Ok(Output::Public(share::message(language, &share)))
    }

    /// Hands back a share whose line could not be posted.
    pub async fn unshare(&self, caller: &Caller, run: TableId) -> Result<(), Failure> {
        self.set_shared(caller, run, false).await
    }

    async fn set_shared(&self, caller: &Caller, run: TableId, shared: bool) -> Result<(), Failure> {
        let step = |table: &Table, _: Now| {
            let mut next = table.clone();
            let run = next.game.as_private_mut()?;
            run.set_shared(shared, caller.id(), caller.place.guild, table.place.guild)?;
            Ok(next)
        };
        self.change(caller, Target::Table(run), step).await.map(drop)
    }

    async fn new_daily_run(
        &self,
        caller: &Caller,
        day: Day,
        today: Day,
    ) -> Result<TableGame, Failure> {
        let closes = self.clock.end_of(day);
        if day < today {
            self.limiter.charge(caller.id())?;
        } else if self.store.has_played(caller.id(), day).await? {
            return Err(Refusal::PlayedToday { next: closes }.into());
        }
        let puzzle = self.daily_garden(day).await?;
        let challenge = Challenge::Daily(challenge::Daily::new(day, today));
        Ok(TableGame::Private(PrivateRun::new(
            caller.person().clone(),
            challenge,
            puzzle,
            self.clock.now(),
            closes,
        )))
    }
}
