//! A player's record, and a server's leaderboards.

use std::sync::{Mutex, PoisonError};

use super::{App, Caller, Output, Response};
use crate::ids::GuildId;
use crate::live::Failure;
use crate::table::record::{Contest, Period, TOP};
use crate::table::{Person, Refusal};
use crate::view;

/// Leaderboards are read one at a time. This many may wait, and only a few from any one server.
const MOST_WAITING: usize = 64;
const MOST_FROM_A_SERVER: usize = 4;

/// The server of each leaderboard in hand.
#[derive(Default)]
pub struct LeaderboardQueue(Mutex<Vec<GuildId>>);

/// A place in the queue, given up when it is dropped.
struct Ticket<'a>(&'a LeaderboardQueue, GuildId);

impl LeaderboardQueue {
    fn join(&self, guild: GuildId) -> Result<Ticket<'_>, Refusal> {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let from_here = waiting.iter().filter(|&&other| other == guild).count();
        if waiting.len() >= MOST_WAITING || from_here >= MOST_FROM_A_SERVER {
            return Err(Refusal::Busy);
        }
        waiting.push(guild);
        Ok(Ticket(self, guild))
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let Self(queue, guild) = self;
        let mut waiting = queue.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = waiting.iter().position(|other| other == guild) {
            waiting.swap_remove(index);
        }
    }
}

impl App {
    pub async fn stats(&self, caller: &Caller, player: &Person) -> Result<Response, Failure> {
        // Outside a server there is nobody else's record to see.
        if caller.place.guild.is_none() && player.id != caller.id() {
            return Err(Refusal::ServersOnly.into());
        }
        let stats = self.store.stats(player.id, caller.place.guild, self.clock.today()).await?;
        Ok(Output::Private(view::records::stats(caller.language, &player.name, &stats)).into())
    }

    pub async fn leaderboard(
        &self,
        caller: &Caller,
        contest: Contest,
        period: Period,
    ) -> Result<Response, Failure> {
        let guild = caller.place.guild.ok_or(Refusal::ServersOnly)?;
        let _ticket = self.leaderboards.join(guild)?;
        self.limiter.charge(caller.id())?;
        let today = self.clock.today();
        let mut standings = self
            .store
            .leaders(guild, contest, period.days(today), TOP, Some(caller.id()))
            .await?
            .standings;
        if let Some(own) = standings.iter_mut().find(|standing| standing.player.id == caller.id()) {
            own.player = caller.person().clone();
        }
        let language = self.in_force(caller).await?.language;
        let message = view::records::leaderboard(language, contest, period, &standings);
        Ok(Output::Public(message).into())
    }
}
