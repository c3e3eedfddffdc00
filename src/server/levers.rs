//! How tests move the clock. The shipped executable has none of this.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, State};
use axum::routing::post;

use super::parts::Parts;

type Slot = State<Arc<OnceLock<Parts>>>;

pub fn routes(parts: Arc<OnceLock<Parts>>) -> Router {
    Router::new()
        .route("/advance/{milliseconds}", post(advance))
        .route("/advance-steady/{milliseconds}", post(advance_steady))
        .route("/settle", post(settle))
        .with_state(parts)
}

async fn advance(State(parts): Slot, Path(milliseconds): Path<i64>) {
    if let Some(Parts { data, live, .. }) = parts.get() {
        data.clock.advance(milliseconds);
        live.clock_moved();
        data.reachability.confirm_all().await;
        data.app.wake_the_poster();
        data.http.throttle.buckets.sweep();
        data.app.clean_up().await;
        let _ = data.app.review_memberships().await;
    }
}

/// Moves only the clock that the gateway's silence is measured on.
async fn advance_steady(State(parts): Slot, Path(milliseconds): Path<u64>) {
    if let Some(parts) = parts.get() {
        parts.data.clock.advance_steady(milliseconds);
    }
}

/// Returns once nothing is due and nothing is in hand, so that a test can say that nothing happened.
async fn settle(State(parts): Slot) {
    let Some(Parts { live, work, data, .. }) = parts.get() else { return };
    let is_quiet =
        || work.is_empty() && live.earliest_deadline().is_none_or(|due| due > data.clock.now());
    // The bot must be quiet on two looks running, since a deadline is taken a moment before its task exists.
    let mut quiet_looks = 0;
    while quiet_looks < 2 {
        tokio::time::sleep(Duration::from_millis(5)).await;
        quiet_looks = if is_quiet() { quiet_looks + 1 } else { 0 };
    }
}
