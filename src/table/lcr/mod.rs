//! An LCR table from lobby to rematch.

mod last_game;
mod lobby;
mod prediction;
mod round;
mod seat;
mod tally;
mod timer;
mod turns;

use serde::{Deserialize, Serialize};

pub use last_game::LastGame;
pub use prediction::Prediction;
pub use round::Round;
pub use seat::{Presence, Sitter};
pub use timer::Timer;

use super::record::{Contest, Record, WHOLE};
use super::{Actor, Closure, Effect, Name, Now, Person, Refusal};
use crate::ids::{GuildId, UserId};
use crate::lcr::odds::{OddsBook, Page};
use crate::lcr::variant::Variant;
use crate::lcr::{Phase, Rules, SEATS, Seat};
use crate::time::{Day, Timestamp};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LcrTable {
    pub variant: Variant,
    pub timer: Timer,
    pub host: Option<UserId>,
    /// In order of arrival in the lobby, and by seat once the game starts.
    pub sitters: Vec<Sitter>,
    /// Those who asked to join late, and will play the rematch.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Person>,
    /// Each winner's count of wins in the table's earlier games.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_wins: Vec<(Sitter, u32)>,
    pub stage: Stage,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(
    clippy::large_enum_variant,
    reason = "most tables are in a round, and a box would cost every move"
)]
pub enum Stage {
    Lobby {
        opened: Timestamp,
        last_game: LastGame,
    },
    /// A game that is in play, or has been won.
    Round(Round),
    Closed(Closure),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LcrMove {
    Join,
    Leave,
    AddCpu,
    RemoveCpu,
    SetRules(Rules),
    /// Starts a lobby, rolls one's own turn, or continues a CPU's.
    Roll,
    Skip,
    Take(Seat),
    Predict(Seat),
    Stop,
    Rematch,
}

impl LcrTable {
    pub fn round(&self) -> Option<&Round> {
        match &self.stage {
            Stage::Round(round) => Some(round),
            Stage::Lobby { .. } | Stage::Closed(_) => None,
        }
    }

    fn last_game(&self) -> Option<&LastGame> {
        match &self.stage {
            Stage::Lobby { last_game, .. } => Some(last_game),
            Stage::Round(_) | Stage::Closed(_) => None,
        }
    }

    fn phase(&self) -> Option<Phase> {
        Some(self.round()?.game.phase())
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.phase()? {
            Phase::Won(seat) => Some(seat),
            Phase::Roll(_) | Phase::Pick(_) => None,
        }
    }

    /// The sitter whose turn it is.
    pub fn up(&self) -> Option<&Sitter> {
        match self.phase()? {
            Phase::Roll(seat) | Phase::Pick(seat) => Some(self.sitter(seat)),
            Phase::Won(_) => None,
        }
    }

    pub fn sitter(&self, seat: Seat) -> &Sitter {
        &self.sitters[seat.index()]
    }

    pub fn presence_of(&self, user: UserId) -> Option<Presence> {
        self.sitters.iter().find(|sitter| sitter.is(user))?.presence()
    }

    pub fn anyone_present(&self) -> bool {
        self.sitters.iter().any(|sitter| sitter.present().is_some())
    }

    /// The odds that this table's boards may come to need.
    pub fn odds_page(&self) -> Option<Page> {
        let Variant { rules, dice, faces, .. } = self.variant;
        let standard = faces.is_none_or(|faces| faces == crate::lcr::Dice::STANDARD);
        Page::for_table(rules, dice, self.sitters.len()).filter(|_| standard && self.is_live())
    }

    /// Whether the board shows each seat's chance to win, once the odds have been worked out.
    pub(super) fn shows_odds(&self) -> bool {
        self.round().is_some_and(|round| OddsBook::keeps(&round.game))
    }

    pub(super) fn is_live(&self) -> bool {
        !matches!(self.stage, Stage::Closed(_)) && self.winner().is_none()
    }

    pub(super) fn is_sound(&self) -> bool {
        let seats = self.sitters.len();
        seats <= *SEATS.end() && self.round().is_none_or(|round| round.is_sound(seats))
    }

    pub(super) fn play(
        &mut self,
        play: LcrMove,
        by: &Actor,
        idle_at: Timestamp,
        now: Now,
    ) -> Result<Effect, Refusal> {
        let person = &by.person;
        match (play, &self.stage) {
            (LcrMove::Rematch, _) => self.rematch(person, now.at),
            _ if !self.is_live() => Err(Refusal::GameOver),
            (LcrMove::Stop, _) => {
                if !(self.host == Some(person.id) || by.moderator || idle_at <= now.at) {
                    return Err(Refusal::MayNotStop { idle_at });
                }
                self.close(Closure::Stopped);
                Ok(Effect::Turn)
            }
            (LcrMove::Predict(seat), _) => self.predict(person, seat, now),
            (LcrMove::Leave, _) => self.leave(person.id, now),
            (_, &Stage::Lobby { opened, .. }) => self.play_in_lobby(play, person, opened, now),
            (_, _) => {
                let effect = self.play_in_round(play, person, now)?;
                Ok(if self.roll_for_the_away(now) { Effect::Turn } else { effect })
            }
        }
    }

