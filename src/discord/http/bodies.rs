//! A view's messages in Discord's JSON. Every one says whom it may ping, which is nobody unless asked.

use serde::{Deserialize, Serialize};

use crate::ids::{MessageId, UserId};
use crate::view::{Button, Form, Menu, Message, Row, Style};

const EPHEMERAL: u32 = 1 << 6;
const SUPPRESS_EMBEDS: u32 = 1 << 2;

#[derive(Serialize)]
pub struct MessageBody<'a> {
    content: &'a str,
    /// Always sent, since an edit leaves alone what it leaves out.
    components: Vec<ActionRow<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [(); 0],
    users: Vec<String>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Serialize)]
struct ActionRow<'a> {
    r#type: u8,
    components: Vec<Component<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Button {
        r#type: u8,
        custom_id: String,
        label: &'a str,
        style: u8,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Select {
        r#type: u8,
        custom_id: String,
        placeholder: &'a str,
        options: Vec<SelectOption<'a>>,
    },
}

#[derive(Serialize)]
struct SelectOption<'a> {
    label: &'a str,
    value: &'a str,
}

impl<'a> MessageBody<'a> {
    pub fn of(message: &'a Message) -> Self {
        let row = |row: &'a Row| ActionRow {
            r#type: 1,
            components: match row {
                Row::Buttons(buttons) => buttons.iter().map(button).collect(),
                Row::Menu(menu) => vec![select(menu)],
            },
        };
        Self {
            content: &message.text,
            components: message.rows.iter().map(row).collect(),
            allowed_mentions: Mentions { parse: [], users: Vec::new() },
            flags: None,
            nonce: None,
        }
    }

    /// A new message for the whole channel. Only a new message can ping.
    pub fn public(message: &'a Message, ping: Option<UserId>) -> Self {
        let mut body = Self::of(message);
        body.allowed_mentions.users.extend(ping.map(|user| user.to_string()));
        body.flags = Some(SUPPRESS_EMBEDS);
        body
    }

    pub fn private(message: &'a Message) -> Self {
        Self { flags: Some(EPHEMERAL), ..Self::of(message) }
    }

    /// Has Discord drop a channel post that a retry repeats.
    pub fn once(self) -> Self {
        let nonce = Some(Nonce { nonce: rand::random::<u64>().to_string(), enforce_nonce: true });
        Self { nonce, ..self }
    }
}

fn button(button: &Button) -> Component<'_> {
    Component::Button {
        r#type: 2,
        custom_id: button.control.to_string(),
        label: &button.label,
        style: match button.style {
            Style::Main => 1,
            Style::Plain => 2,
            Style::Danger => 4,
        },
        disabled: !button.enabled,
    }
}

fn select(menu: &Menu) -> Component<'_> {
    let options = menu
        .choices
        .iter()
        .map(|choice| SelectOption { label: &choice.label, value: &choice.value });
    Component::Select {
        r#type: 3,
        custom_id: menu.control.to_string(),
        placeholder: &menu.placeholder,
        options: options.collect(),
    }
}

/// An interaction's first response.
#[derive(Serialize)]
pub struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

impl<'a> Callback<MessageBody<'a>> {
    pub fn post(body: MessageBody<'a>) -> Self {
        Self { r#type: 4, data: Some(body) }
    }

    pub fn update(body: MessageBody<'a>) -> Self {
        Self { r#type: 7, data: Some(body) }
    }
}

impl Callback<serde_json::Value> {
    pub fn think_privately() -> Self {
        let data = Some(serde_json::json!({ "flags": EPHEMERAL }));
        Self { r#type: 5, data }
    }

    pub fn acknowledge() -> Self {
        Self { r#type: 6, data: None }
    }

    /// The box sits in a row, not a Label, whose text serenity would lose.
    pub fn form(form: &Form) -> Self {
        let mut input = serde_json::json!({
            "type": 4,
            "custom_id": "text",
            "style": 2,
            "label": form.label,
            "placeholder": form.example,
            "required": false,
            "max_length": crate::normalize::LONGEST,
        });
        if !form.text.is_empty() {
            input["value"] = form.text.as_str().into();
        }
        let data = Some(serde_json::json!({
            "custom_id": form.control.to_string(),
            "title": form.title,
            "components": [{ "type": 1, "components": [input] }],
        }));
        Self { r#type: 9, data }
    }
}

/// Anything that Discord gives an id.
#[derive(Deserialize)]
pub struct Identified {
    id: serenity::all::GenericId,
}

impl Identified {
    pub fn id(&self) -> u64 {
        self.id.get()
    }

    pub fn message(&self) -> MessageId {
        MessageId(self.id())
    }
}

/// The answer to a callback sent `with_response`.
#[derive(Deserialize)]
pub struct Created {
    pub resource: Resource,
}

#[derive(Deserialize)]
pub struct Resource {
    pub message: Identified,
}
