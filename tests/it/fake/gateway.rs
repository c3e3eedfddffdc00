use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{APPLICATION, Discord, GUILDS, TOKEN, bot_user};

/// What the gateway can do to a connection.
pub enum Frame {
    Text(String),
    Close(Option<u16>),
    /// Cuts the connection with no goodbye.
    Drop,
}

impl Discord {
    pub fn send(&self, shard: u64, frame: Frame) {
        if let Some(socket) = self.state().sockets.get(&shard) {
            let _ = socket.send(frame);
        }
    }

    /// Breaks a shard's connection, and takes no new one until `gateway_down` is cleared.
    pub fn cut_gateway(&self, shard: u64) {
        self.state().gateway_down = true;
        self.send(shard, Frame::Drop);
    }

    pub fn dispatch(&self, guild: Option<u64>, event: &str, data: &Value) {
        let mut state = self.state();
        let shard = guild.map_or(0, |guild| (guild >> 22) % state.shards);
        state.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, state.sequence);
        if let Some(socket) = state.sockets.get(&shard) {
            let _ = socket.send(Frame::Text(frame));
        }
    }

    /// The answer to one of the bot's frames.
    fn hear(&self, frame: &Value, socket: &mpsc::UnboundedSender<Frame>) -> Option<Frame> {
        let mut state = self.state();
        let data = &frame["d"];
        let op = frame["op"].as_u64()?;
        state.heartbeats += usize::from(op == 1);
        let (event, payload) = match op {
            _ if state.gateway_silent => return None,
            1 => return Some(Frame::Text(json!({ "op": 11 }).to_string())),
            2 | 6 if data["token"] != format!("Bot {TOKEN}") => {
                return Some(Frame::Close(Some(4004)));
            }
            2 => {
                state.identifies.push(data.clone());
                state.identifies_left.0 -= 1;
                if state.invalidates_sessions {
                    return Some(Frame::Text(json!({ "op": 9, "d": false }).to_string()));
                }
                if state.refuse_identifies.is_some() {
                    return Some(Frame::Close(state.refuse_identifies));
                }
                let shard = data["shard"][0].as_u64()?;
                state.sockets.insert(shard, socket.clone());
                let is_listed = |id: &&u64| {
                    (*id >> 22) % state.shards == shard && !state.removed_from.contains(id)
                };
                let guilds = GUILDS.iter().filter(is_listed);
                let guilds = Vec::from_iter(
                    guilds.map(|id| json!({ "id": id.to_string(), "unavailable": true })),
                );
                let ready = json!({
                    "v": 10, "user": bot_user(), "guilds": guilds, "session_id": shard.to_string(), "shard": data["shard"],
                    "resume_gateway_url": format!("ws://{}", self.address),
                    "application": { "id": APPLICATION.to_string(), "flags": 0 },
                });
                if let Some(guild) = state.behind_ready.take() {
                    let create = json!({ "op": 0, "s": state.sequence + 2, "t": "GUILD_CREATE", "d": guild });
                    let _ = socket.send(Frame::Text(create.to_string()));
                }
                ("READY", ready)
            }
            6 => {
                state.resumes += 1;
                state.sockets.insert(data["session_id"].as_str()?.parse().ok()?, socket.clone());
                ("RESUMED", json!({}))
            }
            _ => {
                state.faults.push(format!("the bot sent op {op}"));
                return None;
            }
        };
        state.sequence += 1;
        Some(Frame::Text(
            json!({ "op": 0, "s": state.sequence, "t": event, "d": payload }).to_string(),
        ))
    }
}

pub async fn connect(
    State(discord): State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    discord.state().connections.push(uri.path().into());
    if !uri.query().is_some_and(|query| query.split('&').any(|pair| pair == "v=10")) {
        discord.state().faults.push(format!("the bot asked for no gateway version: {uri}"));
    }
    if discord.state().gateway_down {
        return Err(StatusCode::SERVICE_UNAVAILABLE);
    }
    if discord.state().gateway_stalled {
        std::future::pending::<()>().await;
    }
    Ok(upgrade.on_upgrade(async move |socket| _ = talk(discord, socket).await))
}

async fn talk(discord: Discord, mut socket: WebSocket) -> Option<()> {
    let (sender, mut outbox) = mpsc::unbounded_channel();
    let interval = discord.state().heartbeat_interval.as_millis() as u64;
    let mut next =
        Some(Frame::Text(json!({ "op": 10, "d": { "heartbeat_interval": interval } }).to_string()));
    loop {
        match next {
            Some(Frame::Text(text)) => socket.send(Message::text(text)).await.ok()?,
            Some(Frame::Close(code)) => {
                let frame =
                    code.map(|code| CloseFrame { code, reason: "as the test asked".into() });
                socket.send(Message::Close(frame)).await.ok()?;
                // Closing with the bot's own goodbye unread would reset the connection.
                return tokio::time::timeout(std::time::Duration::from_millis(200), socket.recv())
                    .await
                    .ok()
                    .map(drop);
            }
            Some(Frame::Drop) => return None,
            None => {}
        }
        next = tokio::select! {
            frame = outbox.recv() => frame,
            heard = socket.recv() => {
                let heard = heard?.ok()?;
                if let Message::Close(Some(close)) = &heard {
                    discord.state().closes.push(close.code);
                }
                let frame = serde_json::from_slice(&heard.into_data()).unwrap_or_default();
                discord.hear(&frame, &sender)
            }
        };
    }
}
