//! A game under way, with its luck and the story so far.

use serde::{Deserialize, Serialize};

use super::prediction::Prediction;
use super::{Presence, Sitter};
use crate::ids::UserId;
use crate::lcr::chance::{self, Chance};
use crate::lcr::odds::OddsBook;
use crate::lcr::{Game, MoveError, Phase, Seat, Throw};
use crate::time::Timestamp;

/// How many throws the board tells.
const TOLD: usize = 3;

/// The most throws that one move makes. Far more than the longest table takes; a game that needs more goes on at
/// the next move.
const MOST_THROWS_AT_ONCE: usize = 200_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub game: Game,
    luck: Chance,
    pub ranked: bool,
    /// The last few throws, oldest first.
    pub recent: Vec<Throw>,
    /// How many throws of the last move are too old to be in `recent`.
    pub untold: u32,
    /// Each seat's lowest chance so far, in thousandths. Empty until odds are known.
    pub lowest: Vec<u16>,
    /// Whether some throw's odds were not known, so that `lowest` may not be the lowest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    odds_missed: bool,
    pub(super) deadline: Option<Timestamp>,
    /// Who has been pinged in this turn.
    pub(super) pinged: Option<UserId>,
    /// The seats with no chips, in the order that they ran out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub broke: Vec<Seat>,
    /// The numbers of the recent throws that a CPU made for someone who had left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stand_ins: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub predictions: Vec<Prediction>,
}

impl Round {
    pub(super) fn new(game: Game, luck: Chance, ranked: bool) -> Self {
        Self {
            game,
            luck,
            ranked,
            recent: Vec::new(),
            untold: 0,
            lowest: Vec::new(),
            odds_missed: false,
            deadline: None,
            pinged: None,
            broke: Vec::new(),
            stand_ins: Vec::new(),
            predictions: Vec::new(),
        }
    }

    /// The seat's lowest chance in the game, if the odds were known at every throw.
    pub fn lowest_chance(&self, seat: Seat) -> Option<f64> {
        let lowest = self.lowest.get(seat.index()).filter(|_| !self.odds_missed)?;
        Some(f64::from(*lowest) / 1000.0)
    }

    /// The recent throws, oldest first, each with whether a CPU made it for someone who had left.
    pub fn told(&self) -> impl Iterator<Item = (&Throw, bool)> {
        let first = self.game.throws() + 1 - self.recent.len() as u32;
        self.recent
            .iter()
            .zip(first..)
            .map(|(throw, number)| (throw, self.stand_ins.contains(&number)))
    }

    /// Plays the present turn, then every next one whose sitter is `automatic`.
    /// `chooses` leaves the first roller's wild pick to them.
    pub(super) fn play(
        &mut self,
        sitters: &[Sitter],
        chooses: bool,
        automatic: impl Fn(&Sitter) -> bool,
        odds: &OddsBook,
    ) {
        let before = self.game.throws();
        let mut luck = self.luck;
        luck.draw(|stream| {
            for played in 0..MOST_THROWS_AT_ONCE {
                match self.game.phase() {
                    Phase::Roll(seat) if played == 0 || automatic(&sitters[seat.index()]) => {
                        self.note_odds(odds);
                        let Ok(throw) = self.game.throw(|dice| chance::roll(dice, stream)) else {
                            break;
                        };
                        self.note_throw(
                            throw,
                            sitters[seat.index()].presence() == Some(Presence::Left),
                        );
                    }
                    Phase::Pick(_) if played == 0 => {}
                    Phase::Roll(_) | Phase::Pick(_) | Phase::Won(_) => break,
                }
                if !(chooses && played == 0) {
                    self.take_from_the_richest();
                }
            }
        });
        self.luck = luck;
        self.untold = (self.game.throws() - before).saturating_sub(TOLD as u32);
        self.end_the_wait();
    }

    pub(super) fn take_from(&mut self, opponent: Seat) -> Result<(), MoveError> {
        let throw = self.game.take_from(opponent)?;
        self.note_who_is_broke(&throw);
        self.recent.pop();
        self.recent.push(throw);
        self.end_the_wait();
        Ok(())
    }

    fn end_the_wait(&mut self) {
        self.deadline = None;
        self.pinged = None;
    }

    fn note_throw(&mut self, throw: Throw, by_a_stand_in: bool) {
        self.note_who_is_broke(&throw);
        self.recent.drain(..self.recent.len().saturating_sub(TOLD - 1));
        self.recent.push(throw);
        let number = self.game.throws();
        self.stand_ins.retain(|earlier| earlier + TOLD as u32 > number);
        self.stand_ins.extend(by_a_stand_in.then_some(number));
    }

    fn note_who_is_broke(&mut self, throw: &Throw) {
        let game = &self.game;
        self.broke.retain(|&seat| game.chips(seat) == 0);
        for &seat in throw.taken_from.iter().chain([&throw.seat]) {
            if game.chips(seat) == 0 && !self.broke.contains(&seat) {
                self.broke.push(seat);
            }
        }
    }

    /// Settles a pending pick, if there is one.
    pub(super) fn take_from_the_richest(&mut self) {
        while let Some(richest) = self.game.richest_opponent()
            && self.take_from(richest).is_ok()
        {}
    }

    fn note_odds(&mut self, odds: &OddsBook) {
        let Some(odds) = odds.look_up(&self.game) else {
            self.odds_missed = true;
            return;
        };
        self.lowest.resize(odds.win.len(), 1000);
        for (lowest, chance) in self.lowest.iter_mut().zip(odds.win) {
            *lowest = (*lowest).min((chance * 1000.0).round() as u16);
        }
    }

    pub(super) fn is_sound(&self, seats: usize) -> bool {
        let told = self.recent.iter().flat_map(|throw| {
            let takings = throw.taken_from.iter().copied();
            [throw.seat, throw.left, throw.right].into_iter().chain(takings)
        });
        let told = told
            .chain(self.broke.iter().copied())
            .chain(self.predictions.iter().map(|prediction| prediction.seat));
        self.game.is_sound()
            && self.recent.len() <= self.game.throws() as usize
            && self.game.players().len() == seats
            && told.max().is_none_or(|seat| seat.index() < seats)
    }
}
