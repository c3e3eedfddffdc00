//! The one place that reads the time.

use std::sync::atomic::{AtomicI64, Ordering};

use jiff::tz::TimeZone;

use crate::table::{Day, Timestamp};

pub struct Clock {
    zone: TimeZone,
    /// Milliseconds. Only tests can set it.
    ahead: AtomicI64,
}

impl Clock {
    pub fn new(zone: TimeZone) -> Self {
        let ahead = AtomicI64::new(0);
        Self { zone, ahead }
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(jiff::Timestamp::now().as_millisecond() + self.ahead.load(Ordering::Relaxed))
    }

    pub fn day(&self, instant: Timestamp) -> Day {
        Day::of(instant, &self.zone)
    }

    #[cfg(feature = "internals")]
    pub fn advance(&self, milliseconds: i64) {
        self.ahead.fetch_add(milliseconds, Ordering::Relaxed);
    }
}
