//! The variables: the real ones, and under them those of `.env` in the working folder.

use std::path::Path;

use confique::meta::{FieldKind, Meta};
use jiff::tz::TimeZone;

use super::file::{self, ReadError};
use super::{Config, ConfigError, ConfigLayer};

pub const DOTENV: &str = ".env";

/// The variable of every setting.
pub fn variables() -> Vec<&'static str> {
    fn under(section: &Meta) -> Vec<&'static str> {
        let of_field = |kind| match kind {
            FieldKind::Leaf { env, .. } => Vec::from_iter(env),
            FieldKind::Nested { meta } => under(meta),
        };
        section.fields.iter().map(|field| field.kind).flat_map(of_field).collect()
    }
    under(&<Config as confique::Config>::META)
}

/// None for a variable that is empty, which is how Compose passes one that is not set.
pub fn value_of(variable: &str) -> Option<String> {
    let value = std::env::var_os(variable)?;
    Some(unquoted(&value.to_string_lossy()).to_owned()).filter(|value| !value.is_empty())
}

/// The value without the quotes that `docker run --env-file` leaves on it.
pub fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside =
        ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
    inside.unwrap_or(value).trim()
}

/// Sets the variables of `.env`, except those that have a value already. As in Compose, the last line wins.
pub fn load_dotenv() -> Result<(), ConfigError> {
    let text = match file::text_of(Path::new(DOTENV)) {
        Ok(text) => text,
        // A folder of this name is usually a Python environment.
        Err(ReadError::Missing | ReadError::Folder) => String::new(),
        Err(error) => return Err(ConfigError(format!("{DOTENV} {error}"))),
    };
    // Setting a variable to a NUL would panic, with its value in the message.
    if text.contains('\0') {
        return Err(unreadable_line(&text, "\0"));
    }
    let is_unset = |line: &&str| {
        let name = line.split('=').next().and_then(|name| name.split_whitespace().last());
        name.and_then(value_of).is_none()
    };
    let lines = Vec::from_iter(text.split(['\r', '\n']).filter(is_unset));
    set(&lines.join("\n")).map_err(|error| match error {
        dotenvy::Error::LineParse(quoted, _) => unreadable_line(&text, &quoted),
        _ => ConfigError(format!("{DOTENV} cannot be read")),
    })?;
    // To confique, a value of spaces or of two quotes is not an empty one.
    let empty = variables().into_iter().filter(|variable| value_of(variable).is_none());
    set(&String::from_iter(empty.map(|variable| format!("{variable}=\n"))))
        .map_err(|error| ConfigError(error.to_string()))
}

fn set(lines: &str) -> dotenvy::Result<()> {
    dotenvy::from_read_override(lines.as_bytes())
}

/// dotenvy's own message quotes the line, which may hold the token.
fn unreadable_line(text: &str, quoted: &str) -> ConfigError {
    let quoted = quoted.lines().next().unwrap_or_default().trim();
    let is_it = |line: &str| !line.trim_start().starts_with('#') && line.contains(quoted);
    let found = (1..).zip(text.lines()).find(|(_, line)| is_it(line));
    let place = found.map(|(number, _)| format!(", line {number},")).unwrap_or_default();
    ConfigError(format!(
        "{DOTENV}{place} cannot be read. Write NAME=value, with single quotes around a value that has spaces \
         or special characters, and save the whole file as UTF-8: PowerShell's >> appends UTF-16"
    ))
}

pub fn warnings(given: &ConfigLayer) -> Vec<String> {
    // Hosts set these for other programs.
    let look_alikes = [
        ("DATABASE_URL", "GARDEN_PARTY_DATABASE_URL", given.database_url.is_some()),
        ("PORT", "GARDEN_PARTY_HTTP_ADDR", given.http_addr.is_some()),
    ];
    look_alikes
        .into_iter()
        .filter(|&(name, _, ours_is_given)| value_of(name).is_some() && !ours_is_given)
        .map(|(name, ours, _)| {
            format!("{name} is set, but is not used. The bot's own setting is {ours}")
        })
        .collect()
}

/// A misspelt variable would otherwise leave its setting at the default, with no word.
pub fn refuse_unknown_variables() -> Result<(), ConfigError> {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let mut ours = names.filter(|name| name.to_uppercase().starts_with("GARDEN_PARTY_"));
    match ours.find(|name| !variables().contains(&name.as_str()) && !is_from_kubernetes(name)) {
        Some(name) => Err(ConfigError(format!(
            "{name} is not a setting. Use one of {}",
            variables().join(", ")
        ))),
        None => Ok(()),
    }
}

/// Kubernetes tells a container of each service by variables such as `GARDEN_PARTY_SERVICE_HOST`,
/// `GARDEN_PARTY_PORT_9464_TCP_ADDR` and `GARDEN_PARTY_PORT=tcp://…`.
fn is_from_kubernetes(name: &str) -> bool {
    let is_an_address =
        name.ends_with("_PORT") && value_of(name).is_some_and(|value| value.contains("p://"));
    let names_a_port =
        name.split("_PORT_").skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    is_an_address
        || names_a_port
        || name.ends_with("_SERVICE_HOST")
        || name.contains("_SERVICE_PORT")
}

/// A host that does not say is on UTC, as a container is.
pub fn host_time_zone() -> Result<TimeZone, ConfigError> {
    match TimeZone::try_system() {
        Err(_) if value_of("TZ").is_some() => {
            Err(ConfigError("TZ: use a time zone's name, such as Europe/Paris or UTC".into()))
        }
        found => Ok(found.unwrap_or(TimeZone::UTC)),
    }
}
