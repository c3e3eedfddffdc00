use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

/// A message as it now stands: a clone sees later edits.
#[derive(Debug, Clone)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub private: bool,
    /// Every body that it has had, oldest first.
    bodies: Arc<Mutex<Vec<Arc<Value>>>>,
}

impl Message {
    pub fn new(channel: u64, body: Value) -> Self {
        let private = body["flags"].as_u64().unwrap_or(0) & 64 != 0;
        Self {
            id: super::snowflake(),
            channel,
            private,
            bodies: Arc::new(Mutex::new(vec![Arc::new(body)])),
        }
    }

    pub(super) fn edit(&self, body: Value, keep_history: bool) {
        let mut bodies = self.bodies.lock().unwrap();
        if !keep_history {
            bodies.clear();
        }
        bodies.push(Arc::new(body));
    }

    fn body(&self) -> Arc<Value> {
        Arc::clone(self.bodies.lock().unwrap().last().unwrap())
    }

    pub fn text(&self) -> String {
        self.body()["content"].as_str().unwrap_or_default().into()
    }

    /// The users whom its newest body allows to be mentioned.
    pub fn allowed_mentions(&self) -> Value {
        self.body()["allowed_mentions"]["users"].clone()
    }

    pub fn history(&self) -> Vec<String> {
        self.bodies
            .lock()
            .unwrap()
            .iter()
            .map(|body| body["content"].as_str().unwrap_or_default().into())
            .collect()
    }

    /// A copy that later edits leave alone, as on a phone that has not refreshed.
    pub fn frozen(&self) -> Self {
        Self { bodies: Arc::new(Mutex::new(vec![self.body()])), ..self.clone() }
    }

    /// The first enabled button or menu whose label or placeholder starts like this. In any language,
    /// `:fire` finds the one with that action.
    pub fn control(&self, start: &str) -> Option<Value> {
        let body = self.body();
        let mut parts = body["components"]
            .as_array()?
            .iter()
            .flat_map(|row| row["components"].as_array().unwrap());
        let wanted = |part: &&Value| {
            let name = part["label"].as_str().or(part["placeholder"].as_str()).unwrap();
            let acts =
                start.starts_with(':') && part["custom_id"].as_str().unwrap().ends_with(start);
            (name.starts_with(start) || acts) && part["disabled"] != true
        };
        parts.find(wanted).cloned()
    }

    pub fn has(&self, control: &str) -> bool {
        self.control(control).is_some()
    }

    /// What follows `before` in the text, up to `after`.
    pub fn between(&self, before: &str, after: &str) -> Option<String> {
        Some(self.text().split_once(before)?.1.split(after).next()?.into())
    }

    pub fn json(&self) -> Value {
        let body = self.body();
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": super::bot_user(),
            "content": body["content"].as_str().unwrap_or_default(), "components": body.get("components").unwrap_or(&json!([])),
            "timestamp": "2026-01-01T00:00:00+00:00", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
            "flags": 64 * u8::from(self.private),
        })
    }
}
