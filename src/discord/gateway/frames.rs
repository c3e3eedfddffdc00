//! What is said over the gateway. An event's own JSON is passed on unread.

use std::num::NonZeroU32;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{GatewayIntents, ShardInfo};
use serenity::constants::Opcode;

use crate::discord::BotToken;

/// An event's place in its session, from which a resume replays.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sequence(u64);

/// What READY gives for resuming its session.
#[derive(Deserialize)]
pub struct Resumable {
    session_id: String,
    pub resume_gateway_url: String,
}

pub enum Incoming<'a> {
    Hello {
        heartbeat_interval: Duration,
    },
    Ready(Resumable),
    Resumed,
    Event {
        name: &'a str,
        data: &'a RawValue,
    },
    HeartbeatRequest,
    Reconnect,
    InvalidSession {
        resumable: bool,
    },
    /// A heartbeat's acknowledgement, or an opcode that is newer than this release.
    SignOfLife,
}

#[derive(Deserialize)]
pub struct Frame<'a> {
    op: Opcode,
    #[serde(rename = "s")]
    pub sequence: Option<Sequence>,
    #[serde(rename = "t")]
    name: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: NonZeroU32,
}

impl<'a> Frame<'a> {
    pub fn content(&self) -> serde_json::Result<Incoming<'a>> {
        let data = self.data.unwrap_or(RawValue::NULL);
        Ok(match (self.op, self.name) {
            (Opcode::Dispatch, Some("READY")) => Incoming::Ready(Resumable::deserialize(data)?),
            (Opcode::Dispatch, Some("RESUMED")) => Incoming::Resumed,
            (Opcode::Dispatch, Some(name)) => Incoming::Event { name, data },
            (Opcode::Hello, _) => {
                let milliseconds = Hello::deserialize(data)?.heartbeat_interval.get();
                Incoming::Hello { heartbeat_interval: Duration::from_millis(milliseconds.into()) }
            }
            (Opcode::Heartbeat, _) => Incoming::HeartbeatRequest,
            (Opcode::Reconnect, _) => Incoming::Reconnect,
            (Opcode::InvalidSession, _) => {
                Incoming::InvalidSession { resumable: data.get() == "true" }
            }
            _ => Incoming::SignOfLife,
        })
    }
}

pub fn identify(token: &BotToken, shard: ShardInfo, intents: GatewayIntents) -> Value {
    let name = env!("CARGO_PKG_NAME");
    json!({
        "op": Opcode::Identify,
        "d": {
            "token": token.with_prefix(),
            "shard": shard,
            "intents": intents,
            "compress": true,
            "properties": { "os": std::env::consts::OS, "browser": name, "device": name },
        },
    })
}

pub fn resume(token: &BotToken, session: &Resumable, last: Option<Sequence>) -> Value {
    json!({
        "op": Opcode::Resume,
        "d": { "token": token.with_prefix(), "session_id": session.session_id, "seq": last },
    })
}

pub fn heartbeat(last: Option<Sequence>) -> Value {
    json!({ "op": Opcode::Heartbeat, "d": last })
}
