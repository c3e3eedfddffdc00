//! What every query shares.

use sqlx::Row;
use sqlx::any::{AnyArguments, AnyRow};

use crate::ids::{ApplicationId, ChannelId, GuildId, MessageId, TableId, Turn, UserId, Version};
use crate::time::Day;

pub type Query<'q> = sqlx::query::Query<'q, sqlx::Any, AnyArguments>;

/// SQL has no unsigned integers, so an id is stored as the same 64 bits.
pub trait Id {
    fn sql(self) -> i64;
    fn from_sql(stored: i64) -> Self;
}

/// Reads the column of that name.
pub fn id<T: Id>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    row.try_get(column).map(T::from_sql)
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
stored_as_bigint!(ApplicationId, UserId, ChannelId, GuildId, MessageId, TableId, Turn, Version);

/// None is 0, which is nobody's id, because NULLs escape unique indexes.
impl<T: Id> Id for Option<T> {
    fn sql(self) -> i64 {
        self.map_or(0, T::sql)
    }

    fn from_sql(stored: i64) -> Self {
        (stored != 0).then(|| T::from_sql(stored))
    }
}

impl Id for Day {
    fn sql(self) -> i64 {
        self.0.into()
    }

    fn from_sql(stored: i64) -> Self {
        Self(stored as i32)
    }
}
