//! The options that offer a list. Each `name` is a Fluent key, which registration puts into words.
//!
//! The choices of the commands' options. Discord is sent a choice's position, so a new choice goes at the end of
//! its list.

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

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum LanguageChoice {
    #[name = "choice-language-auto"]
    Auto,
    #[name = "choice-language-en"]
    English,
    #[name = "choice-language-fr"]
    French,
    #[name = "choice-language-es"]
    Spanish,
    #[name = "choice-language-de"]
    German,
    #[name = "choice-language-pt"]
    Portuguese,
}

impl From<LanguageChoice> for Option<Language> {
    fn from(choice: LanguageChoice) -> Self {
        Language::for_locale(match choice {
            LanguageChoice::Auto => return None,
            LanguageChoice::English => "en",
            LanguageChoice::French => "fr",
            LanguageChoice::Spanish => "es",
            LanguageChoice::German => "de",
            LanguageChoice::Portuguese => "pt-BR",
        })
    }
}
