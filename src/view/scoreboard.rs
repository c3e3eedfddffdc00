//! The results of a challenge, as the daily's post and a race both show them.

use super::text::{escaped, stopwatch};
use super::words::say;
use crate::language::Language;
use crate::table::record::{Merit, Standing, TOP, WHOLE};
use crate::table::{Name, Person};

pub fn lines(language: Language, standings: &[Standing]) -> Vec<String> {
    let line = |standing: &Standing| {
        let Standing { merit, .. } = standing;
        let result = if merit.is_a_win() {
            let share = say!(language, "percent", number = share(*merit));
            format!("{share} · {}", stopwatch(merit.time))
        } else {
            say!(language, "scoreboard-lost")
        };
        format!("{} {} · {result}", medal(standing), name(standing, standings))
    };
    standings.iter().take(TOP).map(line).collect()
}

/// Escaped, or Discord would renumber the lines as a list.
pub fn medal(standing: &Standing) -> String {
    match ["🥇", "🥈", "🥉"].get(standing.place - 1) {
        Some(&medal) if standing.merit.is_a_win() => medal.into(),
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

/// In hundredths of the best possible score, summed over the runs.
pub fn share(merit: Merit) -> i64 {
    (merit.points * 100 + WHOLE / 2) / WHOLE
}
