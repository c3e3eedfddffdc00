//! What people do in Discord.

use std::borrow::Borrow;
use std::ops::Deref;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{APPLICATION, Discord, GUILDS, Message, Pending, snowflake};

/// Someone, and where they are.
#[derive(Debug, Clone)]
pub struct User {
    pub id: u64,
    pub name: String,
    pub locale: &'static str,
    pub moderator: bool,
    /// Has Manage Server.
    pub admin: bool,
    /// Has Send Messages.
    pub may_write: bool,
    pub guild: Option<u64>,
    pub channel: u64,
}

impl User {
    pub const CHANNEL: u64 = 20;

    pub fn new(name: &str) -> Self {
        let guild = Some(GUILDS[0]);
        let channel = Self::CHANNEL;
        Self {
            id: snowflake(),
            name: name.into(),
            locale: "en-US",
            moderator: false,
            admin: false,
            may_write: true,
            guild,
            channel,
        }
    }

    pub fn admin() -> Self {
        Self { admin: true, ..Self::new("Admin") }
    }

    pub fn at(&self, guild: Option<u64>, channel: u64) -> Self {
        Self { guild, channel, ..self.clone() }
    }

    pub fn in_channel(&self, channel: u64) -> Self {
        self.at(self.guild, channel)
    }

    pub fn json(&self) -> Value {
        json!({ "id": self.id.to_string(), "username": "someone", "global_name": self.name })
    }
}

/// An interaction's first response, which stands for the message that it made or changed.
#[derive(Debug)]
pub struct Answer {
    pub callback: u8,
    pub message: Message,
    pub modal: Value,
    #[allow(dead_code, reason = "only the benchmarks time an answer")]
    pub took: Duration,
}

impl Deref for Answer {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.message
    }
}

impl Borrow<Message> for Answer {
    fn borrow(&self) -> &Message {
        &self.message
    }
}

/// An interaction that is ready to be sent.
pub struct Interaction {
    pub payload: Value,
    user: User,
    message: Option<Message>,
}

impl Interaction {
    fn new(kind: u8, user: &User, message: Option<&Message>, data: Value) -> Self {
        let id = snowflake();
        let channel = message.map_or(user.channel, |message| message.channel);
        let mut payload = json!({
            "type": kind, "id": id.to_string(), "application_id": APPLICATION.to_string(), "token": format!("secret-{id}"),
            "version": 1, "channel_id": channel.to_string(), "locale": user.locale, "entitlements": [],
            "attachment_size_limit": 1, "app_permissions": "274877910016",
        });
        payload["data"] = data;
        match user.guild {
            Some(guild) => {
                let permissions = (u64::from(user.moderator) << 13
                    | u64::from(user.may_write) << 11
                    | u64::from(user.admin) << 5)
                    .to_string();
                payload["guild_id"] = guild.to_string().into();
                payload["member"] = json!({
                    "user": user.json(), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": permissions,
                });
            }
            None => payload["user"] = user.json(),
        }
        if let Some(message) = message {
            payload["message"] = message.json();
        }
        Self { payload, user: user.in_channel(channel), message: message.cloned() }
    }

    pub fn click(user: &User, message: &Message, label: &str) -> Self {
        let control = message
            .control(label)
            .unwrap_or_else(|| panic!("no {label} under: {}", message.text()));
        Self::new(
            3,
            user,
            Some(message),
            json!({ "custom_id": control["custom_id"], "component_type": control["type"] }),
        )
    }

    pub fn submit(user: &User, opened: &Answer, text: &str) -> Self {
        let input = json!({ "type": 4, "custom_id": opened.modal["components"][0]["components"][0]["custom_id"], "value": text });
        let data = json!({ "custom_id": opened.modal["custom_id"], "components": [{ "type": 1, "components": [input] }] });
        Self::new(5, user, Some(opened), data)
    }
}

