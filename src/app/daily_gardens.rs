//! Dealing each day's garden.

use rand::SeedableRng;

use super::App;
use super::work_queue::off_thread;
use crate::lapin::dealer::Puzzle;
use crate::live::Failure;
use crate::table::Refusal;
use crate::table::challenge::Daily;
use crate::time::Day;

/// So that nobody waits for a daily, and last night's backup holds today's.
const DAYS_AHEAD: usize = 2;

/// No daily's perfect route solves another that is this many days from it, or fewer.
const FRESH_FOR: i32 = 28;

/// Far more deals than it takes to find a garden that no nearby daily's route solves. Past this many, a repeat is
/// better than no daily.
const MOST_DEALS: usize = 200;

impl App {
    pub async fn deal_dailies_ahead(&self) -> Result<(), Failure> {
        let days = std::iter::successors(Some(self.clock.today()), |day| Some(day.next()));
        for day in days.take(1 + DAYS_AHEAD) {
            self.daily_garden(day).await?;
        }
        Ok(())
    }

    /// The day's garden. A day that has none, as when the bot was not running, is dealt one now.
    pub(super) async fn daily_garden(&self, day: Day) -> Result<Puzzle, Failure> {
        if let Some(puzzle) = self.store.daily_garden(day).await? {
            return Ok(puzzle);
        }
        let _dealing = self.dealing_a_daily.lock().await;
        if let Some(puzzle) = self.store.daily_garden(day).await? {
            return Ok(puzzle);
        }
        let others = self.store.daily_gardens_around(day, FRESH_FOR).await?;
        let shapes = Vec::from_iter(others.iter().map(|(day, puzzle)| (*day, puzzle.shape())));
        let mut deals = 1..MOST_DEALS;
        let mut luck = self.luck.of_day(day);
        let kind = Daily::kind(day, &others, &mut luck);
        loop {
            let shape = Daily::shape(day, kind, &shapes, &mut luck);
            let mut luck = luck.fork();
            let dealing = off_thread(move || Puzzle::graded(kind, &shape, &mut luck));
            let dealt = self.slow_work.run_for_the_bot(dealing).await.ok_or(Refusal::NotDealt)?;
            let repeats = |(_, other): &(Day, Puzzle)| {
                dealt.is_solved_by(&other.best.route) || other.is_solved_by(&dealt.best.route)
            };
            if !others.iter().any(repeats) || deals.next().is_none() {
                return Ok(self.store.settle_daily_garden(day, dealt).await?);
            }
        }
    }
}
