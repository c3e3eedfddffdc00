//! What makes a garden a daily: its day, the servers that list it, and its one share.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::lapin::{Ending, LapinTable, Origin};
use super::record::{Contest, Record, WHOLE};
use super::{Effect, Game, Name, Person, Refusal, Table};
use crate::ids::GuildId;
use crate::lapin::dealer::Grade;
use crate::time::Day;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    /// Where its player opened it, with the name that they go by there.
    listed: Vec<(GuildId, Name)>,
    pub shared: bool,
}

impl Daily {
    pub fn new(day: Day) -> Self {
        Self { day, listed: Vec::new(), shared: false }
    }

    pub fn grade(day: Day) -> Grade {
        match day.days_since_monday() {
            0 | 1 => Grade::Easy,
            2 | 3 => Grade::Medium,
            4 | 5 => Grade::Hard,
            _ => Grade::Expert,
        }
    }
}

impl Table {
    /// The daily, also listed in this server.
    pub fn listed_in(&self, guild: Option<GuildId>, player: &Person) -> Self {
        self.with_listings(|listed| {
            let new = guild.filter(|&guild| listed.iter().all(|(known, _)| *known != guild));
            listed.extend(new.map(|guild| (guild, player.name.clone())));
        })
    }

    /// The daily, with no trace of this server.
    pub fn unlisted_from(&self, guild: GuildId) -> Self {
        self.with_listings(|listed| listed.retain(|(known, _)| *known != guild))
    }

    fn with_listings(&self, change: impl FnOnce(&mut Vec<(GuildId, Name)>)) -> Self {
        let mut next = self.clone();
        if let Game::Lapin(garden) = &mut next.game
            && let Origin::Daily(daily) = &mut garden.origin
        {
            change(&mut daily.listed);
        }
        next
    }
}

impl LapinTable {
    pub fn time_taken(&self) -> Duration {
        self.finished().unwrap_or(self.started).since(self.started)
    }

    pub(super) fn share(&mut self, shared: bool) -> Result<Effect, Refusal> {
        let (Origin::Daily(daily), Some(_)) = (&mut self.origin, self.ending) else {
            return Err(Refusal::StillPlaying);
        };
        if shared && daily.shared {
            return Err(Refusal::AlreadyShared);
        }
        daily.shared = shared;
        Ok(Effect::Aside)
    }

    /// One for the player's own streak, and one for each server.
    pub(super) fn daily_records(&self, daily: &Daily, result: &Record) -> Vec<Record> {
        let (points, setback) = match (self.ending, self.score()) {
            (Some(Ending::Won { damage, .. }), Some(score)) => {
                let share = (score.points() / self.puzzle.best_score().points()).max(0.0);
                let setback = i64::from(damage) * 1000 + i64::from(self.attempts.min(999));
                ((share * WHOLE as f64).round() as i64, setback)
            }
            _ => (0, WHOLE),
        };
        let record = |guild, name: &Name| Record {
            contest: Contest::Daily,
            guild,
            player: Person { id: self.owner.id, name: name.clone() },
            day: daily.day,
            points,
            setback,
            time: self.time_taken(),
            ..result.clone()
        };
        let listings = daily.listed.iter().map(|(guild, name)| record(Some(*guild), name));
        listings.chain([record(None, &self.owner.name)]).collect()
    }
}
