//! A server that removes the bot keeps its data for a week, in case that was a mistake.
//!
//! The database says since when. What the gateway last said decides whether, so a lost write
//! can only delay a deletion.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::App;
use crate::ids::GuildId;
use crate::live::Failure;
use crate::store::StoreError;
use crate::time::DAY;

const KEPT_FOR: Duration = DAY.saturating_mul(7);

impl App {
    pub async fn note_removed_from(&self, guild: GuildId) -> Result<(), StoreError> {
        tracing::info!(guild = guild.0, "removed from a server, whose data is kept for seven days");
        self.absent_from.insert(guild);
        self.store.save_removal(guild, self.clock.now()).await
    }

    pub async fn note_present_in(&self, guild: GuildId) {
        if self.absent_from.remove(&guild).is_some() {
            tracing::info!(guild = guild.0, "back in a server, whose data stays");
            // A row that is left deletes nothing, and the next session clears it.
            let _ = self.store.delete_removal(guild).await;
        }
    }

    /// A new session lists a shard's servers, and says nothing of what happened while the bot was down.
    pub async fn note_servers_of(
        &self,
        shard: u32,
        listed: &HashSet<GuildId>,
    ) -> Result<(), StoreError> {
        let removals = HashMap::<_, _>::from_iter(self.store.removals().await?);
        let mut known = HashSet::<_>::from_iter(self.store.known_guilds().await?);
        known.extend(removals.keys());
        for guild in known.into_iter().filter(|&guild| self.shards.of(Some(guild)) == shard) {
            match (listed.contains(&guild), removals.contains_key(&guild)) {
                (true, false) => _ = self.absent_from.remove(&guild),
                (true, true) => {
                    self.absent_from.remove(&guild);
                    self.store.delete_removal(guild).await?;
                }
                (false, false) => self.note_removed_from(guild).await?,
                (false, true) => _ = self.absent_from.insert(guild),
            }
        }
        Ok(())
    }

    pub(super) async fn erase_removed_servers(&self) -> Result<(), Failure> {
        // Cut off from Discord, the bot would not hear of being invited back.
        if self.absent_from.is_empty() || !self.live.is_reachable() {
            return Ok(());
        }
        for (guild, noticed) in self.store.removals().await? {
            if noticed + KEPT_FOR <= self.clock.now() && self.absent_from.contains(&guild) {
                self.erase_guild(guild).await?;
                self.absent_from.remove(&guild);
            }
        }
        Ok(())
    }
}
