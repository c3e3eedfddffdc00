//! The one task that saves moves. Whatever has queued is written together, with a result for each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection};
use tokio::sync::{mpsc, oneshot};

use super::error::{StoreError, with_timeout};
use super::game_tables::{MOST_AT_ONCE, Statement, TableRow, update, write_one};
use super::{Database, daily_gardens};
use crate::table::Table;
use crate::table::record::Record;

/// A connection that has rested this long is tried before it is trusted with a move.
const RESTED: Duration = Duration::from_secs(1);

/// Each names the table as it is to be saved, with a version one above the stored one.
pub enum Change<'a> {
    Insert(&'a Table),
    /// With the results that it brings.
    Update(&'a Table, Vec<Record>),
    /// Brings an ended table back into its channel, where another may have taken its place.
    Revive(&'a Table),
    Delete(&'a Table),
}

/// Changes that stand or fall together.
pub struct Batch(Vec<(Statement, TableRow)>);

impl Batch {
    pub fn of<'a>(changes: impl IntoIterator<Item = Change<'a>>) -> Result<Self, StoreError> {
        let step = |change| {
            let (statement, table) = match change {
                Change::Insert(table) => (Statement::Insert, table),
                Change::Update(table, records) => {
                    (Statement::Update(table.first_turn, records), table)
                }
                Change::Revive(table) => (Statement::Revive, table),
                Change::Delete(table) => (Statement::Delete, table),
            };
            Ok((statement, TableRow::of(table)?))
        };
        changes.into_iter().map(step).collect::<Result<_, _>>().map(Self)
    }

    /// The row, if this is one update and nothing more, as nearly every move is.
    fn plain(&self) -> Option<&TableRow> {
        match &self.0[..] {
            [(Statement::Update(_, records), row)] if records.is_empty() => Some(row),
            _ => None,
        }
    }
}

type Reply = oneshot::Sender<Result<(), StoreError>>;

enum Job {
    Write(Batch, Reply),
    Close(Reply),
}

pub struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
    failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(database: Database) -> Self {
        // Bounded by its callers, who each hold a channel's lock until they hear back.
        let (jobs, queue) = mpsc::unbounded_channel();
        let failing = Arc::new(AtomicBool::new(false));
        tokio::spawn(work(database, queue, Arc::clone(&failing)));
        Self { jobs, failing }
    }

    pub async fn write(&self, batch: Batch) -> Result<(), StoreError> {
        self.ask(|reply| Job::Write(batch, reply)).await
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        if self.failing.load(Ordering::Relaxed) {
            return self.write(Batch(Vec::new())).await;
        }
        Ok(())
    }

    /// Returns if the task dies, after which nothing can be saved.
    pub async fn stopped(&self) {
        self.jobs.closed().await;
    }

    pub async fn close(&self) {
        if let Err(error) = self.ask(Job::Close).await {
            tracing::debug!(%error, "the database did not close cleanly");
        }
    }

    async fn ask(&self, job: impl FnOnce(Reply) -> Job) -> Result<(), StoreError> {
        let closed = || StoreError::Failed("the database is closed".into());
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }
}

async fn work(
    database: Database,
    mut queue: mpsc::UnboundedReceiver<Job>,
    failing: Arc<AtomicBool>,
) {
    let mut kept: Option<(AnyConnection, Instant)> = None;
    let mut jobs = Vec::new();
    let mut closing = None;
    while closing.is_none() && queue.recv_many(&mut jobs, MOST_AT_ONCE).await > 0 {
        let mut batches = Vec::new();
        let mut replies = Vec::new();
        for job in jobs.drain(..) {
            match job {
                Job::Write(batch, reply) => {
                    batches.push(batch);
                    replies.push(reply);
                }
                Job::Close(reply) => closing = Some(reply),
            }
        }
        if batches.is_empty() {
            continue;
        }
        // A connection that fails is dropped here, which rolls back whatever it had begun.
        let written = with_timeout(async {
            let mut connection = ready(kept.take(), &database).await?;
            let saved = write(&mut connection, &batches).await?;
            kept = Some((connection, Instant::now()));
            Ok(saved)
        });
        let written = written.await;
        failing.store(written.is_err(), Ordering::Relaxed);
        for (index, reply) in replies.into_iter().enumerate() {
            let _ = reply.send(match &written {
                Ok(saved) if saved[index] => Ok(()),
                Ok(_) => Err(StoreError::Conflict),
                Err(error) => Err(error.clone()),
            });
        }
    }
    let closed = match kept {
        Some((connection, _)) => with_timeout(connection.close()).await,
        None => Ok(()),
    };
    if let Some(reply) = closing {
        let _ = reply.send(closed);
    }
}

async fn ready(
    kept: Option<(AnyConnection, Instant)>,
    database: &Database,
) -> sqlx::Result<AnyConnection> {
    if let Some((mut connection, used)) = kept
        && (used.elapsed() < RESTED || connection.ping().await.is_ok())
    {
        return Ok(connection);
    }
    database.connect().await
}

/// For each batch, whether it was saved. One that was not had lost a version race.
async fn write(connection: &mut AnyConnection, batches: &[Batch]) -> sqlx::Result<Vec<bool>> {
    let mut plain: Vec<&TableRow> = Vec::new();
    let mut in_plain = Vec::new();
    for batch in batches {
        // A second update of one row would look saved when the first was.
        let row = batch.plain().filter(|row| plain.iter().all(|other| other.id != row.id));
        in_plain.push(row.map(|row| row.id));
        plain.extend(row);
    }
    let alone = plain.len() == batches.len();
    if !alone {
        execute(connection, "BEGIN").await?;
    }
    let updated = update(connection, &plain).await?;
    let mut saved = Vec::new();
    for (batch, id) in batches.iter().zip(in_plain) {
        saved.push(match id {
            Some(id) => updated.contains(&id),
            None => write_whole(connection, batch).await?,
        });
    }
    if !alone {
        execute(connection, "COMMIT").await?;
    }
    Ok(saved)
}

async fn write_whole(connection: &mut AnyConnection, Batch(steps): &Batch) -> sqlx::Result<bool> {
    match &steps[..] {
        [] => daily_gardens::probe(connection).await.and(Ok(true)),
        [(statement, row)] => write_one(connection, statement, row).await,
        _ => {
            execute(connection, "SAVEPOINT batch").await?;
            let mut saved = true;
            for (statement, row) in steps {
                saved = saved && write_one(connection, statement, row).await?;
            }
            if !saved {
                execute(connection, "ROLLBACK TO SAVEPOINT batch").await?;
            }
            execute(connection, "RELEASE SAVEPOINT batch").await?;
            Ok(saved)
        }
    }
}

async fn execute(connection: &mut AnyConnection, sql: &'static str) -> sqlx::Result<()> {
    sqlx::query(sql).execute(connection).await.map(drop)
}
