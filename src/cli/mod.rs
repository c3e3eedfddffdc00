//! The command line.

mod games;
mod operate;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config;

type CommandResult = Result<(), Box<dyn std::error::Error>>;

/// A Discord bot with two games: LCR and Lapin Vorace.
#[derive(Parser)]
#[command(name = "garden-party", version)]
struct Cli {
    /// Read the settings from this file, not from config.toml
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Serve,
    /// Play in this terminal; no token is needed
    #[command(subcommand)]
    Play(games::Play),
    /// Find a garden's best route
    Solve(games::Solve),
    /// Work out each LCR seat's chance to win
    Odds(games::Odds),
    /// Check the settings, the database, the token and the gateway, and print the invite link
    Check,
    /// Write a consistent copy of the SQLite database, while the bot runs
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Put a backup in the SQLite database's place, while the bot is stopped
    Restore {
        /// A file from backups/, or from the backup command
        file: PathBuf,
    },
    /// Copy the SQLite database into an empty PostgreSQL one, and verify the copy
    Copy {
        /// postgres://user:password@host/database
        url: String,
    },
    /// Exit with 0 if the running bot is healthy
    Health,
}

/// Runs the `garden-party` executable. It is not public API.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    // Every file that the program creates holds players' data, so none is for other users to read.
    #[cfg(unix)]
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    let load = || config::load(cli.config.as_deref());
    let config = || load().map(|loaded| loaded.config);
    let run = || match cli.command.unwrap_or(Command::Serve) {
        Command::Serve => operate::serve(load()?),
        Command::Play(play) => play.run(&config()?),
        Command::Solve(solve) => solve.run(),
        Command::Odds(odds) => odds.run(),
        Command::Check => operate::check(load()?),
        Command::Backup { file } => operate::backup(&config()?, &file),
        Command::Restore { file } => operate::restore(&config()?, &file),
        Command::Copy { url } => operate::copy(&config()?, &url),
        Command::Health => operate::health(&config()?),
    };
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    // Once the log has started, the last word must be in its format too.
    if tracing::enabled!(tracing::Level::ERROR) {
        tracing::error!("{error}");
    } else {
        eprintln!("error: {error}");
    }
    ExitCode::FAILURE
}

/// Unlike `println!`, it does not panic when the reader has gone, as `head` does.
fn print(text: &str) -> CommandResult {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
