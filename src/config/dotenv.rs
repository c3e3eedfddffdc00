//! `.env` in the working folder.

use std::collections::BTreeMap;
use std::path::Path;

use super::ConfigError;
use super::sources::environment;
use super::text_file::{self, ReadError};

pub const FILE: &str = ".env";

/// Sets the variables of `.env`, except those that have a value already. As in Compose, the last line wins.
///
/// Call this before a second thread is started, since it changes the environment.
pub fn load() -> Result<(), ConfigError> {
    let text = match text_file::read(Path::new(FILE)) {
        Ok(text) => text,
        // A folder of this name is usually a Python environment.
        Err(ReadError::Missing | ReadError::Folder) => return Ok(()),
        Err(error) => return Err(ConfigError(format!("{FILE} {error}"))),
    };
    // No variable can hold a NUL, and UTF-16 appended to a UTF-8 file is full of them.
    if text.contains('\0') {
        return Err(unreadable_line(&text, "\0"));
    }
    let variables: BTreeMap<String, String> = dotenvy::from_read_iter(text.as_bytes())
        .collect::<Result<_, _>>()
        .map_err(|error| match error {
            dotenvy::Error::LineParse(quoted, _) => unreadable_line(&text, &quoted),
            _ => ConfigError(format!("{FILE} cannot be read")),
        })?;
    for (name, value) in variables {
        if environment(&name).is_none() {
            // SAFETY: the process has one thread, so nothing reads the environment meanwhile.
            unsafe { std::env::set_var(name, value) };
        }
    }
    Ok(())
}

/// dotenvy's own message quotes the line, which may hold the token.
fn unreadable_line(text: &str, quoted: &str) -> ConfigError {
    let quoted = quoted.lines().next().unwrap_or_default().trim();
    let is_it = |line: &str| !line.trim_start().starts_with('#') && line.contains(quoted);
    let found = (1..).zip(text.lines()).find(|(_, line)| is_it(line));
    let place = found.map(|(number, _)| format!(", line {number},")).unwrap_or_default();
    ConfigError(format!(
        "{FILE}{place} cannot be read. Write NAME=value, with single quotes around a value that has spaces \
         or special characters, and save the whole file as UTF-8: PowerShell's >> appends UTF-16"
    ))
}
