//! The channels that have live games, for the timers at start-up.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::row::status;
use crate::ids::{ChannelId, Place};
use crate::store::sql::{Id, id};
use crate::store::{Store, StoreError};
use crate::time::Timestamp;

const PAGE: i64 = 2000;

pub struct LiveChannel {
    pub place: Place,
    pub due: Timestamp,
    pub games: u32,
    /// Whether a turn's timer is running in the channel.
    pub timed: bool,
}

impl Store {
    /// The next page of channels in order of id, empty at the end. A channel on a damaged database page is left
    /// out.
    pub async fn live_channels(&self, after: ChannelId) -> Result<Vec<LiveChannel>, StoreError> {
        match self.channels_between(after.sql(), i64::MAX).await {
            Err(StoreError::Damaged(_)) => self.readable_channels(after.sql()).await,
            page => page,
        }
    }

    /// Reads the channels one at a time, taking their ids from the index alone, so that a damaged page loses only
    /// its own.
    async fn readable_channels(&self, mut after: i64) -> Result<Vec<LiveChannel>, StoreError> {
        let mut readable = Vec::new();
        while readable.len() < PAGE as usize {
            let next = sqlx::query_scalar(concat!(
                "SELECT channel FROM game_tables WHERE ",
                status!(InChannel),
                " AND channel > $1 ORDER BY channel LIMIT 1"
            ));
            let channel = match self.run(next.bind(after).fetch_optional(&self.pool)).await {
                Ok(Some(channel)) => channel,
                // With the index itself damaged, the channels beyond get their timers when next played in.
                Ok(None) | Err(StoreError::Damaged(_)) => break,
                Err(error) => return Err(error),
            };
            match self.channels_between(after, channel).await {
                Err(StoreError::Damaged(_)) => tracing::error!(
                    channel,
                    "a channel's games are on a damaged page, and are set aside"
                ),
                found => readable.extend(found?),
            }
            after = channel;
        }
        Ok(readable)
    }

    async fn channels_between(
        &self,
        after: i64,
        last: i64,
    ) -> Result<Vec<LiveChannel>, StoreError> {
        let query = sqlx::query(concat!(
            "SELECT channel, MAX(guild) AS guild, MIN(due_at) AS due_at, COUNT(*) AS games, MAX(timed) AS timed
             FROM game_tables WHERE ",
            status!(InChannel),
            " AND channel > $1 AND channel <= $2 GROUP BY channel ORDER BY channel LIMIT $3",
        ));
        let live_channel = |row: AnyRow| {
            Ok(LiveChannel {
                place: Place { guild: id(&row, "guild")?, channel: id(&row, "channel")? },
                due: Timestamp(row.try_get("due_at")?),
                games: row.try_get::<i64, _>("games")? as u32,
                timed: row.try_get::<i64, _>("timed")? == 1,
            })
        };
        let query = query.bind(after).bind(last).bind(PAGE);
        self.run(query.try_map(live_channel).fetch_all(&self.pool)).await
    }
}
