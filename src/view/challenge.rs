//! A private run's board, and the line that shares a daily's result.

use super::lapin::{Frame, RunView, grade};
use super::text::{decimal, escaped, relative, small, stopwatch};
use super::words::say;
use super::{Action, Button, Control, Look, Message, Row, Style, scoreboard};
use crate::language::Language;
use crate::table::challenge::{Beat, Daily, PrivateRun};
use crate::table::record::{DailyStanding, Merit};
use crate::table::run::{Ending, Run};
use crate::table::streak::{RestDayNews, Streak};
use crate::table::{Name, Table};
use crate::time::Timestamp;

/// A private run's board. `standing` is where a finished daily leaves its player.
pub fn board(
    table: &Table,
    private: &PrivateRun,
    look: Look,
    standing: Option<DailyStanding>,
    now: Timestamp,
) -> Message {
    let language = table.language;
    let run = &private.run;
    let daily = private.daily();
    let is_open = now < private.closes();
    let closes = relative(private.closes());
    let counts = daily.is_some_and(|daily| !daily.late);
    let is_sealed = now < private.sealed_until();
    let view = RunView { table, run, look, keeps_the_answer: private.keeps_its_answer(now) };
    let grade = grade(language, run.puzzle.grade());
    let title = match daily {
        Some(daily) => {
            say!(language, "daily-title", day = daily.day.date().to_string(), grade = grade)
        }
        None => say!(language, "race-title", grade = grade),
    };
    let confirm_quit = if counts { "daily-confirm-quit" } else { "garden-confirm-quit" };

    let mut small_print = Vec::new();
    small_print.extend(match daily {
        None if is_open => Some(say!(language, "race-closes", when = closes)),
        None => None,
        Some(Daily { late: true, .. }) => Some(say!(language, "unranked")),
        Some(_) if run.is_live() && !is_open => {
            Some(say!(language, "daily-overnight", when = relative(private.sealed_until())))
        }
        Some(_) if run.is_untouched() && run.is_live() => Some(say!(language, "daily-clock")),
        Some(_) => (is_open && !run.is_live()).then(|| say!(language, "daily-next", when = closes)),
    });
    small_print.extend((!run.is_live() && !is_sealed).then(|| view.code()));

    let mut buttons = Vec::new();
    if !run.is_live() {
        buttons.extend(
            run.finished()
                .and(daily)
                .map(|_| Button::on(table, Action::Share, "button-share", Style::Main)),
        );
        buttons.push(Button::on(
            table,
            Action::NewGarden,
            "button-new-public-garden",
            Style::Plain,
        ));
        buttons.extend((counts && !is_open).then(|| {
            Button::new(Control::Daily, say!(language, "button-play-today"), Style::Main)
        }));
    }
    let result = daily.and(run.merit()).map(|merit| result_line(language, merit, standing));
    let mut lines = Vec::from_iter(result);
    lines.extend(standing.and_then(|standing| standing.streak.news).map(|news| match news {
        RestDayNews::Earned => say!(language, "rest-day-earned"),
        RestDayNews::Spent => say!(language, "rest-day-spent"),
    }));
    view.board(Frame { title, confirm_quit, lines, small_print, buttons })
}

/// A finished daily's points, and where a ranked one leaves its player.
fn result_line(language: Language, merit: Merit, standing: Option<DailyStanding>) -> String {
    let mut parts = vec![scoreboard::points(language, merit)];
    if let Some(DailyStanding { place, is_today, streak }) = standing {
        let key = if is_today { "daily-place" } else { "daily-place-then" };
        // A place among those who let the rabbit stay is nothing to announce.
        parts.extend(place.filter(|_| merit.is_a_win()).map(|(place, players)| {
            say!(
                language,
                key,
                place = say!(language, "ordinal", number = place),
                players = players
            )
        }));
        parts.extend(flame(language, streak));
    }
    parts.join(" · ")
}

fn flame(language: Language, streak: Streak) -> Option<String> {
    (streak.current > 0).then(|| say!(language, "daily-streak", days = streak.current))
}

/// A daily's result, with nothing that gives the garden away.
pub fn share(language: Language, name: &Name, run: &Run, daily: &Daily, streak: Streak) -> Message {
    let name = escaped(name);
    let time = stopwatch(run.time_taken());
    let result = match (run.ending, run.score()) {
        (Some(Ending::Won { .. }), _) if run.is_perfect() => {
            say!(language, "share-perfect", name = name, time = time)
        }
        (Some(Ending::Won { .. }), Some(score)) => {
            let best = decimal(language, run.puzzle.best_score());
            say!(
                language,
                "share-won",
                name = name,
                score = decimal(language, score),
                best = best,
                time = time
            )
        }
        (Some(Ending::Crossed { .. }), _) => {
            say!(language, "share-crossed", name = name, time = time)
        }
        _ => say!(language, "share-quit", name = name, time = time),
    };
    let mut small_print = vec![
        say!(language, "share-day", day = daily.day.date().to_string()),
        grade(language, run.puzzle.grade()),
    ];
    small_print.extend(
        (run.attempts > 1).then(|| say!(language, "share-attempts", attempts = run.attempts)),
    );
    if daily.late {
        small_print.push(say!(language, "unranked"));
    } else if streak.current > 0 {
        small_print.push(say!(language, "share-streak", streak = streak.current));
    }
    let play = Button::new(Control::Day(daily.day), say!(language, "button-play"), Style::Main);
    Message {
        text: [result, story(run, daily), small(&small_print.join(" · "))].join("\n"),
        rows: vec![Row::Buttons(vec![play])],
    }
}

fn story(run: &Run, daily: &Daily) -> String {
    let beats = daily.story.beats().iter().map(|beat| match beat {
        Beat::Mirror => "🪞",
        Beat::Undo => "↩️",
        Beat::Miss => "💨",
        Beat::Gap => "…",
    });
    let ending = match run.ending {
        Some(Ending::Won { .. }) if run.is_perfect() => "🥕",
        Some(Ending::Won { .. }) => "💦",
        Some(Ending::Crossed { .. }) => "🌀",
        Some(Ending::Quit { .. } | Ending::Closed(_)) | None => "🐇",
    };
    beats.chain([ending]).collect()
}
