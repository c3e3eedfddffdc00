//! From a gateway event to its handling. Every interaction is answered, once, whatever goes wrong.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use serde_json::json;
use serde_json::value::RawValue;
use serenity::all::{
    ApplicationId, ComponentInteractionDataKind, Event, Interaction, InteractionId,
};
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::Invocation;
use super::boards::Boards;
use super::framework::Framework;
use super::http::{Http, InteractionToken, Unanswered, log_failure};
use super::links::CommandLinks;
use super::origin::Origin;
use super::presenter::Presenter;
use super::recent::RecentInteractions;
use super::reply::Reply;
use super::wanted::{Unreadable, Wanted};
use crate::app::App;
use crate::ids::MessageId;
use crate::language::Language;
use crate::metrics::{DiscordError, Metrics, Outcome};
use crate::time::Clock;
use crate::view::words::say;

/// Past this many interactions at once, the next is refused straight away.
const MOST_IN_HAND: usize = 4000;

/// What the events are handed on to.
pub struct Services {
    pub application: ApplicationId,
    pub app: Arc<App>,
    pub presenter: Arc<Presenter>,
    pub boards: Arc<Boards>,
    pub links: Arc<CommandLinks>,
    pub http: Arc<Http>,
    pub clock: Arc<Clock>,
    pub metrics: Arc<Metrics>,
    pub tasks: TaskTracker,
}

pub struct Events {
    services: Services,
    framework: Framework,
    recent: RecentInteractions,
    in_hand: Semaphore,
    #[cfg(feature = "internals")]
    pub panic_once: std::sync::atomic::AtomicBool,
}

impl Events {
    pub fn new(services: Services, framework: Framework) -> Self {
        Self {
            services,
            framework,
            recent: RecentInteractions::default(),
            in_hand: Semaphore::new(MOST_IN_HAND),
            #[cfg(feature = "internals")]
            panic_once: false.into(),
        }
    }

    pub fn handle(self: &Arc<Self>, name: &str, json: &RawValue) {
        if let Ok(event) = serde_json::from_value(json!({ "t": name, "d": json })) {
            self.services.tasks.spawn(Arc::clone(self).act_on(event));
        }
    }

    async fn act_on(self: Arc<Self>, event: Event) {
        let Services { presenter, boards, application, .. } = &self.services;
        // Boxed, or every chat message would carry, and copy, the room that the largest of these needs.
        match Wanted::of(event) {
            Ok(None) => {}
            Ok(Some(Wanted::Interaction(interaction))) => {
                Box::pin(self.interact(interaction)).await
            }
            // The bot's own reminders come and go, and bury nothing.
            Ok(Some(Wanted::Chat { author, has_controls: false, .. }))
                if author.0 == application.get() => {}
            Ok(Some(Wanted::Chat { channel, message, .. })) => boards.count_chat(channel, message),
            Ok(Some(Wanted::ChannelDeleted(channel))) => {
                Box::pin(presenter.close_channel(channel)).await
            }
            Ok(Some(Wanted::RemovedFrom(guild))) => Box::pin(presenter.remove_guild(guild)).await,
            Err(unreadable) => Box::pin(self.apologise(*unreadable)).await,
        }
    }

    async fn interact(&self, interaction: Interaction) {
        let Some(invocation) = self.invocation(&interaction) else { return };
        let Invocation { caller, reply, .. } = &invocation;
        let game = caller.pressed.map(|pressed| pressed.table);
        let span = tracing::error_span!(
            "interaction",
            id = interaction.id().get(),
            channel = caller.place.channel.0,
            game = game.map(|game| game.0),
        );
        // From before the move, so that a later move's board cannot be forgotten while this one waits.
        let _board = game.map(|game| self.services.boards.hold(game));
        let handling = async {
            let Ok(_admitted) = self.in_hand.try_acquire() else {
                return Box::pin(invocation.turn_away()).await;
            };
            let dispatch = std::pin::pin!(
                AssertUnwindSafe(self.dispatch(&invocation, interaction)).catch_unwind()
            );
            if reply.defer_if_slow(dispatch).await.is_err() {
                Box::pin(invocation.apologise_for_a_panic()).await;
            }
        };
        handling.instrument(span).await;
        self.services
            .metrics
            .interaction(invocation.failed.get().copied().unwrap_or(Outcome::Done));
    }

    /// None for a repeat, or for a kind of interaction that the bot never asks for.
    fn invocation(&self, interaction: &Interaction) -> Option<Invocation> {
        if !self.is_new(interaction.id()) {
            return None;
        }
        let Origin { caller, clicked } = Origin::of(interaction)?;
        Some(Invocation {
            reply: self.reply(interaction.id(), interaction.token(), caller.language, clicked),
            caller,
            picked: matches!(interaction, Interaction::Component(click) if !matches!(click.data.kind, ComponentInteractionDataKind::Button)),
            app: Arc::clone(&self.services.app),
            presenter: Arc::clone(&self.services.presenter),
            links: Arc::clone(&self.services.links),
            failed: OnceLock::new(),
        })
    }

    async fn dispatch(&self, invocation: &Invocation, interaction: Interaction) {
        #[cfg(feature = "internals")]
        assert!(
            !self.panic_once.swap(false, std::sync::atomic::Ordering::Relaxed),
            "a test asked for this panic"
        );
        Box::pin(self.framework.dispatch(invocation, interaction)).await;
    }

    fn is_new(&self, interaction: InteractionId) -> bool {
        let new = self.recent.insert(interaction);
        if !new {
            self.services.metrics.interaction(Outcome::Duplicate);
        }
        new
    }

    fn reply(
        &self,
        id: InteractionId,
        token: &str,
        language: Language,
        clicked: Option<MessageId>,
    ) -> Reply {
        let Services { application, http, clock, .. } = &self.services;
        let token = InteractionToken {
            application: *application,
            secret: token.into(),
            issued: clock.now(),
        };
        Reply::new(
            Arc::clone(http),
            Unanswered { id, token, received: Instant::now() },
            language,
            clicked,
        )
    }

    /// Its id and token are still enough to answer by.
    async fn apologise(&self, Unreadable { event, reason }: Unreadable) {
        let metrics = &self.services.metrics;
        metrics.discord_error(DiscordError::UnreadableEvent);
        let text = |key| event.value.get(key).and_then(|value| value.as_str());
        let (Some(Ok(id)), Some(token), "INTERACTION_CREATE") =
            (text("id").map(str::parse), text("token"), &*event.kind)
        else {
            return tracing::warn!(
                event = event.kind,
                reason,
                "an event from Discord could not be parsed, and is skipped"
            );
        };
        if self.is_new(id) {
            tracing::warn!(id = id.get(), reason, "an interaction could not be parsed");
            metrics.interaction(Outcome::Unreadable);
            let language =
                Language::for_locale(text("locale").unwrap_or_default()).unwrap_or_default();
            let reply = self.reply(id, token, language, None);
            log_failure(reply.private(&say!(language, "sorry-broken").into()).await);
        }
    }
}
