//! One websocket to the gateway, with its heartbeat.

use std::io::Read;
use std::time::Duration;

use flate2::read::ZlibDecoder;
use futures_util::future::OptionFuture;
use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde_json::Value;
use serenity::constants::GATEWAY_VERSION;
use tokio::net::TcpStream;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::frames::{self, Frame, Incoming, Sequence};
use super::lost::Lost;
use crate::failure::with_causes;

/// How long a connection may take to open and say hello.
const OPEN_TIMEOUT: Duration = Duration::from_secs(20);

/// A connection is dead if nothing comes for this long after a heartbeat.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

/// In bytes. A server's whole description comes in one frame.
const LARGEST_FRAME: usize = 64 << 20;

/// tungstenite clears all of its buffer before each read, so it is kept near the size of a few clicks.
const READ_BUFFER: usize = 8 << 10;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Dropping it leaves its session open to be resumed.
pub struct Connection {
    socket: Socket,
    heartbeats: Interval,
    /// When to give up on the heartbeat that is still unanswered.
    answer_due: Option<Instant>,
}

impl Connection {
    /// It spends nothing of Discord's limits until it identifies.
    pub async fn open(address: &str) -> Result<Self, Lost> {
        let opening = timeout(OPEN_TIMEOUT, Self::wait_for_hello(address));
        opening.await.unwrap_or(Err(Lost::NoAnswer))
    }

    async fn wait_for_hello(address: &str) -> Result<Self, Lost> {
        let mut url = Url::parse(address).map_err(|error| Lost::NoConnection(error.to_string()))?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(LARGEST_FRAME))
            .max_message_size(Some(LARGEST_FRAME));
        let connecting = connect_async_with_config(url.as_str(), Some(config), false);
        let (mut socket, _) =
            connecting.await.map_err(|error| Lost::NoConnection(with_causes(&error)))?;

        let first = next_text(&mut socket).await?;
        let first = serde_json::from_str::<Frame>(&first).and_then(|frame| frame.content());
        let Ok(Incoming::Hello { heartbeat_interval }) = first else {
            return Err(Lost::Broken("it did not begin with a hello".into()));
        };
        // Discord asks for this jitter, so that bots which reconnect together do not beat together.
        let first_beat = Instant::now() + heartbeat_interval.mul_f64(rand::random());
        let mut heartbeats = interval_at(first_beat, heartbeat_interval);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Ok(Self { socket, heartbeats, answer_due: None })
    }

    pub async fn send(&mut self, frame: &Value) -> Result<(), Lost> {
        Ok(self.socket.send(Message::text(frame.to_string())).await?)
    }

    /// The next frame's JSON. Heartbeats are sent meanwhile, with the `last` event that was read.
    pub async fn receive(&mut self, last: Option<Sequence>) -> Result<Utf8Bytes, Lost> {
        loop {
            // In this order, so that a flood holds back no heartbeat, and a busy bot blames no connection.
            tokio::select! {
                biased;
                _ = self.heartbeats.tick() => {
                    self.send(&frames::heartbeat(last)).await?;
                    let patience = ANSWER_TIMEOUT.min(self.heartbeats.period());
                    self.answer_due.get_or_insert(Instant::now() + patience);
                }
                text = next_text(&mut self.socket) => {
                    self.answer_due = None;
                    return text;
                }
                Some(()) = OptionFuture::from(self.answer_due.map(sleep_until)) => return Err(Lost::Silent),
            }
        }
    }

    /// Ends the session, so that the bot shows as offline at once. Discord then closes its own end.
    pub async fn say_goodbye(&mut self) -> Result<(), Lost> {
        let goodbye = CloseFrame { code: CloseCode::Normal, reason: Utf8Bytes::default() };
        Ok(self.socket.close(Some(goodbye)).await?)
    }
}

async fn next_text(socket: &mut Socket) -> Result<Utf8Bytes, Lost> {
    loop {
        match socket.next().await.unwrap_or(Err(tungstenite::Error::ConnectionClosed))? {
            Message::Text(text) => return Ok(text),
            // Discord compresses the large ones.
            Message::Binary(compressed) => {
                let mut text = String::new();
                let mut inflating = ZlibDecoder::new(&*compressed).take(LARGEST_FRAME as u64);
                inflating.read_to_string(&mut text).map_err(tungstenite::Error::Io)?;
                return Ok(text.into());
            }
            Message::Close(Some(CloseFrame { code, reason })) => {
                return Err(Lost::Closed { code: code.into(), reason: reason.as_str().into() });
            }
            Message::Close(None) => return Err(Lost::Broken("it was closed with no code".into())),
            Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => {}
        }
    }
}
