//! `/stats`: a player's record in one server.

use super::text::{decimal, escaped, stopwatch};
use super::words::say;
use super::{Message, marks};
use crate::language::Language;
use crate::table::Name;
use crate::table::record::{Period, Results, Stats, WHOLE, usual_time};
use crate::time::Day;

const WEEKS_SHOWN: i32 = 4;

/// A game that the player has never played is left out.
pub fn message(language: Language, name: &Name, stats: &Stats, today: Day) -> Message {
    let Stats { lcr, lapin, daily, races, streak, dailies } = stats;
    let mut lines = Vec::new();
    if daily.games > 0 {
        lines.push(say!(
            language,
            "stats-daily",
            games = daily.games,
            won = daily.won,
            perfect = daily.perfect
        ));
        lines.extend(weeks(dailies, today));
        lines.extend(perfect_times(language, dailies));
        let mut streaks =
            say!(language, "stats-streak", current = streak.current, best = streak.best);
        if streak.has_a_rest_day {
            streaks += &format!(" · {}", say!(language, "stats-rest-day"));
        }
        lines.push(streaks);
    }
    if lapin.games > 0 {
        lines.push(say!(
            language,
            "stats-lapin",
            games = lapin.games,
            won = lapin.won,
            perfect = lapin.perfect
        ));
    }
    if races.games > 0 {
        lines.push(say!(language, "stats-races", games = races.games, won = races.won));
    }
    if lcr.games > 0 {
        let chance = decimal(language, format!("{:.1}", lcr.chance as f64 / WHOLE as f64));
        lines.push(say!(
            language,
            "stats-lcr",
            games = lcr.games,
            won = lcr.won,
            chance = chance,
            ranked = lcr.points
        ));
    }
    if lines.is_empty() {
        lines.push(say!(language, "stats-nothing"));
    }
    lines.insert(0, say!(language, "stats-title", name = escaped(name)));
    lines.join("\n").into()
}

/// A row of marks for each week, from the player's first. This week's stops at today.
fn weeks(dailies: &Results, today: Day) -> impl Iterator<Item = String> {
    let last_sunday = *Period::LastWeek.days(today).end();
    let sundays = (0..WEEKS_SHOWN - 1).rev().map(move |weeks| last_sunday.earlier_by(7 * weeks));
    let has_begun = |last: &Day| dailies.keys().next().is_some_and(|first| first <= last);
    sundays.chain([today]).filter(has_begun).map(|last| marks::week(dailies, last))
}

/// The best time for a perfect daily, and the usual one.
fn perfect_times(language: Language, dailies: &Results) -> Option<String> {
    let perfect = dailies.values().filter(|merit| merit.is_perfect());
    let times = perfect.map(|merit| merit.time);
    let (best, usual) = (times.clone().min()?, usual_time(times)?);
    Some(say!(language, "stats-times", best = stopwatch(best), usual = stopwatch(usual)))
}
