//! The live tables, by channel: lock, apply, save. Nothing else writes a table.
//!
//! A channel is read from the store when it is first touched, so start-up does not wait on the
//! number of games. Ended games are read each time.

mod channel;
mod deadlines;
mod failure;
mod reachability;
mod request;
mod timers;

use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use dashmap::DashMap;

use crate::ids::ChannelId;
use crate::lcr::odds::OddsBook;
use crate::store::{Batch, Store, StoreError};
use crate::table::{Closure, Newcomer, Now, Refusal, Slot, Table};
use crate::time::Clock;
use channel::{ChannelGuard, Live, is_vacant};
use deadlines::Deadlines;
pub use failure::Failure;
pub use reachability::Reachability;
pub use request::{Played, Target};

/// A move is tried five times in all when another process keeps saving first.
const CONFLICT_RETRIES: ConstantBuilder =
    ConstantBuilder::new().with_delay(Duration::ZERO).with_max_times(4);

pub struct LiveTables {
    live: DashMap<ChannelId, Arc<Live>>,
    deadlines: Deadlines,
    store: Arc<Store>,
    clock: Arc<Clock>,
    odds: Arc<OddsBook>,
    most_live: usize,
    pub reachability: Arc<Reachability>,
}

impl LiveTables {
    pub fn new(
        store: Arc<Store>,
        clock: Arc<Clock>,
        odds: Arc<OddsBook>,
        reachability: Arc<Reachability>,
        most_live: usize,
    ) -> Self {
        Self {
            live: DashMap::new(),
            deadlines: Deadlines::default(),
            reachability,
            store,
            clock,
            odds,
            most_live,
        }
    }

    pub fn now(&self) -> Now<'_> {
        let at = self.clock.now();
        Now { at, today: self.clock.day(at), odds: &self.odds }
    }

    /// Seats a new table in its channel.
    pub async fn open(&self, table: Table) -> Result<Played, Failure> {
        let attempt = || async {
            let mut guard = ChannelGuard::lock(self, table.place.channel).await?;
            let outcome = guard.commit(None, table.clone(), Batch::default(), self.now()).await;
            unless_outdated(&mut guard, outcome).await
        };
        self.retry_conflicts(attempt).await
    }

    /// Refuses now what [`LiveTables::open`] would refuse, so that no garden is dealt for nothing.
    pub async fn check_room(&self, channel: ChannelId, newcomer: Newcomer) -> Result<(), Failure> {
        let mut guard = ChannelGuard::lock(self, channel).await?;
        guard.was_outdated().await?;
        Ok(guard.admit(newcomer, self.now()).map(drop)?)
    }

    pub async fn find(&self, channel: ChannelId, target: Target) -> Result<Arc<Table>, Failure> {
        Ok(self.change(channel, target, |table, _| Ok(table.clone())).await?.table)
    }

    /// The table as it now stands, or None if it has been deleted. Its channel is not loaded into memory for this.
    pub async fn newest(&self, table: &Table) -> Result<Option<Arc<Table>>, StoreError> {
        // Cloned out in its own statement: a DashMap guard held across an await can deadlock.
        let channel = self.live.get(&table.place.channel).map(|lock| Arc::clone(&lock));
        if let Some(lock) = channel {
            let live = lock.lock().await.iter().flatten().find(|live| live.id == table.id).cloned();
            if live.is_some() {
                return Ok(live);
            }
            // The channel's last game may have ended while this read held the lock.
            drop(lock);
            self.live.remove_if(&table.place.channel, |_, lock| is_vacant(lock));
        }
        Ok(self.store.table(table.id).await?.map(Arc::new))
    }

    /// Replaces a table with what `step` makes of it. If another process saved first, `step` runs again on the
    /// newer table.
    pub async fn change(
        &self,
        channel: ChannelId,
        target: Target,
        step: impl Fn(&Table, Now) -> Result<Table, Refusal>,
    ) -> Result<Played, Failure> {
        self.change_with(channel, target, step, &Batch::default()).await
    }

    /// As [`LiveTables::change`]. If the table changes, the batch is saved in the same transaction.
    pub async fn change_with(
        &self,
        channel: ChannelId,
        target: Target,
        step: impl Fn(&Table, Now) -> Result<Table, Refusal>,
        alongside: &Batch,
    ) -> Result<Played, Failure> {
        let attempt = || async {
            let mut guard = ChannelGuard::lock(self, channel).await?;
            let stepping = async {
                let table = self.find_in(&mut guard, channel, target).await?;
                let now = self.now();
                guard.commit(Some(&table), step(&table, now)?, alongside.clone(), now).await
            };
            let outcome = stepping.await;
            unless_outdated(&mut guard, outcome).await
        };
        self.retry_conflicts(attempt).await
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
        };
        let table =
            saved.filter(|table| table.place.channel == channel).ok_or(Refusal::GameGone)?;
        if table.is_live() {
            guard.invalidate();
            return Err(StoreError::Conflict.into());
        }
        Ok(Arc::new(table))
    }

    /// Ends the games of a channel that is gone.
    pub async fn close_channel(&self, channel: ChannelId) -> Result<Vec<Played>, Failure> {
        let guard = ChannelGuard::lock(self, channel).await?;
        self.change_all(guard, |table, _| Some(table.closed(Closure::Deserted))).await
    }

    async fn change_all(
        &self,
        mut guard: ChannelGuard<'_>,
        step: impl Fn(&Table, Now) -> Option<Table>,
    ) -> Result<Vec<Played>, Failure> {
        let mut changed = Vec::new();
        let tables = guard.tables().to_vec();
        for table in &tables {
            let now = self.now();
            let Some(next) = step(table, now) else { continue };
            match guard.commit(Some(table), next, Batch::default(), now).await {
                Ok(played) => changed.push(played),
                Err(failure) if changed.is_empty() => return Err(failure),
                // What was saved must still be drawn. The deadlines bring the rest round again.
                Err(failure) => {
                    self.reachability.note_failure(&failure);
                    break;
                }
            }
        }
        Ok(changed)
    }

    async fn retry_conflicts<F>(&self, attempt: impl FnMut() -> F) -> Result<Played, Failure>
    where
        F: Future<Output = Result<Played, Failure>>,
    {
        attempt
            .retry(CONFLICT_RETRIES)
            .when(Failure::is_a_conflict)
            .await
            .inspect_err(|failure| self.reachability.note_failure(failure))
    }

    pub fn live_games(&self) -> usize {
        self.deadlines.live_games()
    }

    /// How many channels are held in memory.
    pub fn channels_held(&self) -> usize {
        self.live.len()
    }
}

/// Reads the channel again if an outcome that saved nothing may rest on outdated tables. A save needs no such
/// check: its version shows that another process came first.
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