impl Discord {
    /// Against what the bot registered, with choices picked by the start of their names.
    pub fn command(&self, user: &User, path: &str, values: &Value) -> Interaction {
        let named = |list: &Value, name: &str| {
            let found = list.as_array().unwrap().iter().find(|item| item["name"] == name);
            found.unwrap_or_else(|| panic!("{name} is not registered")).clone()
        };
        let (top, sub) = path.split_once(' ').map_or((path, None), |(top, sub)| (top, Some(sub)));
        let command = named(&self.state().commands.clone().into(), top);
        let leaf = sub.map_or(command.clone(), |sub| named(&command["options"], sub));
        let mut users = json!({});
        let option = |(name, value): (&String, &Value)| {
            let declared = named(&leaf["options"], name);
            let choices = declared["choices"].as_array().filter(|choices| !choices.is_empty());
            let value = if let Some(choices) = choices {
                let meant = |choice: &&Value| {
                    choice["name"].as_str().unwrap().starts_with(value.as_str().unwrap())
                };
                choices.iter().find(meant).unwrap()["value"].clone()
            } else if value.is_object() {
                users[value["id"].as_str().unwrap()] = value.clone();
                value["id"].clone()
            } else {
                value.clone()
            };
            json!({ "name": name, "type": declared["type"], "value": value })
        };
        let mut options: Value = values.as_object().into_iter().flatten().map(option).collect();
        if let Some(sub) = sub {
            options = json!([{ "name": sub, "type": 1, "options": options }]);
        }
        let data = json!({ "id": command["id"], "name": top, "type": 1, "options": options, "resolved": { "users": users } });
        Interaction::new(2, user, None, data)
    }

    /// Sends it at once. The receiver hears of its first response.
    pub fn begin(&self, interaction: &Interaction) -> oneshot::Receiver<Answer> {
        let Interaction { payload, user, message } = interaction;
        let (answered, answer) = oneshot::channel();
        let pending = Pending {
            kind: payload["type"].as_u64().unwrap() as u8,
            channel: user.channel,
            original: message.clone(),
            callback: None,
            is_followed_up: false,
            expired: false,
            answered: Some(answered),
            sent: Instant::now(),
        };
        self.state().interactions.insert(payload["token"].as_str().unwrap().into(), pending);
        self.dispatch(user.guild, "INTERACTION_CREATE", payload);
        answer
    }

    /// Discord waits three seconds for an answer, and so does this.
    pub async fn interact(&self, interaction: &Interaction) -> Answer {
        let answer = tokio::time::timeout(Duration::from_secs(3), self.begin(interaction)).await;
        answer.unwrap_or_else(|_| panic!("unanswered: {}", interaction.payload["data"])).unwrap()
    }

    pub async fn slash(&self, user: &User, path: &str) -> Answer {
        self.slash_with(user, path, Value::Null).await
    }

    /// A slow command is followed from its placeholder to the message that takes its place.
    pub async fn slash_with(&self, user: &User, path: &str, options: Value) -> Answer {
        let mut answer = self.interact(&self.command(user, path, &options)).await;
        if answer.callback == 5 {
            super::eventually("a placeholder was filled", async || !answer.text().is_empty()).await;
            if answer.text() == "Done." {
                super::eventually("it was deleted", async || {
                    !self.state().messages.contains_key(&answer.id)
                })
                .await;
                answer.message = self.messages(user.channel).pop().unwrap();
            }
        }
        answer
    }

    pub async fn click(&self, user: &User, message: &Message, label: &str) -> Answer {
        self.see_through(&Interaction::click(user, message, label)).await
    }

    /// On a busy machine the bot may only acknowledge at first. It then draws the board with that click's token, or
    /// with another's that came at the same time.
    async fn see_through(&self, interaction: &Interaction) -> Answer {
        let before = interaction.message.as_ref().map(Message::text);
        let answer = self.interact(interaction).await;
        let token = interaction.payload["token"].as_str().unwrap();
        let is_shown = async || {
            Some(answer.text()) != before
                || self.state().interactions.get(token).is_none_or(|it| it.is_followed_up)
        };
        if answer.callback == 6 {
            super::eventually("an acknowledged click was shown", is_shown).await;
        }
        answer
    }

    /// Picks the first option of a menu whose label starts like this.
    pub async fn pick(&self, user: &User, message: &Message, menu: &str, option: &str) -> Answer {
        let mut interaction = Interaction::click(user, message, menu);
        let options = message.control(menu).unwrap()["options"].take();
        let wanted = |candidate: &&Value| candidate["label"].as_str().unwrap().starts_with(option);
        let picked = options.as_array().unwrap().iter().find(wanted);
        interaction.payload["data"]["values"] =
            json!([picked.unwrap_or_else(|| panic!("no {option} in {options}"))["value"]]);
        self.see_through(&interaction).await
    }

    pub async fn submit(&self, user: &User, opened: &Answer, text: &str) -> Answer {
        self.see_through(&Interaction::submit(user, opened, text)).await
    }

    /// Only a bot with the GUILD_MESSAGES intent hears it.
    pub fn chat(&self, user: &User) {
        if self.state().identifies[0]["intents"].as_u64().unwrap() & 1 << 9 == 0 {
            return;
        }
        let mut message = Message::new(user.channel, Value::Null).json();
        message["author"] = user.json();
        self.dispatch(user.guild, "MESSAGE_CREATE", &message);
    }
}
