//! The one timer loop. It sleeps until the earliest deadline.

use std::sync::Arc;

use backon::Retryable;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tracing::Instrument;

use super::parts::Parts;
use crate::app::App;
use crate::discord::presenter::Presenter;
use crate::ids::ChannelId;
use crate::retry;

/// How many channels' deadlines are being saved at once, so that players' moves are not crowded out.
const TICKS_AT_ONCE: usize = 16;

pub async fn run(Parts { live, app, presenter, gateway, shards, work, .. }: Parts) {
    let loading = || live.load_deadlines(|guild| shards.serve(guild));
    let loading =
        loading.retry(retry::BACKOFF).notify(retry::warn("read the saved games' deadlines"));
    let Ok(()) = loading.await else { return };
    // No turn is timed until its player can reach the bot.
    gateway.wait_until_connected().await;
    live.wake();
    tracing::info!(live_games = live.live_games(), "ready");

    let ticks = Arc::new(Semaphore::new(TICKS_AT_ONCE));
    while let Ok(permit) = Arc::clone(&ticks).acquire_owned().await {
        let channel = live.next_due().await;
        let span = tracing::error_span!("timer", channel = channel.0);
        work.spawn(
            tick(Arc::clone(&app), Arc::clone(&presenter), channel, permit).instrument(span),
        );
    }
}

async fn tick(
    app: Arc<App>,
    presenter: Arc<Presenter>,
    channel: ChannelId,
    permit: OwnedSemaphorePermit,
) {
    let ticked = app.tables().tick(channel).await;
    drop(permit);
    match ticked {
        Ok(changed) => {
            for played in &changed {
                presenter.show_timeout(played).await;
            }
        }
        Err(error) => tracing::error!(%error, "a timer will be tried again"),
    }
}
