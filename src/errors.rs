//! What all of the bot's errors share: their kinds, and how they are worded for the operator.

use std::error::Error;
use std::path::Path;

/// Sorts errors by what should happen next. A player's own mistake is not among them: it is a `Refusal`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FailureKind {
    /// The work is tried again until the failure clears, and costs no player a turn, a game or a token.
    Passing,
    /// Trying again would change nothing. The game waits for its next interaction.
    Lasting,
    /// The work may have taken effect, so it is neither blindly repeated nor said to have failed.
    UnknownOutcome,
    /// A bug of the bot's own.
    Ours,
}

/// An error and its causes on one line.
pub fn with_causes(error: &dyn Error) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    let mut causes: Vec<String> = chain.map(ToString::to_string).collect();
    causes.dedup_by(|cause, effect| effect.contains(cause.as_str()));
    causes.join(": ")
}

/// A path for a message, since people are often wrong about the folder that the bot runs in.
pub fn full_path(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).display().to_string()
}

/// What to do about a file that the bot may not use, as a sentence to follow the error.
#[cfg(unix)]
pub fn permission_cure() -> String {
    let user = rustix::process::geteuid().as_raw();
    let group = rustix::process::getegid().as_raw();
    format!(
        "The bot runs as user {user}, group {group}. Start it in a folder of its own, such as /var/lib/garden-party: \
         under systemd that is `WorkingDirectory=`. If this folder is the bot's alone, make that user its owner, or \
         run the bot as the folder's owner: in Docker that is `user:` or `--user`, and PUID is ignored"
    )
}

#[cfg(not(unix))]
pub fn permission_cure() -> String {
    "Let the account that runs the bot use that folder".into()
}

/// Another program's message for the log, cut short, and without the values that it quotes:
/// they may be a token, or a player's text.
pub fn without_quotes(message: &str) -> String {
    let kept = match (message.find('"'), message.rfind('"')) {
        (Some(first), Some(last)) if first < last => {
            format!("{}…{}", &message[..first], &message[last + 1..])
        }
        (Some(first), _) => format!("{}…", &message[..first]),
        _ => message.into(),
    };
    kept.chars().filter(|c| !c.is_control()).take(300).collect()
}
