//! The languages that the bot speaks: one for each file in `locales/`.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Each language's tag and Fluent source, English first.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// One of the bot's languages. The default is English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len() as u8).map(Self)
    }

    /// The language for a locale such as `fr` or `en-GB`, if there is one.
    pub fn for_locale<'a>(locale: &'a str) -> Option<Self> {
        let tagged = |tag: &str| Self::all().find(|known| known.tag().eq_ignore_ascii_case(tag));
        let primary = |tag: &'a str| tag.split(['-', '_']).next().unwrap_or(tag);
        tagged(locale).or_else(|| {
            Self::all().find(|known| primary(known.tag()).eq_ignore_ascii_case(primary(locale)))
        })
    }

    /// Discord's locales for this language. It has two for Spanish, and no plain `es`.
    pub fn discord_locales(self) -> Vec<&'static str> {
        match self.tag() {
            "es" => vec!["es-ES", "es-419"],
            tag => vec![tag],
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn tag(self) -> &'static str {
        LOCALES[self.index()].0
    }

    pub fn source(self) -> &'static str {
        LOCALES[self.index()].1
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::for_locale(text).ok_or_else(|| {
            let tags: Vec<_> = Self::all().map(Self::tag).collect();
            format!("use one of {}", tags.join(", "))
        })
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// Reads Discord's locale, or a saved game's language. A language that is not built in gives English.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::for_locale(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}
