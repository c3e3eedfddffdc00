//! The commands as links that a player can tap.

use std::sync::OnceLock;

use super::http::RegisteredCommand;

/// The ids of the registered commands, for linking to them. Empty until Discord has given the ids.
#[derive(Default)]
pub struct CommandLinks(OnceLock<Vec<RegisteredCommand>>);

impl CommandLinks {
    pub fn learn(&self, registered: Vec<RegisteredCommand>) {
        self.0.get_or_init(|| registered);
    }

    /// A command, such as `lcr start`, as a link; or as plain code until it is registered.
    pub fn link(&self, path: &str) -> String {
        let top = path.split(' ').next().unwrap_or(path);
        match self.0.get().into_iter().flatten().find(|command| command.name == top) {
            Some(command) => format!("</{path}:{}>", command.id),
            None => format!("`/{path}`"),
        }
    }
}
