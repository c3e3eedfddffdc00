//! The options that offer a list. Each `name` is a Fluent key, which registration puts into words.
//!
//! Discord is sent a choice's position, so a new choice goes at the end of its list.

use crate::language::Language;
use crate::lapin::dealer::Grade;
use crate::lcr::{DiceCount, Rules};
use crate::table::record::{Contest, Period};
use crate::view::help::Topic;

macro_rules! choices {
    ($($choice:ident for $meaning:ident { $($variant:ident = $key:literal,)* })*) => {$(
        #[derive(Clone, Copy, poise::ChoiceParameter)]
        pub enum $choice {
            $(#[name = $key] $variant,)*
        }

        impl From<$choice> for $meaning {
            fn from(choice: $choice) -> Self {
                match choice {
                    $($choice::$variant => Self::$variant,)*
                }
            }
        }
    )*};
}

choices! {
    RulesChoice for Rules {
        Knockout = "choice-knockout",
        Classic = "choice-classic",
        Wild = "choice-wild",
    }
    DiceChoice for DiceCount {
        Three = "choice-three",
        All = "choice-all-dice",
    }
    GradeChoice for Grade {
        Easy = "choice-easy",
        Medium = "choice-medium",
        Hard = "choice-hard",
        Expert = "choice-expert",
    }
    ContestChoice for Contest {
        Lcr = "choice-lcr",
        Lapin = "choice-lapin",
        Daily = "choice-daily",
    }
    PeriodChoice for Period {
        Today = "choice-today",
        Week = "choice-week",
        All = "choice-all-time",
        LastWeek = "choice-last-week",
    }
    TopicChoice for Topic {
        Lcr = "choice-lcr",
        Lapin = "choice-lapin",
    }
}

/// A language is named by its file's tag, a colon, and its own name for itself.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum LanguageChoice {
    #[name = "choice-language-auto"]
    Auto,
    #[name = "en: English"]
    English,
    #[name = "fr: Français"]
    French,
    #[name = "es: Español"]
    Spanish,
    #[name = "de: Deutsch"]
    German,
    #[name = "pt-BR: Português do Brasil"]
    Portuguese,
    #[name = "it: Italiano"]
    Italian,
    #[name = "nl: Nederlands"]
    Dutch,
    #[name = "pl: Polski"]
    Polish,
    #[name = "ru: Русский"]
    Russian,
    #[name = "uk: Українська"]
    Ukrainian,
    #[name = "tr: Türkçe"]
    Turkish,
    #[name = "id: Bahasa Indonesia"]
    Indonesian,
    #[name = "vi: Tiếng Việt"]
    Vietnamese,
    #[name = "ja: 日本語"]
    Japanese,
    #[name = "ko: 한국어"]
    Korean,
    #[name = "zh-CN: 简体中文"]
    Chinese,
}

impl From<LanguageChoice> for Option<Language> {
    fn from(choice: LanguageChoice) -> Self {
        let (tag, _) = poise::ChoiceParameter::name(&choice).split_once(':')?;
        Language::for_locale(tag)
    }
}
