//! The rules of Garden Party's two games, [`lcr`] and [`lapin`], and Lapin Vorace's terminal
//! dialogue, [`play`]. The Discord bot around them is the `garden-party` executable.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]

pub mod lapin;
pub mod lcr;

mod app;
mod cli;
mod config;
mod discord;
mod errors;
mod ids;
mod language;
mod live;
mod metrics;
mod normalize;
mod retry;
mod server;
mod shards;
mod store;
mod table;
mod terminal;
mod time;
mod view;

#[doc(hidden)]
pub use cli::main;
pub use terminal::lapin::play;

/// For this package's own tests and benchmarks. It is not public API, and changes without notice.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::app::roster::Roster;
    pub use crate::app::settings::{Defaults, LcrDefaults};
    pub use crate::app::work_queue::WorkQueue;
    pub use crate::app::{App, Caller, Pressed};
    pub use crate::config::variables;
    pub use crate::discord::http::throttle::{HttpResponse, Throttle};
    pub use crate::discord::http::{Endpoint, HttpError, Priority, Request};
    pub use crate::ids::*;
    pub use crate::language::Language;
    pub use crate::lapin::dealer::{Grade, Kind, Order, Puzzle};
    pub use crate::lapin::designer::design;
    pub use crate::lapin::layouts::has_a_decoy;
    pub use crate::lapin::notation::cells;
    pub use crate::lapin::shape::Shape;
    pub use crate::lapin::shortcut::{Flaw, Shortcut};
    pub use crate::lapin::solver::{Best, Effort, NoRoute, solve};
    pub use crate::lapin::twist::Twist;
    pub use crate::lcr::chance::{Chance, roll};
    pub use crate::lcr::odds::{OddsBook, Page};
    pub use crate::lcr::variant::Variant;
    pub use crate::live::{Failure, LiveTables, Played, Reachability, Target};
    pub use crate::server::backups::Backups;
    pub use crate::server::tasks::Tasks;
    pub use crate::shards::Shards;
    pub use crate::store::records::{RESULTS, STANDINGS, TALLIES};
    pub use crate::store::reminders::CLAIM_PINGS;
    pub use crate::store::{Batch, Change, Database, Erasure, Store, StoreError, copy};
    pub use crate::table::challenge::{
        Challenge, Daily, Duel, Format, Match, PrivateRun, Race, Visit,
    };
    pub use crate::table::lapin::{LapinTable, Origin};
    pub use crate::table::lcr::{LcrMove, LcrTable, Presence, Sitter, Stage, Timer};
    pub use crate::table::record::{Contest, Merit, Period, Record, WHOLE};
    pub use crate::table::run::{Ending, LapinMove, Run};
    pub use crate::table::streak::{Holder, RestDayNews, Streak};
    pub use crate::table::*;
    pub use crate::time::*;
    pub use crate::view::challenge::board as run_board;
    pub use crate::view::help::{Topic, help};
    pub use crate::view::lapin::{describe, lesson};
    pub use crate::view::words::Words;
    pub use crate::view::{Action, Button, Control, Look, Message, Row, Style, board};
}
