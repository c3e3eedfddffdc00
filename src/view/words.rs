//! Sentences from the Fluent files.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::language::Language;

/// The bytes reserved for a sentence. Most of a board's sentences fit, and so are never moved as they grow.
const USUAL_LENGTH: usize = 120;

/// The languages that players have used since the bot started.
static IN_USE: LazyLock<Words> = LazyLock::new(Words::default);

/// Each language is parsed when it is first asked for, and then takes a third of a megabyte.
pub struct Words(Vec<OnceLock<FluentBundle<FluentResource>>>);

impl Default for Words {
    fn default() -> Self {
        Self(Language::all().map(|_| OnceLock::new()).collect())
    }
}

impl Words {
    /// Words in which one language has only these messages.
    #[cfg(feature = "internals")]
    pub fn with_source(language: Language, source: &str) -> Self {
        let words = Self::default();
        words.0[language.index()].get_or_init(|| bundle(language, source));
        words
    }

    /// The message in this language, or else in English.
    pub fn format(&self, language: Language, key: &str, arguments: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let text = [language, Language::default()].into_iter().find_map(|language| {
            let bundle =
                self.0[language.index()].get_or_init(|| bundle(language, language.source()));
            let pattern = bundle.get_message(key)?.value()?;
            let mut text = String::with_capacity(USUAL_LENGTH);
            bundle.write_pattern(&mut text, pattern, arguments, &mut errors).ok()?;
            Some(text)
        });
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.unwrap_or_else(|| key.into())
    }
}

/// Parses one language's file. A test keeps every file free of errors; if one had any, the messages that do parse
/// would still be used.
fn bundle(language: Language, source: &str) -> FluentBundle<FluentResource> {
    let resource = FluentResource::try_new(source.into());
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // Isolation marks would land inside mentions and code blocks.
    bundle.set_use_isolating(false);
    // For NUMBER, which English ordinals need. It fails only if the name is taken.
    let _ = bundle.add_builtins();
    bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    bundle
}

pub fn format(language: Language, key: &str, arguments: Option<&FluentArgs>) -> String {
    IN_USE.format(language, key, arguments)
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
