//! The one place that reads the time.

use std::sync::atomic::{AtomicI64, Ordering};

use jiff::tz::TimeZone;

use crate::table::{Day, Timestamp};

/// Only tests can stop it or move it on.
pub struct Clock {
    zone: TimeZone,
    running: bool,
    milliseconds_ahead: AtomicI64,
}

impl Clock {
    pub fn new(zone: TimeZone) -> Self {
        Self { zone, running: true, milliseconds_ahead: AtomicI64::new(0) }
    }

    pub fn now(&self) -> Timestamp {
        let real = if self.running { jiff::Timestamp::now().as_millisecond() } else { 0 };
        Timestamp(real + self.milliseconds_ahead.load(Ordering::Relaxed))
    }

    pub fn day(&self, instant: Timestamp) -> Day {
        Day::of(instant, &self.zone)
    }
}

#[cfg(feature = "internals")]
impl Clock {
    pub fn stopped_at(instant: Timestamp) -> Self {
        Self { zone: TimeZone::UTC, running: false, milliseconds_ahead: AtomicI64::new(instant.0) }
    }

    pub fn advance(&self, milliseconds: i64) {
        self.milliseconds_ahead.fetch_add(milliseconds, Ordering::Relaxed);
    }
}
