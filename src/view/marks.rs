//! A player's dailies as rows of marks, one for each day.

use crate::table::record::{Merit, Period, Results};
use crate::time::Day;

/// A day's mark. `result` is None if the day was not played.
pub fn mark(result: Option<Merit>) -> char {
    match result {
        Some(merit) if merit.is_perfect() => '🥕',
        Some(merit) if merit.is_a_win() => '💦',
        Some(_) => '🐇',
        None => '⬜',
    }
}

/// The marks from Monday up to this day.
pub fn week(results: &Results, last: Day) -> String {
    let monday = *Period::Week.days(last).start();
    (monday.0..=last.0).map(|day| mark(results.get(&Day(day)).copied())).collect()
}
