//! A private run's board, and the line that shares a daily's result.

use super::lapin::{Frame, RunView, grade};
use super::text::{decimal, escaped, relative, small, stopwatch};
use super::words::say;
use super::{Action, Button, Control, Look, Message, Row, Style};
use crate::language::Language;
use crate::table::challenge::{Daily, PrivateRun};
use crate::table::record::Streak;
use crate::table::run::{Ending, Run};
use crate::table::{Name, Table};
use crate::time::Timestamp;

pub(super) fn board(table: &Table, private: &PrivateRun, look: Look, now: Timestamp) -> Message {
    let language = table.language;
    let run = &private.run;
    let daily = private.daily();
    let is_open = now < private.closes();
    let closes = relative(private.closes());
    // The others are still racing in the same channel.
    let view = RunView { table, run, look, keeps_the_answer: daily.is_none() && is_open };
    let grade = grade(language, run.puzzle.grade());
    let title = match daily {
        Some(daily) => {
            say!(language, "daily-title", day = daily.day.date().to_string(), grade = grade)
        }
        None => say!(language, "race-title", grade = grade),
    };
    let counts = daily.is_some_and(|daily| !daily.late);
    let confirm_quit = if counts { "daily-confirm-quit" } else { "garden-confirm-quit" };

    let mut small_print = Vec::new();
    small_print.extend(match daily {
        None if is_open => Some(say!(language, "race-closes", when = closes)),
        None => None,
        Some(Daily { late: true, .. }) => Some(say!(language, "unranked")),
        Some(_) if run.is_live() && !is_open => Some(say!(language, "daily-overnight")),
        Some(_) if run.is_untouched() && run.is_live() => Some(say!(language, "daily-clock")),
        Some(_) => (is_open && !run.is_live()).then(|| say!(language, "daily-next", when = closes)),
    });
    small_print.extend((!run.is_live() && !is_open).then(|| view.code()));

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
    view.board(Frame { title, confirm_quit, lines: Vec::new(), small_print, buttons })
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
        (Some(Ending::Crossed { .. }), _) => say!(language, "share-crossed", name = name),
        _ => say!(language, "share-quit", name = name),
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
    Message {
        text: format!("{result}\n{}", small(&small_print.join(" · "))),
        rows: play_todays(language),
    }
}

pub(super) fn play_todays(language: Language) -> Vec<Row> {
    vec![Row::Buttons(vec![Button::new(
        Control::Daily,
        say!(language, "button-play"),
        Style::Main,
    )])]
}
