//! Finding the token, and saying where it was looked for.

use std::path::Path;

use super::environment::DOTENV;
use super::{Config, ConfigError, file};
use crate::discord::BotToken;
use crate::errors::full_path;

pub fn find(config: &Config, config_file: &Path) -> Result<BotToken, ConfigError> {
    let at_fault =
        |problem: &str| ConfigError(format!("DISCORD_TOKEN_FILE or token_file: {problem}"));
    match (&config.token, &config.token_file) {
        (Some(token), _) => Ok(token.clone()),
        (None, Some(path)) => {
            let text =
                file::text_of(path).map_err(|error| at_fault(&format!("the file {error}")))?;
            text.parse().map_err(at_fault)
        }
        (None, None) => Err(missing(config_file)),
    }
}

fn missing(config_file: &Path) -> ConfigError {
    let [dotenv, config] = [Path::new(DOTENV), config_file].map(|path| {
        let found =
            file::text_of(path).map_or_else(|error| error.to_string(), |_| "gives no token".into());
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
