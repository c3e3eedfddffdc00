//! From a gateway event to its handling. Every interaction is answered, once, whatever goes wrong.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::{ApplicationId, InteractionId};
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::boards::Boards;
use super::framework::Framework;
use super::http::{Http, InteractionToken, Unanswered, log_failure};
use super::interaction::{Address, Input, Interaction};
use super::links::CommandLinks;
use super::notice::Notice;
use super::presenter::Presenter;
use super::recent::RecentInteractions;
use super::reply::Reply;
use super::{Invocation, components, report};
use crate::app::App;
use crate::failure::without_quotes;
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

    /// Returns at once. Whatever has to wait gets a task, which shutdown waits for.
    pub fn handle(self: &Arc<Self>, name: &str, json: &RawValue) {
        if name == "INTERACTION_CREATE" {
            self.services.tasks.spawn(Arc::clone(self).receive(json.to_owned()));
            return;
        }
        match Notice::read(name, json) {
            Ok(Some(notice)) => self.act_on(notice),
            Ok(None) => {}
            Err(error) => {
                self.services.metrics.discord_error(DiscordError::UnreadableEvent);
                let reason = without_quotes(&error.to_string());
                tracing::warn!(
                    event = name,
                    reason,
                    "an event from Discord could not be parsed, and is skipped"
                );
            }
        }
    }

    fn act_on(&self, notice: Notice) {
        let Services { presenter, boards, tasks, application, .. } = &self.services;
        let presenter = Arc::clone(presenter);
        match notice {
            // The bot's own reminders come and go, and bury nothing.
            Notice::Chat { author, has_controls: false, .. } if author.0 == application.get() => {}
            Notice::Chat { channel, message, .. } => boards.count_chat(channel, message),
            Notice::ChannelDeleted(channel) => {
                tasks.spawn(async move { presenter.close_channel(channel).await });
            }
            Notice::RemovedFrom(guild) => {
                tasks.spawn(async move { presenter.remove_guild(guild).await });
            }
        }
    }

    async fn receive(self: Arc<Self>, json: Box<RawValue>) {
        match Interaction::read(&json) {
            Ok(Some(interaction)) if self.is_new(interaction.id) => {
                drop(json);
                self.interact(interaction).await;
            }
            Ok(_) => {}
            Err(error) => Box::pin(self.apologise(&json, &error)).await,
        }
    }

    async fn interact(&self, Interaction { id, token, caller, clicked, input }: Interaction) {
        let game = caller.pressed.map(|pressed| pressed.table);
        let span = tracing::error_span!(
            "interaction",
            id = id.get(),
            channel = caller.place.channel.0,
            game = game.map(|game| game.0),
        );
        let invocation = Invocation {
            reply: self.reply(id, &token, caller.language, clicked),
            caller,
            picked: matches!(&input, Input::Component(component) if component.is_menu),
            app: Arc::clone(&self.services.app),
            presenter: Arc::clone(&self.services.presenter),
            links: Arc::clone(&self.services.links),
            failed: OnceLock::new(),
        };
        // From before the move, so that a later move's board cannot be forgotten while this one waits.
        let _board = game.map(|game| self.services.boards.hold(game));
        let handling = async {
            let Ok(_admitted) = self.in_hand.try_acquire() else {
                return Box::pin(invocation.turn_away()).await;
            };
            let dispatch =
                std::pin::pin!(AssertUnwindSafe(self.dispatch(&invocation, input)).catch_unwind());
            if invocation.reply.defer_if_slow(dispatch).await.is_err() {
                Box::pin(invocation.apologise_for_a_panic()).await;
            }
        };
        handling.instrument(span).await;
        let outcome = invocation.failed.get().copied().unwrap_or(Outcome::Done);
        self.services.metrics.interaction(outcome);
    }

    async fn dispatch(&self, invocation: &Invocation, input: Input) {
        #[cfg(feature = "internals")]
        assert!(
            !self.panic_once.swap(false, std::sync::atomic::Ordering::Relaxed),
            "a test asked for this panic"
        );
        match input {
            Input::Command(command) => {
                Box::pin(self.framework.dispatch(invocation, *command)).await
            }
            Input::Component(component) => {
                if let Err(failure) = Box::pin(components::handle(invocation, &component)).await {
                    Box::pin(report(invocation, failure)).await;
                }
            }
        }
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

    async fn apologise(&self, json: &RawValue, error: &serde_json::Error) {
        let metrics = &self.services.metrics;
        metrics.discord_error(DiscordError::UnreadableEvent);
        let reason = without_quotes(&error.to_string());
        let Ok(Address { id, token, locale }) = Address::deserialize(json) else {
            return tracing::warn!(reason, "an interaction could not be parsed, or answered");
        };
        if self.is_new(id) {
            tracing::warn!(id = id.get(), reason, "an interaction could not be parsed");
            metrics.interaction(Outcome::Unreadable);
            let language = locale.unwrap_or_default();
            let reply = self.reply(id, &token, language, None);
            log_failure(reply.private(&say!(language, "sorry-broken").into()).await);
        }
    }
}
