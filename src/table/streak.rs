//! Streaks of dailies won, and the rest day that protects a player's. Both are worked out from the results alone.

use std::collections::{BTreeMap, BTreeSet};

use crate::time::Day;

const WINS_FOR_A_REST_DAY: u32 = 5;

/// Whose streak is being counted. Only a player earns rest days.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Player,
    Server,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
    pub has_a_rest_day: bool,
    /// What became of the rest day with the last result, or since the result before it.
    pub news: Option<RestDayNews>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RestDayNews {
    Earned,
    Spent,
}

impl Streak {
    /// `results` has the dailies that were finished up to `today`, each with whether it was won. Only a day on
    /// which the bot `ran` can be missed, and today has not been missed yet.
    pub fn of(
        holder: Holder,
        results: &BTreeMap<Day, bool>,
        ran: &BTreeSet<Day>,
        today: Day,
    ) -> Self {
        let days = BTreeSet::from_iter(ran.range(..today).chain(results.keys()));
        let mut streak = Self::default();
        let mut wins_in_a_row = 0;
        let mut news_was_told = false;
        for day in days {
            if news_was_told {
                streak.news = None;
            }
            let result = results.get(day);
            // A finished daily's last board tells the news, and a missed day has no board.
            news_was_told = result.is_some();
            if result == Some(&true) {
                wins_in_a_row += 1;
                streak.grow(holder == Holder::Player && wins_in_a_row == WINS_FOR_A_REST_DAY);
            } else {
                wins_in_a_row = 0;
                streak.rest_or_end();
            }
        }
        streak
    }

    fn grow(&mut self, earns_a_rest_day: bool) {
        self.current += 1;
        self.best = self.best.max(self.current);
        if earns_a_rest_day {
            (self.has_a_rest_day, self.news) = (true, Some(RestDayNews::Earned));
        }
    }

    fn rest_or_end(&mut self) {
        if self.has_a_rest_day {
            (self.has_a_rest_day, self.news) = (false, Some(RestDayNews::Spent));
        } else {
            (self.current, self.news) = (0, None);
        }
    }
}
