use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Chips, Dice, Face, Player, Seat};

/// How many can play.
pub const SEATS: RangeInclusive<usize> = 2..=25;

const WILDS_FOR_THE_POT: usize = 3;

/// What happens to a player with no chips, and whether chips can be taken.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Rules {
    /// A player with no chips is out, and the ring closes.
    #[default]
    Knockout,
    /// A player with no chips keeps the seat, and is back in when passed one.
    Classic,
    /// Classic, for players who roll [`Dice::WILD`].
    Wild,
}

/// How many dice a player rolls.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DiceCount {
    /// A player rolls one die for each chip, three at most.
    #[default]
    Three,
    /// A player rolls one die for each chip, however many.
    All,
}

impl DiceCount {
    pub(super) fn for_stack(self, chips: Chips) -> Chips {
        match self {
            Self::Three => chips.min(3),
            Self::All => chips,
        }
    }
}

/// What the game waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// This seat is to [`Game::throw`].
    Roll(Seat),
    /// This seat rolled a `W`, and is to choose whom to [`Game::take_from`].
    Pick(Seat),
    /// This seat alone holds chips, and collects the pot.
    Won(Seat),
}

/// One turn, as it is told.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Throw {
    /// Who rolled.
    pub seat: Seat,
    /// What the dice showed.
    pub faces: Vec<Face>,
    /// Who got a chip for each `L`.
    pub left: Seat,
    /// Who got a chip for each `R`.
    pub right: Seat,
    /// Who has lost a chip to a `W`, once for each chip.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken_from: Vec<Seat>,
    /// The pot, if three `W`s took it.
    pub pot_taken: Option<Chips>,
    /// The roller's chips afterwards.
    pub kept: Chips,
}

/// Why a game cannot be set up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are this many players, which is outside [`SEATS`].
    #[error("LCR takes 2 to 25 players, not {0}")]
    Seats(usize),
    /// The players hold no chips, or more than can be counted.
    #[error("the players must hold 1 to 65535 chips between them")]
    Chips,
}

/// Why a move is not possible.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game waits for something else.
    #[error("the game is not waiting for that move")]
    OutOfPhase,
    /// The seat is not an opponent with chips.
    #[error("that seat has no chip to take")]
    NothingToTake,
}

/// A game of LCR at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    rules: Rules,
    dice: DiceCount,
    players: Vec<Player>,
    pot: Chips,
    current: Seat,
    throws: u32,
    /// A throw whose `W`s wait for a choice.
    picking: Option<Throw>,
}

impl Game {
    /// Seats the players in order, with an empty pot. The first with chips rolls first.
    ///
    /// # Errors
    /// If the number of players or of chips is out of range.
    pub fn new(rules: Rules, dice: DiceCount, players: Vec<Player>) -> Result<Self, SetupError> {
        if !SEATS.contains(&players.len()) {
            return Err(SetupError::Seats(players.len()));
        }
        let total = players.iter().map(|player| u32::from(player.chips()));
        let first = players.iter().position(|player| player.chips() > 0);
        let (Some(first), Ok(_)) = (first, Chips::try_from(total.sum::<u32>())) else {
            return Err(SetupError::Chips);
        };
        Ok(Self {
            rules,
            dice,
            players,
            pot: 0,
            current: Seat::at(first),
            throws: 0,
            picking: None,
        })
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many dice a turn rolls.
    pub fn dice_count(&self) -> DiceCount {
        self.dice
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Every seat, in playing order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat::at)
    }

    /// The chips at a seat.
    pub fn chips(&self, seat: Seat) -> Chips {
        self.players.get(seat.index()).map_or(0, Player::chips)
    }

    /// The chips in the center.
    pub fn pot(&self) -> Chips {
        self.pot
    }

    /// How many turns have been rolled.
    pub fn throws(&self) -> u32 {
        self.throws
    }

    /// Whether the seat can never roll again.
    pub fn is_out(&self, seat: Seat) -> bool {
        self.rules == Rules::Knockout && self.chips(seat) == 0
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        if self.picking.is_some() {
            Phase::Pick(self.current)
        } else if self.opponents().next().is_none() {
            Phase::Won(self.current)
        } else {
            Phase::Roll(self.current)
        }
    }

