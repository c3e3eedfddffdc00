//! Time as plain values, so that it can be passed in, and the clock that gives them.

use std::num::{NonZeroU16, ParseIntError};
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Milliseconds since 1970 began, in UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// The time that has passed since `earlier`, or zero if that is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn unix_seconds(self) -> i64 {
        self.0 / 1000
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis() as i64))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(span.as_millis() as i64))
    }
}

/// A date on the bot's calendar, as days since 1970-01-01.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    const FIRST: Date = Date::constant(1970, 1, 1);

    pub fn of(instant: Timestamp, zone: &TimeZone) -> Self {
        let instant = jiff::Timestamp::from_millisecond(instant.0).unwrap_or_default();
        let since_first = zone.to_datetime(instant).date().duration_since(Self::FIRST);
        Self((since_first.as_hours() / 24) as i32)
    }

    pub fn date(self) -> Date {
        Self::FIRST.saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(self.0)))
    }

    pub fn days_since_monday(self) -> i32 {
        self.date().weekday().to_monday_zero_offset().into()
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn earlier_by(self, days: i32) -> Self {
        Self(self.0 - days)
    }
}

/// Reads the days since 1970, as a button carries them. The range is one that every date function takes.
impl FromStr for Day {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        digits.parse::<NonZeroU16>().map(|days| Self(days.get().into()))
    }
}

/// A zone that comes from the host may have no name.
pub fn zone_name(zone: &TimeZone) -> &str {
    zone.iana_name().unwrap_or("local time")
}

/// The one place that reads the time. Only tests can stop it or move it on.
pub struct Clock {
    zone: TimeZone,
    running: bool,
    milliseconds_ahead: AtomicI64,
    steady_milliseconds_ahead: AtomicU64,
}

impl Clock {
    pub fn new(zone: TimeZone) -> Self {
        Self {
            zone,
            running: true,
            milliseconds_ahead: AtomicI64::new(0),
            steady_milliseconds_ahead: AtomicU64::new(0),
        }
    }

    /// For measuring a span that must not change when the system's clock is set.
    pub fn steady(&self) -> Instant {
        Instant::now()
            + Duration::from_millis(self.steady_milliseconds_ahead.load(Ordering::Relaxed))
    }

    pub fn now(&self) -> Timestamp {
        let real = if self.running { jiff::Timestamp::now().as_millisecond() } else { 0 };
        Timestamp(real + self.milliseconds_ahead.load(Ordering::Relaxed))
    }

    pub fn today(&self) -> Day {
        self.day(self.now())
    }

    /// The hour of the day, from 0 to 23.
    pub fn hour(&self) -> u8 {
        let now = jiff::Timestamp::from_millisecond(self.now().0).unwrap_or_default();
        self.zone.to_datetime(now).hour().cast_unsigned()
    }

    /// When that hour of that day begins. One that daylight saving skips begins with the next.
    pub fn start_of(&self, day: Day, hour: u8) -> Timestamp {
        let start = self.zone.to_timestamp(day.date().at(hour.min(23).cast_signed(), 0, 0, 0));
        Timestamp(start.unwrap_or_default().as_millisecond())
    }

    pub fn end_of(&self, day: Day) -> Timestamp {
        self.start_of(day.next(), 0)
    }

    pub fn zone_name(&self) -> &str {
        zone_name(&self.zone)
    }

    pub fn day(&self, instant: Timestamp) -> Day {
        Day::of(instant, &self.zone)
    }
}

#[cfg(feature = "internals")]
impl Clock {
    pub fn stopped_at(instant: Timestamp) -> Self {
        let milliseconds_ahead = AtomicI64::new(instant.0);
        Self { running: false, milliseconds_ahead, ..Self::new(TimeZone::UTC) }
    }

    pub fn advance_steady(&self, milliseconds: u64) {
        self.steady_milliseconds_ahead.fetch_add(milliseconds, Ordering::Relaxed);
    }

    pub fn advance(&self, milliseconds: i64) {
        self.milliseconds_ahead.fetch_add(milliseconds, Ordering::Relaxed);
    }
}
