//! The private sentence for each refusal: its cause, and what to do instead.

use super::text::{escaped, quoted, relative};
use super::words::say;
use crate::language::Language;
use crate::lapin::solver::NoRoute;
use crate::lapin::{CodeError, Occupant, PlacementError, RouteError, Size};
use crate::lcr::FacesError;
use crate::table::Refusal;
use crate::table::challenge::MOST_DUELS;
use crate::table::server::MOST_REMINDERS;

pub fn sentence(language: Language, refusal: &Refusal) -> String {
    let plain = |key| say!(language, key);
    let timed = |key, when| say!(language, key, when = relative(when));
    let named = |key, name| say!(language, key, name = escaped(name));
    match refusal {
        Refusal::GameGone => plain("refuse-game-gone"),
        Refusal::GameOver => plain("refuse-game-over"),
        Refusal::Clash(one, other) => say!(language, "refuse-clash", one = *one, other = *other),
        Refusal::OutOfRange { option, least, most } => {
            say!(language, "refuse-range", option = *option, least = *least, most = *most)
        }
        Refusal::TooFast { until } => timed("refuse-too-fast", *until),
        Refusal::TooManyGames => plain("refuse-too-many-games"),
        Refusal::Busy => plain("refuse-busy"),
        Refusal::ServersOnly => plain("refuse-servers-only"),
        Refusal::MayNotWrite => plain("refuse-may-not-write"),
        Refusal::UnknownCommand => plain("refuse-unknown-command"),
        Refusal::UnreadableOption { reason } => say!(language, "refuse-option", reason = reason),

        Refusal::NoLcrHere => plain("refuse-no-lcr"),
        Refusal::LcrHere { idle_at } => timed("refuse-lcr-here", *idle_at),
        Refusal::NotSeated => plain("refuse-not-seated"),
        Refusal::AlreadySeated => plain("refuse-already-seated"),
        Refusal::AlreadyWaiting => plain("refuse-already-waiting"),
        Refusal::TableFull => plain("refuse-table-full"),
        Refusal::TooFewPlayers => plain("refuse-too-few"),
        Refusal::NoCpuToRemove => plain("refuse-no-cpu"),
        Refusal::HostOnly { until } => timed("refuse-host-only", *until),
        Refusal::NotStarted => plain("refuse-not-started"),
        Refusal::NotYourTurn { waiting_for } => named("refuse-not-your-turn", waiting_for),
        Refusal::PickPending { waiting_for } => named("refuse-pick-pending", waiting_for),
        Refusal::NothingToTake => plain("refuse-nothing-to-take"),
        Refusal::KnockedOut => plain("refuse-knocked-out"),
        Refusal::StillIn => plain("refuse-still-in"),
        Refusal::AlreadyPredicted => plain("refuse-already-predicted"),
        Refusal::TooManyPredictions => plain("refuse-too-many-predictions"),
        Refusal::NotACandidate => plain("refuse-not-a-candidate"),
        Refusal::MayNotStop { idle_at } => timed("refuse-may-not-stop", *idle_at),
        Refusal::Faces(error) => faces(language, error),
        Refusal::BadTimer => plain("refuse-timer"),

        Refusal::NoGardenHere => plain("refuse-no-garden"),
        Refusal::GardenHere => plain("refuse-garden-here"),
        Refusal::SharedGardenHere { idle_at } => timed("refuse-shared-garden-here", *idle_at),
        Refusal::NotYourGarden { owner } => named("refuse-not-your-garden", owner),
        Refusal::MayNotQuit { owner } => named("refuse-may-not-quit", owner),
        Refusal::Placement(error, size) => placement(language, *error, *size),
        Refusal::Notation(error) => notation(language, error),
        Refusal::Overtaken => plain("refuse-overtaken"),
        Refusal::NothingTyped => plain("refuse-nothing-typed"),
        Refusal::Letter(_, None) => plain("refuse-letter-unknown"),
        Refusal::Letter(letter, Some(cell)) => {
            let letter = letter.to_string();
            say!(language, "refuse-letter", letter = letter, row = cell.row, column = cell.column)
        }
        Refusal::NoMirrorAt(cell) => {
            say!(language, "refuse-no-mirror-at", row = cell.row, column = cell.column)
        }
        Refusal::NoMirrorPlaced => plain("refuse-no-mirror-placed"),
        Refusal::UnconfirmedShot => plain("garden-confirm-fire"),
        Refusal::NothingToUndo => plain("refuse-nothing-to-undo"),
        Refusal::NoChallengeHints => plain("refuse-no-challenge-hints"),
        Refusal::Code(error) => code(language, error),
        Refusal::NoRoute(NoRoute::Unwinnable) => plain("refuse-unwinnable"),
        Refusal::NoRoute(NoRoute::GaveUp) => plain("refuse-unsolved"),
        Refusal::NotDealt => plain("refuse-not-dealt"),
        Refusal::StillPlaying => plain("refuse-still-playing"),
        Refusal::AlreadyShared => plain("refuse-already-shared"),
        Refusal::ChallengeOpen => plain("refuse-challenge-open"),
        Refusal::PlayedToday { next } => timed("refuse-played-today", *next),
        Refusal::RaceHere { closes } => timed("refuse-race-here", *closes),
        Refusal::RacedAlready => plain("refuse-raced-already"),
        Refusal::MayNotEndRace => plain("refuse-may-not-end"),
        Refusal::NotARacer => plain("refuse-not-a-racer"),
        Refusal::NotYourDuel => plain("refuse-not-your-duel"),
        Refusal::DuelInADm => plain("refuse-duel-in-dm"),
        Refusal::DuelWithOneself => plain("refuse-duel-self"),
        Refusal::DuelWithABot => plain("refuse-duel-bot"),
        Refusal::DuelOpen { closes } => timed("refuse-duel-open", *closes),
        Refusal::TooManyDuels => say!(language, "refuse-too-many-duels", most = MOST_DUELS),
        Refusal::DuelUnderWay => plain("refuse-duel-under-way"),
        Refusal::AnswerSealed { opens } => timed("refuse-answer-sealed", *opens),
        Refusal::RaceEnding { closes } => timed("refuse-race-ending", *closes),
        Refusal::NoDailyThatDay => plain("refuse-no-daily-that-day"),
        Refusal::TooManyReminders => {
            say!(language, "refuse-too-many-reminders", most = MOST_REMINDERS)
        }
        Refusal::RaceFull => plain("refuse-race-full"),

        Refusal::AdminsOnly => plain("refuse-admins-only"),
        Refusal::CannotPost(problem) => {
            say!(language, "refuse-cannot-post", cure = super::admin::cure(language, *problem))
        }
    }
}

