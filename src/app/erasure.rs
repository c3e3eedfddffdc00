//! Deleting what is kept about a person, a channel or a server.

use std::sync::Arc;

use super::limiter::Limiter;
use crate::ids::{ChannelId, GuildId, UserId};
use crate::live::{Failure, LiveTables, Played, Target};
use crate::shards::Shards;
use crate::store::Store;
use crate::table::{Now, Refusal, Table};

#[derive(Clone, Copy)]
pub struct Erasure<'a> {
    pub(super) live: &'a LiveTables,
    pub(super) store: &'a Store,
    pub(super) limiter: &'a Limiter,
    pub(super) shards: Shards,
}

/// A board that still names a forgotten person.
pub enum Erased {
    /// Its table goes on without them.
    Changed(Arc<Table>),
    /// Its table was theirs alone.
    Deleted(Arc<Table>),
}

impl Erasure<'_> {
    pub async fn forget(self, person: UserId) -> Result<Vec<Erased>, Failure> {
        self.limiter.charge(person)?;
        // Or someone could read the answer, be forgotten, and play the same day again.
        let today = self.live.now().today;
        if self.store.daily_run(person, today).await?.is_some() {
            self.store.note_played(person, today).await?;
        }
        let mut boards = Vec::new();
        for table in self.store.tables_naming(person).await? {
            let place = table.place;
            let erased = self.take_out(person, table).await;
            let ours = self.shards.serve(place.guild);
            if !ours {
                self.live.evict(place.channel).await?;
            }
            boards.extend(unless_gone(erased)?.filter(|erased| match erased {
                Erased::Changed(_) => ours,
                Erased::Deleted(table) => table.is_in_channel(),
            }));
        }
        // Last, since a game that their leaving played out has just added to the records.
        self.store.erase_person(person).await?;
        Ok(boards)
    }

    /// Turns off the daily's post in a channel that is gone, ends its games, and returns them.
    pub async fn close_channel(self, channel: ChannelId) -> Result<Vec<Played>, Failure> {
        self.store.stop_posting_in(channel).await?;
        self.live.close_channel(channel).await
    }

    /// Returns the games that were live there.
    pub async fn remove_guild(self, guild: GuildId) -> Result<Vec<Played>, Failure> {
        let mut closed = Vec::new();
        for channel in self.store.live_channels_of(guild).await? {
            closed.extend(self.live.close_channel(channel).await?);
        }
        for run in self.store.dailies_naming(guild).await? {
            let unlist = |run: &Table, _: Now| Ok(run.unlisted_from(guild));
            unless_gone(self.live.change(run.place.channel, Target::Table(run.id), unlist).await)?;
        }
        self.store.erase_guild(guild).await?;
        Ok(closed)
    }

    async fn take_out(self, person: UserId, table: Table) -> Result<Erased, Failure> {
        if table.without(person, self.live.now()).is_none() {
            self.live.delete(&table).await?;
            return Ok(Erased::Deleted(Arc::new(table)));
        }
        let step = |table: &Table, now: Now| table.without(person, now).ok_or(Refusal::GameGone);
        let played = self.live.change(table.place.channel, Target::Table(table.id), step).await?;
        Ok(Erased::Changed(played.table))
    }
}

fn unless_gone<T>(outcome: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match outcome {
        Err(Failure::Refused(Refusal::GameGone)) => Ok(None),
        outcome => outcome.map(Some),
    }
}
