//! The statements that save a game, each guarded by its version.

use sqlx::AnyConnection;

use super::mentions;
use super::row::{FORMAT, GameRow, Status, status};
use crate::ids::Turn;
use crate::store::records;
use crate::store::sql::Id;
use crate::table::record::Record;

const INSERT: &str = "INSERT INTO game_tables
      (id, owner, status, due_at, version, state, format, channel, guild, day, timed, ended, layout, needs_redraw, race,
       is_duel)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING";

/// Without the cast, SQLite prepares this statement anew for each owner, in case a partial index on one owner
/// would serve.
const REVIVE: &str = concat!(
    "UPDATE game_tables SET owner = $2, status = $3, due_at = $4, version = $5, state = $6, format = $7,
       timed = $11, ended = $12, layout = $13, needs_redraw = $14, race = $15, is_duel = $16
     WHERE id = $1 AND version = $5 - 1 AND guild = $9 AND day = $10 AND NOT EXISTS
       (SELECT 1 FROM game_tables WHERE channel = $8 AND owner = CAST($2 AS BIGINT) AND ",
    status!(InChannel),
    ")",
);

pub enum Statement {
    Insert,
    Update(Turn, Vec<Record>),
    Revive,
    Delete,
}

/// Says whether the row was saved. It is not if the stored row has another version, which is a write conflict.
pub async fn write_row(
    connection: &mut AnyConnection,
    statement: &Statement,
    row: &GameRow,
) -> sqlx::Result<bool> {
    let saved = match statement {
        Statement::Insert => write_every_column(connection, INSERT, row).await?,
        Statement::Revive => write_every_column(connection, REVIVE, row).await?,
        Statement::Update(..) => update(connection, row).await?,
        Statement::Delete => {
            let delete = sqlx::query("DELETE FROM game_tables WHERE id = $1").bind(row.id);
            return delete.execute(connection).await.and(Ok(true));
        }
    };
    if saved && let Some(snowflakes) = &row.mentions {
        mentions::replace(connection, row.id, snowflakes).await?;
    }
    if saved && let Statement::Update(first_turn, results) = statement {
        for record in results {
            records::save(connection, Id::from_sql(row.id), *first_turn, record).await?;
        }
    }
    Ok(saved)
}

async fn write_every_column(
    connection: &mut AnyConnection,
    sql: &'static str,
    row: &GameRow,
) -> sqlx::Result<bool> {
    let query = sqlx::query(sql).bind(row.id).bind(row.owner.sql()).bind(row.status as i64);
    let query = query.bind(row.due_at).bind(row.version).bind(row.state.as_str()).bind(FORMAT);
    let query = query.bind(row.channel).bind(row.guild).bind(row.day);
    let query =
        query.bind(row.timed).bind(row.ended).bind(row.layout.as_deref()).bind(row.needs_redraw);
    Ok(query.bind(row.race).bind(row.is_duel).execute(connection).await?.rows_affected() == 1)
}

/// Updates a game's row. Never an upsert, which would bring a deleted game back.
async fn update(connection: &mut AnyConnection, row: &GameRow) -> sqlx::Result<bool> {
    // Setting `status`, even to what it was, has SQLite rewrite the index of live tables.
    let is_in_channel = matches!(row.status, Status::InChannel);
    let sql = if is_in_channel {
        concat!(
            "UPDATE game_tables SET version = $2, due_at = $3, state = $4, timed = $5, needs_redraw = $6, layout = $7
             WHERE id = $1 AND version = $2 - 1 AND ",
            status!(InChannel)
        )
    } else {
        concat!(
            "UPDATE game_tables SET version = $2, due_at = $3, state = $4, timed = $5, needs_redraw = $6, ended = $7, ",
            status!(Kept),
            " WHERE id = $1 AND version = $2 - 1 AND ",
            status!(not SetAside)
        )
    };
    let query = sqlx::query(sql).bind(row.id).bind(row.version).bind(row.due_at);
    let query = query.bind(row.state.as_str()).bind(row.timed).bind(row.needs_redraw);
    let query =
        if is_in_channel { query.bind(row.layout.as_deref()) } else { query.bind(row.ended) };
    Ok(query.execute(connection).await?.rows_affected() == 1)
}
