//! Describing the commands in every language.

use std::borrow::Cow;

use crate::language::Language;
use crate::view::words::Words;

type Text = Cow<'static, str>;

/// Fills in the words of a command and of everything under it, from the keys that their path spells.
pub fn describe<U, E>(command: &mut poise::Command<U, E>, parent: &str, words: &Words) {
    let key = format!("{parent}-{}", command.name);
    (command.description, command.description_localizations) = description(&key, words);
    for option in &mut command.parameters {
        (option.description, option.description_localizations) =
            description(&format!("{key}-{}", option.name), words);
        for choice in option.choices.to_mut() {
            choice.localizations = translations(&choice.name, words);
            choice.name = words.format(Language::default(), &choice.name, None).into();
        }
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key, words);
    }
}

fn description(key: &str, words: &Words) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    (Some(words.format(Language::default(), key, None).into()), translations(key, words))
}

fn translations(key: &str, words: &Words) -> Cow<'static, [(Text, Text)]> {
    let others = Language::all().filter(|&language| language != Language::default());
    let in_each_locale = |language: Language| {
        language
            .discord_locales()
            .into_iter()
            .map(move |locale| (locale.into(), words.format(language, key, None).into()))
    };
    others.flat_map(in_each_locale).collect()
}
