//! Opening an LCR table, playing at it, and asking for its odds.

use super::settings::InForce;
use super::work_queue::off_thread;
use super::{App, Caller, Output, Response};
use crate::ids::{TableId, Turn};
use crate::lcr::variant::Variant;
use crate::lcr::{Chips, Dice, DiceCount, Rules, Seat};
use crate::live::{Failure, Target};
use crate::table::lcr::{LcrMove, LcrTable, Timer};
use crate::table::{Move, Now, Refusal, Table, TableGame};
use crate::view;

/// What `/lcr start` was given. The settings fill in the rest.
#[derive(Default)]
pub struct LcrOptions {
    pub cpus: u8,
    pub chips: Option<Chips>,
    pub rules: Option<Rules>,
    pub dice: DiceCount,
    pub faces: Option<Dice>,
    pub cheat: bool,
    pub timer: Option<Timer>,
    pub seed: Option<i64>,
}

impl App {
    pub async fn start_lcr(
        &self,
        caller: &Caller,
        options: LcrOptions,
    ) -> Result<Response, Failure> {
        caller.check_may_write()?;
        let InForce { language, lcr: defaults } = self.in_force(caller).await?;
        let variant = Variant {
            rules: options.rules.unwrap_or(defaults.rules),
            chips: options.chips.unwrap_or(defaults.chips),
            dice: options.dice,
            faces: options.faces,
            cheat: options.cheat,
            seed: options.seed,
        };
        let host = caller.person().clone();
        let timer = options.timer.unwrap_or(defaults.timer);
        let lobby = LcrTable::open(host, options.cpus, variant, timer, self.clock.now())?;
        Ok(self.open(caller, language, TableGame::Lcr(lobby)).await?.into())
    }

    pub async fn play_lcr(&self, caller: &Caller, play: LcrMove) -> Result<Response, Failure> {
        self.play(caller, caller.target(Target::Lcr), &Move::Lcr(play)).await
    }

    /// Shows the channel's LCR game, or the last game's result if none is under way.
    pub async fn show_lcr(&self, caller: &Caller) -> Result<Response, Failure> {
        match self.play(caller, Target::Lcr, &Move::Show).await {
            Err(Failure::Refused(Refusal::NoLcrHere)) => {}
            shown => return shown,
        }
        let was_won = |table: &Table| table.game.as_lcr().is_ok_and(|lcr| lcr.winner().is_some());
        let last = self
            .store
            .last_ended_in(caller.place.channel)
            .await?
            .filter(was_won)
            .ok_or(Refusal::NoLcrHere)?;
        self.play(caller, Target::Table(last.id), &Move::Show).await
    }

    pub async fn ask_for_prediction(&self, caller: &Caller) -> Result<Response, Failure> {
        let table = self.find(caller, caller.target(Target::Lcr)).await?;
        let lcr = table.game.as_lcr()?;
        let seats = lcr.candidates_for(caller.id())?;
        Ok(self
            .aside(caller, view::lcr::prediction_menu(caller.language, &table, lcr, &seats))
            .await)
    }

    /// `turn` is that of the board on which Predict was pressed. The answer takes the private menu's
    /// place, even if it is a refusal.
    pub async fn predict(
        &self,
        caller: &Caller,
        table: TableId,
        turn: Turn,
        seat: Seat,
    ) -> Result<Response, Failure> {
        let play = Move::Lcr(LcrMove::Predict(seat));
        let step = |table: &Table, now: Now| {
            if table.is_stale(&play, turn) {
                return Err(Refusal::GameOver);
            }
            table.after(&play, None, &caller.actor, now)
        };
        let answer = match self.change(caller, Target::Table(table), step).await {
            Err(Failure::Refused(refusal)) => {
                view::refusal::sentence(caller.language, &refusal).into()
            }
            played => {
                view::lcr::prediction_made(caller.language, played?.table.game.as_lcr()?, seat)
            }
        };
        Ok(Output::Replacement(answer).into())
    }

    pub async fn lcr_odds(&self, caller: &Caller) -> Result<Response, Failure> {
        let table = self.find(caller, caller.target(Target::Lcr)).await?;
        let lcr = table.game.as_lcr()?;
        if !table.is_live() {
            return Err(Refusal::GameOver.into());
        }
        let game = match lcr.round() {
            Some(round) => round.game.clone(),
            None => lcr.set_up()?,
        };
        self.limiter.charge(caller.id())?;
        let odds = match self.odds.look_up(&game) {
            Some(odds) => odds,
            None => {
                let book = self.odds.clone();
                let estimating = off_thread(move || book.work_out(&game, &mut rand::rng()));
                self.slow_work.run(caller, estimating).await?
            }
        };
        Ok(self.aside(caller, view::lcr::odds(caller.language, lcr, &odds, caller.id())).await)
    }
}
