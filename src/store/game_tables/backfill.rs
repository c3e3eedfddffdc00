//! Fills in what a migration cannot: the columns that follow from a game's JSON.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Row};

use super::row::{self, TableRow};
use super::{mentions, select_tables};

/// Each page is one transaction, so a start that is cut short loses little, and the next goes on from there.
pub async fn backfill(connection: &mut AnyConnection) -> sqlx::Result<()> {
    loop {
        let page = sqlx::query(select_tables!("ended IS NULL ORDER BY id LIMIT 500"));
        let page = page.fetch_all(&mut *connection).await?;
        if page.is_empty() {
            return Ok(());
        }
        let mut transaction = connection.begin().await?;
        for saved in &page {
            fill(&mut transaction, saved).await?;
        }
        transaction.commit().await?;
    }
}

async fn fill(connection: &mut AnyConnection, saved: &AnyRow) -> sqlx::Result<()> {
    let id: i64 = saved.try_get("id")?;
    let update = sqlx::query(
        "UPDATE game_tables SET timed = $2, ended = $3, layout = $4 WHERE id = $1 AND ended IS NULL",
    );
    let table = row::read(saved).ok();
    let (update, mentioned) = match table.as_ref().map(TableRow::with_mentions) {
        Some(Ok(row)) => {
            (update.bind(id).bind(row.timed).bind(row.ended).bind(row.layout), row.mentions)
        }
        // `/forget` must still find a game that cannot be read, so any number in it may be an id.
        Some(Err(_)) | None => {
            let state: String = saved.try_get("state").unwrap_or_default();
            let numbers = state.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
            (update.bind(id).bind(0_i64).bind(1_i64).bind(None::<String>), Some(numbers))
        }
    };
    // Another process that is starting may have come first.
    if update.execute(&mut *connection).await?.rows_affected() == 1 {
        mentions::replace(connection, id, &mentioned.unwrap_or_default()).await?;
    }
    Ok(())
}
