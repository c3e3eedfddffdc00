//! Sees every event before poise does, on the gateway's thread.

use std::sync::Arc;

use serenity::all::{Context, Event, RawEventHandler};

use super::handoff::Handoff;
use super::shards::ShardWatch;
use super::{Data, unreadable};
use crate::ids::GuildId;

pub struct RawEvents {
    pub data: Data,
    pub handoff: Handoff,
    pub watch: Arc<ShardWatch>,
}

#[serenity::async_trait]
impl RawEventHandler for RawEvents {
    async fn raw_event(&self, context: Context, event: Event) {
        self.watch.heard_from(context.shard_id);
        let Event::Unknown(event) = event else { return };
        if event.kind == "GUILD_CREATE"
            && let Some(guild) =
                event.value["id"].as_str().and_then(|id| id.parse::<GuildId>().ok())
        {
            let app = self.data.app.clone();
            self.handoff.on_bot(async move { app.note_present_in(guild).await });
        }
        unreadable::handle(&self.data, &self.handoff, context, &event).await;
    }
}
