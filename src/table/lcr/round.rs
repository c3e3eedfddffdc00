//! A game under way, with its luck and the story so far.

use serde::{Deserialize, Serialize};

use crate::lcr::chance::{self, Chance};
use crate::lcr::odds::OddsBook;
use crate::lcr::{Game, MoveError, Phase, Seat, Throw};
use crate::time::Timestamp;

/// How many throws the board tells.
const TOLD: usize = 3;

/// Bounds one move. Far more than the longest table takes; a game that needs more goes on at the next.
const MOST_THROWS_AT_ONCE: usize = 200_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub game: Game,
    luck: Chance,
    pub ranked: bool,
    /// The last few throws, oldest first.
    pub recent: Vec<Throw>,
    /// The throws of the last move that are not among them.
    pub untold: u32,
    /// Each seat's lowest chance so far, in thousandths. Empty until odds are known.
    pub lowest: Vec<u16>,
    pub(super) deadline: Option<Timestamp>,
}

impl Round {
    pub(super) fn new(game: Game, luck: Chance, ranked: bool, odds: &OddsBook) -> Self {
        let mut round = Self {
            game,
            luck,
            ranked,
            recent: Vec::new(),
            untold: 0,
            lowest: Vec::new(),
            deadline: None,
        };
        round.note_odds(odds);
        round
    }

    /// Plays the present turn, then every next one whose seat is `automatic`.
    /// `chooses` leaves the first roller's wild pick to them.
    pub(super) fn play(
        &mut self,
        chooses: bool,
        automatic: impl Fn(Seat) -> bool,
        odds: &OddsBook,
    ) {
        let before = self.game.throws();
        let mut luck = self.luck;
        luck.draw(|stream| {
            for played in 0..MOST_THROWS_AT_ONCE {
                match self.game.phase() {
                    Phase::Roll(seat) if played == 0 || automatic(seat) => {
                        let throw = self.game.throw(|dice| chance::roll(dice, stream));
                        self.recent.extend(throw);
                        self.recent.drain(..self.recent.len().saturating_sub(TOLD));
                    }
                    Phase::Pick(_) if played == 0 => {}
                    Phase::Roll(_) | Phase::Pick(_) | Phase::Won(_) => break,
                }
                if !(chooses && played == 0) {
                    self.take_from_the_richest();
                }
                self.note_odds(odds);
            }
        });
        self.luck = luck;
        self.untold = (self.game.throws() - before).saturating_sub(TOLD as u32);
        self.deadline = None;
    }

    pub(super) fn take_from(&mut self, opponent: Seat) -> Result<(), MoveError> {
        let throw = self.game.take_from(opponent)?;
        self.recent.pop();
        self.recent.push(throw);
        self.deadline = None;
        Ok(())
    }

    /// Settles a pending pick, if there is one.
    pub(super) fn take_from_the_richest(&mut self) {
        while let Some(richest) = self.game.richest_opponent()
            && self.take_from(richest).is_ok()
        {}
    }

    fn note_odds(&mut self, odds: &OddsBook) {
        let Some(odds) = odds.look_up(&self.game) else {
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
        self.game.is_sound()
            && self.game.players().len() == seats
            && told.max().is_none_or(|seat| seat.index() < seats)
    }
}
