//! A shard manager that manages nothing.
//!
//! serenity's runner and poise each need one to exist. A working one identifies without regard to
//! Discord's daily limit, retries fatal closes for ever, and can hang, so its task is spawned on a
//! runtime that never runs.

use std::sync::{Arc, OnceLock};

use serenity::all::{GatewayIntents, Http, ShardId, ShardManager, ShardManagerOptions};

pub fn inert(http: Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let never_run = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = never_run.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::new(OnceLock::new()),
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
    // A runner that gives up waits five seconds to hear this, and then says it again for the next one.
    manager.shutdown_finished(ShardId(0));
    Ok(manager)
}
