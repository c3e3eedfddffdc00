//! One identify, with the resumes that follow it.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff};
use serenity::all::{GatewayError, ShardInfo, ShardRunnerMessage};
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep_until, timeout};

use super::runner::Runner;
use super::runner_log::Signal;
use super::{Gateway, RECONNECT};
use crate::discord::Fatal;
use crate::discord::events::Events;
use crate::failure::with_causes;
use crate::metrics::DiscordError;

/// How long a connection may take to open, to be ready, or to give a sign of life.
pub const READY_TIMEOUT: Duration = Duration::from_secs(20);

/// After this many resumes that came to nothing, the shard identifies anew.
const MOST_RESUMES: u32 = 3;

/// A connection that lasted this long is resumed at once.
const STABLE: Duration = Duration::from_secs(30);

/// The close code that ends a session, so that the bot shows as offline at once.
const GOODBYE: u16 = 1000;

#[derive(Debug, thiserror::Error)]
pub enum Ended {
    #[error("{0}")]
    NeverReady(String),
    #[error(transparent)]
    Fatal(#[from] Fatal),
}

pub struct Session<'a> {
    gateway: &'a Gateway,
    info: ShardInfo,
    link: Link,
    was_ready: bool,
    resume_url: Option<String>,
    /// Since the last READY or RESUMED.
    resumes: u32,
    /// None until a resume follows close on another.
    backoff: Option<ExponentialBackoff>,
    /// The runner's address, which it must have back before it can resume.
    held: Option<OwnedMutexGuard<String>>,
    /// When to let it resume, or else to check on it.
    next_check: Instant,
    trouble: Option<String>,
}

#[derive(Clone, Copy)]
enum Link {
    /// Since then.
    Up(Instant),
    Down,
}

impl<'a> Session<'a> {
    pub fn new(gateway: &'a Gateway, info: ShardInfo) -> Self {
        let now = Instant::now();
        Self {
            gateway,
            info,
            link: Link::Down,
            was_ready: false,
            resume_url: None,
            resumes: 0,
            backoff: None,
            held: None,
            next_check: now + READY_TIMEOUT,
            trouble: None,
        }
    }

    /// Gives the reason that it ended, if it had been ready.
    pub async fn run(mut self, url: String, events: Arc<Events>) -> Result<String, Ended> {
        let mut runner =
            match timeout(READY_TIMEOUT, Runner::start(self.gateway, self.info, url, events)).await
            {
                Ok(Ok(runner)) => runner,
                Ok(Err(error)) => {
                    return Err(Ended::NeverReady(format!(
                        "no connection could be made: {}",
                        with_causes(&error)
                    )));
                }
                Err(_) => {
                    return Err(Ended::NeverReady("no connection could be made in time".into()));
                }
            };
        let gateway = self.gateway;
        let open = gateway.open_sessions.token();
        let Some(ended) = gateway.closing.run_until_cancelled(self.follow(&mut runner)).await
        else {
            self.say_goodbye(runner).await;
            drop(open);
            return std::future::pending().await;
        };
        let reason = match self.trouble.take() {
            Some(trouble) => format!("{}: {trouble}", ended?),
            None => ended?.into(),
        };
        if self.was_ready { Ok(reason) } else { Err(Ended::NeverReady(reason)) }
    }

    async fn follow(&mut self, runner: &mut Runner) -> Result<&'static str, Fatal> {
        let shard = self.info.id.0;
        let mut polls = 0;
        loop {
            tokio::select! {
                biased;
                Some(signal) = runner.signals.recv() => match signal {
                    Signal::Ready(resume_url) => {
                        self.resume_url = resume_url;
                        self.come_up(false);
                        tracing::info!(shard, "connected to Discord");
                    }
                    Signal::Resumed => {
                        self.come_up(true);
                        tracing::info!(shard, "the gateway connection was resumed");
                    }
                    Signal::Resuming(_) if self.resumes == MOST_RESUMES || !self.was_ready => return Ok("it could not be resumed"),
                    Signal::Resuming(address) => self.hold_back(address),
                    Signal::Trouble(trouble) => self.trouble = Some(trouble),
                    Signal::Unreadable(reason) => {
                        self.gateway.metrics.discord_error(DiscordError::UnreadableEvent);
                        tracing::warn!(shard, reason, "a gateway frame could not be parsed, and is skipped");
                    }
                    Signal::Fatal(fatal) => return Err(fatal),
                },
                Some(ended) = runner.task.join_next() => return match ended {
                    Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => Err(Fatal::BadToken),
                    Ok(Err(serenity::Error::Gateway(
                        GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
                    ))) => Err(Fatal::Intents),
                    _ => Ok("the session was lost"),
                },
                () = sleep_until(self.next_check) => {
                    self.next_check = Instant::now() + READY_TIMEOUT;
                    let stuck = std::mem::replace(&mut polls, runner.activity.polls()) == polls;
                    if self.held.take().is_none() && (stuck || matches!(self.link, Link::Down)) {
                        return Ok("Discord stopped answering");
                    }
                }
            }
        }
    }

    /// Points a resume at the address that READY gave, and spaces it from the last.
    fn hold_back(&mut self, mut address: OwnedMutexGuard<String>) {
        if let Some(url) = &self.resume_url {
            address.clone_from(url);
        }
        if matches!(self.link, Link::Up(since) if since.elapsed() > STABLE) {
            self.backoff = None;
        }
        let wait = self.backoff.as_mut().and_then(Iterator::next).unwrap_or_default();
        self.backoff.get_or_insert_with(|| RECONNECT.build());
        self.go_down();
        self.resumes += 1;
        self.held = Some(address);
        self.next_check = Instant::now() + wait;
        let cause =
            self.trouble.take().unwrap_or_else(|| "a broken socket, or Discord's request".into());
        tracing::info!(
            shard = self.info.id.0,
            cause,
            "resuming the gateway connection in {:.1} s",
            wait.as_secs_f64()
        );
    }

    fn come_up(&mut self, resumed: bool) {
        if let Link::Up(_) = self.link {
            return;
        }
        let Gateway { reachability, connected, .. } = self.gateway;
        if resumed {
            reachability.resume(self.info.id.0);
        } else {
            reachability.connect(self.info.id.0);
        }
        connected.send_modify(|connected| *connected += 1);
        self.link = Link::Up(Instant::now());
        self.was_ready = true;
        self.resumes = 0;
    }

    fn go_down(&mut self) {
        if let Link::Up(_) = self.link {
            self.link = Link::Down;
            self.gateway.reachability.disconnect(self.info.id.0);
            self.gateway.connected.send_modify(|connected| *connected -= 1);
        }
    }

    /// Waits until the runner has sent the close, which shows in its wanting to reconnect.
    async fn say_goodbye(&mut self, mut runner: Runner) {
        if let Link::Up(_) = self.link {
            self.go_down();
            runner.messenger.send_to_shard(ShardRunnerMessage::Close(GOODBYE, None));
            while !matches!(runner.signals.recv().await, Some(Signal::Resuming(_)) | None) {}
        }
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.go_down();
    }
}
