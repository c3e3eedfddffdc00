//! From a gateway event to its handling. Every interaction is answered, once, whatever goes wrong.

use std::collections::{HashSet, VecDeque};
use std::panic::AssertUnwindSafe;
use std::pin::pin;

use futures_util::FutureExt;
use serenity::all as discord;
use serenity::all::{ActionRowComponent, ComponentInteractionDataKind, Event, Interaction};

use super::Bot;
use super::desk::Answer;
use super::reply::{Reply, log_failure};
use super::request::{Caller, Request};
use crate::ids::{ChannelId, GuildId, MessageId, Place, UserId};
use crate::live::{Erased, Failure, Target};
use crate::metrics::Outcome;
use crate::table::{Actor, Move, Name, Person, Refusal};
use crate::view::words::say;
use crate::view::{self, Control};

/// How many interaction ids are remembered. A repeat comes soon after its original, if at all.
const REMEMBERED: usize = 7000;

#[derive(Default)]
pub struct Seen {
    ids: HashSet<u64>,
    order: VecDeque<u64>,
}

impl Seen {
    fn is_new(&mut self, id: u64) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        self.order.push_back(id);
        if self.order.len() > REMEMBERED {
            self.order.pop_front().map(|oldest| self.ids.remove(&oldest));
        }
        true
    }
}

/// The parts that all of serenity's interaction types have, under the same names.
macro_rules! opening {
    ($bot:expr, $interaction:expr, $member:expr, $clicked:expr) => {{
        let (it, member) = ($interaction, $member);
        let reply = Reply::new($bot, it.id.get(), &it.token, &it.locale, $clicked);
        let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
        let caller = Caller {
            actor: Actor {
                person: person(&it.user, member.and_then(|member| member.nick.as_deref())),
                moderator: permissions.manage_messages() || permissions.administrator(),
            },
            place: Place {
                guild: it.guild_id.map(|guild| GuildId(guild.get())),
                channel: ChannelId(it.channel_id.get()),
            },
            language: reply.language,
        };
        (reply, caller)
    }};
}

pub fn person(user: &discord::User, nickname: Option<&str>) -> Person {
    let names = [nickname, user.global_name.as_deref(), Some(&user.name)];
    Person { id: UserId(user.id.get()), name: Name::first_of(names.into_iter().flatten()) }
}

