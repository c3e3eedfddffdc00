//! `/healthz` and `/metrics`.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use super::parts::Parts;
use crate::discord::Data;
use crate::metrics::Metrics;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(3);

/// Each connection takes a file handle that the bot needs for Discord. Past this many the oldest is cut, so that idle
/// ones cannot shut a health check out either.
const MOST_CONNECTIONS: usize = 32;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
struct Monitored {
    metrics: Arc<Metrics>,
    /// Empty until Discord has been reached.
    parts: Arc<OnceLock<Parts>>,
}

pub(super) async fn serve(
    mut listener: TcpListener,
    metrics: Arc<Metrics>,
    parts: Arc<OnceLock<Parts>>,
) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!("/healthz and /metrics are at http://{address}");
    }
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(report));
    let routes = routes.with_state(Monitored { metrics, parts: Arc::clone(&parts) });
    #[cfg(feature = "internals")]
    let routes = routes.merge(super::levers::routes(parts));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIMEOUT).keep_alive(false);
    let mut connections = VecDeque::<AbortOnDropHandle<_>>::new();
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        connections.retain(|connection| !connection.is_finished());
        if connections.len() >= MOST_CONNECTIONS {
            connections.pop_front();
        }
        let serving =
            http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone()));
        connections.push_back(AbortOnDropHandle::new(tokio::spawn(serving)));
    }
}

async fn health(State(monitored): State<Monitored>) -> (StatusCode, String) {
    let Some(parts) = monitored.parts.get() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "gateway: down\ndatabase: ok\n".into());
    };
    let database = match tokio::time::timeout(DATABASE_TIMEOUT, parts.store.check()).await {
        _ if parts.store.is_damaged() => "damaged",
        Ok(Ok(())) => "ok",
        Ok(Err(_)) | Err(_) => "down",
    };
    let gateway = if parts.data.reachability.is_complete() { "ok" } else { "down" };
    let status = if [gateway, database] == ["ok"; 2] {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    (status, format!("gateway: {gateway}\ndatabase: {database}\n"))
}

async fn report(
    State(Monitored { metrics, parts }): State<Monitored>,
) -> Result<impl IntoResponse, StatusCode> {
    let report = match parts.get() {
        Some(Parts { live, data: Data { boards, app, http, .. }, .. }) => {
            let held = [
                ("channels", live.channels_held()),
                ("boards", boards.count()),
                ("limited_users", app.limited_users()),
                ("redraws", boards.count_redraws()),
                ("rate_limit_buckets", http.throttle.buckets.count()),
            ];
            metrics.report(live.live_games(), &held)
        }
        None => metrics.report(0, &[]),
    };
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], report.or(Err(StatusCode::INTERNAL_SERVER_ERROR))?))
}

/// Asks a running bot's `/healthz`. Returns whether the bot is well, and the text of its answer.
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
