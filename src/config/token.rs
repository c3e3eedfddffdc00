//! Finding the token, and saying where it was looked for.

use std::path::Path;

use super::sources::{Sources, environment};
use super::{ConfigError, dotenv, text_file};
use crate::discord::BotToken;
use crate::errors::full_path;

/// Either variable overrides both keys in the file.
pub fn read(sources: &Sources) -> Result<Option<BotToken>, ConfigError> {
    let from_file = || {
        sources.read("token_file", |path| {
            let text =
                text_file::read(Path::new(path)).map_err(|error| format!("the file {error}"))?;
            text.parse().map_err(str::to_owned)
        })
    };
    if environment("DISCORD_TOKEN").is_none() && environment("DISCORD_TOKEN_FILE").is_some() {
        return from_file();
    }
    sources.read("token", str::parse)?.map_or_else(from_file, |token| Ok(Some(token)))
}

pub fn missing(config_file: &Path) -> ConfigError {
    let [dotenv, config] = [Path::new(dotenv::FILE), config_file].map(|path| {
        let found = text_file::read(path)
            .map_or_else(|error| error.to_string(), |_| "gives no token".into());
        format!("{}, which {found}", full_path(path))
    });
    ConfigError(format!(
        "DISCORD_TOKEN is not set. The bot looked in:
  - the variables DISCORD_TOKEN and DISCORD_TOKEN_FILE
  - {dotenv}
  - {config}
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=… in .env, or set that variable, and start again.
To try the games with no token: garden-party play lcr, or garden-party play lapin"
    ))
}
