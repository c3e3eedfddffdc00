//! The process around the bot.

pub mod logging;
pub mod monitor;
