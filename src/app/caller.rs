//! Who asks, and from where.

use crate::ids::{GuildId, Place, TableId, Turn, UserId};
use crate::language::Language;
use crate::live::Target;
use crate::table::challenge::Visit;
use crate::table::{Actor, Person, Refusal};
use crate::time::Timestamp;

pub struct Caller {
    pub actor: Actor,
    pub place: Place,
    /// Whether the caller has Manage Server in this server.
    pub manages_server: bool,
    /// Whether the caller may send messages in this channel. A button works even for someone who may not.
    pub may_write: bool,
    /// The language of whoever will read a private reply.
    pub language: Language,
    /// The board whose control was used. None for a slash command.
    pub pressed: Option<Pressed>,
}

/// The board whose button, menu or modal was used, as it was drawn.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub table: TableId,
    pub turn: Turn,
    /// Whether the control was a menu, and not a button or a modal.
    pub is_pick: bool,
    /// Whether only the caller sees the board, which makes it a private run's and not a table's.
    pub is_private: bool,
}

impl Caller {
    pub fn id(&self) -> UserId {
        self.actor.person.id
    }

    pub fn person(&self) -> &Person {
        &self.actor.person
    }

    /// The caller's server, if they may manage it. Checked on buttons too, which anyone can press.
    pub fn admins_server(&self) -> Result<GuildId, Refusal> {
        self.place.guild.filter(|_| self.manages_server).ok_or(Refusal::AdminsOnly)
    }

    /// The bot puts up no new message for someone who could not post one themselves.
    pub(super) fn check_may_write(&self) -> Result<(), Refusal> {
        if self.may_write { Ok(()) } else { Err(Refusal::MayNotWrite) }
    }

    /// The pressed board's table, or else the one that a command means.
    pub(super) fn target(&self, of_command: Target) -> Target {
        self.pressed.map_or(of_command, |pressed| Target::Table(pressed.table))
    }

    pub(super) fn visit(&self, at: Timestamp) -> Visit {
        Visit { channel: self.place.channel, at }
    }

    pub(super) fn seen(&self) -> Option<Turn> {
        self.pressed.map(|pressed| pressed.turn)
    }
}