impl Bot {
    pub async fn route(&self, context: &discord::Context, event: &Event) {
        // Shutting down takes this for writing, and so waits for every event in hand.
        let _working = self.working.read().await;
        match event {
            Event::InteractionCreate(event) => self.interact(context, &event.interaction).await,
            Event::MessageCreate(event) => {
                let message = &event.message;
                // The bot's own reminders come and go, and bury nothing.
                if !(message.author.id.get() == self.application && message.components.is_empty()) {
                    self.chatter
                        .heard(ChannelId(message.channel_id.get()), MessageId(message.id.get()));
                }
            }
            Event::ChannelDelete(event) => {
                self.close_channel(ChannelId(event.channel.id.get())).await
            }
            Event::ThreadDelete(event) => {
                self.close_channel(ChannelId(event.thread.id.get())).await
            }
            // `unavailable` is an outage, not a removal.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.remove_guild(GuildId(event.guild.id.get())).await;
            }
            Event::Unknown(event) => self.unreadable(event).await,
            _ => {}
        }
    }

    async fn interact(&self, context: &discord::Context, interaction: &Interaction) {
        if !self.first_sight_of(interaction.id().get()) {
            return;
        }
        let clicked = |message: &discord::Message| MessageId(message.id.get());
        let (mut reply, caller) = match interaction {
            Interaction::Command(it) => opening!(self, it, it.member.as_deref(), None),
            Interaction::Component(it) => {
                opening!(self, it, it.member.as_ref(), Some(clicked(&it.message)))
            }
            Interaction::Modal(it) => {
                opening!(self, it, it.member.as_ref(), it.message.as_deref().map(clicked))
            }
            _ => return,
        };
        let handled = AssertUnwindSafe(self.handle(context, interaction, &mut reply, &caller));
        let outcome = handled.catch_unwind().await.unwrap_or(Outcome::Panicked);
        self.metrics.interaction(outcome);
        if outcome == Outcome::Panicked {
            log_failure(reply.private(&say!(caller.language, "sorry-broken").into()).await);
        }
    }

    fn first_sight_of(&self, interaction: u64) -> bool {
        let new =
            self.seen.lock().unwrap_or_else(std::sync::PoisonError::into_inner).is_new(interaction);
        if !new {
            self.metrics.interaction(Outcome::Duplicate);
        }
        new
    }

    async fn handle(
        &self,
        context: &discord::Context,
        interaction: &Interaction,
        reply: &mut Reply<'_>,
        caller: &Caller,
    ) -> Outcome {
        #[cfg(feature = "internals")]
        assert!(
            !self.panic_once.swap(false, std::sync::atomic::Ordering::Relaxed),
            "a test asked for this panic"
        );

        let used = control_used(interaction);
        // From before the move, so that a later move's picture cannot be forgotten while this one waits.
        let _watch = match used {
            Some((Control::Table(id, ..), _)) => Some(self.boards.watch(id)),
            _ => None,
        };
        let work = async {
            let request = match (interaction, used) {
                // Boxed, or every click's task would carry, and copy, the 11 KiB that poise needs.
                (Interaction::Command(command), _) => {
                    Box::pin(self.commands.read(context, command)).await?
                }
                (_, Some((control, value))) => Request::from_control(control, value)?,
                (_, None) => return Err(Refusal::GameGone.into()),
            };
            self.carry_out(caller, request).await
        };
        let (sentence, outcome) = match reply.in_time(pin!(work)).await {
            Ok(answer) => {
                self.deliver(reply, caller, answer).await;
                return Outcome::Done;
            }
            Err(Failure::Refused(refusal)) => {
                (view::refusal::sentence(caller.language, &refusal), Outcome::Refused)
            }
            Err(Failure::Store(error)) => {
                tracing::error!(%error, channel = caller.place.channel.0, "the database failed a request");
                (say!(caller.language, "sorry-not-saved"), Outcome::Failed)
            }
        };
        log_failure(reply.private(&sentence.into()).await);
        outcome
    }

    async fn deliver(&self, reply: &mut Reply<'_>, caller: &Caller, answer: Answer) {
        match answer {
            Answer::Board(played, spot) => self.draw(reply, &played, spot).await,
            Answer::Private(message) => log_failure(reply.private(&message).await),
            Answer::Public(message) => log_failure(reply.public(&message, None).await.map(drop)),
            Answer::Form(form) => log_failure(reply.form(&form).await),
            Answer::Share(id, line) => {
                if let Err(error) = reply.public(&line, None).await {
                    let hand_back = Move::Share(false);
                    let handed_back =
                        self.play(caller, Target::Table(id), None, &hand_back).await.is_ok();
                    tracing::warn!(%error, handed_back, "a daily's line was not posted");
                }
            }
            Answer::Forgotten(erased) => {
                log_failure(reply.update(&say!(caller.language, "forget-done").into()).await);
                for erased in erased {
                    match erased {
                        Erased::Changed(played) if self.shards.serve(played.table.place.guild) => {
                            self.refresh(&played.table).await;
                        }
                        Erased::Deleted(table) if table.is_in_channel() => {
                            self.take_down(&table).await
                        }
                        Erased::Changed(_) | Erased::Deleted(_) => {}
                    }
                }
            }
        }
    }

    /// serenity drops an event that it cannot parse. Its id and token are still enough to answer by.
    async fn unreadable(&self, event: &discord::UnknownEvent) {
        let text = |key| event.value.get(key).and_then(|value| value.as_str());
        self.metrics.discord_error("unreadable_event");
        let (Some(Ok(id)), Some(token), "INTERACTION_CREATE") =
            (text("id").map(str::parse), text("token"), &*event.kind)
        else {
            return tracing::info!(
                event = event.kind,
                "an event from Discord could not be parsed, and is skipped"
            );
        };
        if self.first_sight_of(id) {
            tracing::warn!("an interaction could not be parsed");
            self.metrics.interaction(Outcome::Unreadable);
            let mut reply = Reply::new(self, id, token, text("locale").unwrap_or_default(), None);
            log_failure(reply.private(&say!(reply.language, "sorry-broken").into()).await);
        }
    }
}

/// The control behind a click or a modal, and what was picked or typed.
fn control_used(interaction: &Interaction) -> Option<(Control, &str)> {
    let (custom_id, value) = match interaction {
        Interaction::Component(click) => match &click.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => {
                (&click.data.custom_id, values.first())
            }
            _ => (&click.data.custom_id, None),
        },
        Interaction::Modal(modal) => match modal.data.components.first()?.components.first()? {
            ActionRowComponent::InputText(input) => (&modal.data.custom_id, input.value.as_ref()),
            _ => return None,
        },
        _ => return None,
    };
    Some((Control::parse(custom_id)?, value.map_or("", String::as_str)))
}