    fn leave(&mut self, user: UserId, now: Now) -> Result<Effect, Refusal> {
        if let Some(place) = self.waiting.iter().position(|person| person.id == user) {
            self.waiting.remove(place);
            return Ok(Effect::Aside);
        }
        if matches!(self.presence_of(user), None | Some(Presence::Left)) {
            return Err(Refusal::NotSeated);
        }
        if self.host == Some(user) {
            self.host = self.next_person_after(user);
        }
        if self.round().is_some() {
            return Ok(self.leave_round(user, now));
        }
        self.sitters.retain(|sitter| !sitter.is(user));
        if self.host.is_none() {
            self.close(Closure::Deserted);
            return Ok(Effect::Turn);
        }
        Ok(Effect::Presence)
    }

    fn next_person_after(&self, user: UserId) -> Option<UserId> {
        let place = self.sitters.iter().position(|sitter| sitter.is(user))?;
        let others = || self.sitters[place + 1..].iter().chain(&self.sitters[..place]);
        let next = others().find_map(Sitter::present);
        Some(next.or_else(|| others().find_map(Sitter::seated))?.id)
    }

    /// A closed table keeps nobody's name.
    pub(super) fn close(&mut self, why: Closure) {
        (self.host, self.stage) = (None, Stage::Closed(why));
        self.sitters.clear();
        self.waiting.clear();
        self.earlier_wins.clear();
    }

    pub(super) fn forget(&mut self, user: UserId, now: Now) {
        self.waiting.retain(|person| person.id != user);
        if self.is_live() && self.leave(user, now).is_ok() {
            self.keep_time(now.at);
        }
        self.host = self.host.filter(|&host| host != user);
        let stand_in = self.new_cpu();
        if let Some(sitter) = self.sitters.iter_mut().find(|sitter| sitter.is(user)) {
            sitter.clone_from(&stand_in);
        }
        self.earlier_wins.retain(|(winner, _)| !winner.is(user));
        match &mut self.stage {
            Stage::Lobby { last_game, .. } => last_game.forget(user, &stand_in),
            Stage::Round(round) => {
                round.predictions.retain(|prediction| prediction.person.id != user);
                round.pinged.take_if(|pinged| *pinged == user);
            }
            Stage::Closed(_) => {}
        }
    }

    pub(super) fn people_named(&self) -> impl Iterator<Item = UserId> {
        let winners = self.earlier_wins.iter().map(|(winner, _)| winner);
        let seated = self.sitters.iter().chain(winners).filter_map(Sitter::person);
        let predictions = self.round().into_iter().flat_map(|round| &round.predictions);
        let people =
            seated.chain(&self.waiting).chain(predictions.map(|prediction| &prediction.person));
        people
            .map(|person| person.id)
            .chain(self.last_game().into_iter().flat_map(LastGame::people_named))
    }

    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let (last_game, predictions) = match &mut self.stage {
            Stage::Lobby { last_game, .. } => (Some(last_game), None),
            Stage::Round(round) => (None, Some(&mut round.predictions)),
            Stage::Closed(_) => (None, None),
        };
        let winners = self.earlier_wins.iter_mut().map(|(winner, _)| winner);
        let seated = self.sitters.iter_mut().chain(winners).filter_map(Sitter::person_mut);
        let predictors = predictions.into_iter().flatten().map(|prediction| &mut prediction.person);
        let remembered = last_game.into_iter().flat_map(LastGame::people_mut);
        seated.chain(&mut self.waiting).chain(predictors).chain(remembered)
    }

    fn new_cpu(&self) -> Sitter {
        let mut cpus = (1..=u8::MAX).map(Sitter::Cpu);
        cpus.find(|cpu| !self.sitters.contains(cpu)).unwrap_or(Sitter::Cpu(0))
    }

    /// The name of the present person whose turn it is, unless that is `user`.
    fn waiting_for(&self, user: UserId) -> Option<Name> {
        let up = self.up()?.present()?;
        (up.id != user).then(|| up.name.clone())
    }

    pub(super) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        let (Some(round), Some(winner)) = (self.round(), self.winner()) else {
            return Vec::new();
        };
        let record = |seat: Seat| {
            let sitter = self.sitter(seat);
            // Leaving does not dodge the loss, and a seat that was left wins for nobody.
            let won = seat == winner && sitter.seated().is_some();
            Some(Record {
                won,
                points: (won && round.ranked).into(),
                chance: WHOLE / self.sitters.len() as i64,
                ..Record::unranked(Contest::Lcr, guild, sitter.person()?, today)
            })
        };
        round.game.seats().filter_map(record).collect()
    }
}
