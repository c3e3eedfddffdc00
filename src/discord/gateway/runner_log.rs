//! Hears the log of serenity's runner, which is the only place that it tells of closes and resumes.
//!
//! That log holds interaction tokens, so it ends here, and only the parts named below are passed on.
//! The phrases are those of the pinned release.

use std::fmt::{Debug, Write};
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Metadata, Subscriber, field::Field, span};

use crate::discord::Fatal;
use crate::failure::without_quotes;

/// What serenity logs for the close codes that it knows. It drops their reasons.
const KNOWN_CLOSES: [(&str, u16); 7] = [
    ("Sent invalid opcode", 4001),
    ("Sent invalid message", 4002),
    ("Sent no authentication", 4003),
    ("Already authenticated", 4005),
    ("Sent invalid seq", 4007),
    ("Gateway ratelimited", 4008),
    ("Invalid session.", 4009),
];

pub enum Signal {
    /// With the address to resume at.
    Ready(Option<String>),
    Resumed,
    /// The runner is about to resume, at once. It cannot until it gets this lock on its address back.
    Resuming(OwnedMutexGuard<String>),
    /// Why the connection is about to be lost.
    Trouble(String),
    /// Why a frame could not be parsed.
    Unreadable(String),
    Fatal(Fatal),
}

pub struct RunnerLog {
    pub signals: UnboundedSender<Signal>,
    pub address: Arc<Mutex<String>>,
}

impl RunnerLog {
    fn signal(&self, line: &str) -> Option<Signal> {
        if let Some(rest) = line.strip_prefix("Err deserializing") {
            // The frame itself follows, and serde's message may quote from it.
            let reason = rest.split("; text:").next()?.split("\\\"").next()?;
            return Some(Signal::Unreadable(without_quotes(&reason.replace('"', ""))));
        }
        if let Some(cause) = line.strip_prefix("Failed to resume: ") {
            return Some(Signal::Trouble(without_quotes(cause)));
        }
        // What is left begins with the shard, in brackets.
        let (_, said) = line.strip_prefix('[')?.split_once("] ")?;
        if let Some((_, code)) = KNOWN_CLOSES.iter().find(|(phrase, _)| said.starts_with(phrase)) {
            return Some(Signal::Trouble(format!("close code {code}")));
        }
        Some(match said.strip_prefix("Unknown unclean close ") {
            Some(close) if close.starts_with("4012") => Signal::Fatal(Fatal::OldApi),
            Some(close) => Signal::Trouble(format!(
                "close code {}",
                close.replacen("Some(", "", 1).trim_end_matches(')')
            )),
            None if said.starts_with("Sent invalid shard data") => Signal::Fatal(Fatal::BadShard),
            None if said.starts_with("Shard has too many guilds") => {
                Signal::Fatal(Fatal::TooFewShards)
            }
            None if said.starts_with("Attempting to resume") => {
                Signal::Resuming(Arc::clone(&self.address).try_lock_owned().ok()?)
            }
            None if said.starts_with("Last heartbeat not acknowledged") => {
                Signal::Trouble("no answer to a heartbeat".into())
            }
            None if said.starts_with("Received session invalidation") => {
                Signal::Trouble("the session is invalid".into())
            }
            None if said.starts_with("Websocket error") || said.starts_with("Resume failed") => {
                Signal::Trouble(without_quotes(said))
            }
            None => return None,
        })
    }
}

impl Subscriber for RunnerLog {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_event()
            && *metadata.level() <= Level::DEBUG
            && metadata.target().starts_with("serenity::gateway")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::DEBUG)
    }

    fn event(&self, event: &Event<'_>) {
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(line, "{value:?}"));
        if let Some(signal) = self.signal(&line) {
            let _ = self.signals.send(signal);
        }
    }

    // No span is ever enabled.
    fn new_span(&self, _: &span::Attributes<'_>) -> span::Id {
        span::Id::from_u64(1)
    }
    fn record(&self, _: &span::Id, _: &span::Record<'_>) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}
