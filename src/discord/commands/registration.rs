//! Telling Discord of the commands, everywhere or in one server, and taking them out of the other list.

use std::sync::Arc;

use backon::Retryable;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateCommand, InstallationContext, InteractionContext};

use crate::discord::http::{Http, HttpError, RegisteredCommand};
use crate::ids::GuildId;
use crate::retry;

/// The type of the command that Discord adds by itself when Activities are switched on.
const ENTRY_POINT: u8 = 4;

pub struct Registration {
    pub http: Arc<Http>,
    pub application: ApplicationId,
    /// None for everywhere.
    pub guild: Option<GuildId>,
}

impl Registration {
    /// Keeps trying. Meanwhile the commands of an earlier start go on working.
    pub async fn register(
        &self,
        commands: Vec<CreateCommand>,
    ) -> Result<Vec<RegisteredCommand>, HttpError> {
        let task = match self.guild {
            Some(_) => {
                "register the commands in GARDEN_PARTY_GUILD_ID's server (is the bot invited there?)"
            }
            None => "register the commands",
        };
        // As text, since a tree of every translation would take megabytes that the allocator keeps.
        let commands = commands
            .into_iter()
            .map(|command| to_raw_value(&self.placed(serde_json::to_value(command)?)))
            .collect::<Result<Vec<_>, _>>()?;
        let attempt = || self.overwrite(self.guild, &commands);
        attempt.retry(retry::BACKOFF).notify(retry::warn(task)).adjust(HttpError::stretch).await
    }

    /// Empties a list that an earlier start filled, or each command would show twice.
    pub async fn clear_unless_current(&self, list: Option<GuildId>) {
        if list == self.guild {
            return;
        }
        let attempt = || async {
            if !self.http.get_commands(self.application, list).await?.iter().all(is_entry_point) {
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

    /// A global command is for servers and DMs, unless it says otherwise. One server's list has no such fields.
    fn placed(&self, mut command: Value) -> Value {
        let Some(fields) = command.as_object_mut() else { return command };
        if self.guild.is_some() {
            fields.remove("contexts");
        } else {
            fields.insert("integration_types".into(), json!([InstallationContext::Guild]));
            fields
                .entry("contexts")
                .or_insert(json!([InteractionContext::Guild, InteractionContext::BotDm]));
        }
        command
    }

    /// Discord refuses a list that leaves out the entry point, so that is kept as it is.
    async fn overwrite(
        &self,
        list: Option<GuildId>,
        commands: &[Box<RawValue>],
    ) -> Result<Vec<RegisteredCommand>, HttpError> {
        match self.http.set_commands(self.application, list, commands).await {
            Err(error) if error.code() == Some(HttpError::ENTRY_POINT_LEFT_OUT) => {
                let present = self.http.get_commands(self.application, list).await?;
                let mut commands = commands.to_vec();
                for entry_point in present.into_iter().filter(is_entry_point) {
                    commands.push(to_raw_value(&entry_point)?);
                }
                self.http.set_commands(self.application, list, &commands).await
            }
            outcome => outcome,
        }
    }
}

fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT
}
