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
    let view = RunView { table, run, look, keeps_the_answer: false };
    let day = daily.day.date().to_string();
    let mut lines =
        vec![say!(language, "daily-title", day = day, grade = grade(language, run.puzzle.grade()))];
    lines.extend(view.body("daily-confirm-quit"));
    let mut standing = view.standing();
    standing.extend(run.finished().map(|_| stopwatch(run.time_taken())));
    standing.extend((!run.is_live()).then(|| view.code()));
    lines.push(super::text::small(&standing.join(" · ")));

    let button = |action, key, style| Button::on(table, action, key, style);
    let mut own = vec![button(Action::NewGarden, "button-new-garden", Style::Plain)];
    own.extend(run.finished().map(|_| button(Action::Share, "button-share", Style::Main)));
    let rows = if run.is_live() { view.controls(None) } else { view.controls_at_the_end(own) };
    Message { text: lines.join("\n"), rows }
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
