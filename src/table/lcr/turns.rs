//! Who may roll, skip and pick, and people coming and going in mid-game.

use super::{LcrMove, LcrTable, Presence, Sitter, Stage};
use crate::ids::UserId;
use crate::lcr::{Phase, SEATS, Seat};
use crate::table::{Effect, Now, Person, Refusal};

/// How far one move plays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// One turn, whose roller makes any pick.
    OwnTurn,
    OneTurn,
    /// On to the next present person's turn, or to the end.
    NextPerson,
}

impl LcrTable {
    pub(super) fn play_in_round(
        &mut self,
        play: LcrMove,
        person: &Person,
        now: Now,
    ) -> Result<Effect, Refusal> {
        let Some(presence) = self.presence_of(person.id) else {
            return match play {
                LcrMove::Join => self.wait_for_rematch(person),
                _ => Err(Refusal::NotSeated),
            };
        };
        let returning = matches!(presence, Presence::Away | Presence::Left);
        self.mark(person.id, Presence::Here);
        self.host = self.host.or(Some(person.id));
        let waiting_for = self.waiting_for(person.id);
        let own_turn = self.up().is_some_and(|up| up.is(person.id));
        let picking = matches!(self.phase(), Some(Phase::Pick(_)));

        match (play, waiting_for) {
            (LcrMove::Join, _) if presence == Presence::Here => return Err(Refusal::AlreadySeated),
            (LcrMove::Join, _) => return Ok(Effect::Presence),
            (_, Some(_)) if returning => return Ok(Effect::Presence),
            (_, Some(_)) if self.is_knocked_out(person.id) => return Err(Refusal::KnockedOut),
            (_, Some(waiting_for)) if picking => return Err(Refusal::PickPending { waiting_for }),
            (_, Some(waiting_for)) => return Err(Refusal::NotYourTurn { waiting_for }),
            (LcrMove::Take(opponent), None) => self.take_from(opponent)?,
            (_, None) if picking => {
                let waiting_for = person.name.clone();
                return Err(Refusal::PickPending { waiting_for });
            }
            (LcrMove::Roll, None) if own_turn => self.roll(Reach::OwnTurn, now),
            (LcrMove::Roll, None) => self.roll(Reach::OneTurn, now),
            // Someone who is back just as their turn comes has nothing to skip.
            (LcrMove::Skip, None) if own_turn => return Ok(Effect::Presence),
            (LcrMove::Skip, None) => self.roll(Reach::NextPerson, now),
            (_, None) => return Ok(Effect::Aside),
        }
        Ok(Effect::Turn)
    }

    pub(super) fn roll(&mut self, reach: Reach, now: Now) {
        let anyone_present = self.anyone_present();
        let Stage::Round(round) = &mut self.stage else {
            return;
        };
        let automatic = |sitter: &Sitter| match sitter.presence() {
            Some(Presence::Here | Presence::Late) => false,
            Some(Presence::Away) if anyone_present => true,
            Some(Presence::Away | Presence::Left) | None => reach == Reach::NextPerson,
        };
        round.play(&self.sitters, reach == Reach::OwnTurn, automatic, now.odds);
    }

    /// Rolls for any seat that is up and away, so that nobody waits for it. Says whether one rolled.
    pub(super) fn roll_for_the_away(&mut self, now: Now) -> bool {
        let is_up =
            self.anyone_present() && self.up().and_then(Sitter::presence) == Some(Presence::Away);
        if is_up {
            self.roll(Reach::OneTurn, now);
        }
        is_up
    }

    fn is_knocked_out(&self, user: UserId) -> bool {
        self.round().is_some_and(|round| {
            round.game.seats().any(|seat| round.game.is_out(seat) && self.sitter(seat).is(user))
        })
    }

    fn take_from(&mut self, opponent: Seat) -> Result<(), Refusal> {
        let Stage::Round(round) = &mut self.stage else {
            return Err(Refusal::NotStarted);
        };
        round.take_from(opponent).or(Err(Refusal::NothingToTake))
    }

    fn wait_for_rematch(&mut self, person: &Person) -> Result<Effect, Refusal> {
        if self.waiting.iter().any(|other| other.id == person.id) {
            return Err(Refusal::AlreadyWaiting);
        }
        let staying = self.sitters.iter().filter_map(Sitter::present).count();
        if staying + self.waiting.len() >= *SEATS.end() {
            return Err(Refusal::TableFull);
        }
        self.waiting.push(person.clone());
        Ok(Effect::Aside)
    }

    pub(super) fn leave_round(&mut self, user: UserId, now: Now) -> Effect {
        let own_turn = self.up().is_some_and(|up| up.is(user));
        self.mark(user, Presence::Left);
        if self.people() == 0 {
            self.roll(Reach::NextPerson, now);
        } else if let (true, Stage::Round(round)) = (own_turn, &mut self.stage) {
            round.take_from_the_richest();
            self.roll_for_the_away(now);
        } else {
            return Effect::Presence;
        }
        Effect::Turn
    }

    pub(super) fn mark(&mut self, user: UserId, presence: Presence) {
        if let Some(sitter) = self.sitters.iter_mut().find(|sitter| sitter.is(user)) {
            sitter.mark(presence);
        }
    }
}
