//! What can go wrong with a request, and Discord's rate limits.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::Instant;

/// Something that goes wrong with the requests that begin a certain way, as in `PATCH channels`.
#[derive(Clone)]
pub struct Trouble {
    pub(super) start: &'static str,
    pub(super) times: usize,
    /// None is no answer at all.
    pub(super) response: Option<Response>,
    /// Whether the request takes effect all the same.
    pub(super) lands: bool,
}

#[derive(Clone)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl Response {
    pub fn json(status: u16, body: &Value) -> Self {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        Self { status, headers: vec![("content-type", "application/json".into())], body }
    }

    pub fn error(status: u16, code: u32) -> Self {
        Self::json(status, &json!({ "code": code, "message": "" }))
    }
}

impl Trouble {
    fn new(start: &'static str, response: Option<Response>) -> Self {
        Self { start, times: usize::MAX, response, lands: false }
    }

    pub fn error(start: &'static str, status: u16, code: u32) -> Self {
        Self::new(start, Some(Response::error(status, code)))
    }

    pub fn saying(start: &'static str, status: u16, body: &Value) -> Self {
        Self::new(start, Some(Response::json(status, body)))
    }

    pub fn rate_limit(start: &'static str, seconds: f64, global: bool) -> Self {
        Self::saying(start, 429, &json!({ "retry_after": seconds, "global": global }))
    }

    pub fn cloudflare(start: &'static str, seconds: u32) -> Self {
        let headers = vec![("retry-after", seconds.to_string())];
        Self::new(start, Some(Response { status: 429, headers, body: "<html>1015</html>".into() }))
    }

    pub fn silence(start: &'static str) -> Self {
        Self::new(start, None)
    }

    pub fn with_header(mut self, name: &'static str, value: &str) -> Self {
        self.response.as_mut().unwrap().headers.push((name, value.into()));
        self
    }

    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    /// Only the reply is at fault.
    pub fn after_landing(self) -> Self {
        Self { lands: true, ..self }
    }
}

/// Five requests in a window for each route of a channel or a token, and fifty a second by the bot's token.
pub struct RateLimits {
    window: Duration,
    /// When each count began, and what it has reached.
    counts: HashMap<String, (Instant, u32)>,
    /// How many requests broke a limit.
    pub broken: usize,
}

impl RateLimits {
    pub fn with_window(window: Duration) -> Self {
        Self { window, counts: HashMap::new(), broken: 0 }
    }

    /// Gives the headers for a request that may go ahead, or else its 429.
    pub fn admit(&mut self, request: &str) -> Result<Vec<(&'static str, String)>, Response> {
        let parts: Vec<&str> = request.split('/').collect();
        let (route, global) = match parts[0].split_once(' ') {
            Some((_, "channels")) => (parts[..2].join("/"), true),
            Some((_, "webhooks")) => (parts[..3].join("/"), false),
            _ => return Ok(Vec::new()),
        };
        if global {
            self.count("global".into(), 50, Duration::from_secs(1), true)?;
        }
        let (remaining, reset_after) = self.count(route, 5, self.window, false)?;
        Ok(vec![
            ("x-ratelimit-limit", "5".into()),
            ("x-ratelimit-remaining", remaining.to_string()),
            ("x-ratelimit-reset-after", reset_after.to_string()),
            ("x-ratelimit-bucket", parts[0].replace(' ', "-")),
        ])
    }

    fn count(
        &mut self,
        key: String,
        limit: u32,
        window: Duration,
        global: bool,
    ) -> Result<(u32, f64), Response> {
        let (began, count) = self.counts.entry(key).or_insert((Instant::now(), 0));
        if began.elapsed() >= window {
            *began = Instant::now();
            *count = 0;
        }
        *count += 1;
        let reset_after = window.saturating_sub(began.elapsed()).as_secs_f64();
        if *count > limit {
            self.broken += 1;
            return Err(Response::json(
                429,
                &json!({ "retry_after": reset_after, "global": global }),
            ));
        }
        Ok((limit - *count, reset_after))
    }
}
