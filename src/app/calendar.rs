//! Which days count: an outage neither breaks a streak nor closes a daily on someone who was playing it.

use std::time::Duration;

use parking_lot::Mutex;

use super::App;
use crate::store::StoreError;
use crate::table::challenge::GRACE;
use crate::time::{DAY, Day, MINUTE, Timestamp};

/// A day closes on time only if the bot could be reached for this long before.
const LAST_STRETCH: Duration = MINUTE.saturating_mul(10);

#[derive(Default)]
pub struct Calendar {
    /// Uptime before this has been saved.
    counted_until: Mutex<Option<Timestamp>>,
    /// The last day that is known to have closed. A day never opens again, so this spares asking the store.
    last_closed: Mutex<Option<Day>>,
}

impl App {
    pub(super) async fn open_the_calendar(&self) -> Result<(), StoreError> {
        self.store.list_shards(self.roster.shards, self.last_day_due(self.clock.now())).await
    }

    /// Saves the time for which the bot could be reached since this was last called, and closes the days that are due.
    pub(super) async fn keep_the_calendar(&self) -> Result<(), StoreError> {
        let Some(stretch) = self.reachability.unbroken_stretch() else { return Ok(()) };
        let counted = self.calendar.counted_until.lock().replace(stretch.end);
        let mut from = counted.map_or(stretch.start, |counted| counted.max(stretch.start));
        while from < stretch.end {
            let day = self.clock.day(from);
            let until = self.clock.end_of(day).min(stretch.end);
            self.store.add_uptime(self.roster.shards, day, until.since(from), DAY / 2).await?;
            from = until;
        }
        self.close_days().await
    }

    /// When the day's runs stop counting, and its answer opens. For a day that an outage is holding open, that is the
    /// soonest that it can now close.
    pub(super) async fn closing_time_of(&self, day: Day) -> Result<Timestamp, StoreError> {
        let (now, usual) = (self.clock.now(), self.clock.end_of(day) + GRACE);
        let has_closed = || Some(day) <= *self.calendar.last_closed.lock();
        if now < usual || has_closed() {
            return Ok(usual);
        }
        self.close_days().await?;
        if has_closed() {
            return Ok(usual);
        }
        let since = self.reachability.unbroken_stretch().map_or(now, |stretch| stretch.start);
        Ok(self.closing_time_given(day, since).max(now + MINUTE))
    }

    /// After an outage at the end of a day's grace, the grace starts over.
    fn closing_time_given(&self, day: Day, reachable_since: Timestamp) -> Timestamp {
        let usual = self.clock.end_of(day) + GRACE;
        if reachable_since + LAST_STRETCH <= usual { usual } else { reachable_since + GRACE }
    }

    async fn close_days(&self) -> Result<(), StoreError> {
        let mut closed = self.store.last_closed_day().await?;
        if let (Some(last), Some(stretch)) = (closed, self.reachability.unbroken_stretch()) {
            let due = self.last_day_due(stretch.end);
            let has_had_its_time = self.closing_time_given(due, stretch.start) <= stretch.end;
            if last < due
                && (has_had_its_time || !self.store.has_unfinished_runs(last.next()..=due).await?)
            {
                self.store.close_days_through(self.roster.shards, due).await?;
                closed = self.store.last_closed_day().await?;
            }
        }
        let mut known = self.calendar.last_closed.lock();
        *known = closed.max(*known);
        Ok(())
    }

    /// The last day whose grace is over at that time.
    fn last_day_due(&self, at: Timestamp) -> Day {
        self.clock.day(at - GRACE).earlier_by(1)
    }
}
