//! What a rematch's lobby remembers of the game before it.

use serde::{Deserialize, Serialize};

use super::{LcrTable, Prediction, Sitter};
use crate::ids::UserId;
use crate::lcr::Seat;
use crate::table::Person;

/// How the previous game ended. Empty in a table's first lobby.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LastGame {
    pub winner: Option<Sitter>,
    /// The other seats in finishing order, from second place on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runners_up: Vec<Sitter>,
    /// The predictions that were right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub callers: Vec<Prediction>,
    /// Those who waited through the last game, and have now been seated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub called: Vec<UserId>,
}

impl LastGame {
    pub(super) fn won_by(winner: Seat, lcr: &LcrTable) -> Self {
        let broke = lcr.round().into_iter().flat_map(|round| &round.broke);
        let predictions = lcr.round().into_iter().flat_map(|round| &round.predictions);
        Self {
            winner: Some(lcr.sitter(winner).clone()),
            runners_up: broke.rev().map(|&seat| lcr.sitter(seat).clone()).collect(),
            callers: predictions.filter(|prediction| prediction.seat == winner).cloned().collect(),
            called: lcr.waiting.iter().map(|person| person.id).collect(),
        }
    }

    /// Removes a person. The `stand_in` takes their place, so that the others keep theirs.
    pub(super) fn forget(&mut self, user: UserId, stand_in: &Sitter) {
        self.winner.take_if(|winner| winner.is(user));
        for sitter in self.runners_up.iter_mut().filter(|sitter| sitter.is(user)) {
            sitter.clone_from(stand_in);
        }
        self.callers.retain(|prediction| prediction.person.id != user);
        self.called.retain(|&called| called != user);
    }

    pub(super) fn people_named(&self) -> impl Iterator<Item = UserId> {
        let placed = self.winner.iter().chain(&self.runners_up).filter_map(Sitter::person);
        let callers = self.callers.iter().map(|prediction| &prediction.person);
        placed.chain(callers).map(|person| person.id).chain(self.called.iter().copied())
    }

    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let placed =
            self.winner.iter_mut().chain(&mut self.runners_up).filter_map(Sitter::person_mut);
        placed.chain(self.callers.iter_mut().map(|prediction| &mut prediction.person))
    }
}
