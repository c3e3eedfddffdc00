//! Opening the day's garden, and sharing the result.

use super::Caller;
use super::cpu_pool::CpuPool;
use super::settings::Settings;
use super::tables::Tables;
use crate::ids::TableId;
use crate::lapin::dealer::{Order, Puzzle};
use crate::live::{Failure, Played, Target};
use crate::store::Store;
use crate::table::daily::DailyTable;
use crate::table::{Game, Move, Now, Table};
use crate::time::{Clock, Day};
use crate::view::{self, Message};

pub struct Daily<'a> {
    pub(super) tables: Tables<'a>,
    pub(super) store: &'a Store,
    pub(super) clock: &'a Clock,
    pub(super) cpu_pool: &'a CpuPool,
    pub(super) settings: &'a Settings,
}

impl Daily<'_> {
    /// Starts the caller's run, or goes back to it.
    pub async fn open(self, caller: &Caller) -> Result<Played, Failure> {
        let today = self.clock.today();
        if self.store.daily_run(caller.id(), today).await?.is_none() {
            let puzzle = self.garden_of(today).await?;
            let run = DailyTable::new(caller.person().clone(), today, puzzle, self.clock.now());
            self.tables.open(caller, caller.language, Game::Daily(run)).await?;
        }
        let resume = |run: &Table, now: Now| {
            let listed = run.listed_in(caller.place.guild, caller.person());
            let shown = listed.after(&Move::Show, None, &caller.actor, now)?;
            // The board is private, so it follows its reader's language.
            Ok(Table { language: caller.language, ..shown })
        };
        self.tables.change(caller, Target::Daily(caller.id(), today), resume).await
    }

    /// Claims a run's one share, and gives the line to post.
    pub async fn share(self, caller: &Caller, run: TableId) -> Result<Message, Failure> {
        let target = Target::Table(run);
        let day = self.tables.find(caller, target).await?.game.as_daily()?.day;
        let streak = self.store.streak(caller.id(), day).await?;
        let claimed = self.tables.play(caller, target, &Move::Share(true)).await?;
        let language = self.settings.public_language(caller);
        Ok(view::daily::share(language, claimed.table.game.as_daily()?, streak))
    }

    /// Hands back a share whose line could not be posted.
    pub async fn unshare(self, caller: &Caller, run: TableId) -> Result<(), Failure> {
        self.tables.play(caller, Target::Table(run), &Move::Share(false)).await.map(drop)
    }

    async fn garden_of(&self, day: Day) -> Result<Puzzle, Failure> {
        if let Some(puzzle) = self.store.daily_garden(day).await? {
            return Ok(puzzle);
        }
        let dealt = self.cpu_pool.deal(Order::Graded(DailyTable::grade(day))).await?;
        Ok(self.store.settle_daily_garden(day, dealt).await?)
    }
}
