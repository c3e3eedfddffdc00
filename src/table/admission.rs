//! A channel holds one LCR game, one race, one garden for each member, and one garden that all may play.

use super::{Closure, Refusal, Slot, Table};
use crate::time::Timestamp;

/// What a game needs of its channel. It is known before the game's garden is dealt.
#[derive(Clone, Copy)]
pub struct Newcomer {
    pub slot: Slot,
    pub is_open_to_all: bool,
}

impl Newcomer {
    pub fn like(table: &Table) -> Self {
        Self { slot: table.game.slot(), is_open_to_all: table.game.is_open_to_all() }
    }
}

/// The idle tables that give way to the newcomer, closed; or why it cannot come in.
pub fn make_room<'a>(
    live: impl IntoIterator<Item = &'a Table>,
    newcomer: Newcomer,
    now: Timestamp,
) -> Result<Vec<Table>, Refusal> {
    let mut replaced = Vec::new();
    for table in live {
        let idle_at = table.idle_at();
        let same_slot = table.game.slot() == newcomer.slot;
        let both_open = table.game.is_open_to_all() && newcomer.is_open_to_all;
        let refusal = match newcomer.slot {
            Slot::Duel => continue,
            Slot::Race if same_slot => return Err(Refusal::RaceHere { closes: table.due() }),
            Slot::Channel if same_slot => Refusal::LcrHere { idle_at },
            _ if same_slot => Refusal::GardenHere,
            _ if both_open => Refusal::SharedGardenHere { idle_at },
            _ => continue,
        };
        if now < idle_at {
            return Err(refusal);
        }
        replaced.push(table.closed(Closure::Replaced));
    }
    Ok(replaced)
}
