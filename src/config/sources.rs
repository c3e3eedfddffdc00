//! Finding a setting's text: in its variable, or else in the file as people save it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::text_file::{self, ReadError};
use super::{ConfigError, KEYS};
use crate::errors::full_path;

const DEFAULT_FILE: &str = "config.toml";
const PREFIX: &str = "GARDEN_PARTY_";

/// Variables that hosts set for other programs, each with the setting that was probably meant.
const LOOK_ALIKES: [(&str, &str); 3] =
    [("DATABASE_URL", "database_url"), ("TZ", "time_zone"), ("PORT", "http_addr")];

pub struct Sources {
    pub path: PathBuf,
    /// The config file's values, by dotted key. Numbers and booleans are kept as text, so that quoting one makes
    /// no difference.
    file: BTreeMap<String, String>,
}

impl Sources {
    /// Reads the config file. A missing file is an error only if the operator named it.
    pub fn open(named: Option<&Path>) -> Result<Self, ConfigError> {
        let path = named.unwrap_or(Path::new(DEFAULT_FILE)).to_owned();
        let at_fault = |problem| ConfigError(format!("{}: {problem}", path.display()));
        let text = match text_file::read(&path) {
            Ok(text) => text,
            Err(ReadError::Missing) if named.is_none() => String::new(),
            Err(error) => {
                return Err(ConfigError(format!("{} {error}", full_path(&path))));
            }
        };
        let table = text.parse().map_err(|error| at_fault(syntax_fault(&text, &error)))?;
        let mut file = BTreeMap::new();
        flatten("", table, &mut file).map_err(at_fault)?;
        Ok(Self { path, file })
    }

    pub fn warnings(&self) -> Vec<String> {
        let is_set = |key: &str| {
            environment(&variable(key)).is_some()
                || self.file.get(key).is_some_and(|text| !text.is_empty())
        };
        let mistaken = LOOK_ALIKES
            .into_iter()
            .filter(|(name, key)| environment(name).is_some() && !is_set(key));
        let warning = |(name, key)| {
            format!("{name} is set, but is not used. The bot's own setting is {}", variable(key))
        };
        mistaken.map(warning).chain(unknown_variables()).collect()
    }

    /// An empty value counts as unset, since compose passes unset variables that way.
    /// A complaint names the setting but never repeats its value, which may be a secret.
    pub fn read<T, E: Display>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, ConfigError> {
        debug_assert!(KEYS.contains(&key), "{key} is not listed");
        let variable = variable(key);
        let (text, source) = match (environment(&variable), self.file.get(key)) {
            (Some(text), _) => (text, variable),
            (None, Some(text)) if !text.trim().is_empty() => {
                (text.clone(), format!("`{key}` in {}", self.path.display()))
            }
            (None, _) => return Ok(None),
        };
        parse(text.trim()).map(Some).map_err(|problem| ConfigError(format!("{source}: {problem}")))
    }
}

/// A variable's text, without the quotes that `docker run --env-file` leaves on it.
pub fn environment(variable: &str) -> Option<String> {
    let value = std::env::var_os(variable)?.to_string_lossy().trim().to_owned();
    let bare =
        ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
    Some(bare.unwrap_or(&value).to_owned()).filter(|value| !value.is_empty())
}

fn variable(key: &str) -> String {
    let prefix = if key.starts_with("token") { "DISCORD_" } else { PREFIX };
    prefix.to_owned() + &key.replace('.', "_").to_uppercase()
}

/// Only warnings, since Kubernetes makes up such variables for a service of this name.
fn unknown_variables() -> Vec<String> {
    let known: Vec<String> = KEYS.into_iter().map(variable).collect();
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let unknown = names.filter(|name| name.starts_with(PREFIX) && !known.contains(name));
    let warning = |name: String| {
        let nearest = nearest(&name, known.iter().map(String::as_str));
        format!("{name} is not a setting, and is ignored. The nearest is {nearest}")
    };
    unknown.map(warning).collect()
}

/// toml's own message quotes the line, which may hold the token.
fn syntax_fault(text: &str, error: &toml::de::Error) -> String {
    let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
    let line = before.matches('\n').count() + 1;
    let start = before.rsplit('\n').next().unwrap_or_default();
    let key =
        start.split_once('=').map(|(key, _)| format!(" (`{}`)", key.trim())).unwrap_or_default();
    format!(
        "line {line}{key}: {}. Write a setting as key = \"value\", in straight quotes",
        error.message().trim()
    )
}

fn flatten(
    section: &str,
    table: toml::Table,
    into: &mut BTreeMap<String, String>,
) -> Result<(), String> {
    for (name, value) in table {
        let key = format!("{section}{name}");
        let known = KEYS.contains(&key.as_str());
        let text = match value {
            toml::Value::Table(inner) if !known => {
                flatten(&format!("{key}."), inner, into)?;
                continue;
            }
            _ if !known => return Err(unknown_key(&key, &name)),
            toml::Value::String(text) => text,
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Boolean(switch) => switch.to_string(),
            other => {
                return Err(format!(
                    "`{key}` takes text or a whole number, and is given {}",
                    other.type_str()
                ));
            }
        };
        into.insert(key, text);
    }
    Ok(())
}

fn unknown_key(key: &str, name: &str) -> String {
    let misplaced = KEYS.into_iter().find(|known| known.rsplit('.').next() == Some(name));
    match misplaced.map(|known| (known, known.split_once('.'))) {
        Some((known, None)) => {
            format!("`{key}` is not a setting. Move `{known}` above the first [section]")
        }
        Some((known, Some((section, _)))) => {
            format!("`{key}` is not a setting. For `{known}`, put it under [{section}]")
        }
        None => format!(
            "`{key}` is not a setting. Did you mean `{}`?",
            nearest(&key.to_lowercase(), KEYS)
        ),
    }
}

fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    let likeness =
        |known: &&str| (strsim::sorensen_dice(name, known) + strsim::jaro(name, known)).to_bits();
    known.into_iter().max_by_key(likeness).unwrap_or_default()
}
