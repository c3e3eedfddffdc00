//! The rules of LCR (Left, Center, Right). They take their dice as an argument, so they hold no chance.
//!
//! ```
//! use garden_party::lcr::{Dice, DiceCount, Face, Game, Phase, Player, Rules};
//!
//! let players = vec![Player::new(3, Dice::STANDARD); 2];
//! let mut game = Game::new(Rules::Knockout, DiceCount::Three, players)?;
//! game.throw(|_| Face::Center)?;
//!
//! let Phase::Won(winner) = game.phase() else { panic!("one player has all the chips") };
//! assert_eq!((winner.number(), game.pot()), (2, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod chance;
mod dice;
mod game;
pub(crate) mod odds;
mod player;
pub(crate) mod variant;

pub use dice::{Dice, Face, FacesError};
pub use game::{DiceCount, Game, MoveError, Phase, Rules, SEATS, SetupError, Throw};
pub use player::{Chips, Player, Seat};