    /// The seats that hold chips, other than the roller's, in playing order from the roller.
    pub fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.others().filter(|&seat| self.chips(seat) > 0)
    }

    /// The opponent with the most chips; of equals, the next to roll.
    pub fn richest_opponent(&self) -> Option<Seat> {
        self.opponents().min_by_key(|&seat| Reverse(self.chips(seat)))
    }

    /// Plays the current seat's turn; `roll` gives the face of each die.
    ///
    /// # Errors
    /// Unless the phase is [`Phase::Roll`].
    pub fn throw(&mut self, mut roll: impl FnMut(&Dice) -> Face) -> Result<Throw, MoveError> {
        let Phase::Roll(seat) = self.phase() else {
            return Err(MoveError::OutOfPhase);
        };
        let in_the_ring = |other: &Seat| !self.is_out(*other);
        let left = self.others().rfind(in_the_ring).unwrap_or(seat);
        let right = self.others().find(in_the_ring).unwrap_or(seat);
        let roller = self.players[seat.index()];
        let dice = self.dice.for_stack(roller.chips());
        let faces: Vec<Face> = (0..dice).map(|_| roll(roller.dice())).collect();

        for face in &faces {
            match face {
                Face::Left => self.pass(seat, left),
                Face::Right => self.pass(seat, right),
                Face::Center => self.pot += Chips::from(self.players[seat.index()].take_chip()),
                Face::Wild | Face::Dot => {}
            }
        }
        self.throws = self.throws.saturating_add(1);
        let pot_taken = (wilds(&faces) >= WILDS_FOR_THE_POT).then(|| std::mem::take(&mut self.pot));
        self.players[seat.index()].collect(pot_taken.unwrap_or(0));
        Ok(self.settle(Throw {
            seat,
            faces,
            left,
            right,
            taken_from: Vec::new(),
            pot_taken,
            kept: 0,
        }))
    }

    /// Spends one `W` on an opponent's chip, and returns the throw as it now stands.
    ///
    /// # Errors
    /// Unless the phase is [`Phase::Pick`] and the seat is among the [`Game::opponents`].
    pub fn take_from(&mut self, opponent: Seat) -> Result<Throw, MoveError> {
        if self.picking.is_some() && !self.opponents().any(|seat| seat == opponent) {
            return Err(MoveError::NothingToTake);
        }
        let mut throw = self.picking.take().ok_or(MoveError::OutOfPhase)?;
        self.pass(opponent, throw.seat);
        throw.taken_from.push(opponent);
        Ok(self.settle(throw))
    }

    /// Spends the `W`s that leave no real choice, then ends the turn unless one does.
    fn settle(&mut self, mut throw: Throw) -> Throw {
        let owed = match throw.pot_taken {
            Some(_) => 0,
            None => wilds(&throw.faces).saturating_sub(throw.taken_from.len()),
        };
        let choice = owed > 0 && {
            let to_be_had: Chips = self.opponents().map(|seat| self.chips(seat)).sum();
            self.opponents().nth(1).is_some() && usize::from(to_be_had) > owed
        };
        if !choice {
            for _ in 0..owed {
                let Some(opponent) = self.richest_opponent() else {
                    break;
                };
                self.pass(opponent, throw.seat);
                throw.taken_from.push(opponent);
            }
        }
        throw.kept = self.chips(throw.seat);
        if choice {
            self.picking = Some(throw.clone());
        } else {
            let next = self.opponents().next();
            self.current = next.unwrap_or(self.current);
        }
        throw
    }

    fn pass(&mut self, from: Seat, to: Seat) {
        if self.players[from.index()].take_chip() {
            self.players[to.index()].give_chip();
        }
    }

    fn others(&self) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        let current = self.current.index();
        (current + 1..self.players.len()).chain(0..current).map(Seat::at)
    }

    /// Whether a game read from a save can be played.
    pub(crate) fn is_sound(&self) -> bool {
        SEATS.contains(&self.players.len())
            && self.chips(self.current) > 0
            && self.picking.iter().all(|throw| throw.seat == self.current)
    }
}

fn wilds(faces: &[Face]) -> usize {
    faces.iter().filter(|&&face| face == Face::Wild).count()
}
