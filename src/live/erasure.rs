//! Deleting all that is kept about a person or a server.

use std::sync::Arc;

use super::channel::ChannelGuard;
use super::{Failure, LiveTables, Played, Target};
use crate::ids::{GuildId, UserId};
use crate::table::{Now, Refusal, Table};

/// What became of a table that named a forgotten person.
pub enum Erased {
    /// It goes on without them.
    Changed(Played),
    /// It was theirs alone.
    Deleted(Arc<Table>),
}

impl LiveTables {
    /// `ours` tells the servers that this process serves: it must not keep time for any other.
    pub async fn forget(
        &self,
        person: UserId,
        ours: impl Fn(Option<GuildId>) -> bool,
    ) -> Result<Vec<Erased>, Failure> {
        let mut erased = Vec::new();
        for table in self.store.tables_naming(person).await? {
            let channel = table.place.channel;
            let outcome = if table.without(person, self.now()).is_some() {
                let step =
                    |table: &Table, now: Now| table.without(person, now).ok_or(Refusal::GameGone);
                self.change(channel, Target::Table(table.id), step).await.map(Erased::Changed)
            } else {
                ChannelGuard::lock(self, channel).await?.delete(&table).await?;
                Ok(Erased::Deleted(Arc::new(table.clone())))
            };
            if !ours(table.place.guild) {
                ChannelGuard::lock(self, channel).await?.invalidate();
                self.deadlines.set(channel, None);
            }
            erased.extend(unless_gone(outcome)?);
        }
        // Last, since a game that their leaving played out has just added to the records.
        self.store.erase_person(person).await?;
        Ok(erased)
    }

    /// Returns the games that were live there.
    pub async fn remove_guild(&self, guild: GuildId) -> Result<Vec<Played>, Failure> {
        let mut closed = Vec::new();
        for channel in self.store.live_channels_of(guild).await? {
            closed.extend(self.close_channel(channel).await?);
        }
        for run in self.store.dailies_naming(guild).await? {
            let unlist = |run: &Table, _: Now| Ok(run.unlisted_from(guild));
            unless_gone(self.change(run.place.channel, Target::Table(run.id), unlist).await)?;
        }
        self.store.erase_guild(guild).await?;
        Ok(closed)
    }
}

fn unless_gone<T>(outcome: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match outcome {
        Err(Failure::Refused(Refusal::GameGone)) => Ok(None),
        outcome => outcome.map(Some),
    }
}
