//! Onlookers naming the winner of a game. A right prediction earns a mention on the last board, and nothing else.

use serde::{Deserialize, Serialize};

use super::{LcrTable, Stage};
use crate::ids::UserId;
use crate::lcr::Seat;
use crate::table::{Effect, Now, Person, Refusal};

const MOST_PREDICTIONS: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub person: Person,
    pub seat: Seat,
    /// The seat's chance at the time, where it was known.
    pub chance: Option<f32>,
}

impl LcrTable {
    /// The seats that this person may name.
    pub fn candidates_for(&self, user: UserId) -> Result<Vec<Seat>, Refusal> {
        let round = self.round().filter(|_| self.is_live()).ok_or(Refusal::GameOver)?;
        let still_in: Vec<Seat> =
            round.game.seats().filter(|&seat| !round.game.is_out(seat)).collect();
        if still_in
            .iter()
            .any(|&seat| self.sitter(seat).seated().is_some_and(|person| person.id == user))
        {
            return Err(Refusal::StillIn);
        }
        if round.predictions.iter().any(|prediction| prediction.person.id == user) {
            return Err(Refusal::AlreadyPredicted);
        }
        if round.predictions.len() >= MOST_PREDICTIONS {
            return Err(Refusal::TooManyPredictions);
        }
        Ok(still_in)
    }

    pub(super) fn predict(
        &mut self,
        person: &Person,
        seat: Seat,
        now: Now,
    ) -> Result<Effect, Refusal> {
        if !self.candidates_for(person.id)?.contains(&seat) {
            return Err(Refusal::NotACandidate);
        }
        if let Stage::Round(round) = &mut self.stage {
            let chance = now.odds.look_up(&round.game).map(|odds| odds.win[seat.index()] as f32);
            round.predictions.push(Prediction { person: person.clone(), seat, chance });
        }
        Ok(Effect::Aside)
    }
}
