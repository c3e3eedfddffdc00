//! `bot_state`: what the bot must remember of itself.

use super::sql::Id;
use super::{Store, StoreError};
use crate::ids::GuildId;

/// What `restore` runs on the backup that it puts in place.
pub const MARK_RESTORED: &str = "INSERT INTO bot_state VALUES ('restored', 1) ON CONFLICT (name) DO UPDATE SET value = 1 RETURNING value";

impl Store {
    /// Whether this is the first start since a restore. It is true only once.
    pub async fn take_restored_mark(&self) -> Result<bool, StoreError> {
        Ok(self.execute(sqlx::query("DELETE FROM bot_state WHERE name = 'restored'")).await? > 0)
    }
    /// The server in which the commands were last registered, unless that was everywhere.
    pub async fn command_guild(&self) -> Result<Option<GuildId>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM bot_state WHERE name = 'command_guild'");
        Ok(self.run(query.fetch_optional(&self.pool)).await?.and_then(Id::from_sql))
    }

    pub async fn set_command_guild(&self, guild: Option<GuildId>) -> Result<(), StoreError> {
        let sql = "INSERT INTO bot_state VALUES ('command_guild', $1) ON CONFLICT (name) DO UPDATE SET value = $1";
        self.execute(sqlx::query(sql).bind(guild.sql())).await.map(drop)
    }
}
