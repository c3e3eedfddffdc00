//! One channel's live tables, locked: the only way that any of them changes.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::deadlines::Entry;
use super::{Failure, LiveTables, Played};
use crate::ids::{ChannelId, Version};
use crate::store::{Batch, Change, StoreError};
use crate::table::{Newcomer, Now, Refusal, Table, make_room};

/// A channel's live tables. None until they are read from the store, and again whenever a save's outcome is in
/// doubt.
pub type Live = Mutex<Option<Vec<Arc<Table>>>>;

pub struct ChannelGuard<'a> {
    tables: &'a LiveTables,
    channel: ChannelId,
    /// If a deadline is still overdue when this guard is dropped, the channel is tried again after this long.
    rest: Duration,
    /// None only while the guard is being dropped.
    live: Option<OwnedMutexGuard<Option<Vec<Arc<Table>>>>>,
}

impl<'a> ChannelGuard<'a> {
    pub async fn lock(tables: &'a LiveTables, channel: ChannelId) -> Result<Self, StoreError> {
        // Cloned out in its own statement: a DashMap guard held across an await can deadlock.
        let lock = Arc::clone(&tables.live.entry(channel).or_default());
        let live = Some(lock.lock_owned().await);
        let mut guard = Self { tables, channel, rest: Duration::ZERO, live };
        if guard.cached().is_none() {
            let saved = tables.store.live_in(channel).await?;
            guard.cache(Some(saved.into_iter().map(Arc::new).collect()));
        }
        Ok(guard)
    }

    pub fn tables(&self) -> &[Arc<Table>] {
        self.cached().unwrap_or_default()
    }

    fn cached(&self) -> Option<&[Arc<Table>]> {
        self.live.as_ref()?.as_deref()
    }

    fn cache(&mut self, tables: Option<Vec<Arc<Table>>>) {
        if let Some(live) = &mut self.live {
            **live = tables;
        }
    }

    /// Reads the channel again if another process may have changed it, as `/forget` does from
    /// anywhere, and says whether one had.
    pub async fn was_outdated(&mut self) -> Result<bool, StoreError> {
        if !self.tables.store.is_shared() {
            return Ok(false);
        }
        let saved = self.tables.store.live_in(self.channel).await?;
        let known = |table: &Table| self.tables().iter().any(|held| **held == *table);
        let outdated = saved.len() != self.tables().len() || !saved.iter().all(known);
        self.cache(Some(saved.into_iter().map(Arc::new).collect()));
        Ok(outdated)
    }

    pub fn rest_for(&mut self, rest: Duration) {
        self.rest = rest;
    }

    /// Has the next visit read the store again.
    pub fn invalidate(&mut self) {
        self.cache(None);
    }

    /// Saves the next value of a table, or a new table, and only then makes it the live one.
    /// The changes `alongside` stand or fall with it.
    pub async fn commit(
        &mut self,
        before: Option<&Arc<Table>>,
        mut next: Table,
        alongside: Batch,
        now: Now<'_>,
    ) -> Result<Played, Failure> {
        if let Some(before) = before.filter(|before| ***before == next) {
            return Ok(Played::unchanged(before));
        }
        let arrives = next.is_live() && before.is_none_or(|before| !before.is_live());
        let mut replaced =
            if arrives { self.admit(Newcomer::like(&next), now)? } else { Vec::new() };
        for table in replaced.iter_mut().chain([&mut next]) {
            table.version = Version(table.version.0 + 1);
            // No later move or timer will draw a result that comes here, should the bot stop first.
            let before = self.tables().iter().find(|live| live.id == table.id);
            table.messages.needs_redraw |=
                before.is_some_and(|before| brings_a_result(before, table));
        }
        let mut live = self.take_cache();
        let change = match before {
            None => Change::Insert(&next),
            Some(_) if arrives => Change::Revive(&next),
            Some(before) => {
                let records = next.records_since(before, now.today);
                Change::Update { before, table: &next, records }
            }
        };
        let closings = replaced.iter().filter_map(|table| {
            let before = live.iter().find(|before| before.id == table.id)?;
            Some(Change::Update { before, table, records: Vec::new() })
        });
        let batch = alongside.and(closings.chain([change]))?;
        self.tables.store.save(batch).await?;
        let table = Arc::new(next);
        live.retain(|old| old.id != table.id && replaced.iter().all(|gone| gone.id != old.id));
        if table.is_live() {
            live.reserve_exact(1);
            live.push(Arc::clone(&table));
        }
        self.cache(Some(live));
        Ok(Played {
            before: before.cloned(),
            table,
            replaced: replaced.into_iter().map(Arc::new).collect(),
        })
    }

    pub async fn delete(&mut self, table: &Table) -> Result<(), StoreError> {
        let mut live = self.take_cache();
        self.tables.store.save(Batch::of([Change::Delete(table)])?).await?;
        live.retain(|old| old.id != table.id);
        self.cache(Some(live));
        Ok(())
    }

    /// The idle tables that must close for the newcomer to come in.
    pub fn admit(&self, newcomer: Newcomer, now: Now) -> Result<Vec<Table>, Refusal> {
        let live = self.tables().iter().map(Arc::as_ref);
        let replaced = make_room(live, newcomer, now.at)?;
        if replaced.is_empty() && self.tables.deadlines.live_games() >= self.tables.most_live {
            return Err(Refusal::TooManyGames);
        }
        Ok(replaced)
    }

    /// Takes the cached tables out for the length of a save, so that a failed or abandoned save leaves no stale
    /// cache behind.
    fn take_cache(&mut self) -> Vec<Arc<Table>> {
        self.live.as_mut().and_then(|live| live.take()).unwrap_or_default()
    }
}

impl Drop for ChannelGuard<'_> {
    fn drop(&mut self) {
        let LiveTables { live, deadlines, reachability, clock, .. } = self.tables;
        if let Some(tables) = self.cached() {
            let now = clock.now();
            let due = tables
                .iter()
                .map(|table| table.due_for(now, reachability.since(table.place.guild)))
                .min();
            let entry = due.map(|due| Entry {
                due: if due <= now { now + self.rest } else { due },
                games: tables.len() as u32,
                timed: tables.iter().any(|table| table.game.deadline().is_some()),
            });
            deadlines.set(self.channel, entry);
        }
        let empty = self.tables().is_empty();
        self.live = None;
        if empty {
            live.remove_if(&self.channel, |_, lock| is_vacant(lock));
        }
    }
}

/// Whether a live table has ended, or come to the end of a round.
fn brings_a_result(before: &Table, after: &Table) -> bool {
    !after.is_live() || after.game.shows_a_result() && !before.game.shows_a_result()
}

/// Whether a channel's entry can be dropped. With no other holder, nobody can be waiting on its lock or have
/// filled it unseen.
pub fn is_vacant(lock: &Arc<Live>) -> bool {
    Arc::strong_count(lock) == 1
        && lock.try_lock().is_ok_and(|tables| tables.as_ref().is_none_or(Vec::is_empty))
}
