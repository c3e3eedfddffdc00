//! `/lapin describe`: finding the garden that a player means, and putting it into words.

use std::sync::Arc;

use super::last_seen::Seen;
use super::{App, Caller, Output, Response};
use crate::ids::TableId;
use crate::live::Failure;
use crate::table::Table;
use crate::view::lapin::describe;
use crate::view::lapin::lesson::Lesson;

impl App {
    /// Describes whatever the caller last looked at in this channel: a lesson, a garden in play, or an ended one.
    pub async fn describe_garden(&self, caller: &Caller) -> Result<Response, Failure> {
        let language = caller.language;
        let table = match self.last_seen.here(caller) {
            Some(Seen::Lesson(step)) => {
                return Ok(Output::Private(describe::lesson(language, &Lesson::at(step)?)).into());
            }
            Some(Seen::Garden(seen)) => self.seen_or_newer_garden(caller, seen).await?,
            None => self.find_garden(caller).await?,
        };
        let mut table = Table::clone(&table);
        let now = self.clock.now();
        let sealed = table.game.as_private_mut().is_ok_and(|private| {
            private.close_if_lapsed(now);
            private.keeps_its_answer(now)
        });
        let run = table.game.run()?;
        let description = match run.ending {
            None => describe::in_play(language, run, table.game.draws_its_line()),
            Some(ending) => describe::ended(language, run, ending, sealed),
        };
        Ok(Output::Private(description).into())
    }

    /// The garden that was `seen` if it is over, unless one that the caller can play in has been touched since.
    async fn seen_or_newer_garden(
        &self,
        caller: &Caller,
        seen: TableId,
    ) -> Result<Arc<Table>, Failure> {
        let in_play = self.find_garden(caller).await;
        let is_over = |table: &Table| match table.game.as_private() {
            Ok(run) => !run.is_open(self.clock.now()),
            Err(_) => !table.is_live(),
        };
        let Some(seen) = self.store.table(seen).await?.filter(is_over) else {
            return in_play;
        };
        match in_play {
            Ok(table) if table.touched > seen.touched => Ok(table),
            Ok(_) | Err(Failure::Refused(_)) => self.follow_the_race(Arc::new(seen)).await,
            Err(failure) => Err(failure),
        }
    }
}
