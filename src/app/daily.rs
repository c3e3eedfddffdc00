//! Opening a day's garden, and sharing the result.

use super::{App, Caller, Output, Response};
use crate::ids::TableId;
use crate::live::Failure;
use crate::store::{Batch, Change, StoreError};
use crate::table::challenge::{Challenge, Daily, PAST_DAYS, PrivateRun};
use crate::table::record::{DailyStanding, Experience};
use crate::table::{Refusal, check_within};
use crate::time::Day;
use crate::view;
use crate::view::share::{self, Share};

impl App {
    /// Goes back to a run that was begun before midnight, if there is one, or else opens today's.
    pub async fn resume_or_open_daily(&self, caller: &Caller) -> Result<Response, Failure> {
        match self.overnight_run(caller).await? {
            Some(run) => self.resume_run(caller, &run).await,
            None => self.open_daily(caller, 0).await,
        }
    }

    /// The Today's garden button.
    pub async fn offer_today(&self, caller: &Caller) -> Result<Response, Failure> {
        match self.overnight_run(caller).await? {
            Some(run) => self.resume_run(caller, &run).await,
            None => self.offer_day(caller, self.clock.today()).await,
        }
    }

    async fn overnight_run(&self, caller: &Caller) -> Result<Option<PrivateRun>, Failure> {
        let today = self.clock.today();
        let is_overnight =
            |run: &PrivateRun| run.ranked_daily().is_some_and(|daily| daily.day < today);
        Ok(self.open_runs_of(caller).await?.into_iter().find(is_overnight))
    }

    /// The Play button. It goes back to a run that is open or has a result, and asks before it starts one that
    /// the player may not want.
    pub async fn offer_day(&self, caller: &Caller, day: Day) -> Result<Response, Failure> {
        let question = match self.daily_run(caller, day).await? {
            Some(run) if !run.came_to_nothing() => None,
            _ if day < self.clock.today() => {
                Some(view::challenge::day_is_over(caller.language, day))
            }
            _ if self.store.experience(caller.id()).await? != Experience::Newcomer => None,
            _ => Some(view::challenge::offer_of_lessons(caller.language)),
        };
        match question {
            Some(question) => Ok(Output::Private(question).into()),
            None => self.open_day(caller, day).await,
        }
    }

    pub async fn open_daily(&self, caller: &Caller, days_ago: u8) -> Result<Response, Failure> {
        check_within("days_ago", Some(days_ago), 0..=PAST_DAYS)?;
        self.open_day(caller, self.clock.today().earlier_by(days_ago.into())).await
    }

    /// Starts the caller's run at a day's garden, or goes back to it. A run begun after its day is unranked.
    pub async fn open_day(&self, caller: &Caller, day: Day) -> Result<Response, Failure> {
        let today = self.clock.today();
        if day > today {
            return Err(Refusal::GameGone.into());
        }
        if let Some(guild) = caller.place.guild {
            self.store.answer_pings(guild, caller.id()).await?;
            self.store.note_played_in(guild, today).await?;
        }
        let old = self.daily_run(caller, day).await?;
        // A past run that came to no result is begun again, for practice.
        if let Some(run) = old.as_ref().filter(|run| day == today || !run.came_to_nothing()) {
            return self.resume_run(caller, run).await;
        }
        let run = self.new_daily_run(caller, day, today).await?;
        let batch = Batch::of(old.iter().map(Change::DeleteRun).chain([Change::InsertRun(&run)]))?;
        match self.store.save(batch).await {
            Ok(()) => Ok(self.open_run(caller, run, true).await),
            // The other half of a double click came first, and its run stands.
            Err(StoreError::Conflict) => {
                let run = self.daily_run(caller, day).await?.ok_or(Refusal::GameGone)?;
                self.resume_run(caller, &run).await
            }
            Err(error) => Err(error.into()),
        }
    }

    async fn daily_run(&self, caller: &Caller, day: Day) -> Result<Option<PrivateRun>, Failure> {
        let Some(saved) = self.store.daily_run(caller.id(), day).await? else { return Ok(None) };
        self.caught_up(saved).await.map(Some)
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
        let results = self.store.all_dailies(caller.id()).await?;
        Ok(DailyStanding {
            place,
            is_their_fastest: Daily::is_the_fastest_yet(day, &results),
            is_today: day == self.clock.today(),
            streak: self.store.streak(&results, day).await?,
        })
    }

    /// Claims a run's one share in this server, and gives the line to post. Someone who may not write in the channel
    /// is given the line in private, to copy.
    pub async fn share(&self, caller: &Caller, run: TableId) -> Result<Output, Failure> {
        let private = self.load_run(run).await?;
        let daily = private.daily().ok_or(Refusal::GameGone)?;
        let finished = &private.run;
        finished.check_owner(caller.id())?;
        let results = self.store.all_dailies(caller.id()).await?;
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
            streak: self.store.streak(&results, daily.day).await?,
            results,
        };
        if !caller.may_write {
            return Ok(Output::Private(share::to_copy(caller.language, &share)));
        }
        let language = self.in_force(caller).await?.language;
        self.change_run(&private, |run| run.set_shared(true, caller.place.guild)).await?;
        Ok(Output::Public(share::message(language, &share)))
    }

    /// Hands back a share whose line could not be posted.
    pub async fn unshare(&self, caller: &Caller, run: TableId) -> Result<(), Failure> {
        let run = self.load_run(run).await?;
        self.change_run(&run, |run| run.set_shared(false, caller.place.guild)).await.map(drop)
    }

    async fn new_daily_run(
        &self,
        caller: &Caller,
        day: Day,
        today: Day,
    ) -> Result<PrivateRun, Failure> {
        let ends = self.clock.end_of(day);
        if day < today {
            self.limiter.charge(caller.id())?;
        } else if self.store.has_played(caller.id(), day).await? {
            return Err(Refusal::PlayedToday { next: ends }.into());
        }
        let closes = self.closing_time_of(day).await?;
        let run = self.begin_run(caller, self.daily_garden(day).await?).await?;
        let challenge = Challenge::Daily(Daily::new(day, ends, day < today));
        Ok(PrivateRun::new(run, challenge, closes, caller.place, caller.language))
    }
}
