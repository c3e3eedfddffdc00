//! `/healthz` and `/metrics`.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;

use crate::discord::Bot;
use crate::metrics::Metrics;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone)]
struct Monitored {
    metrics: Arc<Metrics>,
    /// Empty until Discord has been reached.
    bot: Arc<OnceLock<Arc<Bot>>>,
}

pub async fn start(
    address: SocketAddr,
    metrics: Arc<Metrics>,
    bot: Arc<OnceLock<Arc<Bot>>>,
) -> std::io::Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await?;
    tracing::info!("/healthz and /metrics are at http://{}", listener.local_addr()?);
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(report));
    #[cfg(feature = "internals")]
    let routes = routes.merge(levers::routes());
    tokio::spawn(
        axum::serve(listener, routes.with_state(Monitored { metrics, bot })).into_future(),
    );
    Ok(())
}

async fn health(State(monitored): State<Monitored>) -> (StatusCode, String) {
    let Some(bot) = monitored.bot.get() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "gateway: down\ndatabase: ok\n".into());
    };
    let database = tokio::time::timeout(DATABASE_TIMEOUT, bot.tables.store.check()).await;
    let (gateway, database) = (bot.is_connected(), matches!(database, Ok(Ok(()))));
    let word = |well| if well { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}

async fn report(
    State(Monitored { metrics, bot }): State<Monitored>,
) -> Result<impl IntoResponse, StatusCode> {
    let report = match bot.get() {
        Some(bot) => metrics.report(bot.tables.deadlines.live_games(), &bot.held()),
        None => metrics.report(0, &[]),
    };
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], report.or(Err(StatusCode::INTERNAL_SERVER_ERROR))?))
}

/// Asks a running bot how it is. Gives whether it is well, and its own words.
pub async fn ask(mut address: SocketAddr) -> reqwest::Result<(bool, String)> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(2 * DATABASE_TIMEOUT).build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await?;
    Ok((response.status().is_success(), response.text().await?))
}

/// How tests move the clock and cause a panic. The shipped binary has neither.
#[cfg(feature = "internals")]
mod levers {
    use axum::extract::Path;
    use axum::routing::post;

    use super::{Monitored, Router, State};

    pub(super) fn routes() -> Router<Monitored> {
        Router::new().route("/advance/{milliseconds}", post(advance)).route("/panic", post(panic))
    }

    async fn advance(State(monitored): State<Monitored>, Path(milliseconds): Path<i64>) {
        if let Some(bot) = monitored.bot.get() {
            bot.tables.clock.advance(milliseconds);
            bot.tables.deadlines.wake_up.notify_one();
            bot.clean_up().await;
        }
    }

    async fn panic(State(monitored): State<Monitored>) {
        if let Some(bot) = monitored.bot.get() {
            bot.panic_once.store(true, std::sync::atomic::Ordering::Relaxed);
        }
    }
}
