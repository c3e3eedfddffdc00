use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{AppendHeaders, IntoResponse};
use serde_json::{Value, json};

use super::trouble::{Response, Trouble};
use super::{APPLICATION, Answer, Discord, Message, State, TOKEN, limits, snowflake};

/// A body, or none for 204; or a status and Discord's error code.
type Handled = Result<Option<Value>, (u16, u32)>;

pub async fn answer(
    extract::State(discord): extract::State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> impl IntoResponse {
    let path = uri.path().trim_start_matches("/api/v10/");
    let line = format!("{method} {path}");
    let (trouble, latency) = discord.state().receive(&line);
    let travel = async || {
        if !latency.is_zero() {
            tokio::time::sleep(latency.mul_f64(rand::random_range(0.25..0.5))).await;
        }
    };
    travel().await;
    let handle = || {
        let header =
            |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let request = Request {
            method: method.as_str(),
            parts: path.split('/').collect(),
            with_response: uri.query() == Some("with_response=true"),
            authorized: header(header::AUTHORIZATION) == format!("Bot {TOKEN}"),
            body: serde_json::from_slice(&body).unwrap_or_default(),
        };
        let mut state = discord.state();
        if !header(header::USER_AGENT).starts_with("DiscordBot (https://") {
            state.faults.push("the User-Agent is not in Discord's format".into());
        }
        let limits = match state.rate_limits.as_mut().map(|limits| limits.admit(&line)) {
            Some(Err(limited)) => return limited,
            Some(Ok(headers)) => headers,
            None => Vec::new(),
        };
        let mut response = match state.handle(request, &discord.address.to_string()) {
            Ok(Some(body)) => Response::json(200, &body),
            Ok(None) => Response::json(204, &Value::Null),
            Err((status, code)) => Response::error(status, code),
        };
        response.headers.extend(limits);
        response
    };
    let response = match trouble {
        None => Some(handle()),
        Some(trouble) => {
            if trouble.lands {
                handle();
            }
            trouble.response
        }
    };
    let Some(Response { status, headers, body }) = response else {
        return std::future::pending().await;
    };
    travel().await;
    (StatusCode::from_u16(status).unwrap(), AppendHeaders(headers), body.into_bytes())
}

struct Request<'a> {
    method: &'a str,
    parts: Vec<&'a str>,
    with_response: bool,
    authorized: bool,
    body: Value,
}

impl State {
    fn receive(&mut self, request: &str) -> (Option<Trouble>, Duration) {
        let due = |trouble: &&mut Trouble| trouble.times > 0 && request.starts_with(trouble.start);
        let trouble = self.troubles.iter_mut().find(due).map(|trouble| {
            trouble.times -= 1;
            trouble.clone()
        });
        self.loses_replies |= trouble.as_ref().is_some_and(|trouble| trouble.lands);
        self.request_count += 1;
        if !self.lean {
            self.requests.push((Instant::now(), request.into()));
        }
        (trouble, self.latency)
    }

