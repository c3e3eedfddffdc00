//! Describing the commands in every language.

use std::borrow::Cow;

use crate::language::Language;
use crate::view::words::Words;

type Localizations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

/// Fills in the words of the commands and of everything under them, from the keys that their paths spell.
pub fn describe<U, E>(commands: &mut [poise::Command<U, E>]) {
    // English comes last, since it replaces the keys that the choices are named by.
    for language in Vec::from_iter(Language::all()).into_iter().rev() {
        // These words are dropped before the next language is parsed, so that one at a time is in memory.
        let words = Words::default();
        for command in &mut *commands {
            describe_in(language, &words, command, "command");
        }
    }
}

fn describe_in<U, E>(
    language: Language,
    words: &Words,
    command: &mut poise::Command<U, E>,
    parent: &str,
) {
    // Gives the text if it is English, and otherwise adds it to the localizations.
    let text = |key: &str, localizations: &mut Localizations| -> Option<Cow<'static, str>> {
        let text = words.format(language, key, None);
        if language == Language::default() {
            return Some(text.into());
        }
        let locales = language.discord_locales().into_iter();
        localizations.to_mut().extend(locales.map(|locale| (locale.into(), text.clone().into())));
        None
    };
    let key = format!("{parent}-{}", command.name);
    command.description = text(&key, &mut command.description_localizations);
    for option in &mut command.parameters {
        option.description =
            text(&format!("{key}-{}", option.name), &mut option.description_localizations);
        for choice in option.choices.to_mut() {
            // A language's own name is the same for every reader.
            if choice.name == language.tag() {
                choice.name =
                    format!("{}: {}", choice.name, words.format(language, "language-name", None))
                        .into();
            } else if choice.name.starts_with("choice")
                && let Some(english) = text(&choice.name, &mut choice.localizations)
            {
                choice.name = english;
            }
        }
    }
    for subcommand in &mut command.subcommands {
        describe_in(language, words, subcommand, &key);
    }
}
