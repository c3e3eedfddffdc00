//! Finding the games that name a person or a server. It reads them all, so that no move pays to keep an index.

use super::row::status;
use super::select_tables;
use crate::ids::{GuildId, UserId};
use crate::store::{Store, StoreError};
use crate::table::Table;

impl Store {
    /// Every table that may name the person. Those that cannot be read are deleted.
    pub async fn tables_naming(&self, person: UserId) -> Result<Vec<Table>, StoreError> {
        let mut tables = Vec::new();
        for id in self.ids_naming(person.0).await? {
            let found = self
                .read(sqlx::query(select_tables!(status!(not SetAside), " AND id = $1")).bind(id))
                .await?;
            if found.is_empty() {
                let delete = sqlx::query(concat!(
                    "DELETE FROM game_tables WHERE id = $1 AND ",
                    status!(SetAside)
                ));
                self.run(delete.bind(id).execute(&self.pool)).await?;
            }
            tables.extend(found);
        }
        Ok(tables)
    }

    /// Every daily that may be listed in the server.
    pub async fn dailies_naming(&self, guild: GuildId) -> Result<Vec<Table>, StoreError> {
        let mut tables = Vec::new();
        for id in self.ids_naming(guild.0).await? {
            let query = sqlx::query(select_tables!(status!(Kept), " AND day > 0 AND id = $1"));
            tables.extend(self.read(query.bind(id)).await?);
        }
        Ok(tables)
    }

    /// A page at a time, so that no query is long, however many games there are.
    async fn ids_naming(&self, number: u64) -> Result<Vec<i64>, StoreError> {
        let _one_at_a_time = self.scanning.lock().await;
        let mut ids = Vec::new();
        let mut after = -1;
        loop {
            let end = sqlx::query_scalar(
                "SELECT id FROM game_tables WHERE id > $1 ORDER BY id LIMIT 1 OFFSET 2000",
            );
            let end: Option<i64> = self.run(end.bind(after).fetch_optional(&self.pool)).await?;
            let page = sqlx::query_scalar::<_, i64>(
                "SELECT id FROM game_tables WHERE id > $1 AND id <= $2 AND state LIKE $3",
            );
            let page = page.bind(after).bind(end.unwrap_or(i64::MAX)).bind(format!("%{number}%"));
            ids.extend(self.run(page.fetch_all(&self.pool)).await?);
            match end {
                Some(end) => after = end,
                None => return Ok(ids),
            }
        }
    }
}
