//! What the live tables are asked for, and what they give back.

use std::sync::Arc;

use crate::ids::{TableId, UserId};
use crate::table::Table;

/// Which table a request is for, within the channel that it came from.
#[derive(Debug, Clone, Copy)]
pub enum Target {
    /// The table that a button names.
    Table(TableId),
    Lcr,
    /// The member's own garden, or else the one that all may play.
    Lapin(UserId),
}

/// A table as saved after a request.
#[derive(Debug)]
pub struct Played {
    pub before: Option<Arc<Table>>,
    pub table: Arc<Table>,
    /// The idle tables that were closed to make room for this one.
    pub replaced: Vec<Arc<Table>>,
}

impl Played {
    pub fn unchanged(table: &Arc<Table>) -> Self {
        Self { before: Some(Arc::clone(table)), table: Arc::clone(table), replaced: Vec::new() }
    }

    pub(super) fn was_saved(&self) -> bool {
        self.before.as_ref().is_none_or(|before| before.version != self.table.version)
    }

    /// Whether a turn's timer has just been started.
    pub fn began_a_turn(&self) -> bool {
        self.before.as_ref().and_then(|before| before.game.deadline()) != self.table.game.deadline()
    }

    /// Whether the game itself changed, and not only who is looking at it.
    pub fn moved(&self) -> bool {
        self.before.as_ref().is_some_and(|before| before.game != self.table.game)
    }
}
