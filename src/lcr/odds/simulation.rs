//! Odds by playing the game out many times, through the real turn code.

use rand::Rng;

use super::Odds;
use crate::lcr::{Game, Phase, chance};

/// The budget. A throw of more than three dice is charged as several.
const THROWS: u64 = 6_000_000;

/// At this many games any margin is under a point, so more would be waste.
const ENOUGH_GAMES: u32 = 40_000;

/// Three standard errors: one chance in 370 is further off than its margin.
const ERRORS: f64 = 3.0;

pub fn estimate(start: &Game, luck: &mut impl Rng) -> Odds {
    let mut wins = vec![0_u32; start.players().len()];
    let mut games = 0;
    let mut throws = 0;
    let mut spent = 0;
    // The game under way when the budget ends is finished: dropping it would favour short games.
    while spent < THROWS && games < ENOUGH_GAMES {
        let mut game = start.clone();
        loop {
            let played = match game.phase() {
                Phase::Won(seat) => {
                    wins[seat.index()] += 1;
                    break;
                }
                Phase::Roll(_) => game.throw(|dice| chance::roll(dice, luck)),
                Phase::Pick(seat) => game.take_from(game.richest_opponent().unwrap_or(seat)),
            };
            let Ok(throw) = played else { break };
            spent += throw.faces.len().div_ceil(3) as u64;
        }
        games += 1;
        throws += u64::from(game.throws() - start.throws());
    }

    let games = f64::from(games);
    let win: Vec<f64> = wins.iter().map(|&won| f64::from(won) / games).collect();
    // Wilson's interval, which stays honest for a seat that never won.
    let margin = |chance: &f64| {
        let prior = ERRORS * ERRORS;
        let spread = ERRORS * (games * chance * (1.0 - chance) + prior / 4.0).sqrt();
        (spread + prior * (chance - 0.5).abs()) / (games + prior)
    };
    Odds {
        margin: Some(win.iter().map(margin).fold(0.0, f64::max)),
        throws: throws as f64 / games,
        win,
    }
}
