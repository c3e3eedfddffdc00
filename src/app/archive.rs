//! Looking back at the dailies that are over.

use super::{App, Caller, Output, Response};
use crate::live::Failure;
use crate::table::Refusal;
use crate::time::Day;
use crate::view::archive::{self, DayResult};

/// The most options that Discord allows in one menu.
const DAYS_LISTED: i32 = 25;

impl App {
    pub async fn archive(&self, caller: &Caller) -> Result<Response, Failure> {
        self.limiter.charge(caller.id())?;
        let today = self.clock.today();
        let first = today.earlier_by(DAYS_LISTED);
        let results = self.store.daily_results(caller.id(), None, first).await?;
        let late = self.store.late_results(caller.id(), first).await?;
        let begun = self.store.days_with_a_run(caller.id()).await?;
        let first_day_run = self.store.first_day_run().await?.map_or(today, |day| day.min(today));
        let mut days = Vec::new();
        for day in (0..DAYS_LISTED).map(|days_ago| today.earlier_by(days_ago)) {
            let result = match (results.get(&day), late.get(&day)) {
                (Some(&merit), _) => DayResult::Ranked(merit),
                (None, Some(&merit)) => DayResult::Late(merit),
                (None, None) if begun.contains(&day) => DayResult::Unfinished,
                (None, None) if day < first_day_run => continue,
                (None, None) => DayResult::No,
            };
            days.push((day, result));
        }
        Ok(Output::Private(archive::list(caller.language, &days)).into())
    }

    /// A day's garden with its answer, once no run at it can count any more.
    pub async fn answer_of(&self, caller: &Caller, day: Day) -> Result<Response, Failure> {
        let opens = self.closing_time_of(day).await?;
        if self.clock.now() < opens {
            return Err(Refusal::AnswerSealed { opens }.into());
        }
        self.limiter.charge(caller.id())?;
        let puzzle = self.store.daily_garden(day).await?.ok_or(Refusal::NoDailyThatDay)?;
        let finders = match caller.place.guild {
            Some(guild) => Some(self.store.finders(guild, day).await?),
            None => None,
        };
        Ok(Output::Private(archive::answer(caller.language, day, &puzzle, finders)).into())
    }
}
