//! Sentences from the Fluent files.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::language::Language;

/// In bytes. Most of a board's sentences fit, and so are never moved as they grow.
const USUAL_LENGTH: usize = 120;

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::all().map(bundle).collect());

/// A test keeps every file whole. Were one not, what does parse would still be used.
fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let resource = FluentResource::try_new(language.source().into());
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // Isolation marks would land inside mentions and code blocks.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    bundle
}

/// The message in this language, or else in English.
pub fn format(language: Language, key: &str, arguments: Option<&FluentArgs>) -> String {
    let mut errors = Vec::new();
    let text = [language, Language::default()].into_iter().find_map(|language| {
        let bundle = &BUNDLES[language.index()];
        let pattern = bundle.get_message(key)?.value()?;
        let mut text = String::with_capacity(USUAL_LENGTH);
        bundle.write_pattern(&mut text, pattern, arguments, &mut errors).ok()?;
        Some(text)
    });
    debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
    text.unwrap_or_else(|| key.into())
}

/// `say!(language, "key", name = value)`
macro_rules! say {
    ($language:expr, $key:expr $(,)?) => {
        $crate::view::words::format($language, $key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::view::words::format($language, $key, Some(&arguments))
    }};
}
pub(crate) use say;
