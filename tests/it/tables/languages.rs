//! A language may lack a message, but whatever it has is right: its variables, its plurals and its length.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use garden_party::internals::{Language, Topic, Words, help};
use unicode_width::UnicodeWidthChar;

/// The pattern, and every variant within it.
fn parts<'a>(pattern: &'a Pattern<&'static str>) -> Vec<&'a Pattern<&'static str>> {
    let variants = selects(pattern).flat_map(|(_, variants)| variants);
    [pattern].into_iter().chain(variants.flat_map(|variant| parts(&variant.value))).collect()
}

/// Each choice between variants, with the variable that decides it.
fn selects<'a>(
    pattern: &'a Pattern<&'static str>,
) -> impl Iterator<Item = (Option<&'static str>, &'a Vec<Variant<&'static str>>)> {
    pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            Some((variable(selector), variants))
        }
        _ => None,
    })
}

fn variable(expression: &InlineExpression<&'static str>) -> Option<&'static str> {
    if let InlineExpression::VariableReference { id } = expression { Some(id.name) } else { None }
}

/// The variables whose values a player reads.
fn shown(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let elements = parts(pattern).into_iter().flat_map(|part| &part.elements);
    let shown = elements.filter_map(|element| match element {
        PatternElement::Placeable { expression: Expression::Inline(inline) } => variable(inline),
        _ => None,
    });
    shown.collect()
}

/// The variables that choose a variant.
fn deciding(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    parts(pattern).into_iter().flat_map(selects).filter_map(|(variable, _)| variable).collect()
}

/// The fixed text of a pattern and of all its variants.
fn text(pattern: &Pattern<&'static str>) -> String {
    let elements = parts(pattern).into_iter().flat_map(|part| &part.elements);
    elements
        .map(|element| if let PatternElement::TextElement { value } = element { value } else { "" })
        .collect()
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
fn every_translation_has_the_right_variables_and_each_choice_begins_with_its_word() {
    let english = messages(Language::default());
    for language in Language::all() {
        for (key, translated) in messages(language) {
            let place = format!("{key} in {}", language.tag());
            let original = english.get(key).unwrap_or_else(|| panic!("{place} is not in English"));
            assert_eq!(shown(&translated), shown(original), "{place}");
            assert!(
                deciding(&translated).is_subset(&(&shown(original) | &deciding(original))),
                "{place}"
            );
            if key.starts_with("choice-") {
                let fixed = start(original).split([':', '(']).next().unwrap();
                assert!(start(&translated).starts_with(fixed), "{place}");
            }
        }
    }
}

#[test]
fn a_message_that_a_language_lacks_is_given_in_english() {
    let french = Language::for_locale("fr").unwrap();
    let words = Words::with_source(french, "button-fire = Arroser");
    let labels = ["button-fire", "button-undo"].map(|key| words.format(french, key, None));
    assert_eq!(labels, ["Arroser", "Undo"]);
}

/// In French `one` is also 0, and in Russian it is also 21.
#[test]
fn no_plural_form_that_covers_several_numbers_spells_one_out() {
    let probe =
        "form = { $n ->\n [one] one\n [two] two\n [few] few\n [many] many\n *[other] other\n }";
    for language in Language::all() {
        let words = Words::with_source(language, probe);
        let form_of =
            |n: u32| words.format(language, "form", Some(&[("n", n)].into_iter().collect()));
        let forms = Vec::from_iter((0..200).map(form_of));
        for (key, pattern) in messages(language) {
            let variants =
                parts(&pattern).into_iter().flat_map(selects).flat_map(|(_, variants)| variants);
            for Variant { key: form, value, .. } in variants {
                let VariantKey::Identifier { name } = form else { continue };
                let covers_several = forms.iter().filter(|form| form == name).count() > 1;
                let has_a_digit = text(value).contains(|c: char| c.is_ascii_digit());
                assert!(
                    !(covers_several && has_a_digit),
                    "[{name}] of {key} in {}",
                    language.tag()
                );
            }
        }
    }
}

#[test]
fn slavic_plurals_have_their_three_forms_and_none_takes_21_for_1() {
    for tag in ["pl", "ru", "uk"] {
        for (key, pattern) in messages(Language::for_locale(tag).unwrap()) {
            for (number, variants) in selects(&pattern) {
                let form =
                    |name| variants.iter().find(|it| it.key == VariantKey::Identifier { name });
                let Some(one) = form("one") else { continue };
                assert!(form("few").is_some(), "{key} in {tag}");
                // In Russian and Ukrainian, 21 and 31 are `one` too.
                assert!(
                    tag == "pl" || shown(&one.value).contains(number.unwrap()),
                    "{key} in {tag}"
                );
            }
        }
    }
}

#[test]
fn words_inside_a_board_are_one_column_to_a_character() {
    let families = [
        "lcr-out",
        "lcr-pot",
        "lcr-tag-",
        "leaders-wins",
        "leaders-points",
        "archive-lost",
        "archive-unfinished",
        "help-lcr-picture",
    ];
    for language in Language::all() {
        for (key, pattern) in messages(language) {
            let is_inside =
                key != "lcr-pot-taken" && families.iter().any(|family| key.starts_with(family));
            let is_narrow = text(&pattern).chars().all(|c| c == '\n' || c.width() == Some(1));
            assert!(is_narrow || !is_inside, "{key} in {}", language.tag());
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
        ["fr", "en-GB", "fr_CA", "es-419", "pt", "zh-TW", "tlh"].map(tag),
        [Some("fr"), Some("en"), Some("fr"), Some("es"), Some("pt-BR"), Some("zh-TW"), None]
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
        let for_a_manager = help(language, topic, true, |path| format!("/{path}"));
        super::boards::assert_fits(&for_a_manager, true);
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
