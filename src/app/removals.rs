//! A server that removes the bot keeps its data for a week, in case that was a mistake.
//!
//! Erasing cannot be undone, so any doubt keeps the data. The database only counts the days. Whether
//! the bot is gone is asked of the roster each time, so a lost write can only delay an erasure.

use std::collections::{BTreeSet, HashMap};

use super::App;
use super::roster::Installation;
use crate::ids::GuildId;
use crate::live::Failure;
use crate::store::{Erasure, Membership, Removal};
use crate::time::DAY;

const DAYS_KEPT: u32 = 7;

impl App {
    /// Saves what the roster has heard, counts today against each removed server, and erases those whose week is up.
    pub async fn review_memberships(&self) -> Result<(), Failure> {
        let _reviewing = self.reviewing_memberships.lock().await;
        let saved = HashMap::<_, _>::from_iter(self.store.memberships().await?);
        let mut guilds = BTreeSet::from_iter(self.roster.servers());
        guilds.extend(saved.keys());
        for guild in guilds {
            self.review_membership(guild, saved.get(&guild).copied()).await?;
        }
        Ok(())
    }

    async fn review_membership(
        &self,
        guild: GuildId,
        saved: Option<Membership>,
    ) -> Result<(), Failure> {
        let application = self.roster.application;
        let ours = saved.filter(|saved| saved.application == application);
        let removal = match (self.roster.installation(guild), ours) {
            (Installation::Unknown, _)
            | (Installation::Unlisted | Installation::CommandsOnly, None) => {
                return Ok(());
            }
            (Installation::CommandsOnly, Some(_)) => {
                tracing::info!(
                    guild = guild.0,
                    "a server that removed the bot still uses its commands, so its data stays"
                );
                return Ok(self.store.delete_membership(guild).await?);
            }
            (Installation::Member, _) => None,
            (Installation::Removed | Installation::Unlisted, _) => {
                Some(self.count_today(guild, ours.and_then(|ours| ours.removal)))
            }
        };
        if removal.is_some_and(|removal| self.is_time_to_erase(removal)) {
            self.erase(Erasure::Server(guild)).await?;
            self.roster.drop_if_removed(guild);
        } else if saved != Some(Membership { application, removal }) {
            self.store.save_membership(guild, Membership { application, removal }).await?;
        }
        Ok(())
    }

    /// However far the clock has moved since the last count, that is one day more.
    fn count_today(&self, guild: GuildId, so_far: Option<Removal>) -> Removal {
        let today = self.clock.today();
        match so_far {
            None => {
                tracing::info!(
                    guild = guild.0,
                    "removed from a server, whose data is kept for seven days"
                );
                Removal { noticed: self.clock.now(), days_run: 0, last_day: today }
            }
            Some(removal) if removal.last_day != today && self.reachability.is_complete() => {
                Removal { days_run: removal.days_run + 1, last_day: today, ..removal }
            }
            Some(removal) => removal,
        }
    }

    fn is_time_to_erase(&self, removal: Removal) -> bool {
        removal.days_run >= DAYS_KEPT.into()
            && removal.noticed + DAY * DAYS_KEPT <= self.clock.now()
            // Cut off from Discord, the bot would not hear of being invited back.
            && self.reachability.is_complete()
    }
}
