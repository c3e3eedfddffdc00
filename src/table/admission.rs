//! A channel holds one LCR game, one garden for each member, and one garden that all may play.

use super::{Closure, Game, Refusal, Table};
use crate::time::Timestamp;

/// The idle tables that give way to the newcomer, closed; or why it cannot come in.
pub fn make_room<'a>(
    live: impl IntoIterator<Item = &'a Table>,
    newcomer: &Game,
    now: Timestamp,
) -> Result<Vec<Table>, Refusal> {
    let mut replaced = Vec::new();
    for table in live {
        let idle_at = table.idle_at();
        let refusal = match (&table.game, newcomer) {
            (Game::Lcr(_), Game::Lcr(_)) => Refusal::LcrHere { idle_at },
            (Game::Lapin(old), Game::Lapin(new)) if old.owner.id == new.owner.id => {
                Refusal::GardenHere
            }
            (Game::Lapin(old), Game::Lapin(new)) if old.together && new.together => {
                Refusal::SharedGardenHere { idle_at }
            }
            _ => continue,
        };
        if now < idle_at {
            return Err(refusal);
        }
        replaced.push(table.closed(Closure::Replaced));
    }
    Ok(replaced)
}
