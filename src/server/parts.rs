//! Builds each part, and hands it the others that it uses.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::app::settings::Defaults;
use crate::config::Config;
use crate::discord::account::{self, ApplicationId};
use crate::discord::boards::Boards;
use crate::discord::events::{Events, Services};
use crate::discord::framework::Framework;
use crate::discord::gateway::Gateway;
use crate::discord::http::Http;
use crate::discord::links::CommandLinks;
use crate::discord::presenter::Presenter;
use crate::discord::{BotToken, Fatal};
use crate::lcr::odds::OddsBook;
use crate::live::{LiveTables, Reachability};
use crate::metrics::Metrics;
use crate::shards::Shards;
use crate::store::Store;
use crate::time::Clock;

/// Only `server` sees all of them together.
#[derive(Clone)]
pub struct Parts {
    pub application: ApplicationId,
    pub shards: Shards,
    pub store: Arc<Store>,
    pub live: Arc<LiveTables>,
    pub app: Arc<App>,
    pub http: Arc<Http>,
    pub boards: Arc<Boards>,
    pub presenter: Arc<Presenter>,
    pub links: Arc<CommandLinks>,
    pub events: Arc<Events>,
    pub gateway: Arc<Gateway>,
    /// The events and timers in hand, which shutdown waits for.
    pub work: TaskTracker,
    pub clock: Arc<Clock>,
}

impl Parts {
    /// Waits until Discord can be reached, since it knows the application's id and the shards.
    pub async fn wire(
        config: &Config,
        token: BotToken,
        store: Arc<Store>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, Fatal> {
        let http = Arc::new(Http::new(config.api_url.as_ref(), &token, metrics.clone())?);
        let application = account::application_id(&http).await?;
        tracing::info!("invite the bot to a server: {}", account::invite_link(application));
        let shards = match config.shards {
            Some(shards) => shards,
            None => Shards::all(account::bot_gateway(&http).await?.shards),
        };
        http.throttle
            .global_limit
            .take_share(f64::from(shards.count()) / f64::from(shards.total()));

        let work = TaskTracker::new();
        let clock = Arc::new(Clock::new(config.time_zone.clone()));
        #[cfg(feature = "internals")]
        super::levers::set_start_time(&clock);
        let odds = Arc::new(OddsBook::default());
        let reachability = Arc::new(Reachability::new(shards, clock.clone()));
        let most_live = config.limits.live_games;
        let live = Arc::new(LiveTables::new(
            store.clone(),
            clock.clone(),
            odds.clone(),
            reachability.clone(),
            metrics.clone(),
            most_live,
        ));
        let defaults = Defaults {
            language: config.language,
            lcr: config.lcr,
            costly_per_minute: config.limits.costly_per_minute,
        };
        let app = Arc::new(App::new(
            live.clone(),
            store.clone(),
            clock.clone(),
            odds.clone(),
            defaults,
            shards,
            work.clone(),
        ));

        let boards = Arc::new(Boards::new(
            http.clone(),
            clock.clone(),
            odds,
            config.follow_chat,
            work.clone(),
        ));
        let presenter = Arc::new(Presenter::new(app.clone(), boards.clone()));
        let links = Arc::new(CommandLinks::default());
        let gateway = Arc::new(Gateway::new(
            token,
            config.follow_chat,
            shards,
            http.clone(),
            reachability,
            metrics.clone(),
        ));
        let services = Services {
            application,
            app: app.clone(),
            presenter: presenter.clone(),
            boards: boards.clone(),
            links: links.clone(),
            http: http.clone(),
            clock: clock.clone(),
            metrics,
            tasks: work.clone(),
        };
        let events = Arc::new(Events::new(services, Framework::new(application).await?));
        Ok(Self {
            application,
            shards,
            store,
            live,
            app,
            http,
            boards,
            presenter,
            links,
            events,
            gateway,
            work,
            clock,
        })
    }
}
