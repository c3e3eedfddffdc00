//! The slash commands, one file for each top-level command.
//!
//! The names and descriptions that Discord shows come from `locales/`, in every language, and not from the doc
//! comments.

mod admin;
mod choices;
mod descriptions;
mod forget;
mod help;
mod lapin;
mod lcr;
mod leaderboard;
mod registration;
mod stats;

use serenity::all::CreateCommand;

pub use registration::Registration;

use super::{Data, Error};

pub(super) fn all() -> Vec<poise::Command<Data, Error>> {
    vec![
        lcr::lcr(),
        lapin::lapin(),
        stats::stats(),
        leaderboard::leaderboard(),
        help::help(),
        forget::forget(),
        admin::admin(),
    ]
}

/// The commands as Discord is told of them.
fn definitions() -> Vec<CreateCommand> {
    let mut commands = all();
    descriptions::describe(&mut commands);
    poise::builtins::create_application_commands(&commands)
}
