//! What shared code asks of a game, whatever its kind.
//!
//! No match on the kind has a wildcard, so the compiler lists what a new game must answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::challenge::Race;
use super::lapin::LapinTable;
use super::lcr::{LcrMove, LcrTable};
use super::record::Record;
use super::run::LapinMove;
use super::{Actor, Closure, Effect, Name, Now, Person, Refusal};
use crate::ids::{GuildId, UserId};
use crate::lapin::dealer::Puzzle;
use crate::lcr::odds::Page;
use crate::time::{Day, Timestamp};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableGame {
    Lcr(LcrTable),
    Lapin(LapinTable),
    /// A race's scoreboard.
    Race(Race),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    Lcr(LcrMove),
    Lapin(LapinMove),
    /// Goes on to another garden, once this one has ended: New garden, or a match's Next round.
    Deal(Puzzle),
    EndRace,
    /// Asks for the board again.
    Show,
}

/// The place that a live game takes, and that no other can have meanwhile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// The channel's own table.
    Channel,
    /// The channel's race.
    Race,
    /// A place of its own: a channel holds any number of duels.
    Duel,
    /// One member's garden, in the channel.
    Member(UserId),
}

/// Questions that the shared code asks of any game.
impl TableGame {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Lcr(_) => Slot::Channel,
            Self::Lapin(lapin) => Slot::Member(lapin.run.owner.id),
            Self::Race(race) if race.as_duel().is_some() => Slot::Duel,
            Self::Race(_) => Slot::Race,
        }
    }

    /// Whether this is a member's game that the whole channel may move in.
    pub fn is_open_to_all(&self) -> bool {
        match self {
            Self::Lapin(lapin) => lapin.together,
            Self::Lcr(_) | Self::Race(_) => false,
        }
    }

    /// Whether the game's board moves down when chat buries it.
    pub fn follows_chat(&self) -> bool {
        match self {
            Self::Lcr(_) | Self::Race(_) => true,
            Self::Lapin(_) => false,
        }
    }

    pub fn is_live(&self) -> bool {
        match self {
            Self::Lcr(lcr) => lcr.is_live(),
            Self::Race(race) => race.is_live(),
            Self::Lapin(LapinTable { run, .. }) => run.is_live(),
        }
    }

    /// Whether a game read from a save can be played and drawn.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Lcr(lcr) => lcr.is_sound(),
            Self::Race(Race { puzzle, .. }) => puzzle.garden.check(&puzzle.best.route).is_ok(),
            Self::Lapin(LapinTable { run, .. }) => run.is_sound(),
        }
    }

    /// When a live game ends whatever its players do.
    pub fn closing_time(&self) -> Option<Timestamp> {
        match self {
            Self::Race(race) => race.closing_time(),
            Self::Lcr(_) | Self::Lapin(_) => None,
        }
    }

    /// When the present turn's time is up.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.turn_based()?.deadline()
    }

    /// How long a turn may take.
    pub fn turn_limit(&self) -> Option<Duration> {
        self.turn_based()?.timer.limit()
    }

    /// Whom the others are waiting for, and so whom to ping.
    pub fn player_up(&self) -> Option<UserId> {
        Some(self.turn_based()?.up()?.present()?.id)
    }

    /// When to ping the player who is up.
    pub fn ping_at(&self) -> Option<Timestamp> {
        self.turn_based()?.ping_at()
    }

    /// Whether the game goes on, and this player has been pinged and has yet to roll.
    pub fn is_pinged(&self, player: UserId) -> bool {
        self.turn_based().is_some_and(|lcr| lcr.is_pinged(player))
    }

    /// Whom to ping when the next game takes the table: those who asked for a seat, or the last round's racers.
    pub fn waiting(&self) -> Vec<UserId> {
        match self {
            Self::Lcr(lcr) => lcr.waiting.iter().map(|person| person.id).collect(),
            Self::Race(race) => race.racers.iter().map(|racer| racer.person.id).collect(),
            Self::Lapin(_) => Vec::new(),
        }
    }

    /// Whether the board shows a result, which is worth a player's notice even if the game is live.
    pub fn shows_a_result(&self) -> bool {
        match self {
            Self::Race(race) => !race.is_open(),
            Self::Lcr(_) | Self::Lapin(_) => !self.is_live(),
        }
    }

    /// Whether the game's board would be missing something if the odds were not ready.
    pub fn shows_odds(&self) -> bool {
        self.turn_based().is_some_and(LcrTable::shows_odds)
    }

    /// The page of odds that the game's boards may come to need.
    pub fn odds_page(&self) -> Option<Page> {
        match self {
            Self::Lcr(lcr) => lcr.odds_page(),
            Self::Lapin(_) | Self::Race(_) => None,
        }
    }

    /// The LCR table, which is the only game that has turns.
    fn turn_based(&self) -> Option<&LcrTable> {
        match self {
            Self::Lcr(lcr) => Some(lcr),
            Self::Lapin(_) | Self::Race(_) => None,
        }
    }
}

