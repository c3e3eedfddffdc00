//! The daily's private board, and the line that shares it.

use super::lapin::{RunView, grade};
use super::text::{escaped, stopwatch};
use super::words::say;
use super::{Action, Button, Control, Look, Message, Row, Style};
use crate::language::Language;
use crate::table::Table;
use crate::table::daily::DailyTable;
use crate::table::record::Streak;
use crate::table::run::Ending;

pub(super) fn board(table: &Table, daily: &DailyTable, look: Look) -> Message {
    let language = table.language;
    let run = &daily.run;
    let view = RunView { table, run, look };
    let day = daily.day.date().to_string();
    let mut lines = vec![say!(language, "daily-title", day = day, attempt = view.attempt())];
    lines.extend(view.body("daily-how"));
    let mut standing = view.standing();
    standing.push(grade(language, run.puzzle.grade()));
    standing.extend(run.finished().map(|_| stopwatch(run.time_taken())));
    lines.push(standing.join(" · "));
    if !run.is_live() {
        lines.push(view.code());
    }

    let button = |action, key, style| Button::on(table, action, key, style);
    let own = match run.ending {
        None => vec![button(Action::AskToQuit, "button-quit", Style::Danger)],
        Some(Ending::Closed(_)) => Vec::new(),
        Some(_) => vec![button(Action::Share, "button-share", Style::Main)],
    };
    Message { text: lines.join("\n"), rows: view.controls(own) }
}

/// A daily's result, with nothing that gives the garden away.
pub fn share(language: Language, daily: &DailyTable, streak: Streak) -> Message {
    let run = &daily.run;
    let best = run.puzzle.best_score().to_string();
    let result = match (run.ending, run.score()) {
        (Some(Ending::Won { .. }), Some(score)) => {
            let key = if run.is_perfect() { "share-perfect" } else { "share-won" };
            say!(language, key, score = score.to_string(), best = best)
        }
        (Some(Ending::Crossed { .. }), _) => say!(language, "share-crossed", best = best),
        _ => say!(language, "share-quit", best = best),
    };
    let text = say!(
        language,
        "share-line",
        name = escaped(&run.owner.name),
        day = daily.day.date().to_string(),
        result = result,
        attempts = run.attempts,
        time = stopwatch(run.time_taken()),
        streak = streak.current,
    );
    let play = Button::new(Control::Daily, say!(language, "button-daily"), Style::Main);
    let rows = vec![Row::Buttons(vec![play])];
    Message { text, rows }
}
