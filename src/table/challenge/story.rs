//! How a daily went, for sharing.

use serde::{Deserialize, Serialize};

/// No more of one kind are told together. Every route has more mirrors, so a story never counts them.
const MOST_ALIKE: usize = 3;

/// A longer story loses its middle.
const LONGEST: usize = 13;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Beat {
    Mirror,
    Undo,
    Miss,
    /// In place of those that were left out.
    Gap,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Story(Vec<Beat>);

impl Story {
    pub fn beats(&self) -> &[Beat] {
        &self.0
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn tell(&mut self, beat: Beat) {
        if !self.0.ends_with(&[beat; MOST_ALIKE]) {
            self.0.push(beat);
        }
        if self.0.len() > LONGEST {
            self.0.remove(LONGEST / 2 + 1);
            self.0[LONGEST / 2] = Beat::Gap;
        }
    }
}
