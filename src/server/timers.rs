//! The one timer loop. It sleeps until the earliest deadline.

use std::sync::Arc;

use backon::Retryable;
use tokio::sync::Semaphore;
use tracing::Instrument;

use super::parts::Parts;
use crate::retry;
use crate::store::StoreError;

/// How many channels' deadlines are being saved and drawn at once: under a second's worth of Discord's
/// global limit, so that a click never waits longer than that behind them.
const TICKS_AT_ONCE: usize = 32;

pub async fn run(parts: Parts) {
    let Parts { live, gateway, data, .. } = &parts;
    let loading = || live.load_deadlines(|guild| gateway.shards.serve(guild));
    let loading = loading.retry(retry::BACKOFF).when(StoreError::may_pass);
    if let Err(error) = loading.notify(retry::warn("read the saved games' deadlines")).await {
        tracing::error!(%error, "some games' timers will start only when they are next played");
    }
    let announce = async {
        data.reachability.wait_until_complete().await;
        match data.app.boards_to_redraw().await {
            Ok(behind) => behind.into_iter().for_each(|board| data.boards.redraw_later(board)),
            Err(error) => {
                tracing::warn!(%error, "some boards will be drawn only when they are next pressed")
            }
        }
        tracing::info!(live_games = live.live_games(), "ready");
    };
    tokio::join!(announce, keep_time(&parts));
}

async fn keep_time(Parts { live, data, work, .. }: &Parts) {
    let ticks = Arc::new(Semaphore::new(TICKS_AT_ONCE));
    let mut clocks = live.read_clocks();
    while let Ok(permit) = Arc::clone(&ticks).acquire_owned().await {
        let channel = live.next_due(&mut clocks).await;
        let (app, boards) = (Arc::clone(&data.app), Arc::clone(&data.boards));
        let tick = async move {
            match app.tick(channel, |table| boards.is_shown(table)).await {
                Ok(changed) => {
                    for board in changed {
                        let _ = boards.draw(board, None).await;
                    }
                }
                Err(error) => tracing::error!(%error, "a timer could not be kept"),
            }
            drop(permit);
        };
        work.spawn(tick.instrument(tracing::error_span!("timer", channel = channel.0)));
    }
}
