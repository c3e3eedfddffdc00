//! The channels that have live games, for the timers at start-up.

use super::row::status;
use crate::ids::{ChannelId, Place};
use crate::store::sql::Id;
use crate::store::{Store, StoreError};
use crate::time::Timestamp;

const PAGE: i64 = 2000;

pub struct LiveChannel {
    pub place: Place,
    pub due: Timestamp,
    pub games: u32,
    /// Whether a turn's timer is running there.
    pub timed: bool,
}

impl Store {
    /// The next channels in order of id, or none at the end. One on a damaged page is left out.
    pub async fn live_channels(&self, after: ChannelId) -> Result<Vec<LiveChannel>, StoreError> {
        match self.channels_between(after.sql(), i64::MAX).await {
            Err(StoreError::Damaged(_)) => self.readable_channels(after.sql()).await,
            page => page,
        }
    }

    /// One channel at a time, with their ids from the index alone.
    async fn readable_channels(&self, mut after: i64) -> Result<Vec<LiveChannel>, StoreError> {
        let mut readable = Vec::new();
        while readable.len() < PAGE as usize {
            let next = sqlx::query_scalar(concat!(
                "SELECT channel FROM game_tables WHERE ",
                status!(Live),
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
        let query = sqlx::query_as(concat!(
            "SELECT channel, MAX(guild), MIN(due_at), COUNT(*), MAX(timed) FROM game_tables WHERE ",
            status!(Live),
            " AND channel > $1 AND channel <= $2 GROUP BY channel ORDER BY channel LIMIT $3",
        ));
        let rows: Vec<(i64, i64, i64, i64, i64)> =
            self.run(query.bind(after).bind(last).bind(PAGE).fetch_all(&self.pool)).await?;
        let live_channel =
            |(channel, guild, due, games, timed): (i64, i64, i64, i64, i64)| LiveChannel {
                place: Place { guild: Id::from_sql(guild), channel: Id::from_sql(channel) },
                due: Timestamp(due),
                games: games as u32,
                timed: timed == 1,
            };
        Ok(rows.into_iter().map(live_channel).collect())
    }
}
