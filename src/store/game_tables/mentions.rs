//! `table_mentions`: which games name a person or a server.

use sqlx::AnyConnection;

use super::row::{is_a_run, status};
use super::select_tables;
use crate::ids::UserId;
use crate::store::sql::Id;
use crate::store::{Store, StoreError};
use crate::table::Table;

macro_rules! mentioning {
    () => {
        " AND id IN (SELECT table_id FROM table_mentions WHERE snowflake = $1)"
    };
}
pub(super) use mentioning;

pub async fn replace(
    connection: &mut AnyConnection,
    table: i64,
    snowflakes: &[i64],
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM table_mentions WHERE table_id = $1");
    delete.bind(table).execute(&mut *connection).await?;
    for snowflake in snowflakes {
        let insert =
            sqlx::query("INSERT INTO table_mentions VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(snowflake).bind(table).execute(&mut *connection).await?;
    }
    Ok(())
}

impl Store {
    pub async fn open_duels_of(&self, person: UserId) -> Result<Vec<Table>, StoreError> {
        let select =
            sqlx::query(select_tables!(status!(InChannel), " AND is_duel = 1", mentioning!()));
        self.read(select.bind(person.sql())).await
    }

    /// The person's last twenty duels to have ended, the latest first.
    pub async fn ended_duels_of(&self, person: UserId) -> Result<Vec<Table>, StoreError> {
        // Without the sum, SQLite would walk the index of all ended games, for its order.
        let select = sqlx::query(select_tables!(
            status!(Kept),
            " AND is_duel = 1",
            mentioning!(),
            " ORDER BY due_at + 0 DESC LIMIT 20"
        ));
        self.read(select.bind(person.sql())).await
    }

    /// Every table that names the person. The games that do and cannot be read are deleted.
    pub async fn tables_naming(&self, person: UserId) -> Result<Vec<Table>, StoreError> {
        let select = sqlx::query(select_tables!(status!(not SetAside), mentioning!()));
        let tables = self.read(select.bind(person.sql())).await?;
        let delete = sqlx::query(concat!(
            "DELETE FROM game_tables WHERE ",
            status!(SetAside),
            mentioning!()
        ));
        self.execute(delete.bind(person.sql())).await?;
        Ok(tables)
    }
}
