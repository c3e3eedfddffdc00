//! Starts serenity's runner on a new connection, with everything that listens to it.

use std::sync::Arc;

use serenity::all::{
    CollectorCallback, Event, Shard, ShardInfo, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinSet;
use tracing::instrument::WithSubscriber;

use super::Gateway;
use super::backlog::Backlog;
use super::runner_log::{RunnerLog, Signal};
use super::watchdog::Activity;
use crate::discord::events::Events;

/// Dropping it stops the runner.
pub struct Runner {
    pub task: JoinSet<serenity::Result<()>>,
    /// A few for each connection, and read as they come.
    pub signals: mpsc::UnboundedReceiver<Signal>,
    pub messenger: ShardMessenger,
    pub activity: Arc<Activity>,
}

impl Runner {
    pub async fn start(
        gateway: &Gateway,
        info: ShardInfo,
        url: String,
        events: Arc<Events>,
    ) -> serenity::Result<Self> {
        let address = Arc::new(Mutex::new(url));
        let shard = Shard::new(
            Arc::clone(&address),
            &gateway.token.with_prefix(),
            info,
            gateway.intents,
            None,
        )
        .await?;
        let backlog = Arc::new(Backlog::new(events));
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::clone(&backlog) as _],
            framework: None,
            manager: gateway.manager(),
            shard,
            http: Arc::clone(&gateway.unused_http),
        });
        let messenger = ShardMessenger::new(&runner);
        let activity = gateway.watchdog.watch(messenger.clone());
        let (sender, signals) = mpsc::unbounded_channel();
        messenger.add_collector(collector(sender.clone(), Arc::clone(&backlog)));

        let watched = Arc::clone(&activity);
        let running = async move { backlog.throttle(watched.count_polls(runner.run())).await };
        let mut task = JoinSet::new();
        task.spawn(Box::pin(running).with_subscriber(RunnerLog { signals: sender, address }));
        Ok(Self { task, signals, messenger, activity })
    }
}

/// A collector is called in the events' own order, where a handler's tasks may run in any.
fn collector(signals: mpsc::UnboundedSender<Signal>, backlog: Arc<Backlog>) -> CollectorCallback {
    CollectorCallback(Box::new(move |event| {
        backlog.count_read();
        let signal = match event {
            Event::Ready(event) => Signal::Ready(Some(event.ready.resume_gateway_url.clone())),
            // Events come all the same, though serenity will not be able to resume.
            Event::Unknown(event) if event.kind == "READY" => Signal::Ready(None),
            Event::Resumed(_) => Signal::Resumed,
            _ => return true,
        };
        let _ = signals.send(signal);
        true
    }))
}
