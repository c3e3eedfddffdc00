//! A player's record, and a server's leaderboards.

use super::{App, Caller, Output, Response};
use crate::live::Failure;
use crate::table::record::{Contest, Period, TOP};
use crate::table::{Person, Refusal};
use crate::view;

impl App {
    pub async fn stats(&self, caller: &Caller, player: &Person) -> Result<Response, Failure> {
        // Outside a server there is nobody else's record to see.
        if caller.place.guild.is_none() && player.id != caller.id() {
            return Err(Refusal::ServersOnly.into());
        }
        let today = self.clock.today();
        let mut stats = self.store.stats(player.id, caller.place.guild, today).await?;
        if player.id == caller.id() {
            let everywhere = self.store.all_dailies(player.id).await?;
            stats.streak = self.store.streak(&everywhere, today).await?;
        }
        Ok(Output::Private(view::stats::message(caller.language, &player.name, &stats, today))
            .into())
    }

    pub async fn leaderboard(
        &self,
        caller: &Caller,
        contest: Contest,
        period: Period,
    ) -> Result<Response, Failure> {
        let guild = caller.place.guild.ok_or(Refusal::ServersOnly)?;
        self.limiter.charge(caller.id())?;
        let days = period.days(self.clock.today());
        let reading = self.store.leaders(guild, contest, days, TOP, Some(caller.id()));
        let mut standings = self.leaderboards.run(caller, reading).await??.standings;
        if let Some(own) = standings.iter_mut().find(|standing| standing.player.id == caller.id()) {
            own.player = caller.person().clone();
        }
        let language = self.in_force(caller).await?.language;
        let message = view::records::leaderboard(language, contest, period, &standings);
        let output = if caller.may_write { Output::Public } else { Output::Private };
        Ok(output(message).into())
    }
}
