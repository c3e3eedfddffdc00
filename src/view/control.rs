//! What a button, menu or modal stands for, and its `custom_id`.
//!
//! Posted buttons outlive the process that drew them, so the id of a control that is still drawn keeps its spelling.

use std::fmt;

use super::lapin::lesson::Step;
use crate::ids::{TableId, Turn, UserId};
use crate::language::Language;
use crate::lapin::{Cell, Mirror, Route};
use crate::lcr::Seat;
use crate::table::Table;
use crate::table::challenge::PrivateRun;
use crate::time::Day;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Control {
    /// `1:<table>:<turn>:<action>`
    Table(TableId, Turn, Action),
    /// `1:<table>:<turn>:steer:<row> <column> <mirror>`
    Steer(TableId, Turn, Cell, Mirror),
    /// `1:<table>:<turn>:take:<seat's number>` is a wild's pick.
    Take(TableId, Turn, Seat),
    /// `1:<table>:<turn>:prediction` is the private menu of seats, whose value is a seat's number.
    Prediction(TableId, Turn),
    /// `1:learn`, on the welcome, is `/lapin learn`.
    Learn,
    /// `1:today` is `/lapin daily`, but offers a newcomer the lessons first.
    Today,
    /// `1:race` is `/lapin race`.
    Race,
    /// `1:dice` is `/lcr start`.
    Dice,
    /// `1:setup` is `/admin setup daily: True`.
    PostHere,
    /// `1:daily` opens today's garden at once, for whoever presses it.
    Daily,
    /// `1:day:<days since 1970>` is Play, on a day's post or share.
    Day(Day),
    /// `1:start` opens today's garden in place of the offer of lessons.
    StartTheClock,
    /// `1:unranked:<days since 1970>` opens a day that is over, in place of the question whether to.
    Unranked(Day),
    /// `1:answer:<days since 1970>` shows that day's answer.
    Answer(Day),
    /// `1:archive` is the menu of days, whose value is the days since 1970.
    Archive,
    /// `1:lesson:<number>:<aim or fire>:<mirrors>` shows that step. A lesson has no state but this.
    Lesson(Step),
    /// `1:easy` deals an easy garden, after the last lesson.
    EasyGarden,
    /// `1:end:<table>` confirms End, on a private message.
    EndRace(TableId),
    /// `1:remind` turns the daily post's ping on or off for whoever presses it.
    Remind,
    /// `1:forget` confirms `/forget`.
    Forget,
    /// `1:unrank:<user>` confirms `/admin unrank`.
    Unrank(UserId),
}

/// What a board's controls need to know of its table or its private run.
#[derive(Clone, Copy)]
pub struct BoardRef {
    pub id: TableId,
    pub turn: Turn,
    pub language: Language,
}

impl From<&Table> for BoardRef {
    fn from(&Table { id, turn, language, .. }: &Table) -> Self {
        Self { id, turn, language }
    }
}

impl From<&PrivateRun> for BoardRef {
    fn from(&PrivateRun { id, turn, language, .. }: &PrivateRun) -> Self {
        Self { id, turn, language }
    }
}

/// In a `custom_id`, an action is its name in kebab case. So no variant may be renamed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Join,
    Leave,
    AddCpu,
    RemoveCpu,
    /// Start, Roll and Continue.
    Roll,
    Cancel,
    Skip,
    Odds,
    /// The wild pick's menu, whose value is a seat's number.
    Take,
    Rematch,
    /// The lobby's menu, whose value is the word for some rules.
    Rules,
    Predict,

    /// The steering menus of a wide garden, for turning up or left, and down or right.
    #[strum(serialize = "turn-back")]
    SteerBack,
    #[strum(serialize = "turn-on")]
    SteerOn,
    Fire,
    FireAnyway,
    Undo,
    /// Opens the modal.
    Route,
    /// The modal itself.
    Lay,
    Hint,
    AskToQuit,
    Quit,
    /// Draws the board plainly again.
    Back,
    NewGarden,
    BestRoute,
    ObviousRoute,
    Share,

    /// Play, on a race's scoreboard.
    Enter,
    #[strum(serialize = "end-race")]
    AskToEndRace,
    NewRace,
    NextRound,

    /// Any action that is not known. It is never drawn, and only brings its board up to date.
    Unknown,
}

