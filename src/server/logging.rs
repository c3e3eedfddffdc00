//! The log: text or JSON, and never a token.

use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::config::LogFormat;

pub fn start(format: LogFormat, filter: Targets) {
    // Libraries' finer levels are dropped whatever the filter says: they write tokens, URLs and saved games there,
    // and serenity does so at every level.
    let discreet = filter_fn(|line| {
        line.target().starts_with("garden_party")
            || (*line.level() <= Level::WARN && !line.target().starts_with("serenity"))
    });
    let log = tracing_subscriber::registry().with(filter).with(discreet);
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    match format {
        LogFormat::Text => log.with(lines).init(),
        LogFormat::Json => log.with(lines.json().flatten_event(true)).init(),
    }
    std::panic::set_hook(Box::new(|panic| tracing::error!("a task {panic}")));
}
