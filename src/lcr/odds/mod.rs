//! Each player's chance to win: exact where that is cheap, simulated otherwise.

mod chain;
mod simulation;

use std::sync::OnceLock;

use rand::Rng;

pub use chain::Chain;

use super::{Dice, DiceCount, Game, Phase, Rules, Seat};

/// The largest ring, and the most chips in it, whose odds are kept for boards.
const KEPT_SEATS: usize = 6;
const KEPT_CHIPS: usize = 18;

/// Up to here, a chain for an unusual die is quicker to solve than a simulation is to run.
const CHEAP_SEATS: usize = 4;
const CHEAP_CHIPS: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    /// By seat.
    pub win: Vec<f64>,
    /// How many more throws to expect.
    pub throws: f64,
    /// How far off an estimated chance may be. Exact odds have no margin.
    pub margin: Option<f64>,
}

/// One of the chains that are kept: standard dice, at a table of one size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Page {
    knockout: bool,
    seats: usize,
}

impl Page {
    /// The chain that will serve a game with these rules and seats, now or as it shrinks.
    pub fn for_table(rules: Rules, dice: DiceCount, seats: usize) -> Option<Self> {
        let (knockout, seats) = match rules {
            Rules::Knockout => (true, seats.min(KEPT_SEATS)),
            Rules::Classic => (false, seats),
            Rules::Wild => return None,
        };
        let kept = dice == DiceCount::Three && (2..=KEPT_SEATS).contains(&seats);
        kept.then_some(Self { knockout, seats })
    }

    fn of(game: &Game) -> Option<Self> {
        Self::for_table(game.rules(), game.dice_count(), game.players().len())
    }

    fn index(self) -> usize {
        2 * self.seats + usize::from(self.knockout)
    }
}

/// The chains for standard dice, each built once and only if some table needs it.
#[derive(Default)]
pub struct OddsBook {
    pages: [OnceLock<Chain>; 2 * (KEPT_SEATS + 1)],
}

impl OddsBook {
    pub fn has(&self, page: Page) -> bool {
        self.pages[page.index()].get().is_some()
    }

    /// Slow the first time: keep it off the async threads.
    pub fn build(&self, page: Page) -> &Chain {
        self.pages[page.index()].get_or_init(|| {
            let dice = &Dice::STANDARD;
            let count = DiceCount::Three;
            Chain::solve(page.knockout, dice, count, page.seats, KEPT_CHIPS)
        })
    }

    /// Whether this state of the game is on one of the pages, built or not.
    pub fn keeps(game: &Game) -> bool {
        Page::of(game).is_some() && Ring::of(game).is_some_and(|ring| ring.is_kept())
    }

    /// The exact odds, if they can be looked up at once.
    pub fn look_up(&self, game: &Game) -> Option<Odds> {
        let chain = self.pages[Page::of(game)?.index()].get()?;
        Ring::of(game).filter(Ring::is_kept)?.odds(chain)
    }

    /// The odds of any game. Slow: keep it off the async threads.
    pub fn work_out(&self, game: &Game, luck: &mut impl Rng) -> Odds {
        let exact = Ring::of(game).and_then(|ring| match Page::of(game) {
            Some(page) if ring.is_kept() => ring.odds(self.build(page)),
            _ if ring.seats.len() <= CHEAP_SEATS && ring.chips() <= CHEAP_CHIPS => {
                let knockout = game.rules() == Rules::Knockout;
                let count = game.dice_count();
                let seats = ring.seats.len();
                ring.odds(&Chain::solve(knockout, ring.dice, count, seats, ring.chips()))
            }
            _ => None,
        });
        exact.unwrap_or_else(|| simulation::estimate(game, luck))
    }
}

/// The seats still in play, from the roller on, where all roll the same tame die.
struct Ring<'a> {
    game: &'a Game,
    seats: Vec<Seat>,
    dice: &'a Dice,
}

impl<'a> Ring<'a> {
    fn of(game: &'a Game) -> Option<Self> {
        let Phase::Roll(roller) = game.phase() else {
            return None;
        };
        let after = game.seats().filter(|&seat| seat >= roller);
        let before = game.seats().filter(|&seat| seat < roller);
        let seats = after.chain(before).filter(|&seat| !game.is_out(seat));
        let seats: Vec<Seat> = seats.collect();
        let dice_of = |seat: Seat| game.players()[seat.index()].dice();
        let dice = dice_of(roller);
        let alike = *dice != Dice::WILD && seats.iter().all(|&seat| dice_of(seat) == dice);
        alike.then_some(Self { game, seats, dice })
    }

    fn stacks(&self) -> impl Iterator<Item = usize> {
        self.seats.iter().map(|&seat| self.game.chips(seat).into())
    }

    fn chips(&self) -> usize {
        self.stacks().sum()
    }

    fn is_kept(&self) -> bool {
        *self.dice == Dice::STANDARD && self.seats.len() <= KEPT_SEATS && self.chips() <= KEPT_CHIPS
    }

    fn odds(&self, chain: &Chain) -> Option<Odds> {
        let (chances, throws) = chain.outlook(self.stacks())?;
        let mut win = vec![0.0; self.game.players().len()];
        for (seat, &chance) in self.seats.iter().zip(chances) {
            win[seat.index()] = chance.into();
        }
        Some(Odds { win, throws: throws.into(), margin: None })
    }
}
