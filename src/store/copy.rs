//! Moves everything from SQLite to another database, and proves that it arrived.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::{Database, OpenError};

/// Every SQL table that the migrations made, with the columns of its primary key.
const TABLES: &str = "SELECT name, (SELECT group_concat(name ORDER BY pk) FROM pragma_table_info(tables.name) WHERE pk > 0)
    FROM sqlite_master AS tables
    WHERE type = 'table' AND name NOT GLOB '_sqlx_*' AND name NOT GLOB 'sqlite_*' ORDER BY rowid";

const ROWS_AT_ONCE: usize = 200;

#[derive(PartialEq)]
enum Value {
    Null,
    Number(i64),
    Text(String),
}

/// Returns each SQL table's name and rows. Unless all of it is verified, the target is left empty.
pub async fn copy(from: &Database, to: &Database) -> Result<Vec<(String, usize)>, OpenError> {
    if from.inspect().await?.is_none() {
        return Err(OpenError::Refused(format!("{from} holds nothing to copy")));
    }
    // A running bot would save moves that the copy misses.
    let _claims = (from.claim()?, to.claim()?);
    from.migrate().await?;
    to.migrate().await?;
    let mut source = from.connect().await.map_err(from.at_fault())?;
    if !from.undone_erasures(&mut source).await.map_err(from.at_fault())?.is_empty() {
        return Err(OpenError::Refused(format!(
            "{from} was restored, and holds data that has since been erased. Start the bot on it once, then copy"
        )));
    }
    let mut target = to.connect().await.map_err(to.at_fault())?;
    let mut transaction = target.begin().await.map_err(to.at_fault())?;

    let mut counts = Vec::new();
    let tables = sqlx::query_as(TABLES).fetch_all(&mut source).await;
    let tables: Vec<(String, String)> = tables.map_err(from.at_fault())?;
    for (table, key) in tables {
        let select = format!("SELECT * FROM {table} ORDER BY {key}");
        let first = sqlx::query(AssertSqlSafe(format!("{select} LIMIT 1")));
        let first = first.fetch_optional(&mut *transaction).await;
        if first.map_err(to.at_fault())?.is_some() {
            return Err(OpenError::Refused(format!(
                "{to} already holds data. Copy into an empty one"
            )));
        }
        let copied = copy_rows(&mut source, &mut transaction, &table, &select).await;
        let rows = copied.map_err(to.at_fault())?;
        let same = have_same_rows(&mut source, &mut transaction, &select).await;
        if !same.map_err(to.at_fault())? {
            return Err(OpenError::Refused(format!(
                "the copy of {table} differs, so nothing was kept"
            )));
        }
        counts.push((table, rows));
    }
    transaction.commit().await.map_err(to.at_fault())?;
    Ok(counts)
}

async fn copy_rows(
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    table: &str,
    select: &str,
) -> sqlx::Result<usize> {
    let rows = sqlx::query(AssertSqlSafe(select)).fetch(source);
    let mut pages = rows.chunks(ROWS_AT_ONCE);
    let mut count = 0;
    while let Some(page) = pages.next().await {
        let page = page.into_iter().map(|row| values(&row?));
        let page = page.collect::<sqlx::Result<Vec<_>>>()?;
        count += page.len();
        let places = placeholders(&page);
        let mut insert = sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} VALUES {places}")));
        for value in page.into_iter().flatten() {
            insert = match value {
                Value::Null => insert,
                Value::Number(number) => insert.bind(number),
                Value::Text(text) => insert.bind(text),
            };
        }
        insert.execute(&mut *target).await?;
    }
    Ok(count)
}

/// A NULL is spelt out, since a bound one would need its column's type.
fn placeholders(rows: &[Vec<Value>]) -> String {
    let mut bound = 0;
    let mut place = |value: &Value| match value {
        Value::Null => "NULL".to_owned(),
        Value::Number(_) | Value::Text(_) => {
            bound += 1;
            format!("${bound}")
        }
    };
    let row =
        |row: &Vec<Value>| format!("({})", Vec::from_iter(row.iter().map(&mut place)).join(", "));
    Vec::from_iter(rows.iter().map(row)).join(", ")
}

async fn have_same_rows(
    one: &mut AnyConnection,
    other: &mut AnyConnection,
    select: &str,
) -> sqlx::Result<bool> {
    let mut one = sqlx::query(AssertSqlSafe(select)).fetch(one);
    let mut other = sqlx::query(AssertSqlSafe(select)).fetch(other);
    loop {
        match (one.try_next().await?, other.try_next().await?) {
            (None, None) => return Ok(true),
            (Some(one), Some(other)) if values(&one)? == values(&other)? => {}
            _ => return Ok(false),
        }
    }
}

fn values(row: &AnyRow) -> sqlx::Result<Vec<Value>> {
    let value = |column| match row.try_get(column) {
        Ok(Some(number)) => Ok(Value::Number(number)),
        Ok(None) => Ok(Value::Null),
        Err(_) => row.try_get(column).map(Value::Text),
    };
    (0..row.len()).map(value).collect()
}
