//! Between a table and its row.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::store::sql::Id;
use crate::table::{Slot, Table};

/// The shape of the JSON in `state`. A release that changes it must still read the old ones.
pub const FORMAT: i64 = 1;

/// No user has this id, so a race has a place of its own in the index of live tables.
const RACE_OWNER: i64 = -1;

/// The `status` column, by its stored value.
#[derive(Debug, Clone, Copy)]
pub enum Status {
    /// Ended or private: it takes no place in a channel, and is kept until `due_at`.
    Kept = 0,
    Live = 1,
    /// It could not be read, and is left for the operator.
    SetAside = 2,
}

/// A [`Status`] as a condition. It is spelt out in the SQL, or the partial indexes would not serve.
macro_rules! status {
    (Kept) => {
        "status = 0"
    };
    (Live) => {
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
    pub owner: i64,
    pub day: i64,
    pub status: Status,
    pub due_at: i64,
    pub version: i64,
    pub state: String,
}

impl TableRow {
    pub fn is_live(&self) -> bool {
        matches!(self.status, Status::Live)
    }

    pub fn of(table: &Table) -> serde_json::Result<Self> {
        let mut state = Vec::with_capacity(1024);
        serde_json::to_writer(&mut state, table)?;
        Ok(Self {
            id: table.id.sql(),
            guild: table.place.guild.sql(),
            channel: table.place.channel.sql(),
            owner: match table.game.slot() {
                Slot::Race => RACE_OWNER,
                slot => slot.owner().sql(),
            },
            day: table.game.slot().day().map_or(0, |day| day.0.into()),
            status: if table.is_in_channel() { Status::Live } else { Status::Kept },
            due_at: table.due().0,
            version: table.version.sql(),
            state: String::from_utf8(state).map_err(serde::ser::Error::custom)?,
        })
    }
}
