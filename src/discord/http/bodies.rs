//! A view's messages in serenity's builders. Every one says whom it may ping, which is nobody unless asked.

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInputText,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    EditInteractionResponse, EditMessage, InputTextStyle, InteractionResponseFlags, MessageFlags,
    Nonce,
};

use crate::ids::UserId;
use crate::normalize;
use crate::view::{Button, Form, Menu, Message, Row, Style};

/// Who sees a new message.
#[derive(Clone, Copy)]
pub enum Audience<'a> {
    Caller,
    /// Only a new message can ping.
    Channel {
        ping: &'a [UserId],
    },
}

impl Audience<'_> {
    fn flags(self) -> MessageFlags {
        match self {
            Self::Caller => MessageFlags::EPHEMERAL,
            Self::Channel { .. } => MessageFlags::SUPPRESS_EMBEDS,
        }
    }

    fn mentions(self) -> CreateAllowedMentions {
        match self {
            Self::Channel { ping } => {
                CreateAllowedMentions::new().users(ping.iter().map(|user| user.0))
            }
            Self::Caller => CreateAllowedMentions::new(),
        }
    }
}

/// An edit notifies nobody, and a user whom it does not allow may show as unknown. So it allows all that it mentions.
fn mentions_in(edit: &Message) -> CreateAllowedMentions {
    let user = |rest: &str| rest.split_once('>')?.0.parse::<NonZeroU64>().ok();
    CreateAllowedMentions::new()
        .users(BTreeSet::from_iter(edit.text.split("<@").skip(1).filter_map(user)))
}

/// Fills any of serenity's message builders, which have the same methods but no trait.
/// The components are always sent, since an edit leaves alone what it leaves out.
macro_rules! filled {
    ($builder:ty, $message:expr, $mentions:expr) => {
        <$builder>::new()
            .content(&$message.text)
            .components($message.rows.iter().map(row).collect())
            .allowed_mentions($mentions)
    };
}

pub fn response(message: &Message, audience: Audience) -> CreateInteractionResponseMessage {
    let flags = InteractionResponseFlags::from_bits_truncate(audience.flags().bits());
    filled!(CreateInteractionResponseMessage, message, audience.mentions()).flags(flags)
}

/// A response that redraws the clicked message.
pub fn update(message: &Message) -> CreateInteractionResponseMessage {
    filled!(CreateInteractionResponseMessage, message, mentions_in(message))
}

pub fn followup(message: &Message, audience: Audience) -> CreateInteractionResponseFollowup {
    filled!(CreateInteractionResponseFollowup, message, audience.mentions()).flags(audience.flags())
}

pub fn webhook_edit(message: &Message) -> EditInteractionResponse {
    filled!(EditInteractionResponse, message, mentions_in(message))
}

/// Discord drops a post that repeats the nonce of one from the last few minutes, and gives that one back.
pub fn channel_post(message: &Message, ping: &[UserId], nonce: u64) -> CreateMessage {
    let audience = Audience::Channel { ping };
    filled!(CreateMessage, message, audience.mentions())
        .flags(audience.flags())
        .nonce(Nonce::String(nonce.to_string()))
        .enforce_nonce(true)
}

pub fn channel_edit(message: &Message) -> EditMessage {
    filled!(EditMessage, message, mentions_in(message))
}

pub fn modal(form: &Form) -> CreateModal {
    let mut input = CreateInputText::new(InputTextStyle::Paragraph, &form.label, "text")
        .placeholder(&form.example)
        .required(false)
        .max_length(normalize::LONGEST as u16);
    if !form.text.is_empty() {
        input = input.value(&form.text);
    }
    CreateModal::new(form.control.to_string(), &form.title)
        .components(vec![CreateActionRow::InputText(input)])
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => CreateActionRow::SelectMenu(select_menu(menu)),
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Hinted => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.control.to_string())
        .label(&button.label)
        .style(style)
        .disabled(!button.enabled)
}

fn select_menu(menu: &Menu) -> CreateSelectMenu {
    let options =
        menu.choices.iter().map(|choice| CreateSelectMenuOption::new(&choice.label, &choice.value));
    let kind = CreateSelectMenuKind::String { options: options.collect() };
    CreateSelectMenu::new(menu.control.to_string(), kind).placeholder(&menu.placeholder)
}
