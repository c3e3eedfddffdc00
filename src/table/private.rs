//! What a table does for a private run. Any other game is left as it is.

use super::challenge::{Daily, PrivateRun};
use super::{Actor, Closure, Move, Now, Refusal, Table};
use crate::ids::{ChannelId, GuildId, Place, UserId};
use crate::language::Language;
use crate::time::Timestamp;

impl Table {
    /// Why it can no longer be played, though it has yet to be closed.
    pub fn lapse(&self, now: Timestamp) -> Option<Closure> {
        self.game.private()?.lapse(self.touched, now)
    }

    /// Where and when it was last touched, so that typed moves there can go to it.
    pub fn last_visit(&self) -> Option<(ChannelId, Timestamp)> {
        Some(self.game.private()?.sitting.visit.unwrap_or((self.place.channel, self.touched)))
    }

    pub fn visited(self, channel: ChannelId, now: Timestamp) -> Self {
        self.with_run(|private| {
            if private.run.is_live() {
                private.sitting.visit = Some((channel, now));
            }
        })
    }

    /// The run as its player opens it again, from wherever they are and in their own language.
    pub fn resumed(
        &self,
        by: &Actor,
        from: Place,
        language: Language,
        now: Now,
    ) -> Result<Self, Refusal> {
        let shown = self.after(&Move::Show, None, by, now)?.visited(from.channel, now.at);
        Ok(Self { language, ..shown }.with_run(|private| {
            private.hold_the_clock(now.at);
            if let Some(guild) = from.guild {
                private.list_in(guild, &by.person.name);
            }
        }))
    }

    /// Starts its clock, now that Discord has taken its board.
    pub fn seen(self, now: Timestamp) -> Self {
        self.with_run(|private| private.start_the_clock(now))
    }

    /// A racer's run, once the race has been ended early or held open.
    pub fn closing_at(&self, closes: Timestamp) -> Self {
        self.clone().with_run(|private| private.set_closing_time(closes))
    }

    pub fn daily(&self) -> Option<&Daily> {
        self.game.private()?.daily()
    }

    /// Claims a daily's one share in a server, or hands it back.
    pub fn with_shared(
        &self,
        shared: bool,
        by: UserId,
        here: Option<GuildId>,
    ) -> Result<Self, Refusal> {
        let mut next = self.clone();
        let private = next.game.private_mut().ok_or(Refusal::GameGone)?;
        private.set_shared(shared, by, here, self.place.guild)?;
        Ok(next)
    }

    /// The run with no trace of a server that it was opened in.
    pub fn unlisted_from(&self, guild: GuildId) -> Self {
        let mut next = self.clone().with_run(|private| private.unlist_from(guild));
        next.place.guild.take_if(|home| *home == guild && self.game.is_private());
        next
    }

    fn with_run(mut self, change: impl FnOnce(&mut PrivateRun)) -> Self {
        if let Some(private) = self.game.private_mut() {
            change(private);
        }
        self
    }
}
