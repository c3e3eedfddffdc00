//! The options that offer a list. Each `name` is a Fluent key, which registration puts into words.
//!
//! Discord is sent a choice's position, so a new choice goes at the end of its list.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::language::Language;
use crate::lapin::dealer::Grade;
use crate::lcr::{DiceCount, Rules};
use crate::table::record::{Contest, Period};
use crate::view::help::Topic;

macro_rules! choices {
    ($($choice:ident for $meaning:ident { $($variant:ident = $key:literal,)* })*) => {$(
        #[derive(Clone, Copy, ChoiceParameter)]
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

/// One of the languages in `locales/`, or None for each game's starter's. Registration adds a language's own name
/// to its tag.
#[derive(Clone, Copy)]
pub struct LanguageChoice(pub Option<Language>);

impl LanguageChoice {
    fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Language::all().map(Some)).map(Self)
    }
}

impl ChoiceParameter for LanguageChoice {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let listed = |choice: Self| CommandParameterChoice {
            name: choice.name().into(),
            localizations: Cow::default(),
            __non_exhaustive: (),
        };
        Self::all().map(listed).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        Self::all().nth(index)
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name() == name)
    }

    fn name(&self) -> &'static str {
        self.0.map_or("choice-language-auto", Language::tag)
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}