impl Control {
    pub fn on(board: impl Into<BoardRef>, action: Action) -> Self {
        let BoardRef { id, turn, .. } = board.into();
        Self::Table(id, turn, action)
    }

    /// The table that the control was drawn under, and the turn that the picture showed.
    pub fn board(&self) -> Option<(TableId, Turn)> {
        match *self {
            Self::Table(table, turn, _)
            | Self::Steer(table, turn, ..)
            | Self::Take(table, turn, _) => Some((table, turn)),
            _ => None,
        }
    }

    pub fn parse(custom_id: &str) -> Option<Self> {
        let mut parts = custom_id.strip_prefix("1:")?.splitn(3, ':');
        Some(match parts.next()? {
            "learn" => Self::Learn,
            "today" => Self::Today,
            "race" => Self::Race,
            "dice" => Self::Dice,
            "setup" => Self::PostHere,
            "daily" => Self::Daily,
            "day" => Self::Day(parts.next()?.parse().ok()?),
            "start" => Self::StartTheClock,
            "unranked" => Self::Unranked(parts.next()?.parse().ok()?),
            "answer" => Self::Answer(parts.next()?.parse().ok()?),
            "archive" => Self::Archive,
            "easy" => Self::EasyGarden,
            "end" => Self::EndRace(parts.next()?.parse().ok()?),
            "remind" => Self::Remind,
            "forget" => Self::Forget,
            "lesson" => {
                let number = parts.next()?.parse().ok()?;
                let (verb, mirrors) = parts.next()?.split_once(':')?;
                Self::Lesson(Step { number, fired: verb == "fire", route: mirrors.parse().ok()? })
            }
            "unrank" => Self::Unrank(parts.next()?.parse().ok()?),
            table => {
                let table = table.parse().ok()?;
                let turn = parts.next()?.parse().ok()?;
                let action = parts.next()?;
                match action.split_once(':') {
                    Some(("take", seat)) => Self::Take(table, turn, seat_numbered(seat)?),
                    Some(("steer", mirror)) => {
                        let (cell, mirror) = mirror.parse::<Route>().ok()?.mirrors().next()?;
                        Self::Steer(table, turn, cell, mirror)
                    }
                    None if action == "prediction" => Self::Prediction(table, turn),
                    _ => Self::Table(table, turn, action.parse().unwrap_or(Action::Unknown)),
                }
            }
        })
    }
}

/// Controls number the seats from 1.
pub fn seat_numbered(number: &str) -> Option<Seat> {
    Some(Seat::at(number.parse::<u8>().ok()?.checked_sub(1)?.into()))
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(table, turn, action) => write!(f, "1:{table}:{turn}:{action}"),
            Self::Steer(table, turn, cell, mirror) => {
                write!(f, "1:{table}:{turn}:steer:{} {} {}", cell.row, cell.column, mirror.symbol())
            }
            Self::Take(table, turn, seat) => write!(f, "1:{table}:{turn}:take:{}", seat.number()),
            Self::Prediction(table, turn) => write!(f, "1:{table}:{turn}:prediction"),
            Self::Learn => f.write_str("1:learn"),
            Self::Today => f.write_str("1:today"),
            Self::Race => f.write_str("1:race"),
            Self::Dice => f.write_str("1:dice"),
            Self::PostHere => f.write_str("1:setup"),
            Self::Daily => f.write_str("1:daily"),
            Self::Lesson(Step { number, fired, route }) => {
                write!(f, "1:lesson:{number}:{}:{route}", if *fired { "fire" } else { "aim" })
            }
            Self::Day(day) => write!(f, "1:day:{}", day.0),
            Self::StartTheClock => f.write_str("1:start"),
            Self::Unranked(day) => write!(f, "1:unranked:{}", day.0),
            Self::Answer(day) => write!(f, "1:answer:{}", day.0),
            Self::Archive => f.write_str("1:archive"),
            Self::EasyGarden => f.write_str("1:easy"),
            Self::EndRace(race) => write!(f, "1:end:{race}"),
            Self::Remind => f.write_str("1:remind"),
            Self::Forget => f.write_str("1:forget"),
            Self::Unrank(player) => write!(f, "1:unrank:{player}"),
        }
    }
}
