//! Which channel the clock acts in next, and what it does there.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::channel::ChannelGuard;
use super::deadlines::{Entry, RETRY};
use super::{Failure, LiveTables, Played};
use crate::errors::FailureKind;
use crate::ids::{ChannelId, GuildId, TableId};
use crate::store::StoreError;
use crate::table::{Now, Table};
use crate::time::Timestamp;

/// How often the wall clock is looked at, in case it has been set, and a waiting turn looked at again.
const RECHECK: Duration = Duration::from_secs(1);

/// The wall clock is taken to have been set back if it loses this much against the steady one.
const SET_BACK: Duration = Duration::from_secs(2);

/// Both clocks at one moment.
#[derive(Clone, Copy)]
pub struct Reading {
    wall: Timestamp,
    steady: Instant,
}

impl LiveTables {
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
                // A timer is looked at now, since the clock may have been set back since it was saved.
                let due = if saved.timed { saved.due.min(self.clock.now()) } else { saved.due };
                self.deadlines.set_if_unknown(
                    saved.place.channel,
                    Entry { due, games: saved.games, timed: saved.timed },
                );
            }
        }
    }

    pub fn read_clocks(&self) -> Reading {
        Reading { wall: self.clock.now(), steady: Instant::now() }
    }

    /// Waits until there is a channel to hand out. `last` is kept by the caller from call to call.
    pub async fn next_due(&self, last: &mut Reading) -> ChannelId {
        loop {
            let now = self.read_clocks();
            if now.wall + SET_BACK < last.wall + (now.steady - last.steady) {
                tracing::warn!("the clock was set back, so the turns under way start over");
                self.reachability.interrupt();
                self.deadlines.hasten_timers(now.wall);
            }
            *last = now;
            if let Some(channel) = self.take_due() {
                return channel;
            }
            let wait = self.earliest_deadline().map_or(RECHECK, |due| due.since(now.wall));
            self.deadlines.sleep(wait.clamp(Duration::from_millis(1), RECHECK)).await;
        }
    }

    /// Hands out one channel whose deadline has passed, for [`LiveTables::tick`].
    pub fn take_due(&self) -> Option<ChannelId> {
        self.deadlines.take_due(self.clock.now())
    }

    pub fn earliest_deadline(&self) -> Option<Timestamp> {
        self.deadlines.earliest()
    }

    /// Has the deadlines looked at again, after a test has moved the clock.
    #[cfg(feature = "internals")]
    pub fn clock_moved(&self) {
        self.deadlines.wake_up();
    }

    /// The live tables of a channel that has been handed out, before its tick.
    pub async fn before_tick(&self, channel: ChannelId) -> Result<Vec<Arc<Table>>, Failure> {
        let mut guard = ChannelGuard::lock(self, channel)
            .await
            .map_err(|error| self.failed_in(channel, error.into()))?;
        // Without a rest, the channel would be handed out again while its tick is still to come.
        guard.rest_for(RETRY);
        Ok(guard.tables().to_vec())
    }

    /// Applies the deadlines that have passed in a channel. A table waits while its players cannot
    /// reach the bot, until its shard has been heard after its deadline, or while it `must_wait`.
    pub async fn tick(
        &self,
        channel: ChannelId,
        must_wait: impl Fn(TableId) -> bool,
    ) -> Result<Vec<Played>, Failure> {
        let step = |table: &Table, now: Now| {
            let guild = table.place.guild;
            let is_unconfirmed = table.overdue(now.at) > Some(self.reachability.heard(guild));
            if must_wait(table.id) || is_unconfirmed || !self.reachability.is_connected(guild) {
                return None;
            }
            table.after_tick(now, self.reachability.since(guild))
        };
        let ticking = async {
            let mut guard = ChannelGuard::lock(self, channel).await?;
            guard.rest_for(RECHECK);
            self.change_all(guard, step).await
        };
        ticking.await.map_err(|failure| self.failed_in(channel, failure))
    }

    /// A channel that cannot be read is left alone until its next interaction.
    fn failed_in(&self, channel: ChannelId, failure: Failure) -> Failure {
        self.reachability.note_failure(&failure);
        if matches!(&failure, Failure::Store(error) if error.kind() == FailureKind::Lasting) {
            self.deadlines.set(channel, None);
        }
        failure
    }
}
