//! Builds each part, and hands it the others that it uses.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::app::roster::Roster;
use crate::app::settings::{Defaults, LcrDefaults};
use crate::config::Config;
use crate::discord::boards::Boards;
use crate::discord::http::Http;
use crate::discord::{BotToken, Data, Fatal, Gateway, account};
use crate::ids::ApplicationId;
use crate::lcr::odds::OddsBook;
use crate::live::{LiveTables, Reachability};
use crate::metrics::Metrics;
use crate::store::Store;
use crate::time::Clock;

/// The bot's long-lived parts. Only `server` sees all of them together.
#[derive(Clone)]
pub struct Parts {
    pub data: Data,
    pub gateway: Gateway,
    pub store: Arc<Store>,
    pub live: Arc<LiveTables>,
    /// The events and timers in hand, which shutdown waits for.
    pub work: TaskTracker,
}

impl Parts {
    /// Builds the parts. It waits until Discord can be reached, since only Discord knows the application's id and
    /// the shards.
    pub async fn wire(
        config: &Config,
        token: BotToken,
        store: Arc<Store>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, Fatal> {
        let http = Arc::new(Http::new(config.api_url.as_ref(), &token, metrics.clone())?);
        let application = account::application(&http).await?.id;
        tracing::info!("invite the bot to a server: {}", account::invite_link(application));
        let gateway = account::gateway(&http, config.shards).await?;
        let shards = gateway.shards;
        http.throttle
            .global_limit
            .take_share(f64::from(shards.count()) / f64::from(shards.total()));

        let work = TaskTracker::new();
        let clock = Arc::new(Clock::new(config.time_zone.clone()));
        // So that no test depends on the real time of day.
        #[cfg(feature = "internals")]
        clock.advance(test_setting("TEST_CLOCK_AHEAD_MS").unwrap_or(0));
        let odds = Arc::new(OddsBook::default());
        let reachability = Arc::new(Reachability::new(shards, clock.clone()));
        let most_live = config.limits.live_games;
        let live = Arc::new(LiveTables::new(
            store.clone(),
            clock.clone(),
            odds.clone(),
            reachability.clone(),
            most_live,
        ));
        let dealer_seed = rand::random();
        #[cfg(feature = "internals")]
        let dealer_seed = test_setting("DEALER_SEED").unwrap_or(dealer_seed);
        let defaults = Defaults {
            language: config.language,
            lcr: LcrDefaults {
                rules: config.lcr.rules,
                chips: config.lcr.chips,
                timer: config.lcr.timer,
            },
            costly_per_minute: config.limits.costly_per_minute,
            dealer_seed,
        };
        let app = Arc::new(App::new(
            live.clone(),
            store.clone(),
            clock.clone(),
            odds,
            defaults,
            Roster::new(ApplicationId(application.get()), shards),
            work.clone(),
        ));

        let boards = Arc::new(Boards::new(app.clone(), http.clone(), clock.clone(), work.clone()));
        let data = Data {
            application,
            app,
            boards,
            http,
            links: Arc::default(),
            admission: Arc::default(),
            reachability,
            clock,
            metrics,
        };
        Ok(Self { data, gateway, store, live, work })
    }
}

/// A variable that only the tests' build of the bot reads.
#[cfg(feature = "internals")]
fn test_setting<T: std::str::FromStr>(name: &str) -> Option<T> {
    std::env::var(name).ok()?.parse().ok()
}
