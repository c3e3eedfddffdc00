//! Hears the log of serenity's runner, which is the only place that it tells of some closes.
//!
//! That log holds interaction tokens, so it ends here and is never written out. The phrases are those
//! of the pinned release, and each has a test.

use std::fmt::{Debug, Write};

use tokio::sync::mpsc::UnboundedSender;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Metadata, Subscriber, field::Field, span};

use crate::discord::Fatal;

pub enum Signal {
    Ready,
    Resumed,
    Fatal(Fatal),
    /// The runner gives up, but would first wait five seconds for a manager that is not there.
    SessionLost,
    Unreadable,
}

pub struct RunnerLog(pub UnboundedSender<Signal>);

fn signal(line: &str) -> Option<Signal> {
    // Only the start is searched: further on, a line may quote what a player typed.
    let start = &line[..line.floor_char_boundary(90)];
    Some(match start {
        _ if start.starts_with("Err deserializing") => Signal::Unreadable,
        _ if start.starts_with("Restarting shard") => Signal::SessionLost,
        _ if start.contains("] Sent invalid shard data") => Signal::Fatal(Fatal::BadShard),
        _ if start.contains("] Shard has too many guilds") => Signal::Fatal(Fatal::TooFewShards),
        _ if start.contains("] Unknown unclean close 4012") => Signal::Fatal(Fatal::OldApi),
        _ => return None,
    })
}

impl Subscriber for RunnerLog {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_event()
            && *metadata.level() <= Level::INFO
            && metadata.target().starts_with("serenity::gateway")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn event(&self, event: &Event<'_>) {
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(line, "{value:?}"));
        if let Some(signal) = signal(&line) {
            let _ = self.0.send(signal);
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
