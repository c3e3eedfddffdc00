//! The live tables, by channel: lock, apply, save. Nothing else writes a game.
//!
//! A channel is read from the store when it is first touched, so start-up does not wait on the
//! number of games. Dailies and ended games are read each time.

mod channel;
mod deadlines;
mod erasure;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use dashmap::DashMap;

use crate::ids::{ChannelId, GuildId, TableId, UserId};
use crate::lcr::odds::OddsBook;
use crate::metrics::Metrics;
use crate::store::{Store, StoreError};
use crate::table::{Closure, Now, Refusal, Slot, Table};
use crate::time::{Clock, Day, Timestamp};
use channel::{ChannelGuard, Live};
use deadlines::{Deadlines, Entry};
pub use erasure::Erased;

/// How often a move is tried when another process keeps saving first.
const RACES: usize = 5;

pub struct LiveTables {
    live: DashMap<ChannelId, Arc<Live>>,
    pub deadlines: Deadlines,
    pub store: Store,
    pub clock: Clock,
    pub odds: Arc<OddsBook>,
    metrics: Arc<Metrics>,
    most_live: usize,
    awake_since: AtomicI64,
}

/// Which table a request is for, within the channel that it came from.
#[derive(Debug, Clone, Copy)]
pub enum Target {
    /// The one that a button names.
    Table(TableId),
    Lcr,
    /// The member's own garden, or else the one that all may play.
    Lapin(UserId),
    Daily(UserId, Day),
}

/// A table as saved after a request.
#[derive(Debug)]
pub struct Played {
    pub before: Option<Arc<Table>>,
    pub table: Arc<Table>,
    /// The idle tables that it closed to take their place.
    pub replaced: Vec<Arc<Table>>,
}

impl Played {
    pub fn unchanged(table: &Arc<Table>) -> Self {
        Self { before: Some(Arc::clone(table)), table: Arc::clone(table), replaced: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The player's doing.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// The operator's concern.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl LiveTables {
    pub fn new(store: Store, clock: Clock, metrics: Arc<Metrics>, most_live: usize) -> Self {
        Self {
            live: DashMap::new(),
            deadlines: Deadlines::default(),
            awake_since: AtomicI64::new(clock.now().0),
            store,
            clock,
            odds: Arc::default(),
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
                let (due, games) = (saved.due, saved.games);
                self.deadlines.set_if_unknown(saved.place.channel, Entry { due, games });
            }
        }
    }

    /// Seats a new table in `channel`, or saves a new daily opened from there.
    pub async fn open(&self, channel: ChannelId, table: Table) -> Result<Played, Failure> {
        let mut races = 1..RACES;
        loop {
            let mut guard = ChannelGuard::lock(self, channel).await?;
            // Two processes may open one player's daily at once. The first run stands.
            if let Slot::Daily(player, day) = table.game.slot()
                && let Some(run) = self.store.daily_run(player, day).await?
            {
                return Ok(Played::unchanged(&Arc::new(run)));
            }
            let outcome = guard.commit(None, table.clone(), self.now()).await;
            if !(lost_a_race(&mut guard, &outcome).await? && races.next().is_some()) {
                return outcome;
            }
        }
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
        let mut races = 1..RACES;
        loop {
            let mut guard = ChannelGuard::lock(self, channel).await?;
            let attempt = async {
                let (table, now) = (self.find_in(&mut guard, channel, target).await?, self.now());
                guard.commit(Some(&table), step(&table, now)?, now).await
            };
            let outcome = attempt.await;
            if !(lost_a_race(&mut guard, &outcome).await? && races.next().is_some()) {
                return outcome;
            }
        }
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

    /// How many channels are held in memory.
    pub fn channels_held(&self) -> usize {
        self.live.len()
    }
}

/// A save finds out by its version. An outcome that saved nothing has to ask.
async fn lost_a_race(
    guard: &mut ChannelGuard<'_>,
    outcome: &Result<Played, Failure>,
) -> Result<bool, StoreError> {
    match outcome {
        Err(Failure::Store(error)) => Ok(matches!(error, StoreError::Conflict)),
        Ok(Played { before, table, .. })
            if before.as_ref().is_none_or(|before| before.version != table.version) =>
        {
            Ok(false)
        }
        Ok(_) | Err(Failure::Refused(_)) => guard.was_outdated().await,
    }
}
