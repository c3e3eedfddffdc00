//! Between a table and its row.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::ids::UserId;
use crate::store::sql::Id;
use crate::table::{Mention, Slot, Table};

/// The shape of the JSON in `state`. A release that changes it must still read the old ones.
pub const FORMAT: i64 = 1;

/// The `owner` column. A channel has one live table for each owner.
#[derive(Clone, Copy)]
pub enum Owner {
    Channel,
    Race,
    Member(UserId),
}

impl Owner {
    fn of(slot: Slot) -> Self {
        match slot {
            Slot::Channel => Self::Channel,
            Slot::Race => Self::Race,
            Slot::Member(user) | Slot::Daily(user, _) | Slot::Racer(user) => Self::Member(user),
        }
    }

    /// The two that are not users are stored as numbers that no user has, since NULLs escape a unique index.
    pub fn sql(self) -> i64 {
        match self {
            Self::Channel => 0,
            Self::Race => -1,
            Self::Member(user) => user.sql(),
        }
    }
}

/// The SQL condition for [`Owner::Race`]. It is a literal, since a bound value would not use the partial index.
macro_rules! owned_by_a_race {
    () => {
        "owner = -1"
    };
}
pub(super) use owned_by_a_race;

/// The `status` column, by its stored value.
#[derive(Debug, Clone, Copy)]
pub enum Status {
    /// The game is ended or private: it takes no place in a channel, and is kept until `due_at`.
    Kept = 0,
    InChannel = 1,
    /// The game could not be read, and is left for the operator.
    SetAside = 2,
}

/// The SQL condition for a [`Status`]. It is a literal, since a bound value would not use the partial indexes.
macro_rules! status {
    (Kept) => {
        "status = 0"
    };
    (InChannel) => {
        "status = 1"
    };
    (SetAside) => {
        "status = 2"
    };
    (not SetAside) => {
        "status < 2"
    };
}
pub(in crate::store) use status;

/// The table in a row, or why it cannot be read.
pub fn read(row: &AnyRow) -> Result<Table, String> {
    let number = |column| row.try_get::<i64, _>(column).map_err(|error| error.to_string());
    let format = number("format")?;
    if format != FORMAT {
        return Err(format!("format {format} is unknown"));
    }
    let state: String = row.try_get("state").map_err(|error| error.to_string())?;
    // serde's own message may quote the save, and so a name.
    let table: Table = serde_json::from_str(&state)
        .map_err(|error| format!("the JSON is at fault near column {}", error.column()))?;
    if !table.game.is_sound() || table.id.sql() != number("id")? {
        return Err("its parts do not agree".into());
    }
    Ok(Table { version: Id::from_sql(number("version")?), ..table })
}

/// The columns that follow from a table.
pub struct TableRow {
    pub id: i64,
    pub guild: i64,
    pub channel: i64,
    pub owner: Owner,
    pub day: i64,
    pub status: Status,
    pub due_at: i64,
    pub version: i64,
    pub state: String,
    pub timed: i64,
    pub ended: i64,
    pub needs_redraw: i64,
    pub layout: Option<String>,
    /// The ids that the table mentions, or None if they have not changed since it was last saved.
    pub mentions: Option<Vec<i64>>,
}

impl TableRow {
    pub fn is_in_channel(&self) -> bool {
        matches!(self.status, Status::InChannel)
    }

    pub fn of(table: &Table) -> serde_json::Result<Self> {
        Ok(Self {
            id: table.id.sql(),
            guild: table.place.guild.sql(),
            channel: table.place.channel.sql(),
            owner: Owner::of(table.game.slot()),
            day: table.game.slot().day().sql(),
            status: if table.is_in_channel() { Status::InChannel } else { Status::Kept },
            due_at: table.due().0,
            version: table.version.sql(),
            state: serde_json::to_string(table)?,
            timed: table.game.deadline().is_some().into(),
            ended: (!table.is_live()).into(),
            needs_redraw: table.messages.needs_redraw.into(),
            layout: table.game.as_race().ok().map(|race| race.puzzle.garden.layout()),
            mentions: None,
        })
    }

    pub fn with_mentions(table: &Table) -> serde_json::Result<Self> {
        let snowflakes = table.mentions().map(|mention| match mention {
            Mention::Person(person) => person.sql(),
            Mention::Server(server) => server.sql(),
        });
        Ok(Self { mentions: Some(snowflakes.collect()), ..Self::of(table)? })
    }
}