    fn handle(&mut self, request: Request, address: &str) -> Handled {
        let Request { method, parts, with_response, authorized, body } = request;
        match (method, &parts[..]) {
            ("POST", ["interactions", _, token, "callback"]) => {
                self.callback(token, body, with_response)
            }
            (_, ["webhooks", _, token, rest @ ..]) => self.webhook(method, token, rest, body),
            // Only serenity's builder asks this, and its answer is not to be relied on.
            ("GET", ["gateway"]) => Ok(Some(json!({ "url": format!("ws://{address}/unchecked") }))),
            _ if !authorized => Err((401, 0)),
            ("GET", ["gateway", "bot"]) => {
                let (remaining, reset_after) = self.identifies_left;
                let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 16 });
                let scheme = if self.claims_tls { "wss" } else { "ws" };
                let url = format!("{scheme}://{address}");
                Ok(Some(json!({ "url": url, "shards": self.shards, "session_start_limit": limit })))
            }
            ("GET", ["applications", "@me"]) => Ok(Some(
                json!({ "id": APPLICATION.to_string(), "interactions_endpoint_url": self.endpoint }),
            )),
            ("GET", ["applications", _, list @ .., "commands"]) => Ok(Some(
                self.command_lists.get(&list.join("/")).cloned().unwrap_or_default().into(),
            )),
            ("PUT", ["applications", _, list @ .., "commands"]) => {
                let mut commands: Vec<Value> = serde_json::from_value(body).unwrap();
                let is_entry_point = |command: &Value| command["type"] == 4;
                let present = self.command_lists.entry(list.join("/")).or_default();
                if present.iter().any(is_entry_point) && !commands.iter().any(is_entry_point) {
                    return Err((400, 50240));
                }
                self.refuse(
                    commands
                        .iter()
                        .filter(|command| !is_entry_point(command))
                        .flat_map(limits::command)
                        .collect(),
                )?;
                commands
                    .iter_mut()
                    .for_each(|command| command["id"] = snowflake().to_string().into());
                self.command_lists.insert(list.join("/"), commands.clone());
                if !commands.iter().all(is_entry_point) {
                    self.commands.clone_from(&commands);
                }
                Ok(Some(commands.into()))
            }
            ("POST", ["channels", channel, "messages"]) => {
                let nonce = body["nonce"].to_string();
                if let Some(earlier) =
                    self.nonces.get(&nonce).filter(|_| body["enforce_nonce"] == true)
                {
                    return Ok(Some(earlier.json()));
                }
                let message = self.post(channel.parse().unwrap(), body)?;
                self.nonces.insert(nonce, message.clone());
                Ok(Some(message.json()))
            }
            ("GET", ["channels", _, "thread-members", _]) if self.is_in_threads => {
                Ok(Some(json!({})))
            }
            ("GET", ["channels", _, "thread-members", _]) => Err((403, 50001)),
            (_, ["channels", _, "messages", id]) => {
                let message =
                    self.messages.get(&id.parse().unwrap()).filter(|message| !message.private);
                self.change(method, message.cloned(), body)
            }
            _ => self.refuse(vec![format!("no route for {method} {parts:?}")]).and(Ok(None)),
        }
    }

    fn refuse(&mut self, faults: Vec<String>) -> Result<(), (u16, u32)> {
        let refused = !faults.is_empty();
        self.faults.extend(faults);
        if refused { Err((400, 50035)) } else { Ok(()) }
    }

    fn check(&mut self, body: &Value) -> Result<(), (u16, u32)> {
        if self.forbidden_word.is_some_and(|word| body.to_string().contains(word)) {
            return Err((400, 200_000));
        }
        if self.lean { Ok(()) } else { self.refuse(limits::message(body)) }
    }

    fn post(&mut self, channel: u64, body: Value) -> Result<Message, (u16, u32)> {
        self.check(&body)?;
        let allowed = body["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str);
        let mentioned = allowed
            .filter(|user| body["content"].as_str().unwrap().contains(&format!("<@{user}>")));
        self.pings.extend(mentioned.map(|user| user.parse::<u64>().unwrap()));
        Ok(self.keep(Message::new(channel, body)))
    }

    fn keep(&mut self, message: Message) -> Message {
        self.messages.insert(message.id, message.clone());
        message
    }

    fn change(&mut self, method: &str, message: Option<Message>, body: Value) -> Handled {
        let message = message
            .and_then(|message| self.messages.get(&message.id).cloned())
            .ok_or((404, 10008))?;
        match method {
            "DELETE" => return Ok(self.messages.remove(&message.id).and(None)),
            "PATCH" => self.check(&body).map(|()| message.edit(body, !self.lean))?,
            _ => {}
        }
        Ok(Some(message.json()))
    }

    fn callback(&mut self, token: &str, mut body: Value, with_response: bool) -> Handled {
        let pending =
            self.interactions.get(token).filter(|pending| !pending.expired).ok_or((404, 10062))?;
        let kind = pending.kind;
        let channel = pending.channel;
        let clicked = pending.original.clone();
        if pending.callback.is_some() {
            // A retry is in order once a reply may have been lost.
            if !self.loses_replies {
                self.faults.push("an interaction was answered twice".into());
            }
            return Err((400, 40060));
        }
        let callback = body["type"].as_u64().unwrap() as u8;
        let data = body["data"].take();
        let mut modal = Value::Null;
        let message = match (callback, clicked) {
            (4, _) => self.post(channel, data)?,
            (5, _) => self.keep(Message::new(channel, data)),
            (6, Some(clicked)) => clicked,
            (7, Some(clicked)) => {
                self.check(&data)?;
                let current = self.messages.get(&clicked.id).cloned().unwrap_or(clicked);
                current.edit(data, !self.lean);
                current
            }
            (9, Some(clicked)) if kind == 3 => {
                self.refuse(limits::modal(&data))?;
                modal = data;
                clicked
            }
            _ => {
                return self
                    .refuse(vec![format!("callback {callback} to interaction type {kind}")])
                    .and(Ok(None));
            }
        };
        let response = with_response
            .then(|| json!({ "resource": { "type": callback, "message": message.json() } }));
        let pending = self.interactions.get_mut(token).unwrap();
        (pending.callback, pending.original) = (Some(callback), Some(message.clone()));
        let answer = Answer { callback, message, modal, took: pending.sent.elapsed() };
        let _ = pending.answered.take().unwrap().send(answer);
        if self.lean {
            self.interactions.remove(token);
        }
        Ok(response)
    }

    fn webhook(&mut self, method: &str, token: &str, rest: &[&str], body: Value) -> Handled {
        let pending = self
            .interactions
            .get_mut(token)
            .filter(|pending| pending.callback.is_some())
            .ok_or((404, 10015))?;
        pending.is_followed_up = true;
        let channel = pending.channel;
        let original = pending.original.clone();
        match rest {
            _ if pending.expired => Err((401, 50027)),
            [] if original.as_ref().is_some_and(|original| original.text().is_empty()) => {
                self.refuse(vec!["a follow-up only fills a placeholder".into()]).and(Ok(None))
            }
            [] => Ok(Some(self.post(channel, body)?.json())),
            [_, "@original"] => self.change(method, original, body),
            [.., id] => self.change(method, self.messages.get(&id.parse().unwrap()).cloned(), body),
        }
    }
}
