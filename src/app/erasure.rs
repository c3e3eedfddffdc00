//! Deleting what is kept about a person, a channel or a server.

use std::sync::Arc;

use backon::Retryable;

use super::{App, Board, Caller, Output, Response};
use crate::ids::{ChannelId, GuildId, UserId};
use crate::live::{Failure, Target};
use crate::retry;
use crate::store::Erasure;
use crate::table::{Now, Refusal, Table};
use crate::view::words::say;

/// How many times a deletion is tried again when the database fails.
const DELETION_RETRIES: usize = 9;

impl App {
    pub async fn forget(&self, caller: &Caller) -> Result<Response, Failure> {
        self.limiter.charge(caller.id())?;
        let boards = self.erase(Erasure::Person(caller.id())).await?;
        let done = Output::Replacement(say!(caller.language, "forget-done").into());
        Ok(Response::from(done).and(boards.into_iter().map(Output::OtherBoard)))
    }

    /// Makes an erasure that outlasts a restore, and gives the boards that it has changed.
    pub async fn erase(&self, erasure: Erasure) -> Result<Vec<Board>, Failure> {
        let boards = self.delete(erasure).await?;
        // Logged only once it is whole. Otherwise one that failed, and was said to have failed, would be made at
        // the next start, and take with it whatever had been played since.
        self.store.log_erasure(erasure).await?;
        Ok(boards)
    }

    /// For a start, in case the database is a restored backup.
    pub(super) async fn redo_erasures(&self) -> Result<(), Failure> {
        self.store.redo_erasures(async |erasure| self.delete(erasure).await.map(drop)).await
    }

    async fn delete(&self, erasure: Erasure) -> Result<Vec<Board>, Failure> {
        match erasure {
            Erasure::Person(person) => return self.erase_person(person).await,
            Erasure::Server(guild) => self.erase_guild(guild).await?,
            Erasure::Member(player, guild) => self.store.unrank(player, guild).await?,
        }
        Ok(Vec::new())
    }

    async fn erase_person(&self, person: UserId) -> Result<Vec<Board>, Failure> {
        // That they played today is kept. Otherwise someone could read the answer, be forgotten, and play the same
        // day again.
        let today = self.clock.today();
        if self.store.daily_run(person, today).await?.is_some() {
            self.store.note_played(person, today).await?;
        }
        let mut boards = Vec::new();
        for table in self.store.tables_naming(person).await? {
            let place = table.place;
            let board = self.take_out(person, table).await;
            if !self.roster.serves(place.guild) {
                self.live.evict(place.channel).await?;
            }
            boards.extend(unless_gone(board)?.flatten());
        }
        // The records go last, since a game that played itself out when the person left has just added to them.
        self.store.erase_person(person).await?;
        self.last_seen.forget(person);
        Ok(boards)
    }

    /// Turns off the daily's post in a channel that is gone, ends its games, and returns them.
    pub async fn close_channel(&self, channel: ChannelId) -> Vec<Arc<Table>> {
        let attempt = || async {
            self.store.stop_posting_in(channel).await?;
            self.live.close_channel(channel).await
        };
        // Discord tells of a deleted channel only once, so ending its games is retried here.
        let task = "end a deleted channel's games";
        let retries = retry::BACKOFF.with_max_times(DELETION_RETRIES);
        let closed = attempt.retry(retries).notify(retry::warn(task)).await;
        let closed =
            closed.inspect_err(|error| tracing::error!(%error, "gave up trying to {task}"));
        closed.into_iter().flatten().map(|played| played.table).collect()
    }

    async fn erase_guild(&self, guild: GuildId) -> Result<(), Failure> {
        for channel in self.store.live_channels_of(guild).await? {
            self.live.close_channel(channel).await?;
        }
        for saved in self.store.runs_naming(guild).await? {
            unless_gone(self.amend_run(&saved.run, |run| run.forget_server(guild)).await)?;
        }
        self.store.erase_guild(guild).await?;
        tracing::info!(guild = guild.0, "a removed server's data is deleted");
        Ok(())
    }

    /// Removes the person from one table. Returns the board that still names them, if this process is the one to
    /// redraw it or take it down.
    async fn take_out(&self, person: UserId, table: Table) -> Result<Option<Board>, Failure> {
        if table.without(person, self.live.now()).is_none() {
            self.live.delete(&table).await?;
            return Ok(table.is_live().then(|| Board::in_place(Arc::new(table))));
        }
        let step = |table: &Table, now: Now| table.without(person, now).ok_or(Refusal::GameGone);
        let played = self.live.change(table.place.channel, Target::Table(table.id), step).await?;
        Ok(self.roster.serves(table.place.guild).then(|| Board::in_place(played.table)))
    }
}

fn unless_gone<T>(outcome: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match outcome {
        Err(Failure::Refused(Refusal::GameGone)) => Ok(None),
        outcome => outcome.map(Some),
    }
}
