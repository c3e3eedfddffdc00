//! Who and where, without Discord's own types.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(digits: &str) -> Result<Self, ParseIntError> {
                digits.parse().map(Self)
            }
        }
    )*};
}

numbers! {
    UserId;
    /// The bot's application, as the Developer Portal shows it.
    ApplicationId;
    /// A channel, thread or DM.
    ChannelId;
    /// A server.
    GuildId;
    /// A later message has a higher id.
    MessageId;
    /// A table outlasts one game: a rematch or a new garden is played at the same table.
    TableId;
    /// Counts the moves that make a table's buttons out of date.
    Turn;
    /// Counts a table's saves.
    Version;
}

impl TableId {
    /// A new id is random, so that processes need not agree on the next one.
    pub fn fresh() -> Self {
        Self(rand::random::<u64>() >> 1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}
