//! Who has won how many of a table's games, across its rematches.

use std::cmp::Reverse;

use super::{LcrTable, Presence, Sitter};

/// Past this many winners, those with the fewest wins drop off.
const MOST_WINNERS: usize = 50;

impl LcrTable {
    /// Most wins first, with the game that has just been won.
    pub fn tally(&self) -> Vec<(Sitter, u32)> {
        let mut tally = self.earlier_wins.clone();
        let winner = self.winner().and_then(|seat| match self.sitter(seat) {
            // A seat that was left wins for nobody.
            Sitter::Person(_, Presence::Left) => None,
            Sitter::Person(person, _) => Some(Sitter::Person(person.clone(), Presence::Here)),
            cpu @ Sitter::Cpu(_) => Some(cpu.clone()),
        });
        if let Some(winner) = winner {
            let earlier = tally.iter().position(|(known, _)| known.is_the_same_as(&winner));
            let wins = earlier.map_or(0, |index| tally.remove(index).1);
            tally.insert(0, (winner, wins + 1));
        }
        tally.sort_by_key(|&(_, wins)| Reverse(wins));
        tally.truncate(MOST_WINNERS);
        tally
    }
}
