//! Challenging one person to a duel. From then on it is played as any race is.

use super::race::USUAL_GRADE;
use super::{App, Board, Caller, Response};
use crate::ids::UserId;
use crate::lapin::dealer::{Grade, Order};
use crate::live::Failure;
use crate::table::challenge::{DUEL_MINUTES, Duel, Format, MOST_DUELS, Race};
use crate::table::{Person, Refusal, Table, TableGame};
use crate::time::DAY;

/// Someone who has left this many duels unplayed within a day is pinged for no more.
const MOST_UNANSWERED: usize = 3;

impl App {
    pub async fn start_duel(
        &self,
        caller: &Caller,
        opponent: Person,
        is_a_bot: bool,
        grade: Option<Grade>,
    ) -> Result<Response, Failure> {
        match caller.place.guild {
            None => Err(Refusal::DuelInADm.into()),
            Some(_) if opponent.id == caller.id() => Err(Refusal::DuelWithOneself.into()),
            Some(_) if is_a_bot => Err(Refusal::DuelWithABot.into()),
            Some(_) => {
                self.open_duel(caller, Duel::new(caller.person().clone(), opponent), grade).await
            }
        }
    }

    /// The score is that of the last duel between the two in this server, whichever one's button was pressed.
    pub(super) async fn duel_again(
        &self,
        caller: &Caller,
        pressed: &Duel,
        grade: Option<Grade>,
    ) -> Result<Response, Failure> {
        let rematch = pressed.rematch_by(caller.id()).ok_or(Refusal::NotYourDuel)?;
        let opponent = opponent_in(&rematch)?;
        let ended = self.store.ended_duels_of(caller.id()).await?;
        let here = ended.iter().filter(|table| table.place.guild == caller.place.guild);
        let latest = here.filter_map(duel_at).find(|(_, duel)| duel.has(opponent));
        let rematch = latest.and_then(|(_, duel)| duel.rematch_by(caller.id())).unwrap_or(rematch);
        self.open_duel(caller, rematch, grade).await
    }

    async fn open_duel(
        &self,
        caller: &Caller,
        duel: Duel,
        grade: Option<Grade>,
    ) -> Result<Response, Failure> {
        let opponent = opponent_in(&duel)?;
        caller.check_may_write()?;
        self.limiter.charge(caller.id())?;
        self.check_room_for_a_duel(caller.id(), opponent).await?;
        let language = self.in_force(caller).await?.language;
        let puzzle = self.deal(caller, Order::Graded(grade.unwrap_or(USUAL_GRADE))).await?;

        let _opening = self.opening_a_duel.lock().await;
        // Another may have been opened while the garden was dealt.
        self.check_room_for_a_duel(caller.id(), opponent).await?;
        let ping = Vec::from_iter(self.may_ping(caller.id(), opponent).await?.then_some(opponent));
        let race =
            Race::new(caller.id(), Format::Duel(duel), puzzle, DUEL_MINUTES, self.clock.now());
        let opened = self.open(caller, language, TableGame::Race(race)).await?;
        Ok(Board { ping, ..Board::after(&opened) }.into())
    }

    async fn check_room_for_a_duel(
        &self,
        challenger: UserId,
        opponent: UserId,
    ) -> Result<(), Failure> {
        let open = self.store.open_duels_of(challenger).await?;
        let open = Vec::from_iter(open.iter().filter_map(duel_at));
        if let Some((race, _)) = open.iter().find(|(_, duel)| duel.has(opponent)) {
            return Err(Refusal::DuelOpen { closes: race.closes }.into());
        }
        let started = open.iter().filter(|(_, duel)| duel.challenger.is_of(challenger));
        if started.count() < MOST_DUELS { Ok(()) } else { Err(Refusal::TooManyDuels.into()) }
    }

    /// Only playing a duel earns its challenger another ping that day.
    async fn may_ping(&self, challenger: UserId, opponent: UserId) -> Result<bool, Failure> {
        let theirs =
            [self.store.open_duels_of(opponent).await?, self.store.ended_duels_of(opponent).await?]
                .concat();
        let recent = theirs
            .iter()
            .filter(|table| table.touched + DAY > self.clock.now())
            .filter_map(duel_at);
        let unanswered = Vec::from_iter(recent.filter(|(race, duel)| {
            duel.opponent.is_of(opponent) && race.racer(opponent).is_none()
        }));
        Ok(unanswered.len() < MOST_UNANSWERED
            && !unanswered.iter().any(|(_, duel)| duel.has(challenger)))
    }
}

fn duel_at(table: &Table) -> Option<(&Race, &Duel)> {
    let race = table.game.as_race().ok()?;
    Some((race, race.as_duel()?))
}

/// Someone who has asked to be forgotten cannot be given a rematch.
fn opponent_in(duel: &Duel) -> Result<UserId, Refusal> {
    duel.opponent.person.as_ref().map(|person| person.id).ok_or(Refusal::GameGone)
}
