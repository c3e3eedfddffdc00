//! Every language has every message, with the same variables.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use garden_party::internals::{Language, Topic, help};

fn variables(pattern: &Pattern<&'static str>, found: &mut BTreeSet<&'static str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| variables(&variant.value, found));
        }
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, Pattern<&'static str>> {
    let resource = fluent_syntax::parser::parse(language.source());
    let entries = resource
        .unwrap_or_else(|(_, errors)| panic!("{}.ftl: {errors:?}", language.tag()))
        .body
        .into_iter();
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    entries.filter_map(message).collect()
}

fn start(pattern: &Pattern<&'static str>) -> &'static str {
    if let PatternElement::TextElement { value } = pattern.elements[0] { value } else { "" }
}

#[test]
fn every_language_has_every_message_and_variable_and_each_choice_begins_with_its_word() {
    assert!(Language::all().count() >= 2);
    let english = messages(Language::default());
    for language in Language::all() {
        let translated = messages(language);
        assert_eq!(
            Vec::from_iter(translated.keys()),
            Vec::from_iter(english.keys()),
            "{}",
            language.tag()
        );
        for (key, pattern) in &english {
            let (mut expected, mut found) = Default::default();
            variables(pattern, &mut expected);
            variables(&translated[key], &mut found);
            assert_eq!(found, expected, "{key} in {}", language.tag());
            if key.starts_with("choice-") {
                let fixed = start(pattern).split([':', '(']).next().unwrap();
                assert!(start(&translated[key]).starts_with(fixed), "{key} in {}", language.tag());
            }
        }
    }
}

fn source_under(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { source_under(&path) } else { std::fs::read_to_string(path).unwrap() }
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// Commands' keys are spelt from their paths, and registration fails on one that is missing.
#[test]
fn the_code_uses_every_message_and_no_other() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(Language::default());
    for key in english.keys().filter(|key| !key.starts_with("command-")) {
        assert!(source.contains(&format!("\"{key}\"")), "{key} is never used");
    }
    let families: BTreeSet<_> =
        english.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    for literal in source
        .split('"')
        .filter(|text| text.bytes().all(|byte| byte == b'-' || byte.is_ascii_lowercase()))
    {
        let is_a_key = literal.split_once('-').is_some_and(|(family, _)| families.contains(family));
        assert!(
            !is_a_key || literal.starts_with("garden-party") || english.contains_key(literal),
            "{literal} is not a message"
        );
    }
}

#[test]
fn a_locale_finds_its_language() {
    let tag = |locale| Language::for_locale(locale).map(Language::tag);
    assert_eq!(
        ["fr", "en-GB", "fr_CA", "es-419", "pt", "tlh"].map(tag),
        [Some("fr"), Some("en"), Some("fr"), Some("es"), Some("pt-BR"), None]
    );
}

#[test]
fn help_fits_a_screen_in_every_language() {
    for (language, topic) in Language::all().flat_map(|language| {
        [None, Some(Topic::Lcr), Some(Topic::Lapin)].map(|topic| (language, topic))
    }) {
        let page = help(language, topic, false, |path| format!("/{path}"));
        assert!(page.text.chars().count() < 1100, "{}", page.text);
        super::boards::assert_fits(&page, true);
        if language == Language::default() {
            insta::assert_snapshot!(
                format!(
                    "help_{}",
                    topic.map_or("overview".into(), |topic| format!("{topic:?}").to_lowercase())
                ),
                page.text
            );
        }
    }
}

#[test]
fn every_label_is_within_discords_limits() {
    let limits = [
        ("button-", 34),
        ("route-", 45),
        ("menu-", 60),
        ("command-", 100),
        ("choice-", 100),
        ("lcr-tag-", 6),
        ("lcr-out", 6),
    ];
    for language in Language::all() {
        for (key, pattern) in messages(language) {
            let text = pattern.elements.iter().map(|element| {
                if let PatternElement::TextElement { value } = element { value } else { "" }
            });
            let length = text.flat_map(str::chars).count();
            assert!(
                limits.iter().all(|&(family, limit)| !key.starts_with(family) || length <= limit),
                "{key} in {}",
                language.tag()
            );
        }
    }
}
