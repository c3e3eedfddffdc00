//! What a player asks for. A slash command and a click come down to the same request.

use crate::ids::{Place, TableId, Turn};
use crate::language::Language;
use crate::lapin::dealer::{Grade, Order};
use crate::lapin::{Garden, Route, Size, notation};
use crate::lcr::{Chips, Dice, DiceCount, Rules, Seat};
use crate::live::Target;
use crate::table::lcr::{LcrMove, Timer};
use crate::table::record::{Contest, Period};
use crate::table::run::LapinMove;
use crate::table::{Actor, Move, Person, Refusal};
use crate::view::help::Topic;
use crate::view::{Action, Control, Look};

/// Who asks, and from where.
pub struct Caller {
    pub actor: Actor,
    pub place: Place,
    pub language: Language,
}

pub enum Request {
    StartLcr(LcrOptions),
    NewGarden {
        source: Source,
        together: bool,
    },
    Daily,
    /// With the turn that the button was drawn for, if it was a button.
    Play(Target, Option<Turn>, Move),
    Look(TableId, Look),
    RouteForm(TableId),
    NextGarden(TableId, Turn),
    Share(TableId),
    Odds(Target),
    Stats(Option<Person>),
    Leaderboard(Contest, Period),
    Help(Option<Topic>),
    AskToForget,
    Forget,
}

/// What `/lcr start` was given. The config fills in the rest.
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

pub enum Source {
    Dealt(Order),
    Code(Garden),
}

impl Source {
    pub fn from_options(
        statues: Option<u8>,
        mirrors: Option<u8>,
        difficulty: Option<Grade>,
        code: Option<&str>,
    ) -> Result<Self, Refusal> {
        let sized = statues.and(Some("statues")).or(mirrors.and(Some("mirrors")));
        let order = match (code, difficulty, sized) {
            (Some(_), Some(_), _) => return Err(Refusal::Clash("garden", "difficulty")),
            (Some(_), _, Some(size)) => return Err(Refusal::Clash("garden", size)),
            (_, Some(_), Some(size)) => return Err(Refusal::Clash("difficulty", size)),
            (Some(code), None, None) => return code.parse().map(Self::Code).map_err(Refusal::Code),
            (None, grade, None) => Order::Graded(grade.unwrap_or(Grade::Medium)),
            (None, None, Some(_)) => {
                let usual = Size::default();
                let (rows, columns) =
                    (statues.unwrap_or(usual.rows()), mirrors.unwrap_or(usual.columns()));
                Order::Sized(Size::new(rows, columns).or(Err(Refusal::OutOfRange {
                    option: if Size::SIDES.contains(&rows) { "mirrors" } else { "statues" },
                    least: (*Size::SIDES.start()).into(),
                    most: (*Size::SIDES.end()).into(),
                }))?)
            }
        };
        Ok(Self::Dealt(order))
    }
}

pub fn placing(text: &str) -> Result<LapinMove, Refusal> {
    let mirrors: Route = text.parse().map_err(Refusal::Notation)?;
    if mirrors.is_empty() {
        return Err(Refusal::NothingTyped);
    }
    Ok(LapinMove::Place(mirrors))
}

pub fn removing(text: &str) -> Result<LapinMove, Refusal> {
    let cells = notation::cells(text).map_err(Refusal::Notation)?;
    if cells.is_empty() {
        return Err(Refusal::NothingTyped);
    }
    Ok(LapinMove::Remove(cells))
}

impl Request {
    /// `value` is what was picked in a menu, or typed in a modal.
    pub fn from_control(control: Control, value: &str) -> Result<Self, Refusal> {
        let (id, turn, action) = match control {
            Control::Daily => return Ok(Self::Daily),
            Control::Forget => return Ok(Self::Forget),
            Control::Table(id, turn, action) => (id, turn, action),
        };
        let lcr = |play| Self::Play(Target::Table(id), Some(turn), Move::Lcr(play));
        let garden = |play| Self::Play(Target::Table(id), Some(turn), Move::Lapin(play));
        let number = value.parse::<u8>().ok();
        Ok(match action {
            Action::Join => lcr(LcrMove::Join),
            Action::Leave => lcr(LcrMove::Leave),
            Action::AddCpu => lcr(LcrMove::AddCpu),
            Action::RemoveCpu => lcr(LcrMove::RemoveCpu),
            Action::Roll => lcr(LcrMove::Roll),
            Action::Cancel => lcr(LcrMove::Stop),
            Action::Skip => lcr(LcrMove::Skip),
            Action::Rematch => lcr(LcrMove::Rematch),
            Action::Odds => Self::Odds(Target::Table(id)),
            Action::Take => {
                let index = number.and_then(|number| number.checked_sub(1));
                lcr(LcrMove::Take(Seat::at(index.ok_or(Refusal::NothingToTake)?.into())))
            }

            Action::Slash | Action::Backslash => garden(placing(value)?),
            Action::TakeBack => garden(removing(value)?),
            Action::Lay => garden(LapinMove::Lay(value.parse().map_err(Refusal::Notation)?)),
            Action::Fire => garden(LapinMove::Fire),
            Action::Undo => garden(LapinMove::Undo),
            Action::Hint => garden(LapinMove::Hint),
            Action::Quit => garden(LapinMove::Quit),
            Action::Row => Self::Look(id, number.map_or(Look::Plain, Look::Row)),
            Action::AskToQuit => Self::Look(id, Look::Quitting),
            Action::Back => Self::Look(id, Look::Plain),
            Action::BestRoute => Self::Look(id, Look::Answer),
            Action::Route => Self::RouteForm(id),
            Action::NewGarden => Self::NextGarden(id, turn),
            Action::Share => Self::Share(id),
        })
    }
}
