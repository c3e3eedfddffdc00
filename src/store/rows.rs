//! Between tables and their rows.

use sqlx::Row;
use sqlx::any::{AnyArguments, AnyRow};

use crate::ids::{ChannelId, GuildId, TableId, Turn, UserId, Version};
use crate::table::Table;

/// The shape of the JSON in `state`. A release that changes it must still read the old ones.
pub const FORMAT: i64 = 1;

pub type Query<'q> = sqlx::query::Query<'q, sqlx::Any, AnyArguments>;

macro_rules! select_tables {
    ($condition:literal) => {
        concat!("SELECT id, version, format, state FROM game_tables WHERE ", $condition)
    };
}
pub(super) use select_tables;

/// SQL has no unsigned integers, so an id is stored as the same 64 bits.
pub trait Id {
    fn sql(self) -> i64;
    fn from_sql(stored: i64) -> Self;
}

macro_rules! stored_as_bigint {
    ($($name:ident),*) => {$(
        impl Id for $name {
            fn sql(self) -> i64 {
                self.0.cast_signed()
            }

            fn from_sql(stored: i64) -> Self {
                Self(stored.cast_unsigned())
            }
        }
    )*};
}
stored_as_bigint!(UserId, ChannelId, GuildId, TableId, Turn, Version);

/// None is 0, which is nobody's id, because NULLs escape unique indexes.
impl<T: Id> Id for Option<T> {
    fn sql(self) -> i64 {
        self.map_or(0, T::sql)
    }

    fn from_sql(stored: i64) -> Self {
        (stored != 0).then(|| T::from_sql(stored))
    }
}

/// The table in a row, or why it cannot be read.
pub fn table(row: &AnyRow) -> Result<Table, String> {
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
    pub status: i64,
    pub due_at: i64,
    pub version: i64,
    pub state: String,
}

impl TableRow {
    pub fn of(table: &Table) -> serde_json::Result<Self> {
        let mut state = Vec::with_capacity(1024);
        serde_json::to_writer(&mut state, table)?;
        Ok(Self {
            id: table.id.sql(),
            guild: table.place.guild.sql(),
            channel: table.place.channel.sql(),
            owner: table.game.slot().owner().sql(),
            day: table.game.slot().day().map_or(0, |day| day.0.into()),
            status: table.is_in_channel().into(),
            due_at: table.due().0,
            version: table.version.sql(),
            state: String::from_utf8(state).map_err(serde::ser::Error::custom)?,
        })
    }
}

/// `($1, $2), ($3, $4)`: placeholders that both databases read.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        let numbers = (1..=columns).map(|column| format!("${}", row * columns + column));
        format!("({})", numbers.collect::<Vec<_>>().join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
