//! The parts of serenity's client that poise must be handed, though no command uses them. A visitor can skip this.

use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Context, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::time::timeout;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// It has no token, no connection and no task.
pub struct InertClient {
    pub context: Context,
    pub manager: Arc<ShardManager>,
}

impl InertClient {
    pub async fn new() -> Result<Self> {
        let http = Arc::new(Http::new(""));
        let manager = manager(Arc::clone(&http))?;
        // Only a runner gives out a messenger. This one is never run.
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(&manager),
            shard: timeout(CONNECT_TIMEOUT, shard()).await??,
            http: Arc::clone(&http),
        });
        let shard = ShardMessenger::new(&runner);
        let context = Context { data: Arc::default(), shard, shard_id: ShardId(0), http };
        Ok(Self { context, manager })
    }
}

/// A manager spawns its task as it is made, so it is made on a runtime that never runs.
fn manager(http: Arc<Http>) -> Result<Arc<ShardManager>> {
    let never_run = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = never_run.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::empty(),
        presence: None,
    });
    drop(entered);
    never_run.shutdown_background();
    Ok(manager)
}

/// A shard connects as it is made, so this process takes the call, and hangs up.
async fn shard() -> Result<Shard> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let url = Arc::new(Mutex::new(format!("ws://{}", listener.local_addr()?)));
    let only = ShardInfo { id: ShardId(0), total: 1 };
    let connect = async { Ok(Shard::new(url, "", only, GatewayIntents::empty(), None).await?) };
    let accept = async { Ok(tokio_tungstenite::accept_async(listener.accept().await?.0).await?) };
    let both: Result<_> = tokio::try_join!(connect, accept);
    Ok(both?.0)
}
