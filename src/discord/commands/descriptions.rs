//! Describing the commands in every language.

use std::borrow::Cow;

use crate::language::Language;
use crate::view::words::say;

type Text = Cow<'static, str>;

/// Fills in the words of a command and of everything under it, from the keys that their path spells.
pub fn describe<U, E>(command: &mut poise::Command<U, E>, parent: &str) {
    let key = format!("{parent}-{}", command.name);
    (command.description, command.description_localizations) = description(&key);
    for option in &mut command.parameters {
        (option.description, option.description_localizations) =
            description(&format!("{key}-{}", option.name));
        for choice in option.choices.to_mut() {
            choice.localizations = translations(&choice.name);
            choice.name = say!(Language::default(), &choice.name).into();
        }
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key);
    }
}

fn description(key: &str) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    (Some(say!(Language::default(), key).into()), translations(key))
}

fn translations(key: &str) -> Cow<'static, [(Text, Text)]> {
    let others = Language::all().filter(|&language| language != Language::default());
    let in_each_locale = |language: Language| {
        language
            .discord_locales()
            .into_iter()
            .map(move |locale| (locale.into(), say!(language, key).into()))
    };
    others.flat_map(in_each_locale).collect()
}