fn faces(language: Language, error: &FacesError) -> String {
    match error {
        FacesError::Unreadable { place, found } => {
            say!(language, "refuse-face", place = *place, piece = quoted(&found.to_string()))
        }
        FacesError::Count(count) => say!(language, "refuse-face-count", count = *count),
        FacesError::NoCenter => say!(language, "refuse-no-center"),
    }
}

fn placement(language: Language, error: PlacementError, size: Size) -> String {
    let rows = size.rows();
    let columns = size.columns();
    match error {
        PlacementError::Outside(cell) => {
            say!(
                language,
                "refuse-outside",
                row = cell.row,
                column = cell.column,
                rows = rows,
                columns = columns
            )
        }
        PlacementError::Occupied(cell, Occupant::Rabbit) => {
            say!(language, "refuse-on-rabbit", row = cell.row, column = cell.column)
        }
        PlacementError::Occupied(cell, Occupant::Statue(statue)) => {
            say!(
                language,
                "refuse-on-statue",
                row = cell.row,
                column = cell.column,
                value = statue.value()
            )
        }
        PlacementError::NoMirrorsLeft => {
            say!(language, "refuse-no-mirrors-left", mirrors = columns)
        }
    }
}

fn notation(language: Language, error: &RouteError) -> String {
    match error {
        RouteError::TooLong => say!(language, "refuse-too-long"),
        RouteError::Unreadable(piece) => say!(language, "refuse-unreadable", piece = quoted(piece)),
        RouteError::Unclear(piece) => say!(language, "refuse-unclear", piece = quoted(piece)),
        RouteError::BothSlants(cell) => {
            say!(language, "refuse-both-slants", row = cell.row, column = cell.column)
        }
    }
}

fn code(language: Language, error: &CodeError) -> String {
    let reason = match error {
        CodeError::TooLong => return say!(language, "refuse-too-long"),
        CodeError::NotFound => say!(language, "code-not-found"),
        CodeError::Several => say!(language, "code-several"),
        CodeError::Size => say!(language, "code-size"),
        CodeError::Length { expected, found } => {
            say!(language, "code-length", expected = *expected, found = *found)
        }
        CodeError::Outside(piece) => say!(language, "code-outside", piece = quoted(piece)),
        CodeError::Shared(piece) => say!(language, "code-shared", piece = quoted(piece)),
    };
    say!(language, "refuse-code", reason = reason)
}
