//! An interaction, read only as far as the bot uses it. So no other field can lose one, and the
//! whole board that comes back with each click is skipped.

use serde::Deserialize;
use serde::de::Error;
use serde_json::value::RawValue;
use serenity::all::{
    self as discord, CommandInteraction, ComponentType, InteractionId, InteractionType, Permissions,
};

use super::framework::read_command;
use super::http::WithId;
use crate::app::{Caller, Pressed};
use crate::ids::{ChannelId, GuildId, MessageId, Place, UserId};
use crate::language::Language;
use crate::table::{Actor, Name, Person};
use crate::view::Control;

pub struct Interaction {
    pub id: InteractionId,
    pub token: String,
    pub caller: Caller,
    /// The message whose control was used.
    pub clicked: Option<MessageId>,
    pub input: Input,
}

pub enum Input {
    Command(Box<CommandInteraction>),
    Component(Component),
}

/// A button, a menu or a modal, as it was used.
pub struct Component {
    /// None if no release has posted such a one.
    pub control: Option<Control>,
    /// What was picked or typed.
    pub value: String,
    pub is_menu: bool,
}

/// As much as an apology needs, for an interaction that cannot be read.
#[derive(Deserialize)]
pub struct Address {
    pub id: InteractionId,
    pub token: String,
    pub locale: Option<Language>,
}

#[derive(Deserialize)]
struct Payload {
    #[serde(rename = "type")]
    kind: InteractionType,
    id: InteractionId,
    token: String,
    guild_id: Option<discord::GuildId>,
    channel_id: discord::ChannelId,
    locale: Option<Language>,
    /// In a server.
    member: Option<Member>,
    /// In a DM.
    user: Option<User>,
    message: Option<WithId<discord::MessageId>>,
    data: Data,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: discord::UserId,
    username: Option<String>,
    global_name: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    custom_id: String,
    component_type: Option<ComponentType>,
    /// A menu's.
    values: Option<Vec<String>>,
    /// A modal's.
    components: Option<Vec<Row>>,
}

#[derive(Deserialize)]
struct Row {
    components: Vec<TextInput>,
}

#[derive(Deserialize)]
struct TextInput {
    value: Option<String>,
}

impl Interaction {
    /// None for a kind of interaction that the bot never asks for.
    pub fn read(json: &RawValue) -> serde_json::Result<Option<Self>> {
        let payload = Payload::deserialize(json)?;
        let mut caller = payload.caller()?;
        let input = match payload.kind {
            InteractionType::Command => {
                Input::Command(Box::new(read_command(&Deserialize::deserialize(json)?)?))
            }
            InteractionType::Component | InteractionType::Modal => {
                let component = payload.data.into_component();
                caller.pressed = component.pressed();
                Input::Component(component)
            }
            _ => return Ok(None),
        };
        let clicked = payload.message.map(|message| MessageId(message.id.get()));
        Ok(Some(Self { id: payload.id, token: payload.token, caller, clicked, input }))
    }
}

impl Payload {
    fn caller(&self) -> serde_json::Result<Caller> {
        let (user, nickname, permissions) = match (&self.member, &self.user) {
            (Some(member), _) => (&member.user, member.nick.as_deref(), member.permissions),
            (None, Some(user)) => (user, None, None),
            (None, None) => return Err(Error::missing_field("user")),
        };
        let may = |permission| {
            permissions.is_some_and(|held| held.intersects(permission | Permissions::ADMINISTRATOR))
        };
        Ok(Caller {
            actor: Actor {
                person: person(
                    user.id,
                    nickname,
                    user.global_name.as_deref(),
                    user.username.as_deref(),
                ),
                moderator: may(Permissions::MANAGE_MESSAGES),
            },
            place: Place {
                guild: self.guild_id.map(|guild| GuildId(guild.get())),
                channel: ChannelId(self.channel_id.get()),
            },
            manages_server: may(Permissions::MANAGE_GUILD),
            language: self.locale.unwrap_or_default(),
            pressed: None,
        })
    }
}

/// A user under the name that the server knows them by.
pub fn person(
    id: discord::UserId,
    nickname: Option<&str>,
    global_name: Option<&str>,
    username: Option<&str>,
) -> Person {
    let names = [nickname, global_name, username];
    Person { id: UserId(id.get()), name: Name::first_of(names.into_iter().flatten()) }
}

impl Data {
    fn into_component(self) -> Component {
        let picked = self.values.into_iter().flatten();
        let inputs = self.components.into_iter().flatten().flat_map(|row| row.components);
        let typed = inputs.filter_map(|input| input.value);
        Component {
            control: Control::parse(&self.custom_id),
            value: picked.chain(typed).next().unwrap_or_default(),
            is_menu: self.component_type == Some(ComponentType::StringSelect),
        }
    }
}

impl Component {
    fn pressed(&self) -> Option<Pressed> {
        match self.control? {
            Control::Table(table, turn, _) | Control::Steer(table, turn, ..) => {
                Some(Pressed { table, turn })
            }
            _ => None,
        }
    }
}
