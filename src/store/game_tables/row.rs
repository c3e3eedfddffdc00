//! Between a game and its row.

use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::ids::{TableId, UserId, Version};
use crate::store::sql::Id;
use crate::table::challenge::PrivateRun;
use crate::table::{KEPT, Slot, Table};

/// The shape of the stored JSON. Raising it takes a migration, and a step in `upgrade.rs`.
pub const FORMAT: i64 = 2;

/// The `owner` column. A channel has one live table for each owner, besides its duels.
#[derive(Clone, Copy)]
pub enum Owner {
    Channel,
    Race,
    Member(UserId),
}

impl Owner {
    fn of(table: &Table) -> Self {
        match table.game.slot() {
            Slot::Channel => Self::Channel,
            Slot::Race | Slot::Duel => Self::Race,
            Slot::Member(user) => Self::Member(user),
        }
    }

    /// Those that are not users are stored as numbers that no user has, since NULLs escape a unique index.
    pub fn sql(self) -> i64 {
        match self {
            Self::Channel => 0,
            Self::Race => -1,
            Self::Member(user) => user.sql(),
        }
    }
}

/// The SQL condition for a row that holds a [`PrivateRun`], and not a [`Table`].
macro_rules! is_a_run {
    () => {
        "(day > 0 OR race IS NOT NULL)"
    };
}
pub(super) use is_a_run;

/// The `status` column, by its stored value.
#[derive(Debug, Clone, Copy)]
pub enum Status {
    /// The game is ended or private: it takes no place in a channel, and is kept until `due_at`.
    Kept = 0,
    InChannel = 1,
    /// The game could not be read, and is kept for a week.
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

/// The columns that follow from a game.
pub struct GameRow {
    pub id: i64,
    pub guild: i64,
    pub channel: i64,
    pub owner: Owner,
    pub is_duel: i64,
    pub day: i64,
    pub race: Option<i64>,
    pub status: Status,
    pub due_at: i64,
    pub version: i64,
    pub state: String,
    pub timed: i64,
    pub ended: i64,
    pub needs_redraw: i64,
    pub layout: Option<String>,
    /// The ids that the game mentions, or None if they have not changed since it was last saved.
    pub mentions: Option<Vec<i64>>,
}

/// A game that is saved as a row: a table, or a private run.
pub trait Saved: DeserializeOwned {
    /// The game at its row's version. None if it is not that row's, or could not be played and drawn.
    fn checked(self, id: TableId, version: Version) -> Option<Self>;

    /// The ids of people and servers that may have to be erased from the game.
    fn mentions(&self) -> impl Iterator<Item = i64>;

    /// The game's row, without its mentions.
    fn row(&self) -> serde_json::Result<GameRow>;

    /// The game's row, with its mentions unless they are as they were `before`.
    fn row_after(&self, before: Option<&Self>) -> serde_json::Result<GameRow> {
        let have_changed = before.is_none_or(|before| before.mentions().ne(self.mentions()));
        Ok(GameRow { mentions: have_changed.then(|| self.mentions().collect()), ..self.row()? })
    }

    /// The game in a row, or why it cannot be read.
    fn read(row: &AnyRow) -> Result<Self, String> {
        let number = |column| row.try_get::<i64, _>(column).map_err(|error| error.to_string());
        let state: String = row.try_get("state").map_err(|error| error.to_string())?;
        // serde's own message may quote the save, and so a name.
        let game: Self = serde_json::from_str(&state)
            .map_err(|error| format!("the JSON is at fault near column {}", error.column()))?;
        game.checked(Id::from_sql(number("id")?), Id::from_sql(number("version")?))
            .ok_or_else(|| "its parts do not agree".into())
    }
}

impl Saved for Table {
    fn checked(self, id: TableId, version: Version) -> Option<Self> {
        (self.id == id && self.game.is_sound()).then_some(Self { version, ..self })
    }

    /// A table mentions no server, since it is deleted with its own.
    fn mentions(&self) -> impl Iterator<Item = i64> {
        self.people_named().map(Id::sql)
    }

    fn row(&self) -> serde_json::Result<GameRow> {
        Ok(GameRow {
            id: self.id.sql(),
            guild: self.place.guild.sql(),
            channel: self.place.channel.sql(),
            owner: Owner::of(self),
            is_duel: (self.game.slot() == Slot::Duel).into(),
            day: 0,
            race: None,
            status: if self.is_live() { Status::InChannel } else { Status::Kept },
            due_at: self.due().0,
            version: self.version.sql(),
            state: serde_json::to_string(self)?,
            timed: self.game.deadline().is_some().into(),
            ended: (!self.is_live()).into(),
            needs_redraw: self.messages.needs_redraw.into(),
            layout: self
                .game
                .as_race()
                .ok()
                .filter(|race| race.is_open())
                .map(|race| race.puzzle.garden.layout()),
            mentions: None,
        })
    }
}

impl Saved for PrivateRun {
    fn checked(self, id: TableId, version: Version) -> Option<Self> {
        (self.id == id && self.run.is_sound()).then_some(Self { version, ..self })
    }

    fn mentions(&self) -> impl Iterator<Item = i64> {
        self.servers().map(Id::sql).chain([self.run.owner.id.sql()])
    }

    fn row(&self) -> serde_json::Result<GameRow> {
        Ok(GameRow {
            id: self.id.sql(),
            guild: self.place.guild.sql(),
            channel: self.place.channel.sql(),
            owner: Owner::Member(self.run.owner.id),
            is_duel: 0,
            day: self.daily().map(|daily| daily.day).sql(),
            race: self.race().map(Id::sql),
            status: Status::Kept,
            due_at: (self.visit.at + KEPT).0,
            version: self.version.sql(),
            state: serde_json::to_string(self)?,
            timed: 0,
            ended: (!self.run.is_live()).into(),
            needs_redraw: 0,
            layout: None,
            mentions: None,
        })
    }
}
