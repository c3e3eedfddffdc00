//! `memberships`: the servers that the bot is in, and those that removed it and have yet to be erased.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Id, id};
use super::{Store, StoreError};
use crate::ids::{ApplicationId, GuildId};
use crate::time::{Day, Timestamp};

#[derive(Clone, Copy, PartialEq)]
pub struct Membership {
    /// Whose bot was last seen in the server. A database can outlast a change of token.
    pub application: ApplicationId,
    /// None while the bot is a member.
    pub removal: Option<Removal>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Removal {
    pub noticed: Timestamp,
    /// On how many days the bot has run since the day of the removal.
    pub days_run: i64,
    /// The last day that was counted, or else the day of the removal.
    pub last_day: Day,
}

impl Store {
    pub async fn memberships(&self) -> Result<Vec<(GuildId, Membership)>, StoreError> {
        let query = sqlx::query(
            "SELECT guild, application, removed_at, days_run, last_day FROM memberships",
        );
        self.run(query.try_map(read).fetch_all(&self.long_reads)).await
    }

    pub async fn save_membership(
        &self,
        guild: GuildId,
        Membership { application, removal }: Membership,
    ) -> Result<(), StoreError> {
        let query = sqlx::query(
            "INSERT INTO memberships VALUES ($1, $2, $3, $4, $5) ON CONFLICT (guild) DO UPDATE
             SET application = $2, removed_at = $3, days_run = $4, last_day = $5",
        )
        .bind(guild.sql())
        .bind(application.sql())
        .bind(removal.map(|removal| removal.noticed.0))
        .bind(removal.map(|removal| removal.days_run))
        .bind(removal.map(|removal| removal.last_day.sql()));
        self.execute(query).await.map(drop)
    }

    pub async fn delete_membership(&self, guild: GuildId) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM memberships WHERE guild = $1").bind(guild.sql());
        self.execute(query).await.map(drop)
    }
}

fn read(row: AnyRow) -> sqlx::Result<(GuildId, Membership)> {
    let removal = match row.try_get("removed_at")? {
        Some(noticed) => Some(Removal {
            noticed: Timestamp(noticed),
            days_run: row.try_get("days_run")?,
            last_day: id(&row, "last_day")?,
        }),
        None => None,
    };
    Ok((id(&row, "guild")?, Membership { application: id(&row, "application")?, removal }))
}
