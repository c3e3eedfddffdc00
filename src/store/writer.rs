//! The one task that saves moves. Whatever has queued is written together, with a result for each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection};
use tokio::sync::{Mutex, MutexGuard, mpsc, oneshot};

use super::Database;
use super::batch::{Batch, write};
use super::error::{StoreError, with_timeout};
use super::scrub::Scrubber;

/// The most batches in one transaction, and so behind one sync of the disk.
const MOST_AT_ONCE: usize = 128;

/// A connection that has rested this long is tried before it is trusted with a move.
const RESTED: Duration = Duration::from_secs(1);

/// While moves are queueing, the next write waits this long for more, since a commit costs about as much for many as for few.
const GATHER: Duration = Duration::from_millis(2);

type SaveResult = Result<(), StoreError>;
type Reply = oneshot::Sender<SaveResult>;

enum Job {
    Write(Batch, Reply),
    Scrub(Reply),
    Close(Reply),
}

/// SQLite takes one write at a time, and its own waiting is not first come, first served, and ends after a second.
/// So the process's writes wait for this lock instead. PostgreSQL needs none.
#[derive(Clone)]
pub struct WriteLock(Option<Arc<Mutex<()>>>);

impl WriteLock {
    pub async fn acquire(&self) -> Option<MutexGuard<'_, ()>> {
        Some(self.0.as_ref()?.lock().await)
    }
}

pub struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
    failing: Arc<AtomicBool>,
    pub lock: WriteLock,
}

impl Writer {
    pub fn start(database: Database) -> Self {
        // The queue is bounded by its callers, who each wait to hear back: the interactions and timers in hand.
        let (jobs, queue) = mpsc::unbounded_channel();
        let failing = Arc::new(AtomicBool::new(false));
        let lock = WriteLock(matches!(database, Database::Sqlite(_)).then(Arc::default));
        tokio::spawn(work(database, queue, Arc::clone(&failing), lock.clone()));
        Self { jobs, failing, lock }
    }

    pub async fn write(&self, batch: Batch) -> Result<(), StoreError> {
        self.ask(|reply| Job::Write(batch, reply)).await
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        if self.failing.load(Ordering::Relaxed) {
            return self.write(Batch::default()).await;
        }
        Ok(())
    }

    pub async fn scrub(&self) -> Result<(), StoreError> {
        self.ask(Job::Scrub).await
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
        let closed = || StoreError::Unavailable("the database is closed".into());
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }
}

async fn work(
    database: Database,
    mut queue: mpsc::UnboundedReceiver<Job>,
    failing: Arc<AtomicBool>,
    lock: WriteLock,
) {
    let mut connection = KeptConnection { database, kept: None };
    let mut scrubber = Scrubber::default();
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, MOST_AT_ONCE).await > 0 {
        let writing = lock.acquire().await;
        let mut batches = Vec::new();
        let mut replies = Vec::new();
        let mut closing = None;
        for job in jobs.drain(..) {
            match job {
                Job::Write(batch, reply) => {
                    batches.push(batch);
                    replies.push(reply);
                }
                Job::Scrub(reply) => drop(reply.send(connection.scrub(&mut scrubber).await)),
                Job::Close(reply) => closing = Some(reply),
            }
        }
        if !batches.is_empty() {
            let outcomes = connection.save_each(&batches).await;
            let is_down = |outcome: &SaveResult| {
                matches!(outcome, Err(StoreError::Unavailable(_) | StoreError::NoAnswer(_)))
            };
            failing.store(outcomes.iter().any(is_down), Ordering::Relaxed);
            for (reply, outcome) in replies.into_iter().zip(outcomes) {
                let _ = reply.send(outcome);
            }
        }
        drop(writing);
        if let Some(reply) = closing {
            let _ = reply.send(connection.close().await);
            return;
        }
        if batches.len() > 1 && queue.len() < MOST_AT_ONCE {
            tokio::time::sleep(GATHER).await;
        }
    }
    let _ = connection.close().await;
}

/// A connection that fails is dropped, which rolls back whatever it had begun.
struct KeptConnection {
    database: Database,
    /// The connection, and when it was last used.
    kept: Option<(AnyConnection, Instant)>,
}

impl KeptConnection {
    async fn save_each(&mut self, batches: &[Batch]) -> Vec<SaveResult> {
        let outcome = |saved: bool| if saved { Ok(()) } else { Err(StoreError::Conflict) };
        match self.save(batches).await {
            Ok(saved) => saved.into_iter().map(outcome).collect(),
            // Only the games on the damaged page need fail.
            Err(StoreError::Damaged(_)) if batches.len() > 1 => {
                let mut outcomes = Vec::new();
                for batch in batches.chunks(1) {
                    outcomes.push(self.save(batch).await.and_then(|saved| outcome(saved[0])));
                }
                outcomes
            }
            Err(error) => vec![Err(error); batches.len()],
        }
    }

    async fn save(&mut self, batches: &[Batch]) -> Result<Vec<bool>, StoreError> {
        let mut connection = self.take().await?;
        let saved = with_timeout(write(&mut connection, batches)).await?;
        self.kept = Some((connection, Instant::now()));
        Ok(saved)
    }

    async fn scrub(&mut self, scrubber: &mut Scrubber) -> SaveResult {
        let mut connection = self.take().await?;
        scrubber.run(&mut connection).await?;
        self.kept = Some((connection, Instant::now()));
        Ok(())
    }

    async fn take(&mut self) -> Result<AnyConnection, StoreError> {
        if let Some((mut connection, used)) = self.kept.take()
            && (used.elapsed() < RESTED || with_timeout(connection.ping()).await.is_ok())
        {
            return Ok(connection);
        }
        with_timeout(self.database.connect()).await.map_err(StoreError::before_writing)
    }

    async fn close(self) -> SaveResult {
        match self.kept {
            Some((connection, _)) => with_timeout(connection.close()).await,
            None => Ok(()),
        }
    }
}
