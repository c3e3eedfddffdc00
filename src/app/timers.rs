//! What the clock does in a channel.

use super::{App, Board, Placement};
use crate::ids::{ChannelId, TableId};
use crate::live::{Failure, Played};

impl App {
    /// Applies the deadlines that have passed, and gives the boards that they changed.
    /// A turn waits until its board `is_shown`, since nobody can take a turn that they cannot see.
    pub async fn tick<F>(
        &self,
        channel: ChannelId,
        is_shown: impl Fn(TableId) -> F,
    ) -> Result<Vec<Board>, Failure>
    where
        F: Future<Output = bool>,
    {
        let mut waiting = Vec::new();
        for table in self.live.before_tick(channel).await? {
            if table.game.deadline().is_some() && !is_shown(table.id).await {
                waiting.push(table.id);
            }
            if let Some(deadline) = table.overdue(self.clock.now()) {
                self.reachability.confirm(table.place.guild, deadline).await;
            }
        }
        let mut boards = Vec::new();
        for played in self.live.tick(channel, |table| waiting.contains(&table)).await? {
            self.prepare_odds(&played.table).await;
            boards.push(board_after(&played));
        }
        Ok(boards)
    }
}

fn board_after(played: &Played) -> Board {
    // A game that was closed for being idle has nobody looking at it.
    let awaited = played
        .before
        .as_ref()
        .filter(|before| before.game.deadline().or(before.game.closing_time()).is_some());
    Board {
        placement: if awaited.is_some() { Placement::InView } else { Placement::InPlace },
        turn_ping: awaited.and_then(|before| played.table.pinged_since(before)),
        ..Board::after(played)
    }
}
