//! Changes to tables that stand or fall together, and the one transaction that saves several such batches.

use sqlx::{AnyConnection, Connection};

use super::daily_gardens;
use super::error::StoreError;
use super::game_tables::{Statement, TableRow, write_row};
use crate::table::Table;
use crate::table::record::Record;

/// Each change names the table as it is to be saved, with a version one above the stored one.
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
}

/// Changes that stand or fall together.
#[derive(Default)]
pub struct Batch(Vec<(Statement, TableRow)>);

impl Batch {
    pub fn of<'a>(changes: impl IntoIterator<Item = Change<'a>>) -> Result<Self, StoreError> {
        let step = |change| {
            Ok(match change {
                Change::Insert(table) => (Statement::Insert, TableRow::with_mentions(table)?),
                Change::Revive(table) => (Statement::Revive, TableRow::with_mentions(table)?),
                Change::Delete(table) => (Statement::Delete, TableRow::of(table)?),
                Change::Update { before, table, records } => {
                    let row = if before.mentions().eq(table.mentions()) {
                        TableRow::of(table)?
                    } else {
                        TableRow::with_mentions(table)?
                    };
                    (Statement::Update(table.first_turn, records), row)
                }
            })
        };
        changes.into_iter().map(step).collect::<Result<_, _>>().map(Self)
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
        [(statement, row)] => write_row(connection, statement, row).await,
        _ => {
            let mut savepoint = connection.begin().await?;
            for (statement, row) in steps {
                if !write_row(&mut savepoint, statement, row).await? {
                    return savepoint.rollback().await.and(Ok(false));
                }
            }
            savepoint.commit().await.and(Ok(true))
        }
    }
}
