//! Telling Discord of the commands, everywhere or in one server, and taking them out of the other list.

use backon::Retryable;
use serde_json::Value;
use serenity::all::CreateCommand;

use super::definitions;
use crate::discord::Data;
use crate::discord::http::{HttpError, RegisteredCommand};
use crate::ids::GuildId;
use crate::retry;

/// The type of the command that Discord adds by itself when Activities are switched on.
const ENTRY_POINT: u8 = 4;

pub struct Registration {
    pub data: Data,
    /// The one server to register the commands in, or None to register them everywhere.
    pub guild: Option<GuildId>,
}

impl Registration {
    /// Keeps trying. Meanwhile the commands of an earlier start go on working.
    pub async fn register(&self) -> Result<(), HttpError> {
        let task = match self.guild {
            Some(_) => {
                "register the commands in GARDEN_PARTY_GUILD_ID's server (is the bot invited there?)"
            }
            None => "register the commands",
        };
        let commands = definitions();
        let attempt = || self.overwrite(self.guild, &commands);
        let registering = attempt.retry(retry::BACKOFF).notify(retry::warn(task));
        self.data.links.learn(registering.adjust(HttpError::stretch).await?);
        Ok(())
    }

    /// Empties a list that an earlier start filled, or each command would show twice.
    pub async fn clear_unless_current(&self, list: Option<GuildId>) {
        if list == self.guild {
            return;
        }
        let attempt = || async {
            if !self
                .data
                .http
                .get_commands(self.data.application, list)
                .await?
                .iter()
                .all(is_entry_point)
            {
                self.overwrite(list, &[]).await?;
                tracing::info!(
                    guild = list.map(|guild| guild.0),
                    "an earlier list of commands is cleared"
                );
            }
            Ok(())
        };
        let clearing = attempt.retry(retry::BACKOFF).when(HttpError::may_pass);
        if let Err(error) = clearing.adjust(HttpError::stretch).await {
            tracing::warn!(%error, "an earlier list of commands could not be cleared");
        }
    }

    /// Replaces one list of commands. Discord refuses a list that leaves out the application's entry point
    /// command, so that command is sent back unchanged.
    async fn overwrite(
        &self,
        list: Option<GuildId>,
        commands: &[CreateCommand],
    ) -> Result<Vec<RegisteredCommand>, HttpError> {
        let Data { http, application, .. } = &self.data;
        match http.set_commands(*application, list, commands).await {
            Err(error) if error.code() == Some(HttpError::ENTRY_POINT_LEFT_OUT) => {
                let mut whole = http.get_commands(*application, list).await?;
                whole.retain(is_entry_point);
                for command in commands {
                    whole.push(serde_json::to_value(command)?);
                }
                http.set_commands(*application, list, &whole).await
            }
            outcome => outcome,
        }
    }
}

fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT
}
