//! Has the boards drawn, and decides what follows from their report: save the messages' ids, try again,
//! pause a game that cannot be seen, or end the games of a channel that is gone.

mod erasure;
mod redraw;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::boards::{BoardGuard, Boards, Spot, Unreachable};
use super::http::{Priority, log_failure};
use super::reply::Reply;
use crate::app::App;
use crate::ids::ChannelId;
use crate::live::{Failure, Played};
use crate::table::Table;
use crate::view;
use crate::view::words::say;
use redraw::{Draw, Redraws};

/// A turn whose board took longer than this to go up is timed from when it did.
const SLOW_DRAW: Duration = Duration::from_secs(1);

pub struct Presenter {
    app: Arc<App>,
    boards: Arc<Boards>,
    redraws: Redraws,
}

/// How a draw went.
type Report = Result<(), Unreachable>;

impl Presenter {
    pub fn new(app: Arc<App>, boards: Arc<Boards>) -> Self {
        Self { app, boards, redraws: Redraws::default() }
    }

    /// Shows a table as the answer to an interaction.
    pub(super) async fn show(self: &Arc<Self>, reply: &Reply, played: &Played, spot: Spot) {
        let began = Instant::now();
        let handle = self.boards.hold(played.table.id);
        let mut board = handle.lock(&played.table, Priority::Player).await;
        if played.table.game.is_private() {
            return Box::pin(self.show_privately(board, reply, spot)).await;
        }
        let report = board.answer(reply, spot, played.moved()).await;
        self.redraws.note(self, &board.table(), Draw::Asked, &report);
        self.finish(board, played.began_a_turn().then_some(began)).await;
        if matches!(report, Err(reason) if !matches!(reason, Unreachable::ForNow(_))) {
            log_failure(
                Box::pin(reply.private(&say!(reply.language, "board-not-posted").into())).await,
            );
        }
        let called = played
            .before
            .as_ref()
            .map(|before| played.table.called_since(before))
            .unwrap_or_default();
        if !called.is_empty() {
            log_failure(
                Box::pin(
                    reply.public(&view::lcr::rematch_call(played.table.language, &called), &called),
                )
                .await,
            );
        }
        for replaced in &played.replaced {
            Box::pin(self.draw_unasked(replaced, Draw::InPlace)).await;
        }
    }

    /// A run's clock starts once Discord has taken its board, and a race's scoreboard hears of it.
    async fn show_privately(self: &Arc<Self>, board: BoardGuard<'_>, reply: &Reply, spot: Spot) {
        let table = board.table();
        let sent = board.answer_privately(reply, spot).await;
        let was_unseen = table.game.as_private().is_ok_and(|private| private.sitting.unseen);
        let following = async {
            if was_unseen && sent.is_ok() {
                self.app.tables().start_clock(&table).await?;
            }
            self.app.races().report(&table).await
        };
        match following.await {
            Ok(Some(scoreboard)) => self.draw_unasked(&scoreboard.table, Draw::InPlace).await,
            Ok(None) | Err(Failure::Refused(_)) => {}
            Err(Failure::Store(error)) => {
                tracing::warn!(%error, "what follows from a draw was not saved")
            }
        }
        log_failure(sent);
    }

    /// Applies a channel's deadlines, and shows what they did.
    pub async fn tick(self: &Arc<Self>, channel: ChannelId) -> Result<(), Failure> {
        let tables = self.app.tables();
        for table in tables.before_tick(channel).await? {
            if table.game.deadline().is_some() {
                // A draw that is under way may yet fail, or give the turn more time.
                self.boards.hold(table.id).idle().await;
            } else if table.game.closing_time().is_some() {
                self.app.races().gather(&table).await?;
            }
        }
        for played in tables.tick(channel, |table| self.redraws.is_owed(table)).await? {
            let draw = match &played.before {
                Some(before) if before.game.deadline().is_some() => {
                    match played.table.reminded_since(before) {
                        Some(player) if !played.began_a_turn() => Draw::Ping(player),
                        remind => Draw::Timer { remind },
                    }
                }
                Some(before) if before.game.closing_time().is_some() => {
                    Draw::Timer { remind: None }
                }
                _ => Draw::InPlace,
            };
            self.draw_unasked(&played.table, draw).await;
        }
        Ok(())
    }

    async fn draw_unasked(self: &Arc<Self>, table: &Arc<Table>, draw: Draw) {
        if let Err(reason) = self.try_to_draw(table, draw).await {
            tracing::warn!(game = table.id.0, %reason, "a board will be drawn again");
        }
    }

    /// Fails only with a reason that may pass. A game that cannot be shown at all pauses until its next interaction.
    async fn try_to_draw(self: &Arc<Self>, table: &Arc<Table>, draw: Draw) -> Report {
        let began = Instant::now();
        let handle = self.boards.hold(table.id);
        let mut board = handle.lock(table, Priority::Background).await;
        let table = board.table();
        let report = match draw {
            Draw::InPlace => board.refresh().await,
            Draw::Ping(_) => Ok(()),
            Draw::Asked => board.recover().await,
            Draw::Timer { .. } => board.catch_up().await,
        };
        if let (Ok(()), Draw::Ping(player) | Draw::Timer { remind: Some(player) }) = (&report, draw)
            && table.game.is_reminded(player)
        {
            board.remind(player).await;
        }
        self.redraws.note(self, &table, draw, &report);
        let showed_a_turn = matches!(draw, Draw::Timer { .. } | Draw::Asked) && report.is_ok();
        self.finish(board, showed_a_turn.then_some(began)).await;

        match report {
            Ok(()) => {}
            Err(reason @ Unreachable::ForNow(_)) => return Err(reason),
            Err(Unreachable::Unsure(error)) => {
                tracing::warn!(game = table.id.0, %error, "a board is not posted twice")
            }
            Err(Unreachable::ChannelGone) => self.close_channel(table.place.channel).await,
            Err(reason) if table.game.deadline().is_some() => {
                tracing::info!(game = table.id.0, %reason, "the board is out of reach, so its game is paused");
                if let Err(error) = self.app.tables().pause(&table).await {
                    tracing::error!(%error, "a game could not be paused");
                }
            }
            Err(reason) => {
                tracing::debug!(game = table.id.0, %reason, "a board was left as it was")
            }
        }
        Ok(())
    }

    /// Saves what follows from a draw before the next may begin, so that older news never overwrites
    /// newer. `turn_began` is given if the draw was the first to show its turn.
    async fn finish(&self, mut board: BoardGuard<'_>, turn_began: Option<Instant>) {
        let table = board.table();
        let posts = board.settle_posts();
        let tables = self.app.tables();
        let offer = |saved: Result<Arc<Table>, Failure>| match saved {
            Ok(saved) => board.offer(&saved),
            Err(Failure::Refused(_)) => {}
            Err(Failure::Store(error)) => {
                tracing::warn!(%error, "what follows from a draw was not saved")
            }
        };
        if table.game.deadline().is_some()
            && turn_began.is_some_and(|began| began.elapsed() > SLOW_DRAW)
        {
            offer(Box::pin(tables.restart_turn(&table)).await);
        }
        if posts != table.posts {
            offer(Box::pin(tables.save_posts(&table, posts)).await);
        }
        board.release();
    }
}
