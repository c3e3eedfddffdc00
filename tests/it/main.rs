//! The one test binary, since linking is slow.

mod bot;
mod cli;
mod fake;
mod layout;
mod rules;
mod support;
mod tables;
mod throttle;
