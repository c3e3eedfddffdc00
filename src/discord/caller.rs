//! From serenity's users and members to the app's.

use serenity::all::{
    self as discord, ChannelType, CommandInteraction, Member, PartialChannel, Permissions, User,
};

use crate::app::Caller;
use crate::ids::{ChannelId, GuildId, Place, UserId};
use crate::language::Language;
use crate::table::{Actor, Name, Person};

/// `member` is None in a DM.
pub fn caller(
    user: &User,
    member: Option<&Member>,
    channel: discord::ChannelId,
    details: Option<&PartialChannel>,
    locale: &str,
) -> Caller {
    let held = member.and_then(|member| member.permissions).unwrap_or_default();
    let may = |permission| held.intersects(permission | Permissions::ADMINISTRATOR);
    let to_write = match details.map(|channel| channel.kind) {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            Permissions::SEND_MESSAGES_IN_THREADS
        }
        _ => Permissions::SEND_MESSAGES,
    };
    let person = person(user, member.and_then(|member| member.nick.as_deref()));
    Caller {
        actor: Actor { person, moderator: may(Permissions::MANAGE_MESSAGES) },
        place: Place {
            guild: member.map(|member| GuildId(member.guild_id.get())),
            channel: ChannelId(channel.get()),
        },
        manages_server: may(Permissions::MANAGE_GUILD),
        may_write: member.is_none() || may(to_write),
        language: Language::for_locale(locale).unwrap_or_default(),
        pressed: None,
    }
}

pub fn of_command(command: &CommandInteraction) -> Caller {
    caller(
        &command.user,
        command.member.as_deref(),
        command.channel_id,
        command.channel.as_ref(),
        &command.locale,
    )
}

/// The user of a command's option.
pub fn chosen_member(command: &CommandInteraction, user: &User) -> Person {
    let member = command.data.resolved.members.get(&user.id);
    person(user, member.and_then(|member| member.nick.as_deref()))
}

/// A user under the name that the server knows them by.
fn person(user: &User, nickname: Option<&str>) -> Person {
    let names = [nickname, user.global_name.as_deref(), Some(&user.name)];
    Person { id: UserId(user.id.get()), name: Name::first_of(names.into_iter().flatten()) }
}
