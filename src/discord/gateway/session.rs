//! One identify, with the resumes that follow it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff};
use serde_json::Value;
use serenity::all::ShardInfo;
use tokio::time::{Instant, sleep, timeout};

use super::connection::Connection;
use super::frames::{self, Frame, Incoming, Resumable, Sequence};
use super::lost::{Lost, Remedy};
use super::{Gateway, RECONNECT};
use crate::discord::Fatal;
use crate::discord::events::Events;
use crate::failure::without_quotes;
use crate::metrics::DiscordError;

/// How long Discord may take over an identify or a resume.
const READY_TIMEOUT: Duration = Duration::from_secs(20);

/// After this many resumes that came to nothing, the shard identifies anew.
const MOST_RESUMES: u32 = 3;

/// A connection that lasted this long is resumed at once.
const STABLE: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum Ended {
    #[error(transparent)]
    NeverReady(Lost),
    #[error(transparent)]
    Fatal(#[from] Fatal),
}

pub struct Session<'a> {
    gateway: &'a Gateway,
    events: &'a Arc<Events>,
    shard: ShardInfo,
    /// None until READY.
    resumable: Option<Resumable>,
    last_event: Option<Sequence>,
    /// None while it is down.
    up_since: Option<Instant>,
    /// Since the last READY or RESUMED.
    resumes: u32,
    /// None until a resume follows close on another.
    backoff: Option<ExponentialBackoff>,
}

impl<'a> Session<'a> {
    pub fn new(gateway: &'a Gateway, events: &'a Arc<Events>, shard: ShardInfo) -> Self {
        Self {
            gateway,
            events,
            shard,
            resumable: None,
            last_event: None,
            up_since: None,
            resumes: 0,
            backoff: None,
        }
    }

    /// Gives the reason that it ended, if it had been ready.
    pub async fn run(mut self, mut address: String) -> Result<Lost, Ended> {
        let Gateway { token, intents, .. } = self.gateway;
        let mut greeting = frames::identify(token, self.shard, *intents);
        loop {
            let Err(lost) = self.connect(&address, &greeting).await;
            self.go_down();
            match (lost.remedy(), &self.resumable) {
                (Remedy::Stop(fatal), _) => return Err(fatal.into()),
                (_, None) => return Err(Ended::NeverReady(lost)),
                (Remedy::Resume, Some(session)) if self.resumes < MOST_RESUMES => {
                    address.clone_from(&session.resume_gateway_url);
                    greeting = frames::resume(token, session, self.last_event);
                }
                (Remedy::Resume | Remedy::Identify, Some(_)) => return Ok(lost),
            }
            self.wait_to_resume(&lost).await;
        }
    }

    /// One connection, from its opening to its loss. Once the bot is closing, it never returns.
    async fn connect(&mut self, address: &str, greeting: &Value) -> Result<Infallible, Lost> {
        let Gateway { closing, open_connections, .. } = self.gateway;
        let mut connection = Connection::open(address).await?;
        let open = open_connections.token();
        let talking = async {
            connection.send(greeting).await?;
            let coming_up = timeout(READY_TIMEOUT, self.wait_until_up(&mut connection));
            coming_up.await.unwrap_or(Err(Lost::NoAnswer))?;
            self.follow(&mut connection).await
        };
        if let Some(lost) = closing.run_until_cancelled(talking).await {
            return lost;
        }
        self.go_down();
        if connection.say_goodbye().await.is_ok() {
            // The clicks that were already on their way are still answered.
            let Err(_closed) = self.follow(&mut connection).await;
        }
        drop(open);
        std::future::pending().await
    }

    async fn wait_until_up(&mut self, connection: &mut Connection) -> Result<(), Lost> {
        while self.up_since.is_none() {
            self.take_frame(connection).await?;
        }
        Ok(())
    }

    async fn follow(&mut self, connection: &mut Connection) -> Result<Infallible, Lost> {
        loop {
            self.take_frame(connection).await?;
        }
    }

    async fn take_frame(&mut self, connection: &mut Connection) -> Result<(), Lost> {
        let shard = self.shard.id.0;
        let text = connection.receive(self.last_event).await?;
        let incoming = serde_json::from_str(&text).and_then(|frame: Frame| {
            self.last_event = frame.sequence.or(self.last_event);
            frame.content()
        });
        match incoming {
            Ok(Incoming::Event { name, data }) => self.events.handle(name, data),
            Ok(Incoming::Ready(resumable)) => {
                self.resumable = Some(resumable);
                self.gateway.reachability.connect(shard);
                self.come_up();
                tracing::info!(shard, "connected to Discord");
            }
            Ok(Incoming::Resumed) => {
                self.gateway.reachability.resume(shard);
                self.come_up();
                tracing::info!(shard, "the gateway connection was resumed");
            }
            Ok(Incoming::HeartbeatRequest) => {
                connection.send(&frames::heartbeat(self.last_event)).await?;
            }
            Ok(Incoming::Reconnect | Incoming::InvalidSession { resumable: true }) => {
                return Err(Lost::Asked);
            }
            Ok(Incoming::InvalidSession { resumable: false }) => return Err(Lost::InvalidSession),
            Ok(Incoming::Hello { .. } | Incoming::SignOfLife) => {}
            Err(error) => {
                self.gateway.metrics.discord_error(DiscordError::UnreadableEvent);
                let reason = without_quotes(&error.to_string());
                tracing::warn!(
                    shard,
                    reason,
                    "a gateway frame could not be parsed, and is skipped"
                );
            }
        }
        Ok(())
    }

    async fn wait_to_resume(&mut self, cause: &Lost) {
        let wait = self.backoff.as_mut().and_then(Iterator::next).unwrap_or_default();
        self.backoff.get_or_insert_with(|| RECONNECT.build());
        self.resumes += 1;
        let seconds = wait.as_secs_f64();
        tracing::info!(shard = self.shard.id.0, %cause, "resuming the gateway connection in {seconds:.1} s");
        sleep(wait).await;
    }

    fn come_up(&mut self) {
        self.resumes = 0;
        if self.up_since.replace(Instant::now()).is_none() {
            self.gateway.connected.send_modify(|connected| *connected += 1);
        }
    }

    fn go_down(&mut self) {
        let Some(up_since) = self.up_since.take() else { return };
        self.gateway.reachability.disconnect(self.shard.id.0);
        self.gateway.connected.send_modify(|connected| *connected -= 1);
        if up_since.elapsed() > STABLE {
            self.backoff = None;
        }
    }
}
