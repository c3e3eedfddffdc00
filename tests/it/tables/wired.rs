//! The live tables, with the parts around them in reach.

use std::ops::Deref;
use std::sync::Arc;

use garden_party::internals::*;

use crate::support::Scratch;

pub struct Wired {
    live: Arc<LiveTables>,
    pub app: App,
    pub store: Arc<Store>,
    pub clock: Arc<Clock>,
    pub odds: Arc<OddsBook>,
}

impl Wired {
    pub async fn on(scratch: &Scratch, clock: Clock) -> Self {
        let store = Arc::new(Store::open(&scratch.database(), Default::default()).await.unwrap());
        let clock = Arc::new(clock);
        let odds = Arc::new(OddsBook::default());
        let reachability = Arc::new(Reachability::new(Shards::all(1), clock.clone()));
        reachability.connect(0);
        let live = Arc::new(LiveTables::new(
            store.clone(),
            clock.clone(),
            odds.clone(),
            reachability,
            1000,
        ));
        let usual = Variant::default();
        let lcr = LcrDefaults { rules: usual.rules, chips: usual.chips, timer: Timer::default() };
        let defaults = Defaults { language: None, lcr, costly_per_minute: 1000, dealer_seed: 1 };
        let app = App::new(
            live.clone(),
            store.clone(),
            clock.clone(),
            odds.clone(),
            defaults,
            Roster::new(ApplicationId(1), Shards::all(1)),
            Default::default(),
        );
        app.start_up().await.unwrap();
        Self { live, app, store, clock, odds }
    }
}

impl Deref for Wired {
    type Target = LiveTables;

    fn deref(&self) -> &LiveTables {
        &self.live
    }
}
