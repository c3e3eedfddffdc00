//! A match: a race that is run several times, each time in a fresh garden.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ids::UserId;
use crate::lapin::dealer::Grade;
use crate::table::Person;
use crate::table::record::Standing;

pub const ROUNDS: RangeInclusive<u8> = 1..=7;

/// What a round's first three get.
const PRIZES: [u32; 3] = [3, 2, 1];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// The round that is under way, or was played last.
    pub round: u8,
    pub rounds: u8,
    /// None if the rounds climb from easy to hard.
    pub grade: Option<Grade>,
    /// Everyone who has raced, the leader first.
    pub totals: Vec<Total>,
    /// Whether no round is to follow this one.
    pub is_over: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Total {
    /// None for someone who was forgotten after the end, so that the others keep their places.
    pub person: Option<Person>,
    pub points: u32,
    /// What they had left of each round in which they scored. Unlike the time taken, a missed round does not
    /// improve it.
    time_to_spare: Duration,
}

impl Total {
    pub fn is_of(&self, user: UserId) -> bool {
        self.person.as_ref().is_some_and(|person| person.id == user)
    }
}

impl Match {
    /// `rounds` is two or more.
    pub fn new(rounds: u8, grade: Option<Grade>) -> Self {
        Self { round: 1, rounds, grade, totals: Vec::new(), is_over: false }
    }

    pub fn grade_of(&self, round: u8) -> Grade {
        let progress = f64::from(round - 1) / f64::from(self.rounds - 1);
        self.grade.unwrap_or(match progress {
            ..0.25 => Grade::Easy,
            ..0.75 => Grade::Medium,
            _ => Grade::Hard,
        })
    }

    /// The leader, if anyone has scored.
    pub fn leader(&self) -> Option<&Total> {
        self.totals.first().filter(|total| total.points > 0)
    }

    pub(super) fn add_round<'a>(
        &mut self,
        racers: impl Iterator<Item = &'a Person>,
        standings: &[Standing],
        length: Duration,
    ) {
        for racer in racers {
            if !self.totals.iter().any(|total| total.is_of(racer.id)) {
                self.totals.push(Total {
                    person: Some(racer.clone()),
                    points: 0,
                    time_to_spare: Duration::ZERO,
                });
            }
        }
        for total in &mut self.totals {
            let scored = |standing: &&Standing| {
                total.is_of(standing.player.id) && standing.merit.has_points()
            };
            if let Some(Standing { place, merit, .. }) = standings.iter().find(scored) {
                total.points += PRIZES.get(place - 1).unwrap_or(&0);
                total.time_to_spare += length.saturating_sub(merit.time);
            }
        }
        self.totals.sort_by_key(|total| Reverse((total.points, total.time_to_spare)));
        self.is_over |= self.round == self.rounds || self.totals.is_empty();
    }

    pub(super) fn forget(&mut self, user: UserId, has_ended: bool) {
        if has_ended {
            self.totals
                .iter_mut()
                .filter(|total| total.is_of(user))
                .for_each(|total| total.person = None);
        } else {
            self.totals.retain(|total| !total.is_of(user));
        }
    }
}
