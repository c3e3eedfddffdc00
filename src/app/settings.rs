//! What the operator has chosen for the games.

use super::Caller;
use crate::language::Language;
use crate::lcr::{Chips, Rules};
use crate::table::lcr::Timer;

#[derive(Clone, Copy)]
pub struct Settings {
    /// Of all that a whole channel reads.
    pub language: Option<Language>,
    pub lcr: LcrDefaults,
    pub costly_per_minute: u32,
}

/// What `/lcr start` uses for the options that it is not given.
#[derive(Clone, Copy)]
pub struct LcrDefaults {
    pub rules: Rules,
    pub chips: Chips,
    pub timer: Timer,
}

impl Settings {
    pub(super) fn public_language(&self, caller: &Caller) -> Language {
        self.language.unwrap_or(caller.language)
    }
}
