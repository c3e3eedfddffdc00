//! Changes to tables that stand or fall together, and the statements that write several such at once.

use sqlx::AnyConnection;

use super::daily_gardens;
use super::error::StoreError;
use super::game_tables::{Statement, TableRow, update_live, write_one};
use crate::table::Table;
use crate::table::record::Record;

/// Each names the table as it is to be saved, with a version one above the stored one.
pub enum Change<'a> {
    Insert(&'a Table),
    /// With the results that it brings. It cannot bring a table into its channel.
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
                    let row = if before.mentions() == table.mentions() {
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

    /// The row, if this is one update and nothing more, as nearly every move is.
    fn plain(&self) -> Option<&TableRow> {
        match &self.0[..] {
            [(Statement::Update(_, records), row)]
                if records.is_empty() && row.mentions.is_none() =>
            {
                Some(row)
            }
            _ => None,
        }
    }
}

/// For each batch, whether it was saved. One that was not had lost a version race.
pub async fn write(connection: &mut AnyConnection, batches: &[Batch]) -> sqlx::Result<Vec<bool>> {
    let mut plain: Vec<&TableRow> = Vec::new();
    let mut in_plain = Vec::new();
    for batch in batches {
        // A second update of one row would look saved when the first was.
        let is_first = |row: &TableRow| plain.iter().all(|other| other.id != row.id);
        let row = batch.plain().filter(|row| row.is_live() && is_first(row));
        in_plain.push(row.map(|row| row.id));
        plain.extend(row);
    }
    let one_statement = match batches {
        [only] => only.plain().is_some(),
        _ => plain.len() == batches.len(),
    };
    if !one_statement {
        execute(connection, "BEGIN").await?;
    }
    let updated = update_live(connection, &plain).await?;
    let mut saved = Vec::new();
    for (batch, id) in batches.iter().zip(in_plain) {
        saved.push(match id {
            Some(id) => updated.contains(&id),
            None => write_whole(connection, batch).await?,
        });
    }
    if !one_statement {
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
