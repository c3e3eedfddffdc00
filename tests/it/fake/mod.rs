//! A Discord on loopback: the gateway and REST for the bot, and the players' side for a test.
//!
//! It refuses whatever breaks Discord's limits, and notes it as a fault.

mod gateway;
mod limits;
mod message;
mod players;
mod process;
mod rest;
mod trouble;

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

pub use gateway::Frame;
pub use message::Message;
pub use players::{Answer, Interaction, User};
pub use process::{Process, UNTIL_NOON, executable};
pub use trouble::{RateLimits, Response, Trouble};

pub const APPLICATION: u64 = 900_000_000_000_000_001;
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.fake.bot-token-for-loopback";
/// With two shards, the first is on shard 0 and the second on shard 1.
pub const GUILDS: [u64; 2] = [190_734_863_282 << 22, 190_734_863_283 << 22];

pub fn snowflake() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1_300_000_000_000_000_000);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

fn bot_user() -> Value {
    json!({ "id": APPLICATION.to_string(), "username": "bot", "bot": true })
}

#[derive(Clone)]
pub struct Discord {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub shards: u64,
    /// Identifies left today, and the milliseconds until more are allowed.
    pub identifies_left: (u32, u64),
    /// Closes every identify with this code.
    pub refuse_identifies: Option<u16>,
    /// Answers every identify with op 9.
    pub invalidates_sessions: bool,
    /// Takes no new connection.
    pub gateway_down: bool,
    /// Accepts each new connection, and never answers its handshake.
    pub gateway_stalled: bool,
    /// Keeps its connections open, and answers nothing on them.
    pub gateway_silent: bool,
    /// Gives a `wss` address for its gateway, though it speaks no TLS.
    pub claims_tls: bool,
    /// The application's Interactions Endpoint URL.
    pub endpoint: Option<&'static str>,
    /// Whether the bot has been added to the private threads.
    pub is_in_threads: bool,
    /// Those of `GUILDS` that a new session does not list.
    pub removed_from: Vec<u64>,
    /// A GUILD_CREATE to send right behind the next READY.
    pub behind_ready: Option<Value>,
    pub heartbeat_interval: Duration,
    pub rate_limits: Option<RateLimits>,
    /// The longest that a request takes, half on its way in and half on its way back.
    pub latency: Duration,
    pub troubles: Vec<Trouble>,
    /// AutoMod blocks any message with this in it.
    pub forbidden_word: Option<&'static str>,
    /// For benchmarks: checks nothing, and keeps no history.
    pub lean: bool,

    pub faults: Vec<String>,
    pub pings: Vec<u64>,
    pub requests: Vec<(Instant, String)>,
    pub request_count: u64,
    pub identifies: Vec<Value>,
    pub resumes: usize,
    pub heartbeats: usize,
    /// The number of the last event sent.
    pub sequence: u64,
    /// Each connection's path.
    pub connections: Vec<String>,
    /// The codes with which the bot has closed a connection.
    pub closes: Vec<u16>,
    /// The list that was last filled.
    pub commands: Vec<Value>,
    /// By `guilds/<id>`, with the global one under no name.
    pub command_lists: HashMap<String, Vec<Value>>,
    nonces: HashMap<String, Message>,
    loses_replies: bool,
    messages: BTreeMap<u64, Message>,
    interactions: HashMap<String, Pending>,
    sockets: HashMap<u64, mpsc::UnboundedSender<Frame>>,
}

/// An interaction, by its token.
struct Pending {
    kind: u8,
    channel: u64,
    original: Option<Message>,
    callback: Option<u8>,
    /// Whether its token has been used since its first response.
    is_followed_up: bool,
    expired: bool,
    answered: Option<oneshot::Sender<Answer>>,
    sent: Instant,
}

impl Discord {
    pub async fn start() -> Self {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let listener = socket.listen(2048).unwrap();
        let heartbeat_interval = Duration::from_millis(41_250);
        let state =
            State { heartbeat_interval, shards: 1, identifies_left: (1000, 1), ..State::default() };
        let discord =
            Self { address: listener.local_addr().unwrap(), state: Arc::new(Mutex::new(state)) };
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .route("/unchecked", get(gateway::connect))
            .fallback(rest::answer);
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes.with_state(discord.clone())).into_future());
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// The channel's public messages, oldest first.
    pub fn messages(&self, channel: u64) -> Vec<Message> {
        let state = self.state();
        let here = state
            .messages
            .values()
            .filter(|message| message.channel == channel && !message.private);
        here.cloned().collect()
    }

    /// The newest of them that has a drawing.
    pub fn board(&self, channel: u64) -> Message {
        let boards =
            self.messages(channel).into_iter().rfind(|message| message.text().contains("```"));
        boards.expect("the channel has a board")
    }

    /// Puts back a message that was posted in another run.
    pub fn restore(&self, json: Value) -> Message {
        let number = |key: &str| json[key].as_str().unwrap().parse().unwrap();
        let mut message = Message::new(number("channel_id"), json.clone());
        message.id = number("id");
        self.state().messages.insert(message.id, message.clone());
        message
    }

    /// As a moderator would.
    pub fn delete(&self, message: &Message) {
        self.state().messages.remove(&message.id);
    }

    /// The private messages in a channel, oldest first.
    pub fn private_messages(&self, channel: u64) -> Vec<Message> {
        let state = self.state();
        state
            .messages
            .values()
            .filter(|message| message.channel == channel && message.private)
            .cloned()
            .collect()
    }

    pub fn expire_tokens(&self) {
        self.state().interactions.values_mut().for_each(|pending| pending.expired = true);
    }

    /// How many requests, written as `METHOD path`, begin like this.
    pub fn requests(&self, start: &str) -> usize {
        self.state().requests.iter().filter(|(_, request)| request.starts_with(start)).count()
    }
}

/// Waits for something that the bot does in its own time. The limit only stops a hang.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let give_up = Instant::now() + Duration::from_secs(60);
    while !holds().await {
        assert!(Instant::now() < give_up, "it never happened that {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}
