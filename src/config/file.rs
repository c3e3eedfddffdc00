//! The config file, and the text of any file of settings.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{ConfigError, ConfigLayer};
use crate::errors::{full_path, permission_cure, without_quotes};

pub const DEFAULT: &str = "config.toml";

const MOST_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("does not exist")]
    Missing,
    #[error(
        "is a folder. Docker makes one of any mounted file that is missing: \
         if that is why, delete the folder on the host and create the file"
    )]
    Folder,
    #[error("is over the limit of 1 MiB. Check that it is the right file")]
    TooLarge,
    #[error("cannot be read: {0}. {cure}", cure = permission_cure())]
    Denied(io::Error),
    #[error("cannot be read: {0}")]
    Other(io::Error),
}

/// A missing file is an error only if the operator named it.
pub fn settings(named: Option<&Path>) -> Result<ConfigLayer, ConfigError> {
    let path = named.unwrap_or(Path::new(DEFAULT));
    let at_fault = |problem: String| ConfigError(format!("{}: {problem}", path.display()));
    let text = match text_of(path) {
        Ok(text) => text,
        Err(ReadError::Missing) if named.is_none() => String::new(),
        Err(error) => return Err(ConfigError(format!("{} {error}", full_path(path)))),
    };
    let mut table = text.parse().map_err(|error| at_fault(syntax_fault(&text, &error)))?;
    drop_empty_values(&mut table);
    table
        .try_into()
        .map_err(|error| at_fault(without_quotes(error.to_string().replace('\n', " ").trim())))
}

fn drop_empty_values(table: &mut toml::Table) {
    table.retain(|_, value| value.as_str().is_none_or(|text| !text.trim().is_empty()));
    table.iter_mut().filter_map(|(_, value)| value.as_table_mut()).for_each(drop_empty_values);
}

/// toml's own message quotes the line, which may hold the token.
fn syntax_fault(text: &str, error: &toml::de::Error) -> String {
    let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
    format!(
        "line {}: {}. Write a setting as key = \"value\", with plain spaces and straight quotes, and save the file as UTF-8",
        before.matches('\n').count() + 1,
        error.message().trim()
    )
}

pub fn text_of(path: &Path) -> Result<String, ReadError> {
    if path.is_dir() {
        return Err(ReadError::Folder);
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MOST_BYTES => return Err(ReadError::TooLarge),
        Ok(_) => {}
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(ReadError::Missing),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            return Err(ReadError::Denied(error));
        }
        Err(error) => return Err(ReadError::Other(error)),
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
