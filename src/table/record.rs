//! What an ended game leaves in its players' records.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Person;
use super::streak::Streak;
use crate::ids::GuildId;
use crate::time::Day;

/// What results are kept for, under these names in snake case. The first three have a leaderboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Contest {
    Lcr,
    Lapin,
    Daily,
    Race,
    /// A daily that was played after its day, which only the player's archive shows.
    LateDaily,
}

/// How many a leaderboard or a scoreboard names.
pub const TOP: usize = 10;

/// Fractions are kept as whole millionths, which sum exactly in any database.
pub const WHOLE: i64 = 1_000_000;

/// One person's result in one game, as one server sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub contest: Contest,
    /// None for a DM, and for the copy of a daily that streaks are counted from.
    pub guild: Option<GuildId>,
    pub player: Person,
    pub day: Day,
    pub won: bool,
    pub perfect: bool,
    /// What the leaderboard sums: a ranked win, a grade's weight, or a daily's points.
    pub points: i64,
    /// The share of [`WHOLE`] that chance would have won.
    pub chance: i64,
    /// How far the run fell short. Only a daily's record has a setback, be it ranked or late.
    pub setback: Option<Setback>,
    pub time: Duration,
}

impl Record {
    /// Those of one game's `records` that were not among its `old` ones.
    pub(super) fn new_since(old: &[Self], mut records: Vec<Self>) -> Vec<Self> {
        let key = |record: &Self| (record.guild, record.player.id);
        records.retain(|record| !old.iter().any(|known| key(known) == key(record)));
        records
    }
    pub(super) fn unranked(
        contest: Contest,
        guild: Option<GuildId>,
        player: &Person,
        day: Day,
    ) -> Self {
        Self {
            contest,
            guild,
            player: player.clone(),
            day,
            won: false,
            perfect: false,
            points: 0,
            chance: 0,
            setback: None,
            time: Duration::ZERO,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Period {
    Today,
    /// The week so far, since Monday.
    Week,
    LastWeek,
    All,
}

impl Period {
    pub fn days(self, today: Day) -> RangeInclusive<Day> {
        let monday = today.earlier_by(today.days_since_monday());
        match self {
            Self::Today => today..=today,
            Self::Week => monday..=today,
            Self::LastWeek => monday.earlier_by(7)..=monday.earlier_by(1),
            Self::All => Day(0)..=today,
        }
    }
}

/// How far a player has got with gardens of any kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Experience {
    Newcomer,
    HasFinished,
    HasWon,
}

/// One player's record in one server.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    pub lcr: Tally,
    pub lapin: Tally,
    pub daily: Tally,
    pub races: Tally,
    pub dailies: Results,
    pub streak: Streak,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: i64,
    pub won: i64,
    pub perfect: i64,
    pub points: i64,
    pub chance: i64,
}

/// A line of a leaderboard.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// Equals share a place.
    pub place: usize,
    pub player: Person,
    pub merit: Merit,
}

/// What results are ordered by, for one result or a sum of them. The fields are a [`Record`]'s.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merit {
    pub points: i64,
    pub setback: Setback,
    pub time: Duration,
}

impl Merit {
    /// A run at a daily or in a race earns a whole number of these, by its share of the best score.
    pub const FULL_POINTS: i64 = 100;

    /// A key to sort by. Less is better.
    pub fn order(self) -> impl Ord {
        (Reverse(self.points), (self.points == 0).then_some(self.setback), self.time)
    }

    /// Whether the result has any points at all, which a medal, a podium and a crown each take.
    pub fn has_points(self) -> bool {
        self.points > 0
    }

    /// Whether the run reached the best score. Meaningful only for the merit of one run.
    pub fn is_perfect(self) -> bool {
        self.points >= Self::FULL_POINTS
    }

    /// Whether the run was won. Meaningful only for the merit of one run.
    pub fn is_a_win(self) -> bool {
        self.setback != Setback::Lost
    }
}

/// One player's finished dailies.
pub type Results = BTreeMap<Day, Merit>;

/// How far a run fell short, least first. It orders the runs that earned no points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "i64", from = "i64")]
pub enum Setback {
    Won { damage: u16, attempts: u32 },
    Lost,
}

/// A setback is saved as one number that sorts the same way, so that a database can compare and average it.
impl Setback {
    const PER_DAMAGE: i64 = 1000;
    const LOST: i64 = 1_000_000;
}

impl From<Setback> for i64 {
    fn from(setback: Setback) -> Self {
        match setback {
            Setback::Won { damage, attempts } => {
                let attempts = Self::from(attempts).min(Setback::PER_DAMAGE - 1);
                Self::from(damage) * Setback::PER_DAMAGE + attempts
            }
            Setback::Lost => Setback::LOST,
        }
    }
}

impl From<i64> for Setback {
    fn from(saved: i64) -> Self {
        if saved >= Self::LOST {
            return Self::Lost;
        }
        Self::Won {
            damage: (saved / Self::PER_DAMAGE) as u16,
            attempts: (saved % Self::PER_DAMAGE) as u32,
        }
    }
}

/// Where a finished daily leaves its player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DailyStanding {
    /// The player's place in this server, and how many there have finished. None outside a server.
    pub place: Option<(usize, usize)>,
    pub is_today: bool,
    /// Whether the run was perfect, and faster than each of the player's earlier perfect dailies of its grade.
    pub is_their_fastest: bool,
    pub streak: Streak,
}

/// The top of a leaderboard, and the results of all who are on it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Leaders {
    pub standings: Vec<Standing>,
    /// Everyone's merit, best first.
    pub merits: Vec<Merit>,
}

/// The usual one of these times, which is the median.
pub fn usual_time(times: impl Iterator<Item = Duration>) -> Option<Duration> {
    let mut times = Vec::from_iter(times);
    times.sort();
    Some((times[times.len().checked_sub(1)? / 2] + times[times.len() / 2]) / 2)
}
