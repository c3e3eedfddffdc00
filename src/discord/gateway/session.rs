//! One identify, with the resumes that follow it.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    CollectorCallback, Event, GatewayError, RawEventHandler, Shard, ShardInfo, ShardMessenger,
    ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinSet;
use tokio::time::{interval, timeout};
use tracing::instrument::WithSubscriber;

use super::Gateway;
use super::runner_log::{RunnerLog, Signal};
use super::watchdog::Activity;
use crate::discord::Fatal;
use crate::metrics::DiscordError;

/// How long a connection may take to open, or go without a sign of life.
const READY_TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum Ended {
    #[error("{0}")]
    NeverReady(&'static str),
    #[error(transparent)]
    Fatal(#[from] Fatal),
}

pub struct Session<'a> {
    gateway: &'a Gateway,
    info: ShardInfo,
    ready: bool,
}

impl<'a> Session<'a> {
    pub fn new(gateway: &'a Gateway, info: ShardInfo) -> Self {
        Self { gateway, info, ready: false }
    }

    /// Gives the reason that it ended, if it had been ready.
    pub async fn run(
        mut self,
        url: String,
        events: Arc<dyn RawEventHandler>,
    ) -> Result<&'static str, Ended> {
        let reason = self.until_it_ends(url, events).await?;
        if self.ready { Ok(reason) } else { Err(Ended::NeverReady(reason)) }
    }

    async fn until_it_ends(
        &mut self,
        url: String,
        events: Arc<dyn RawEventHandler>,
    ) -> Result<&'static str, Fatal> {
        let gateway = self.gateway;
        let token = gateway.token.with_prefix();
        let connecting =
            Shard::new(Arc::new(Mutex::new(url)), &token, self.info, gateway.intents, None);
        let Ok(Ok(shard)) = timeout(READY_TIMEOUT, connecting).await else {
            return Ok("no connection could be made");
        };
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![events],
            framework: None,
            manager: gateway.manager(),
            shard,
            http: Arc::clone(&gateway.unused_http),
        });
        let messenger = ShardMessenger::new(&runner);
        let (signals, mut heard) = mpsc::unbounded_channel();
        messenger.add_collector(listen_for_ready(signals.clone()));
        let activity = gateway.watchdog.watch(messenger);
        let running =
            Activity::count_polls(Arc::clone(&activity), async move { runner.run().await });
        // A set, so that the runner is stopped however this function is left.
        let mut task = JoinSet::new();
        task.spawn(running.with_subscriber(RunnerLog(signals)));

        let shard = self.info.id.0;
        let mut checks = interval(READY_TIMEOUT);
        checks.tick().await;
        let mut polls = 0;
        loop {
            tokio::select! {
                biased;
                Some(signal) = heard.recv() => match signal {
                    Signal::Ready => self.become_ready(),
                    Signal::Resumed => tracing::info!(shard, "the gateway connection was resumed"),
                    Signal::Fatal(fatal) => return Err(fatal),
                    Signal::SessionLost => return Ok("the session was lost"),
                    Signal::Unreadable => {
                        gateway.metrics.discord_error(DiscordError::UnreadableEvent);
                        tracing::warn!(shard, "a gateway frame could not be parsed, and is skipped");
                    }
                },
                Some(ended) = task.join_next() => return match ended {
                    Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => Err(Fatal::BadToken),
                    Ok(Err(serenity::Error::Gateway(
                        GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
                    ))) => Err(Fatal::Intents),
                    _ => Ok("the socket closed"),
                },
                _ = checks.tick() => {
                    let silent = std::mem::replace(&mut polls, activity.polls()) == polls;
                    if silent || !self.ready {
                        return Ok("Discord stopped answering");
                    }
                }
            }
        }
    }

    fn become_ready(&mut self) {
        if !std::mem::replace(&mut self.ready, true) {
            self.gateway.connected.send_modify(|connected| *connected += 1);
        }
        tracing::info!(shard = self.info.id.0, "connected to Discord");
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        if self.ready {
            self.gateway.connected.send_modify(|connected| *connected -= 1);
        }
    }
}

/// A collector is called in the events' own order, where a handler's tasks may run in any.
fn listen_for_ready(signals: mpsc::UnboundedSender<Signal>) -> CollectorCallback {
    CollectorCallback(Box::new(move |event| match event {
        Event::Ready(_) => signals.send(Signal::Ready).is_ok(),
        Event::Resumed(_) => signals.send(Signal::Resumed).is_ok(),
        _ => true,
    }))
}
