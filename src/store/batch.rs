//! Changes to games that stand or fall together, and the one transaction that saves several such batches.

use std::sync::Arc;
use std::time::Instant;

use sqlx::{AnyConnection, Connection};

use super::game_tables::{GameRow, Saved, Statement, write_row};
use super::sql::Id;
use super::{Store, StoreError, daily_gardens};
use crate::ids::Turn;
use crate::table::Table;
use crate::table::challenge::PrivateRun;
use crate::table::record::Record;

/// Each change names the game as it is to be saved, with a version one above the stored one.
pub enum Change<'a> {
    Insert(&'a Table),
    /// Also saves the results that the table brings. An update cannot bring a table into its channel.
    Update {
        before: &'a Table,
        table: &'a Table,
        records: Vec<Record>,
    },
    /// Brings an ended table back into its channel, where another may have taken its place.
    Revive(&'a Table),
    Delete(&'a Table),
    InsertRun(&'a PrivateRun),
    /// Also saves the results that the run brings.
    UpdateRun {
        before: &'a PrivateRun,
        run: &'a PrivateRun,
    },
    DeleteRun(&'a PrivateRun),
}

/// Changes that stand or fall together.
#[derive(Clone, Default)]
pub struct Batch(Vec<Arc<(Statement, GameRow)>>);

impl Batch {
    pub fn of<'a>(changes: impl IntoIterator<Item = Change<'a>>) -> Result<Self, StoreError> {
        Self::default().and(changes)
    }

    pub fn and<'a>(
        mut self,
        changes: impl IntoIterator<Item = Change<'a>>,
    ) -> Result<Self, StoreError> {
        for change in changes {
            self.0.push(Arc::new(match change {
                Change::Insert(table) => (Statement::Insert, table.row_after(None)?),
                Change::Update { before, table, records } => {
                    (Statement::Update(table.first_turn, records), table.row_after(Some(before))?)
                }
                Change::Revive(table) => (Statement::Revive, table.row_after(None)?),
                Change::Delete(table) => (Statement::Delete, table.row()?),
                Change::InsertRun(run) => (Statement::Insert, run.row_after(None)?),
                Change::UpdateRun { before, run } => (
                    Statement::Update(Turn(0), run.records_since(before)),
                    run.row_after(Some(before))?,
                ),
                Change::DeleteRun(run) => (Statement::Delete, run.row()?),
            }));
        }
        Ok(self)
    }
}

impl Store {
    /// Writes the whole batch or none of it.
    pub async fn save(&self, batch: Batch) -> Result<(), StoreError> {
        let Some((_, last)) = batch.0.last().map(Arc::as_ref) else { return Ok(()) };
        let saved = match self.try_to_save(batch.clone()).await {
            Err(StoreError::NoAnswer(reason)) => self.find_out(batch.clone(), last, reason).await,
            saved => saved,
        };
        saved.map_err(|error| error.saving(Id::from_sql(last.id)))
    }

    async fn try_to_save(&self, batch: Batch) -> Result<(), StoreError> {
        let began = Instant::now();
        let saved = self.writer.write(batch).await;
        self.metrics.saved(began.elapsed());
        saved.inspect_err(|error| self.note(error))
    }

    /// Finds out whether an unanswered save landed. A read alone could come before the save lands, so the save is
    /// made again: the version lets only one of the two through, and the row then says which game stands.
    async fn find_out(
        &self,
        again: Batch,
        row: &GameRow,
        reason: String,
    ) -> Result<(), StoreError> {
        let stored = match self.try_to_save(again).await {
            Ok(()) => return Ok(()),
            Err(StoreError::Conflict) => self.version_and_state(row.id).await,
            Err(error) => Err(error),
        };
        match stored {
            Ok(Some((_, state))) if state == row.state => Ok(()),
            Ok(Some((version, _))) if version > row.version => Err(StoreError::NoAnswer(reason)),
            Ok(_) => Err(StoreError::Conflict),
            Err(_) => Err(StoreError::NoAnswer(reason)),
        }
    }
}

/// Writes the batches in one transaction, and says of each whether it was saved. An unsaved batch met a write
/// conflict.
pub async fn write(connection: &mut AnyConnection, batches: &[Batch]) -> sqlx::Result<Vec<bool>> {
    let mut transaction = connection.begin().await?;
    let mut saved = Vec::new();
    for batch in batches {
        saved.push(write_batch(&mut transaction, batch).await?);
    }
    transaction.commit().await?;
    Ok(saved)
}

async fn write_batch(connection: &mut AnyConnection, Batch(steps): &Batch) -> sqlx::Result<bool> {
    match &steps[..] {
        [] => daily_gardens::probe(connection).await.and(Ok(true)),
        // A single change that meets a conflict has written nothing, so it needs no savepoint.
        [step] => write_row(connection, &step.0, &step.1).await,
        _ => {
            let mut savepoint = connection.begin().await?;
            for (statement, row) in steps.iter().map(Arc::as_ref) {
                if !write_row(&mut savepoint, statement, row).await? {
                    return savepoint.rollback().await.and(Ok(false));
                }
            }
            savepoint.commit().await.and(Ok(true))
        }
    }
}
