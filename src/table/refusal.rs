use std::ops::RangeInclusive;

use super::Name;
use super::server::PostProblem;
use crate::lapin::solver::NoRoute;
use crate::lapin::{Cell, CodeError, PlacementError, RouteError, Size};
use crate::lcr::FacesError;
use crate::time::Timestamp;

/// Why a player's request changes nothing. `view` words each one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// The button's game has been cleared away.
    GameGone,
    GameOver,
    /// Two options, by name, that do not go together.
    Clash(&'static str, &'static str),
    OutOfRange {
        option: &'static str,
        least: i64,
        most: i64,
    },
    TooFast {
        until: Timestamp,
    },
    TooManyGames,
    /// A queue of the bot's is full.
    Busy,
    ServersOnly,
    /// The member may not send messages in the channel.
    MayNotWrite,
    /// The client offered a command, or a value, that this release does not have.
    UnknownCommand,
    /// poise could not read an option. The reason is in poise's words, in English.
    UnreadableOption {
        reason: String,
    },

    NoLcrHere,
    LcrHere {
        idle_at: Timestamp,
    },
    NotSeated,
    AlreadySeated,
    AlreadyWaiting,
    TableFull,
    TooFewPlayers,
    NoCpuToRemove,
    HostOnly {
        until: Timestamp,
    },
    NotStarted,
    NotYourTurn {
        waiting_for: Name,
    },
    PickPending {
        waiting_for: Name,
    },
    NothingToTake,
    KnockedOut,
    /// Only someone who is not in the game may predict.
    StillIn,
    AlreadyPredicted,
    TooManyPredictions,
    NotACandidate,
    MayNotStop {
        idle_at: Timestamp,
    },
    Faces(FacesError),
    BadTimer,

    NoGardenHere,
    GardenHere,
    SharedGardenHere {
        idle_at: Timestamp,
    },
    NotYourGarden {
        owner: Name,
    },
    MayNotQuit {
        owner: Name,
    },
    Placement(PlacementError, Size),
    Notation(RouteError),
    NothingTyped,
    /// A steering button's letter was typed in place of a row and a column. None if the board has no such letter.
    Letter(char, Option<Cell>),
    /// Someone moved while the form was open.
    Overtaken,
    NoMirrorAt(Cell),
    NoMirrorPlaced,
    /// The drawn line would not win, so the player is to be asked before it is fired.
    UnconfirmedShot,
    NothingToUndo,
    NoChallengeHints,
    Code(CodeError),
    NoRoute(NoRoute),
    /// The dealer ran out of effort.
    NotDealt,
    StillPlaying,
    AlreadyShared,
    /// The garden is that of a daily or a race that is still open.
    ChallengeOpen,
    /// The run was erased, and only the fact of it kept.
    PlayedToday {
        next: Timestamp,
    },
    RaceHere {
        closes: Timestamp,
    },
    /// The bot was not running on that day, and nobody has made the day up.
    NoDailyThatDay,
    TooManyReminders,
    RaceFull,
    RaceEnding {
        closes: Timestamp,
    },
    RacedAlready,
    MayNotEndRace,
    NotARacer,
    NotYourDuel,
    DuelInADm,
    DuelWithOneself,
    DuelWithABot,
    DuelOpen {
        closes: Timestamp,
    },
    TooManyDuels,
    DuelUnderWay,
    AnswerSealed {
        opens: Timestamp,
    },

    AdminsOnly,
    /// The daily could not be posted in this channel.
    CannotPost(PostProblem),
}

/// Refuses an option whose value is out of its range. An option that was left out passes.
pub fn check_within<T>(
    option: &'static str,
    given: Option<T>,
    range: RangeInclusive<T>,
) -> Result<(), Refusal>
where
    T: Copy + PartialOrd + Into<i64>,
{
    if given.is_none_or(|given| range.contains(&given)) {
        return Ok(());
    }
    Err(Refusal::OutOfRange { option, least: (*range.start()).into(), most: (*range.end()).into() })
}
