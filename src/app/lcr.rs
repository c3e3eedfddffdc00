//! Opening an LCR table, playing at it, and asking for its odds.

use std::sync::Arc;

use super::cpu_pool::CpuPool;
use super::limiter::Limiter;
use super::settings::{InForce, Settings};
use super::tables::Tables;
use super::{Caller, Pressed};
use crate::lcr::odds::OddsBook;
use crate::lcr::variant::Variant;
use crate::lcr::{Chips, Dice, DiceCount, Rules, Seat};
use crate::live::{Failure, Played, Target};
use crate::store::Store;
use crate::table::lcr::{LcrMove, LcrTable, Timer};
use crate::table::{Game, Move, Now, Refusal, Table};
use crate::time::Clock;
use crate::view::{self, Message};

pub struct Lcr<'a> {
    pub(super) tables: Tables<'a>,
    pub(super) store: &'a Store,
    pub(super) clock: &'a Clock,
    pub(super) odds: &'a Arc<OddsBook>,
    pub(super) limiter: &'a Limiter,
    pub(super) cpu_pool: &'a CpuPool,
    pub(super) settings: Settings<'a>,
}

/// What `/lcr start` was given. The settings fill in the rest.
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

impl Lcr<'_> {
    pub async fn start(self, caller: &Caller, options: LcrOptions) -> Result<Played, Failure> {
        let InForce { language, lcr: defaults } = self.settings.in_force(caller).await?;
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
        self.tables.open(caller, language, Game::Lcr(lobby)).await
    }

    pub async fn play(self, caller: &Caller, play: LcrMove) -> Result<Played, Failure> {
        self.tables.play(caller, caller.target(Target::Lcr), &Move::Lcr(play)).await
    }

    /// With no game under way, it is the last one's result.
    pub async fn show(self, caller: &Caller) -> Result<Played, Failure> {
        match self.tables.play(caller, Target::Lcr, &Move::Show).await {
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
        self.tables.play(caller, Target::Table(last.id), &Move::Show).await
    }

    pub async fn ask_for_prediction(self, caller: &Caller) -> Result<Message, Failure> {
        let table = self.tables.find(caller, caller.target(Target::Lcr)).await?;
        let lcr = table.game.as_lcr()?;
        Ok(view::lcr::prediction_menu(
            caller.language,
            &table,
            lcr,
            &lcr.candidates_for(caller.id())?,
        ))
    }

    /// `asked` is the board on which Predict was pressed.
    pub async fn predict(
        self,
        caller: &Caller,
        asked: Pressed,
        seat: Seat,
    ) -> Result<Message, Failure> {
        let play = Move::Lcr(LcrMove::Predict(seat));
        let step = |table: &Table, now: Now| {
            if table.is_stale(&play, asked.turn) {
                return Err(Refusal::GameOver);
            }
            table.after(&play, None, &caller.actor, now)
        };
        let played = self.tables.change(caller, Target::Table(asked.table), step).await?;
        Ok(view::lcr::prediction_made(caller.language, played.table.game.as_lcr()?, seat))
    }

    pub async fn odds(self, caller: &Caller) -> Result<Message, Failure> {
        let table = self.tables.find(caller, caller.target(Target::Lcr)).await?;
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
            None => self.cpu_pool.work_out_odds(self.odds, game).await?,
        };
        Ok(view::lcr::odds(caller.language, lcr, &odds, caller.id()))
    }
}
