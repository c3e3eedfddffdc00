//! What each setting may be. Every value is read as text, so that quoting a number makes no difference.

use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::tz::TimeZone;
use reqwest::Url;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::LogFormat;
use super::environment::unquoted;
use crate::ids::GuildId;
use crate::lcr::variant::STARTING_CHIPS;
use crate::lcr::{Chips, Rules};
use crate::table::lcr::Timer;

/// Makes a function for `deserialize_with` of each parser.
macro_rules! readers {
    ($($name:ident -> $value:ty = $parser:expr;)*) => {$(
        pub(super) fn $name<'de, D: Deserializer<'de>>(source: D) -> Result<$value, D::Error> {
            read(source, $parser)
        }
    )*};
}

readers! {
    threads -> usize = within(1..=256);
    backups -> usize = within(0..=1000);
    rate -> u32 = within(1..=60_000);
    games -> usize = within(1..=100_000_000);
    chips -> Chips = within(STARTING_CHIPS);
    rules -> Rules = rules_named;
    log_format -> LogFormat = |text| one_of(text, &[("text", LogFormat::Text), ("json", LogFormat::Json)]);
    switch -> bool = |text| {
        one_of(text, &[("true", true), ("false", false), ("on", true), ("off", false), ("1", true), ("0", false)])
    };
    timer -> Timer = |text| {
        text.parse().ok().and_then(Timer::seconds).ok_or("use 5 to 600 seconds, or 0 for no timer")
    };
    guild_id -> GuildId = |text| {
        let id = text.parse().ok().filter(|&id| id != GuildId(0));
        id.ok_or("use the server's id, which is all digits: with Developer Mode on, it is in the server's menu")
    };
    time_zone -> TimeZone = |text| {
        let zone = TimeZone::get(text).ok().filter(|zone| !zone.is_unknown());
        zone.ok_or("use a time zone's name, such as Europe/Paris or UTC")
    };
    web_address -> Url = |text| {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.ok_or("use an address such as http://127.0.0.1:8080")
    };
    socket_address -> SocketAddr = |text| {
        let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
        address.ok_or("use an address and a port, such as 127.0.0.1:9464")
    };
}

pub(super) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    source: D,
) -> Result<T, D::Error> {
    read(source, str::parse)
}

fn read<'de, D: Deserializer<'de>, T, E: Display>(
    source: D,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    let text = match toml::Value::deserialize(source)? {
        toml::Value::String(text) => text,
        toml::Value::Integer(number) => number.to_string(),
        toml::Value::Boolean(switch) => switch.to_string(),
        other => {
            return Err(Error::custom(format!(
                "use text or a whole number, not {}",
                other.type_str()
            )));
        }
    };
    match unquoted(&text) {
        // confique takes a variable that is empty, and is refused, for one that is not set.
        "" => Err(Error::custom("it is empty")),
        text => parse(text).map_err(Error::custom),
    }
}

pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
    }
}

pub fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
        format!("use one of {}", words.join(", "))
    })
}

pub fn rules_named(text: &str) -> Result<Rules, &'static str> {
    text.parse().or(Err("use one of knockout, classic, wild"))
}
