//! The live tables, by channel: lock, apply, save. Nothing else writes a game.
//!
//! A channel is read from the store when it is first touched, so start-up does not wait on the
//! number of games. Dailies and ended games are read each time.

mod channel;
mod deadlines;
mod request;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use dashmap::DashMap;

use crate::ids::{ChannelId, GuildId};
use crate::lcr::odds::OddsBook;
use crate::metrics::Metrics;
use crate::store::{Store, StoreError};
use crate::table::{Closure, Now, Refusal, Slot, Table};
use crate::time::{Clock, MINUTE, Timestamp};
use channel::{ChannelGuard, Live};
use deadlines::{Deadlines, Entry};
pub use request::{Failure, Played, Target};

/// A move is tried five times in all when another process keeps saving first.
const RACES: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::ZERO).with_max_times(4);

pub struct LiveTables {
    live: DashMap<ChannelId, Arc<Live>>,
    deadlines: Deadlines,
    store: Arc<Store>,
    clock: Arc<Clock>,
    odds: Arc<OddsBook>,
    metrics: Arc<Metrics>,
    most_live: usize,
    awake_since: AtomicI64,
}

impl LiveTables {
    pub fn new(
        store: Arc<Store>,
        clock: Arc<Clock>,
        odds: Arc<OddsBook>,
        metrics: Arc<Metrics>,
        most_live: usize,
    ) -> Self {
        Self {
            live: DashMap::new(),
            deadlines: Deadlines::default(),
            awake_since: AtomicI64::new(clock.now().0),
            store,
            clock,
            odds,
            metrics,
            most_live,
        }
    }

