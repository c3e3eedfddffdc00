//! What the bot counts, for `/metrics`.

use std::time::Duration;

use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use strum::{IntoStaticStr, VariantArray};

/// How an interaction ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum InteractionOutcome {
    Done,
    Refused,
    /// The database, or a message that Discord refused, let the player down.
    Failed,
    Panicked,
    Unreadable,
    Duplicate,
}

/// What went wrong on Discord's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum DiscordError {
    Refused,
    Server,
    RateLimited,
    NoAnswer,
    Garbled,
    GatewayLost,
    UnreadableEvent,
}

type Labelled = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    interactions: Labelled,
    discord_errors: Labelled,
    answer_time: Histogram,
    save_time: Histogram,
    live_games: Gauge,
    held: Family<[(&'static str, &'static str); 1], Gauge>,
}

impl Default for Metrics {
    fn default() -> Self {
        // Doubling from here, one bucket ends at Discord's three seconds.
        let seconds = || Histogram::new(exponential_buckets(0.000_732_421_875, 2.0, 14));
        let mut metrics = Self {
            registry: Registry::with_prefix("garden_party"),
            interactions: Family::default(),
            discord_errors: Family::default(),
            answer_time: seconds(),
            save_time: seconds(),
            live_games: Gauge::default(),
            held: Family::default(),
        };
        // Every counter is there from the start, so that Prometheus sees its first rise.
        for outcome in InteractionOutcome::VARIANTS {
            drop(metrics.interactions.get_or_create(&[("outcome", outcome.into())]));
        }
        for kind in DiscordError::VARIANTS {
            drop(metrics.discord_errors.get_or_create(&[("kind", kind.into())]));
        }
        let registry = &mut metrics.registry;
        registry.register("interactions", "Interactions by outcome", metrics.interactions.clone());
        registry.register(
            "discord_errors",
            "Failures on Discord's side, by kind",
            metrics.discord_errors.clone(),
        );
        registry.register(
            "answer_seconds",
            "From an interaction to its first response",
            metrics.answer_time.clone(),
        );
        registry.register("save_seconds", "Time to save a move", metrics.save_time.clone());
        registry.register(
            "live_games",
            "Lobbies, games and gardens in play",
            metrics.live_games.clone(),
        );
        registry.register("held", "Entries kept in memory, by kind", metrics.held.clone());
        metrics
    }
}

impl Metrics {
    pub fn interaction(&self, outcome: InteractionOutcome) {
        self.interactions.get_or_create(&[("outcome", outcome.into())]).inc();
    }

    pub fn discord_error(&self, kind: DiscordError) {
        self.discord_errors.get_or_create(&[("kind", kind.into())]).inc();
    }

    pub fn answered(&self, after: Duration) {
        self.answer_time.observe(after.as_secs_f64());
    }

    pub fn saved(&self, after: Duration) {
        self.save_time.observe(after.as_secs_f64());
    }

    /// The text for Prometheus, given the figures that are read rather than counted.
    pub fn report(
        &self,
        live_games: usize,
        held: &[(&'static str, usize)],
    ) -> Result<String, std::fmt::Error> {
        self.live_games.set(live_games as i64);
        for &(kind, entries) in held {
            self.held.get_or_create(&[("kind", kind)]).set(entries as i64);
        }
        let mut report = String::new();
        text::encode(&mut report, &self.registry)?;
        Ok(report)
    }
}
