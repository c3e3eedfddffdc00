//! Opening a day's garden, and sharing the result.

use tokio::sync::Mutex;

use super::Caller;
use super::cpu_pool::CpuPool;
use super::limiter::Limiter;
use super::settings::Settings;
use super::tables::Tables;
use crate::ids::TableId;
use crate::lapin::dealer::{Order, Puzzle};
use crate::live::{Failure, Played, Target};
use crate::store::Store;
use crate::table::challenge::{self, Challenge, PAST_DAYS, PrivateRun};
use crate::table::run::Ending;
use crate::table::{Game, Now, Refusal, Table};
use crate::time::{Clock, Day};
use crate::view::{self, Message};

/// No daily's perfect route solves another that is this many days from it, or fewer.
const FRESH_FOR: i32 = 28;

/// Far more deals than it takes to find such a garden. Past it, a repeat is better than no daily.
const MOST_DEALS: usize = 2000;

#[derive(Clone, Copy)]
pub struct Daily<'a> {
    pub(super) tables: Tables<'a>,
    pub(super) gardens: DailyGardens<'a>,
    pub(super) store: &'a Store,
    pub(super) clock: &'a Clock,
    pub(super) limiter: &'a Limiter,
    pub(super) settings: Settings<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct DailyGardens<'a> {
    pub store: &'a Store,
    pub cpu_pool: &'a CpuPool,
    /// So that a crowd at midnight deals one garden between them.
    pub dealing: &'a Mutex<()>,
}

impl Daily<'_> {
    /// Goes back to a run that was begun before midnight, if there is one, or else opens today's.
    pub async fn resume_or_open(self, caller: &Caller) -> Result<Played, Failure> {
        let yesterday = self.clock.today().earlier_by(1);
        let is_unfinished = |table: &Table| {
            let counts = table
                .game
                .as_private()
                .is_ok_and(|run| run.daily().is_some_and(|daily| !daily.late));
            counts && table.is_live() && table.lapse(self.clock.now()).is_none()
        };
        match self.store.daily_run(caller.id(), yesterday).await?.filter(is_unfinished) {
            Some(run) => self.tables.resume(caller, Target::Table(run.id)).await,
            None => self.open(caller, 0).await,
        }
    }

    /// Starts the caller's run at a day's garden, or goes back to it.
    pub async fn open(self, caller: &Caller, days_ago: u8) -> Result<Played, Failure> {
        if days_ago > PAST_DAYS {
            return Err(Refusal::OutOfRange {
                option: "days_ago",
                least: 0,
                most: PAST_DAYS.into(),
            }
            .into());
        }
        let today = self.clock.today();
        let day = today.earlier_by(days_ago.into());
        match self.store.daily_run(caller.id(), day).await? {
            None => {
                let run = self.new_run(caller, day, today).await?;
                self.tables.open(caller, caller.language, run).await?;
            }
            // A past run that came to no result may be begun again, for practice.
            Some(table) if day < today && has_lapsed(&table, self.clock) => {
                let run = self.new_run(caller, day, today).await?;
                let begin_again = |table: &mut Table, now: Now| {
                    *table = table.begun_again(run.clone(), now.at);
                    Ok(())
                };
                self.tables.edit(caller.place.channel, table.id, begin_again).await?;
            }
            Some(_) => {}
        }
        if let Some(guild) = caller.place.guild {
            self.store.note_played_in(guild, today).await?;
        }
        self.tables.resume(caller, Target::Daily(caller.id(), day)).await
    }

    /// Claims a run's one share in this server, and gives the line to post.
    pub async fn share(self, caller: &Caller, run: TableId) -> Result<Message, Failure> {
        let table = self.tables.find(caller, Target::Table(run)).await?;
        let private = table.game.as_private()?;
        let daily = private.daily().ok_or(Refusal::GameGone)?;
        let streak = self.store.streak(caller.id(), daily.day).await?;
        let language = self.settings.in_force(caller).await?.language;
        self.set_shared(caller, run, true).await?;
        Ok(view::challenge::share(language, &caller.person().name, &private.run, daily, streak))
    }

    /// Hands back a share whose line could not be posted.
    pub async fn unshare(self, caller: &Caller, run: TableId) -> Result<(), Failure> {
        self.set_shared(caller, run, false).await
    }

    async fn set_shared(self, caller: &Caller, run: TableId, shared: bool) -> Result<(), Failure> {
        let edit = |table: &mut Table, _: Now| {
            table.game.as_private_mut()?.set_shared(
                shared,
                caller.id(),
                caller.place.guild,
                table.place.guild,
            )
        };
        self.tables.edit(caller.place.channel, run, edit).await.map(drop)
    }

    async fn new_run(self, caller: &Caller, day: Day, today: Day) -> Result<Game, Failure> {
        let closes = self.clock.end_of(day);
        if day < today {
            self.limiter.charge(caller.id())?;
        } else if self.store.has_played(caller.id(), day).await? {
            return Err(Refusal::PlayedToday { next: closes }.into());
        }
        let puzzle = self.gardens.of(day).await?;
        let challenge = Challenge::Daily(challenge::Daily::new(day, today));
        Ok(Game::Private(PrivateRun::new(
            caller.person().clone(),
            challenge,
            puzzle,
            self.clock.now(),
            closes,
        )))
    }
}

fn has_lapsed(table: &Table, clock: &Clock) -> bool {
    let was_closed =
        table.game.run().is_ok_and(|run| matches!(run.ending, Some(Ending::Closed(_))));
    was_closed || table.lapse(clock.now()).is_some()
}

impl DailyGardens<'_> {
    /// It is dealt when it is first asked for.
    pub async fn of(self, day: Day) -> Result<Puzzle, Failure> {
        if let Some(puzzle) = self.store.daily_garden(day).await? {
            return Ok(puzzle);
        }
        let _dealing = self.dealing.lock().await;
        if let Some(puzzle) = self.store.daily_garden(day).await? {
            return Ok(puzzle);
        }
        let others = self.store.daily_gardens_around(day, FRESH_FOR).await?;
        let mut deals = 1..MOST_DEALS;
        loop {
            let dealt = self.cpu_pool.deal(Order::Graded(challenge::Daily::grade(day))).await?;
            let repeats = |other: &Puzzle| {
                dealt.is_solved_by(&other.best.route) || other.is_solved_by(&dealt.best.route)
            };
            if !others.iter().any(repeats) || deals.next().is_none() {
                return Ok(self.store.settle_daily_garden(day, dealt).await?);
            }
        }
    }
}
