//! A player's record, and a server's leaderboards.

use super::Caller;
use super::limiter::Limiter;
use super::settings::Settings;
use crate::live::Failure;
use crate::store::Store;
use crate::table::record::{Contest, Period, TOP};
use crate::table::{Person, Refusal};
use crate::time::Clock;
use crate::view::{self, Message};

pub struct Records<'a> {
    pub(super) store: &'a Store,
    pub(super) clock: &'a Clock,
    pub(super) limiter: &'a Limiter,
    pub(super) settings: Settings<'a>,
}

impl Records<'_> {
    pub async fn stats(self, caller: &Caller, player: &Person) -> Result<Message, Failure> {
        // Outside a server there is nobody else's record to see.
        if caller.place.guild.is_none() && player.id != caller.id() {
            return Err(Refusal::ServersOnly.into());
        }
        let stats = self.store.stats(player.id, caller.place.guild, self.clock.today()).await?;
        Ok(view::records::stats(caller.language, &player.name, &stats))
    }

    pub async fn leaderboard(
        self,
        caller: &Caller,
        contest: Contest,
        period: Period,
    ) -> Result<Message, Failure> {
        let guild = caller.place.guild.ok_or(Refusal::ServersOnly)?;
        self.limiter.charge(caller.id())?;
        let today = self.clock.today();
        let mut standings = self
            .store
            .leaders(guild, contest, period.first_day(today)..=today, TOP, Some(caller.id()))
            .await?
            .standings;
        if let Some(own) = standings.iter_mut().find(|standing| standing.player.id == caller.id()) {
            own.player = caller.person().clone();
        }
        let language = self.settings.in_force(caller).await?.language;
        Ok(view::records::leaderboard(language, contest, period, &standings))
    }
}