    pub fn now(&self) -> Now<'_> {
        let at = self.clock.now();
        Now { at, today: self.clock.day(at), awake_since: self.awake_since(), odds: &self.odds }
    }

    fn awake_since(&self) -> Timestamp {
        Timestamp(self.awake_since.load(Ordering::Relaxed))
    }

    /// Notes that players can reach the bot from now on.
    pub fn wake(&self) {
        self.awake_since.store(self.clock.now().0, Ordering::Relaxed);
    }

    /// Learns when the saved games of the servers that are `ours` need the clock.
    pub async fn load_deadlines(
        &self,
        ours: impl Fn(Option<GuildId>) -> bool,
    ) -> Result<(), StoreError> {
        let mut after = ChannelId(0);
        loop {
            let page = self.store.live_channels(after).await?;
            let Some(last) = page.last() else {
                return Ok(());
            };
            after = last.place.channel;
            for saved in page.iter().filter(|saved| ours(saved.place.guild)) {
                let entry = Entry { due: saved.due, games: saved.games };
                self.deadlines.set_if_unknown(saved.place.channel, entry);
            }
        }
    }

    /// Seats a new table in its channel, or saves a new daily opened from there.
    pub async fn open(&self, table: Table) -> Result<Played, Failure> {
        let attempt = || async {
            let mut guard = ChannelGuard::lock(self, table.place.channel).await?;
            // Two processes may open one player's daily at once. The first run stands.
            if let Slot::Daily(player, day) = table.game.slot()
                && let Some(run) = self.store.daily_run(player, day).await?
            {
                return Ok(Played::unchanged(&Arc::new(run)));
            }
            let outcome = guard.commit(None, table.clone(), self.now()).await;
            unless_outdated(&mut guard, outcome).await
        };
        attempt.retry(RACES).when(Failure::lost_a_race).await
    }

    pub async fn find(&self, channel: ChannelId, target: Target) -> Result<Arc<Table>, Failure> {
        Ok(self.change(channel, target, |table, _| Ok(table.clone())).await?.table)
    }

    /// Replaces a table with what `step` makes of it. If another process saved first, it is asked again.
    pub async fn change(
        &self,
        channel: ChannelId,
        target: Target,
        step: impl Fn(&Table, Now) -> Result<Table, Refusal>,
    ) -> Result<Played, Failure> {
        let attempt = || async {
            let mut guard = ChannelGuard::lock(self, channel).await?;
            let stepping = async {
                let table = self.find_in(&mut guard, channel, target).await?;
                let now = self.now();
                guard.commit(Some(&table), step(&table, now)?, now).await
            };
            let outcome = stepping.await;
            unless_outdated(&mut guard, outcome).await
        };
        attempt.retry(RACES).when(Failure::lost_a_race).await
    }

    pub async fn delete(&self, table: &Table) -> Result<(), StoreError> {
        ChannelGuard::lock(self, table.place.channel).await?.delete(table).await
    }

    /// Drops what is held of a channel that another process serves, and keeps no time for it.
    pub async fn evict(&self, channel: ChannelId) -> Result<(), StoreError> {
        ChannelGuard::lock(self, channel).await?.invalidate();
        self.deadlines.set(channel, None);
        Ok(())
    }

    async fn find_in(
        &self,
        guard: &mut ChannelGuard<'_>,
        channel: ChannelId,
        target: Target,
    ) -> Result<Arc<Table>, Failure> {
        let live =
            |wanted: &dyn Fn(&Table) -> bool| guard.tables().iter().find(|t| wanted(t)).cloned();
        let saved = match target {
            Target::Lcr => {
                return Ok(
                    live(&|table| table.game.slot() == Slot::Channel).ok_or(Refusal::NoLcrHere)?
                );
            }
            Target::Lapin(user) => {
                let own = live(&|table| table.game.slot() == Slot::Member(user));
                let shared = || live(&|table| table.game.is_open_to_all());
                return Ok(own.or_else(shared).ok_or(Refusal::NoGardenHere)?);
            }
            Target::Table(id) => match live(&|table| table.id == id) {
                Some(table) => return Ok(table),
                None => self.store.table(id).await?,
            },
            Target::Daily(player, day) => self.store.daily_run(player, day).await?,
        };
        let here = |table: &Table| table.game.is_private() || table.place.channel == channel;
        let table = saved.filter(here).ok_or(Refusal::GameGone)?;
        if table.is_in_channel() {
            guard.invalidate();
            return Err(StoreError::Conflict.into());
        }
        Ok(Arc::new(table))
    }

    /// Hands out one channel whose deadline has passed, for [`LiveTables::tick`].
    pub fn take_due(&self) -> Option<ChannelId> {
        self.deadlines.take_due(self.clock.now())
    }

    /// Waits until there is a channel to hand out.
    pub async fn next_due(&self) -> ChannelId {
        loop {
            if let Some(channel) = self.take_due() {
                return channel;
            }
            // Never longer than a minute, in case the wall clock is set forward.
            let wait = self.earliest_deadline().map_or(MINUTE, |due| due.since(self.clock.now()));
            self.deadlines.sleep(wait.clamp(Duration::from_millis(1), MINUTE)).await;
        }
    }

    pub fn earliest_deadline(&self) -> Option<Timestamp> {
        self.deadlines.earliest()
    }

    /// Has the deadlines looked at again, after a test has moved the clock.
    #[cfg(feature = "internals")]
    pub fn clock_moved(&self) {
        self.deadlines.wake_up();
    }

    /// Applies the deadlines that have passed in a channel.
    pub async fn tick(&self, channel: ChannelId) -> Result<Vec<Played>, Failure> {
        self.change_all(channel, |table, now| table.timed_out(now)).await
    }

    /// Ends the games of a channel that is gone.
    pub async fn close_channel(&self, channel: ChannelId) -> Result<Vec<Played>, Failure> {
        self.change_all(channel, |table, _| Some(table.closed(Closure::Deserted))).await
    }

    async fn change_all(
        &self,
        channel: ChannelId,
        step: impl Fn(&Table, Now) -> Option<Table>,
    ) -> Result<Vec<Played>, Failure> {
        let mut guard = ChannelGuard::lock(self, channel).await?;
        let mut changed = Vec::new();
        let tables = guard.tables().to_vec();
        for table in &tables {
            let now = self.now();
            let Some(next) = step(table, now) else { continue };
            match guard.commit(Some(table), next, now).await {
                Ok(played) => changed.push(played),
                Err(failure) if changed.is_empty() => return Err(failure),
                // What was saved must still be drawn. The schedule brings the rest round again.
                Err(_) => break,
            }
        }
        Ok(changed)
    }

    pub fn live_games(&self) -> usize {
        self.deadlines.live_games()
    }

    /// How many channels are held in memory.
    pub fn channels_held(&self) -> usize {
        self.live.len()
    }
}

/// A save finds out by its version that another process came first. An outcome that saved nothing has to ask.
async fn unless_outdated(
    guard: &mut ChannelGuard<'_>,
    outcome: Result<Played, Failure>,
) -> Result<Played, Failure> {
    let saved_nothing = match &outcome {
        Ok(played) => !played.was_saved(),
        Err(Failure::Refused(_)) => true,
        Err(Failure::Store(_)) => false,
    };
    if saved_nothing && guard.was_outdated().await? {
        return Err(StoreError::Conflict.into());
    }
    outcome
}
