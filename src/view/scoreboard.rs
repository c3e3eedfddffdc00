//! The results of a challenge, as the daily's post and a race both show them.

use super::text::{escaped, stopwatch};
use super::words::say;
use crate::ids::UserId;
use crate::language::Language;
use crate::table::record::{Merit, Standing, TOP};
use crate::table::streak::Streak;
use crate::table::{Name, Person};

/// What follows the name of last week's winner.
pub const CROWN: &str = " 👑";

pub fn lines(language: Language, standings: &[Standing], champion: Option<UserId>) -> Vec<String> {
    let line = |standing: &Standing| {
        let Standing { merit, .. } = standing;
        let result = if merit.is_a_win() {
            format!("{} · {}", points(language, *merit), stopwatch(merit.time))
        } else {
            say!(language, "scoreboard-lost")
        };
        format!("{} · {result}", placed(standing, standings, champion))
    };
    standings.iter().take(TOP).map(line).collect()
}

/// A player's medal or place, and their name.
pub fn placed(standing: &Standing, among: &[Standing], champion: Option<UserId>) -> String {
    let crown = if champion == Some(standing.player.id) { CROWN } else { "" };
    format!("{} {}{crown}", medal(standing), name(standing, among))
}

/// A place's full stop is escaped, or Discord would renumber the lines as a list.
fn medal(standing: &Standing) -> String {
    match ["🥇", "🥈", "🥉"].get(standing.place - 1) {
        Some(&medal) if standing.merit.has_points() => medal.into(),
        _ => format!("{}\\.", standing.place),
    }
}

pub fn name(standing: &Standing, among: &[Standing]) -> String {
    let tag = tag(&standing.player, among).map(|tag| format!(" ({tag})"));
    escaped(&standing.player.name) + &tag.unwrap_or_default()
}

/// The end of the player's id, if someone else there has the same name.
pub fn tag(player: &Person, among: &[Standing]) -> Option<String> {
    let is_namesake = |other: &Standing| {
        other.player.id != player.id
            && Name::look_alike(other.player.name.as_str(), player.name.as_str())
    };
    among.iter().any(is_namesake).then(|| format!("{:04}", player.id.0 % 10_000))
}

pub fn points(language: Language, merit: Merit) -> String {
    say!(language, "points", points = merit.points)
}

/// A player's streak, if they have one.
pub fn flame(language: Language, streak: Streak) -> Option<String> {
    (streak.current > 0).then(|| say!(language, "daily-streak", days = streak.current))
}
