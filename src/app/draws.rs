//! What a board shows, and what happens to its game once the board has been drawn or has failed to be.

use std::sync::Arc;
use std::time::Duration;

use super::{App, Board};
use crate::live::Failure;
use crate::table::{MessageIds, Now, Table};
use crate::view::{self, Look, Message};

/// A turn whose board took longer than this to go up is timed from when it did.
const SLOW_DRAW: Duration = Duration::from_secs(1);

/// How a draw went.
pub struct DrawReport {
    pub delivery: Delivery,
    /// The messages that the table now has.
    pub messages: MessageIds,
    pub took: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Shown,
    /// The draw will be tried again, or the board may be up already.
    Pending,
    /// The bot may not post in the channel, so trying again would change nothing.
    OutOfReach,
}

impl App {
    /// The table as it now stands, or None if it has been deleted.
    pub async fn newest(&self, table: &Arc<Table>) -> Option<Arc<Table>> {
        // A move that was saved is shown even if the database has failed since.
        self.live.newest(table).await.unwrap_or_else(|_| Some(Arc::clone(table)))
    }

    pub fn picture(&self, table: &Table, look: Look) -> Message {
        view::board(table, look, &self.odds)
    }

    /// Saves the messages' ids, times a turn from when its board went up, and pauses a game that cannot be seen.
    /// `drawn` is the state that the picture was of.
    pub async fn note_draw(&self, board: &Board, drawn: &Table, report: DrawReport) {
        let DrawReport { delivery, messages, took } = report;
        let is_timed = drawn.game.deadline().is_some();
        let came_late = delivery == Delivery::Shown && board.begins_a_turn && took > SLOW_DRAW;
        let pauses = delivery == Delivery::OutOfReach && is_timed;
        if messages == drawn.messages && !came_late && !pauses {
            return;
        }
        if pauses {
            tracing::info!(game = drawn.id.0, "the board is out of reach, so its game is paused");
        }
        let step = |table: &Table, now: Now| {
            // A move made since this picture has its own board to be drawn.
            let needs_redraw =
                messages.needs_redraw || (table.messages.needs_redraw && table.game != drawn.game);
            let next = Table { messages: MessageIds { needs_redraw, ..messages }, ..table.clone() };
            if came_late {
                next.with_turn_restarted(now.at)
            } else if pauses && table.turn == drawn.turn {
                next.paused()
            } else {
                next
            }
        };
        if let Err(Failure::Store(error)) = self.amend(drawn, step).await {
            tracing::warn!(%error, "what follows from a draw was not saved");
        }
    }

    /// The boards that were behind their games when the bot last stopped.
    pub async fn boards_to_redraw(&self) -> Result<Vec<Board>, Failure> {
        let behind = self.store.tables_to_redraw().await?.into_iter();
        let ours = behind.filter(|table| self.roster.serves(table.place.guild));
        Ok(ours.map(Arc::new).map(Board::in_place).collect())
    }

    /// Gives the present turn its whole time again, since its board is only now about to show it.
    pub async fn prepare_redraw(&self, table: &Table) -> Result<Arc<Table>, Failure> {
        self.amend(table, |table, now| table.with_turn_restarted(now.at)).await
    }
}