/// Access to one kind of game. Each can refuse, since a stray button may point a use case at another kind.
impl TableGame {
    pub fn as_lcr(&self) -> Result<&LcrTable, Refusal> {
        match self {
            Self::Lcr(lcr) => Ok(lcr),
            Self::Lapin(_) | Self::Race(_) => Err(Refusal::GameOver),
        }
    }

    pub fn as_race(&self) -> Result<&Race, Refusal> {
        match self {
            Self::Race(race) => Ok(race),
            Self::Lcr(_) | Self::Lapin(_) => Err(Refusal::GameGone),
        }
    }

    pub fn as_race_mut(&mut self) -> Result<&mut Race, Refusal> {
        match self {
            Self::Race(race) => Ok(race),
            Self::Lcr(_) | Self::Lapin(_) => Err(Refusal::GameGone),
        }
    }

    pub fn as_lapin(&self) -> Result<&LapinTable, Refusal> {
        match self {
            Self::Lapin(lapin) => Ok(lapin),
            Self::Lcr(_) | Self::Race(_) => Err(Refusal::GameGone),
        }
    }

    pub fn as_lapin_mut(&mut self) -> Result<&mut LapinTable, Refusal> {
        match self {
            Self::Lapin(lapin) => Ok(lapin),
            Self::Lcr(_) | Self::Race(_) => Err(Refusal::GameGone),
        }
    }
}

/// What a table does to its game.
impl TableGame {
    pub(super) fn play(
        &mut self,
        play: &Move,
        by: &Actor,
        idle_at: Timestamp,
        now: Now,
    ) -> Result<Effect, Refusal> {
        match self {
            Self::Lcr(lcr) => match play {
                Move::Lcr(play) => lcr.play(*play, by, idle_at, now),
                Move::Show => Ok(Effect::Aside),
                Move::Lapin(_) | Move::Deal(_) | Move::EndRace => Err(Refusal::GameGone),
            },
            Self::Lapin(lapin) => match play {
                Move::Lapin(play) => lapin.play(play, by, idle_at, now.at),
                Move::Deal(puzzle) => lapin.start_over(puzzle, &by.person, now.at),
                Move::Show => Ok(lapin.run.dry()),
                Move::Lcr(_) | Move::EndRace => Err(Refusal::GameGone),
            },
            Self::Race(race) => match play {
                Move::EndRace => race.end(by, now.at),
                Move::Deal(puzzle) => race.next_round(puzzle, by.person.id, now.at),
                Move::Lcr(_) | Move::Lapin(_) | Move::Show => Err(Refusal::GameGone),
            },
        }
    }

    /// The LCR table, which is the only game that has a turn timer.
    pub(super) fn timed(&mut self) -> Option<&mut LcrTable> {
        match self {
            Self::Lcr(lcr) => Some(lcr),
            Self::Lapin(_) | Self::Race(_) => None,
        }
    }

    /// Puts a race's closing time off if an outage calls for that, and says whether it did.
    pub(super) fn hold_open(&mut self, reachable_since: Timestamp, now: Timestamp) -> bool {
        match self {
            Self::Race(race) => race.hold_open(reachable_since, now),
            Self::Lcr(_) | Self::Lapin(_) => false,
        }
    }

    pub(super) fn close(&mut self, why: Closure) {
        match self {
            Self::Lcr(lcr) => lcr.close(why),
            Self::Race(race) => race.close(why),
            Self::Lapin(LapinTable { run, .. }) => run.close(why),
        }
    }

    /// Takes a person out of a game that is not theirs alone.
    pub(super) fn forget(&mut self, person: UserId, now: Now) {
        match self {
            Self::Lcr(lcr) => lcr.forget(person, now),
            Self::Lapin(lapin) => lapin.forget(person),
            Self::Race(race) => race.forget(person, now.at),
        }
    }

    pub(super) fn people_named(&self) -> Box<dyn Iterator<Item = UserId> + '_> {
        match self {
            Self::Lcr(lcr) => Box::new(lcr.people_named()),
            Self::Lapin(lapin) => Box::new(lapin.people_named()),
            Self::Race(race) => Box::new(race.people_named()),
        }
    }

    pub(super) fn hide_names(&mut self) {
        let hide = |person: &mut Person| person.name = Name::first_of([]);
        match self {
            Self::Lcr(lcr) => lcr.people_mut().for_each(hide),
            Self::Lapin(lapin) => lapin.people_mut().for_each(hide),
            Self::Race(race) => race.people_mut().for_each(hide),
        }
    }

    pub(super) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        match self {
            Self::Lcr(lcr) => lcr.records(guild, today),
            Self::Lapin(lapin) => lapin.records(guild, today),
            Self::Race(race) => race.records(guild, today),
        }
    }
}

impl Slot {
    /// The member whose game is in this slot. None for the channel's own.
    pub fn owner(self) -> Option<UserId> {
        match self {
            Self::Channel | Self::Race | Self::Duel => None,
            Self::Member(owner) => Some(owner),
        }
    }
}
