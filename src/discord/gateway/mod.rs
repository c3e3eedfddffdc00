//! Keeps each shard connected.
//!
//! serenity's runner speaks the protocol, but is started and restarted from here. Its own manager
//! identifies without regard to Discord's daily limit, retries fatal closes for ever, and can set_message.

mod identify;
mod runner_log;
mod watchdog;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, mpsc, watch};
use tokio::time::{interval, timeout};
use tracing::instrument::WithSubscriber;

pub use identify::advice;

use super::backoff::Backoff;
use super::{Bot, Fatal};
use crate::discord::BotToken;
use identify::IdentifyQueue;
use runner_log::{RunnerLog, Signal};
use watchdog::{Activity, Watchdog};

/// How long a connection may take to open, or go without a sign of life.
const READY_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Gateway {
    token: BotToken,
    intents: GatewayIntents,
    manager: Arc<ShardManager>,
    /// serenity's runner asks for one, but never sends through it.
    http: Arc<Http>,
    identify_queue: IdentifyQueue,
    /// How many of this process's shards are connected.
    pub connected: watch::Sender<u32>,
}

impl Gateway {
    pub fn new(token: BotToken, follow_chat: bool) -> std::io::Result<Self> {
        let mut intents = GatewayIntents::GUILDS;
        intents.set(GatewayIntents::GUILD_MESSAGES, follow_chat);
        let http = Arc::new(Http::new(""));
        // The runner and poise need a manager to exist. Its task, which would start shards of its
        // own, is spawned on a runtime that never runs.
        let nowhere = tokio::runtime::Builder::new_current_thread().build()?;
        let entered = nowhere.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::new(OnceLock::new()),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents,
            presence: None,
        });
        drop(entered);
        nowhere.shutdown_background();
        Ok(Self {
            token,
            intents,
            manager,
            http,
            identify_queue: IdentifyQueue::default(),
            connected: watch::Sender::new(0),
        })
    }

    pub fn manager(&self) -> Arc<ShardManager> {
        Arc::clone(&self.manager)
    }
}

/// Runs this process's shards until one meets something that only the operator can fix.
pub async fn run(bot: Arc<Bot>) -> Fatal {
    let watchdog = match Watchdog::start() {
        Ok(watchdog) => watchdog,
        Err(error) => return error.into(),
    };
    let shards = bot.shards.ours().map(|shard| Box::pin(supervise(&bot, shard, &watchdog)));
    futures_util::future::select_all(shards).await.0
}

async fn supervise(bot: &Arc<Bot>, shard: u32, watchdog: &Watchdog) -> Fatal {
    let mut backoff = Backoff::default();
    loop {
        let url = match bot.gateway.identify_queue.pass(&bot.http, shard).await {
            Ok(url) => url,
            Err(fatal) => return fatal,
        };
        let session = Arc::new(Session {
            bot: Arc::clone(bot),
            shard,
            ready: AtomicBool::new(false),
            over: AtomicBool::new(false),
        });
        let ended = session.run(url, watchdog).await;
        let was_ready = session.end();
        bot.metrics.discord_error("gateway_lost");
        match ended {
            Err(fatal) => return fatal,
            Ok(reason) if was_ready => {
                tracing::warn!(
                    shard,
                    "the gateway connection ended ({reason}), and is being made anew"
                );
                backoff = Backoff::default();
            }
            Ok(reason) => backoff.after("connect to Discord's gateway", &reason).await,
        }
    }
}

/// One identify, with the resumes that follow it.
struct Session {
    bot: Arc<Bot>,
    shard: u32,
    ready: AtomicBool,
    over: AtomicBool,
}

impl Session {
    /// Gives the reason that it ended.
    async fn run(
        self: &Arc<Self>,
        url: String,
        watchdog: &Watchdog,
    ) -> Result<&'static str, Fatal> {
        let gateway = &self.bot.gateway;
        let info = ShardInfo { id: ShardId(self.shard), total: self.bot.shards.total() };
        let token = gateway.token.with_prefix();
        let connecting = Shard::new(Arc::new(Mutex::new(url)), &token, info, gateway.intents, None);
        let Ok(Ok(shard)) = timeout(READY_TIMEOUT, connecting).await else {
            return Ok("no connection could be made");
        };
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::clone(self) as _],
            framework: None,
            manager: gateway.manager(),
            shard,
            http: Arc::clone(&gateway.http),
        });
        let activity = watchdog.watch(ShardMessenger::new(&runner));
        let (signals, mut heard) = mpsc::unbounded_channel();
        let running =
            Activity::count_polls(Arc::clone(&activity), async move { runner.run().await });
        // A set, so that the runner is stopped however this function is left.
        let mut task = tokio::task::JoinSet::new();
        task.spawn(running.with_subscriber(RunnerLog(signals)));

        let mut checks = interval(READY_TIMEOUT);
        checks.tick().await;
        let mut polls = 0;
        loop {
            tokio::select! {
                biased;
                Some(signal) = heard.recv() => match signal {
                    Signal::Fatal(fatal) => return Err(fatal),
                    Signal::SessionLost => return Ok("the session was lost"),
                    Signal::Unreadable => {
                        self.bot.metrics.discord_error("unreadable_event");
                        tracing::warn!(shard = self.shard, "a gateway frame could not be parsed, and is skipped");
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
                    if silent || !self.ready.load(Ordering::Relaxed) {
                        return Ok("Discord stopped answering");
                    }
                }
            }
        }
    }

    /// Both flags change only under the count's lock, as READY's task may run after the end.
    fn become_ready(&self) {
        self.bot.gateway.connected.send_modify(|connected| {
            if !self.over.load(Ordering::Relaxed) && !self.ready.swap(true, Ordering::Relaxed) {
                *connected += 1;
            }
        });
        tracing::info!(shard = self.shard, "connected to Discord");
    }

    /// Says whether it had been ready.
    fn end(&self) -> bool {
        self.bot.gateway.connected.send_modify(|connected| {
            self.over.store(true, Ordering::Relaxed);
            *connected -= u32::from(self.ready.load(Ordering::Relaxed));
        });
        self.ready.load(Ordering::Relaxed)
    }
}

#[serenity::async_trait]
impl RawEventHandler for Session {
    async fn raw_event(&self, context: Context, event: Event) {
        match &event {
            Event::Ready(_) => self.become_ready(),
            Event::Resumed(_) => {
                tracing::info!(shard = self.shard, "the gateway connection was resumed")
            }
            event => self.bot.route(&context, event).await,
        }
    }
}
