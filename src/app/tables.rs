//! What is done to a table whatever its game.

use std::sync::Arc;

use super::Caller;
use super::cpu_pool::CpuPool;
use crate::ids::{ChannelId, TableId};
use crate::language::Language;
use crate::lcr::odds::OddsBook;
use crate::live::{Failure, LiveTables, Played, Target};
use crate::table::{Game, Move, Now, Posts, Refusal, Table};

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub(super) live: &'a LiveTables,
    pub(super) odds: &'a Arc<OddsBook>,
    pub(super) cpu_pool: &'a CpuPool,
}

impl Tables<'_> {
    pub async fn before_tick(self, channel: ChannelId) -> Result<Vec<Arc<Table>>, Failure> {
        self.live.before_tick(channel).await
    }

    /// Applies the deadlines that have passed in a channel, but not to a table whose board is `unseen`.
    pub async fn tick(
        self,
        channel: ChannelId,
        unseen: impl Fn(TableId) -> bool,
    ) -> Result<Vec<Played>, Failure> {
        let changed = self.live.tick(channel, unseen).await?;
        for played in &changed {
            self.prepare_odds(&played.table).await;
        }
        Ok(changed)
    }

    /// Notes which messages the table has, so that they can be found after a restart.
    pub async fn save_posts(self, table: &Table, posts: Posts) -> Result<Arc<Table>, Failure> {
        let step = |table: &Table, _: Now| Ok(Table { posts, ..table.clone() });
        Ok(self.live.change(table.place.channel, Target::Table(table.id), step).await?.table)
    }

    /// Stops the turn timer until the next interaction, unless someone has moved since `shown`.
    pub async fn pause(self, shown: &Table) -> Result<(), Failure> {
        let step = |table: &Table, _: Now| {
            Ok(if table.turn == shown.turn { table.paused() } else { table.clone() })
        };
        self.live.change(shown.place.channel, Target::Table(shown.id), step).await.map(drop)
    }

    /// Starts the timer of the pressed table, if it was paused.
    pub async fn wake(self, caller: &Caller, table: TableId) -> Result<Played, Failure> {
        self.change(caller, Target::Table(table), |table, now| Ok(table.woken(now.at))).await
    }

    /// Gives the present turn its whole time again, since its board has yet to show it, or only just has.
    pub async fn restart_turn(self, table: &Table) -> Result<Arc<Table>, Failure> {
        let step = |table: &Table, now: Now| Ok(table.with_turn_restarted(now.at));
        Ok(self.live.change(table.place.channel, Target::Table(table.id), step).await?.table)
    }

    /// Starts a private run's clock, now that Discord has taken its board.
    pub async fn start_clock(self, table: &Table) -> Result<(), Failure> {
        let start = |table: &mut Table, now: Now| {
            table.game.as_private_mut().map(|private| private.start_the_clock(now.at))
        };
        self.edit(table.place.channel, table.id, start).await.map(drop)
    }

    /// For a change that is nobody's move.
    pub(super) async fn edit(
        self,
        channel: ChannelId,
        table: TableId,
        edit: impl Fn(&mut Table, Now) -> Result<(), Refusal>,
    ) -> Result<Played, Failure> {
        let step = |table: &Table, now: Now| {
            let mut next = table.clone();
            edit(&mut next, now).and(Ok(next))
        };
        self.live.change(channel, Target::Table(table), step).await
    }

    /// Shows a private run to its player, from wherever they are.
    pub(super) async fn resume(self, caller: &Caller, target: Target) -> Result<Played, Failure> {
        let step = |table: &Table, now: Now| {
            let mut shown = table
                .after(&Move::Show, None, &caller.actor, now)?
                .visited(caller.place.channel, now.at);
            let private = shown.game.as_private_mut()?;
            private.hold_the_clock(now.at);
            if let Some(guild) = caller.place.guild {
                private.list_in(guild, &caller.person().name);
            }
            // The board is private, so it follows its reader's language.
            Ok(Table { language: caller.language, ..shown })
        };
        self.change(caller, target, step).await
    }

    pub(super) async fn open(
        self,
        caller: &Caller,
        language: Language,
        game: Game,
    ) -> Result<Played, Failure> {
        let table = Table::new(caller.place, language, game, self.live.now().at);
        let played = self.live.open(table).await?;
        self.prepare_odds(&played.table).await;
        Ok(played)
    }

    pub(super) async fn play(
        self,
        caller: &Caller,
        target: Target,
        play: &Move,
    ) -> Result<Played, Failure> {
        let step = |table: &Table, now: Now| {
            Ok(table
                .after(play, caller.seen(), &caller.actor, now)?
                .visited(caller.place.channel, now.at))
        };
        self.change(caller, target, step).await
    }

    pub(super) async fn change(
        self,
        caller: &Caller,
        target: Target,
        step: impl Fn(&Table, Now) -> Result<Table, Refusal>,
    ) -> Result<Played, Failure> {
        let played = self.live.change(caller.place.channel, target, step).await?;
        self.prepare_odds(&played.table).await;
        Ok(played)
    }

    pub(super) async fn find(self, caller: &Caller, target: Target) -> Result<Arc<Table>, Failure> {
        self.live.find(caller.place.channel, target).await
    }

    /// A page is built once after each start, and only a board that would lack it waits.
    async fn prepare_odds(self, table: &Table) {
        let Some(page) = table.game.odds_page().filter(|&page| !self.odds.has(page)) else {
            return;
        };
        self.cpu_pool.prepare(self.odds, page);
        if table.game.shows_odds() {
            Box::pin(self.cpu_pool.wait_for(self.odds, page)).await;
        }
    }
}
