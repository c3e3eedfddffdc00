//! Who an interaction is from, and which message it was made on.

use serenity::all::{Interaction, Message};

use super::components::control_used;
use super::invocation::person;
use crate::app::{Caller, Pressed};
use crate::ids::{ChannelId, GuildId, MessageId, Place};
use crate::language::Language;
use crate::table::Actor;
use crate::view::Control;

pub struct Origin {
    pub caller: Caller,
    pub clicked: Option<MessageId>,
}

impl Origin {
    /// None for a kind of interaction that the bot never asks for.
    pub fn of(interaction: &Interaction) -> Option<Self> {
        let pressed = match control_used(interaction) {
            Some((Control::Table(table, turn, _) | Control::Steer(table, turn, ..), _)) => {
                Some(Pressed { table, turn })
            }
            _ => None,
        };
        // serenity's interaction types have these fields under the same names, but share no trait.
        macro_rules! caller {
            ($interaction:expr) => {{
                let member = $interaction.member.as_ref();
                let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
                let nickname = member.and_then(|member| member.nick.as_deref());
                Caller {
                    actor: Actor {
                        person: person(&$interaction.user, nickname),
                        moderator: permissions.manage_messages() || permissions.administrator(),
                    },
                    place: Place {
                        guild: $interaction.guild_id.map(|guild| GuildId(guild.get())),
                        channel: ChannelId($interaction.channel_id.get()),
                    },
                    manages_server: permissions.manage_guild() || permissions.administrator(),
                    language: Language::for_locale(&$interaction.locale).unwrap_or_default(),
                    pressed,
                }
            }};
        }
        let id = |message: &Message| MessageId(message.id.get());
        Some(match interaction {
            Interaction::Command(command) => Self { caller: caller!(command), clicked: None },
            Interaction::Component(click) => {
                Self { caller: caller!(click), clicked: Some(id(&click.message)) }
            }
            Interaction::Modal(modal) => {
                Self { caller: caller!(modal), clicked: modal.message.as_deref().map(id) }
            }
            _ => return None,
        })
    }
}
