//! A challenge is one garden, a closing time, a private run for each player, and a public scoreboard.
//! The daily and a race are its two kinds.

mod duel;
mod private_run;
mod race;
mod rounds;

use std::cmp::Reverse;
use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub use duel::{DUEL_MINUTES, Duel, MOST_DUELS};
pub use private_run::{PrivateRun, Visit};
pub use race::{Format, RACE_MINUTES, Race};
pub use rounds::{Match, ROUNDS, Total};

use super::Name;
use super::record::{Period, Results};
use crate::ids::{GuildId, TableId};
use crate::lapin::dealer::{Grade, Kind, Puzzle};
use crate::lapin::shape::Shape;
use crate::time::{Day, HOUR, Timestamp};

/// How far back a daily can be opened.
pub const PAST_DAYS: u8 = 30;

/// How long after its day ends a daily that was begun in time still counts. Its code and answer stay closed until then.
pub const GRACE: Duration = HOUR;

/// No two dailies this many days apart, or fewer, have one shape.
const SHAPE_RESTS: u32 = 7;

/// Which challenge a run is at.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Challenge {
    Daily(Daily),
    Race(TableId),
    Duel(TableId),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    /// The midnight that ends the day.
    pub ends: Timestamp,
    /// The servers where the player opened the run, each with the name that they go by there.
    listed: Vec<(GuildId, Name)>,
    /// The servers that the result was shared in. None stands for a DM.
    shared_in: Vec<Option<GuildId>>,
    /// Whether the run was begun after its day, and so is unranked and outside streaks.
    pub late: bool,
    /// How many moves took a mirror back.
    pub undos: u32,
}

impl Daily {
    pub fn new(day: Day, ends: Timestamp, late: bool) -> Self {
        Self { day, ends, listed: Vec::new(), shared_in: Vec::new(), late, undos: 0 }
    }

    /// The servers that the run is listed in, or was shared in.
    fn servers(&self) -> impl Iterator<Item = GuildId> {
        let listed = self.listed.iter().map(|(guild, _)| guild);
        listed.chain(self.shared_in.iter().flatten()).copied()
    }

    /// A kind for the day's garden: any of its grade's that none of the `others` in its week is of.
    pub fn kind(day: Day, others: &[(Day, Puzzle)], luck: &mut impl Rng) -> Kind {
        let monday = |day| *Period::Week.days(day).start();
        let this_week = others.iter().filter(|(other, _)| monday(*other) == monday(day));
        let is_taken = |kind: &Kind| {
            let is_of_it = |puzzle: &Puzzle| {
                puzzle.grade() == Some(kind.grade)
                    && kind.is_that_of(&puzzle.garden, &puzzle.best.route)
            };
            this_week.clone().any(|(_, puzzle)| is_of_it(puzzle))
        };
        let mut kinds = Self::grade(day).kinds();
        kinds.shuffle(luck);
        kinds.sort_by_key(is_taken);
        kinds[0]
    }

    /// A shape for the day's garden: one of its kind's that none of the `others` has within a week. If they
    /// leave none, the shape that was used furthest away.
    pub fn shape(day: Day, kind: Kind, others: &[(Day, Shape)], luck: &mut impl Rng) -> Shape {
        let days_from_its_last_use = |shape: &Shape| {
            let uses = others.iter().filter(|(_, other)| other == shape);
            uses.map(|(used, _)| used.0.abs_diff(day.0)).fold(SHAPE_RESTS + 1, u32::min)
        };
        let mut shapes = kind.shapes();
        shapes.shuffle(luck);
        shapes.sort_by_key(|shape| Reverse(days_from_its_last_use(shape)));
        shapes.swap_remove(0)
    }

    /// Whether that day's result is perfect, and beats all the earlier perfect ones of its grade. There must be one.
    pub fn is_the_fastest_yet(day: Day, results: &Results) -> bool {
        let alike = results.range(..=day).filter(|(other, merit)| {
            merit.is_perfect() && Self::grade(**other) == Self::grade(day)
        });
        let fastest = alike.clone().min_by_key(|(_, merit)| merit.time);
        alike.count() > 1 && fastest.is_some_and(|(fastest, _)| *fastest == day)
    }

    pub fn grade(day: Day) -> Grade {
        match day.days_since_monday() {
            0 => Grade::Easy,
            1..=3 => Grade::Medium,
            4 | 5 => Grade::Hard,
            _ => Grade::Expert,
        }
    }
}
