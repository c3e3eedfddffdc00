//! Lapin Vorace's boards.

mod controls;

pub use controls::route_form;

use super::text::{code_block, escaped, mention, stopwatch};
use super::words::say;
use super::{Button, Control, Look, Message, Row, Style};
use crate::language::Language;
use crate::lapin::dealer::{Grade, Order};
use crate::lapin::picture::Picture;
use crate::lapin::{Garden, Outcome, Route, Score, Statue, start_jet};
use crate::table::Table;
use crate::table::lapin::{Ending, LapinTable, Origin};
use crate::table::record::Streak;
use crate::time::Day;

pub(super) fn board(table: &Table, state: &LapinTable, look: Look) -> Message {
    let (language, garden) = (table.language, &state.puzzle.garden);
    let over = state.ending.is_some();
    let answer =
        over && (look == Look::Answer || matches!(state.ending, Some(Ending::Quit { .. })));
    // Any touch of the controls dries the garden after a miss.
    let shot = state.shot.as_ref().filter(|_| over || look == Look::Plain);
    let fired = if answer { Some(&state.puzzle.best.route) } else { shot };

    let mut lines = vec![
        title(language, state, shot.is_some()),
        code_block(&drawing(garden, fired.unwrap_or(&state.route), fired.is_some())),
    ];
    match (state.ending, shot) {
        (Some(Ending::Closed(why)), _) => lines.push(super::closure(language, why)),
        (Some(_), None) => lines.push(say!(language, "garden-quit")),
        (Some(_), Some(_)) if answer => {}
        (_, Some(route)) => lines.extend(verdict(language, state, route)),
        (None, None) if look == Look::Quitting => lines.push(say!(language, "daily-confirm-quit")),
        (None, None) => lines.extend(guidance(language, state)),
    }
    if answer {
        let (route, proven) = (state.puzzle.best.route.to_string(), state.puzzle.best.proven);
        lines.push(say!(
            language,
            if proven { "garden-answer" } else { "garden-answer-found" },
            route = route
        ));
    }
    lines.push(standing(language, state));
    if over || state.daily().is_none() {
        lines.push(say!(language, "garden-code", code = garden.to_string()));
    }
    Message { text: lines.join("\n"), rows: controls::controls(table, state, look) }
}

/// The garden with its rows and columns numbered, and arrows at the entry and the exit.
pub(super) fn drawing(garden: &Garden, route: &Route, fired: bool) -> Vec<String> {
    let size = garden.size();
    let digits = |most: u8| if most < 10 { 1 } else { 2 };
    let (margin, width) = (digits(size.rows()), digits(size.rows().max(size.columns())));
    let jet = fired.then(|| start_jet(garden, route));
    let jet = jet.as_ref();

    let columns = (1..=size.columns()).map(|column| format!(" {column:width$}"));
    let mut lines = vec![" ".repeat(margin + 2 + width) + &columns.collect::<String>()];
    for (cells, row) in (Picture { garden, route, jet }).rows(width, ".").iter().zip(0..) {
        let number = (1..=size.rows()).contains(&row).then(|| row.to_string());
        let number = number.unwrap_or_default();
        let entry = if row == 1 { '>' } else { ' ' };
        let exit = if row == size.rows() { ">" } else { "" };
        lines.push(format!("{number:>margin$} {entry}{cells}{exit}"));
    }
    lines
}

fn title(language: Language, state: &LapinTable, showing_a_shot: bool) -> String {
    let counted = showing_a_shot || state.ending.is_some();
    let attempt = (state.attempts + u32::from(!counted)).max(1);
    match state.daily() {
        Some(daily) => {
            say!(language, "daily-title", day = daily.day.date().to_string(), attempt = attempt)
        }
        None => {
            let key = if state.together { "garden-title-together" } else { "garden-title" };
            say!(language, key, name = escaped(&state.owner.name), attempt = attempt)
        }
    }
}

fn guidance(language: Language, state: &LapinTable) -> Vec<String> {
    let mut lines = vec![say!(language, "garden-goal")];
    if state.attempts == 0 && state.route.is_empty() {
        lines
            .push(say!(language, if state.daily().is_some() { "daily-how" } else { "garden-how" }));
    }
    let hints = Route::from_iter(state.open_hints());
    if !state.hints.is_empty() {
        lines.push(match hints.len() {
            0 => say!(language, "garden-hints-placed"),
            count => say!(language, "garden-hints", count = count, route = hints.to_string()),
        });
    }
    lines
}

fn verdict(language: Language, state: &LapinTable, route: &Route) -> Vec<String> {
    let garden = &state.puzzle.garden;
    let outcome = start_jet(garden, route).outcome;
    match (&outcome, state.score()) {
        (Outcome::Won { statues_hit }, Some(score)) => {
            let (size, damage) = (garden.size(), Statue::damage(statues_hit));
            let (rows, columns, attempts) = (size.rows(), size.columns(), state.attempts);
            let sum = format!("({rows} + {columns} − {damage}) / ({attempts} × 0.1)");
            let values: Vec<_> =
                statues_hit.iter().map(|statue| statue.value().to_string()).collect();
            vec![
                say!(language, "garden-won", score = score.to_string(), sum = sum),
                match (state.is_perfect(), values.len()) {
                    (true, _) => say!(language, "garden-perfect"),
                    (false, count) => {
                        say!(language, "garden-statues", count = count, values = values.join(", "))
                    }
                },
            ]
        }
        (Outcome::Crossed { .. }, _) => {
            let score = Score::CROSSED.to_string();
            vec![format!(
                "{} {}",
                mishap(language, &outcome),
                say!(language, "garden-lost", score = score)
            )]
        }
        _ => vec![mishap(language, &outcome), say!(language, "garden-try-again")],
    }
}

/// What went wrong with a shot. Empty for a win.
pub fn mishap(language: Language, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Won { .. } => String::new(),
        Outcome::Crossed { at } => {
            say!(language, "garden-crossed", row = at.row, column = at.column)
        }
        Outcome::WrongExit { at } => {
            say!(language, "garden-wrong-exit", row = at.row, column = at.column)
        }
        Outcome::MissedRabbit => say!(language, "garden-missed-rabbit"),
    }
}

fn standing(language: Language, state: &LapinTable) -> String {
    let (puzzle, mirrors) = (&state.puzzle, state.puzzle.garden.mirrors());
    let mut parts = Vec::new();
    if state.ending.is_none() {
        parts.push(say!(
            language,
            "garden-mirrors",
            left = mirrors - state.route.len(),
            mirrors = mirrors
        ));
    }
    let best = if puzzle.best.proven { "garden-best" } else { "garden-best-found" };
    parts.push(say!(language, best, score = puzzle.best_score().to_string()));
    if let Origin::Dealt(Order::Graded(_)) | Origin::Daily(_) = state.origin {
        parts.push(grade(language, puzzle.grade()));
    }
    if !state.is_ranked() {
        parts.push(say!(language, "unranked"));
    }
    if state.daily().is_some() && state.finished().is_some() {
        parts.push(stopwatch(state.time_taken()));
    }
    parts.join(" · ")
}

fn grade(language: Language, grade: Grade) -> String {
    match grade {
        Grade::Easy => say!(language, "grade-easy"),
        Grade::Medium => say!(language, "grade-medium"),
        Grade::Hard => say!(language, "grade-hard"),
        Grade::Expert => say!(language, "grade-expert"),
    }
}

/// A daily's result, with nothing that gives the garden away.
pub fn share(language: Language, run: &LapinTable, day: Day, streak: Streak) -> Message {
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
        name = mention(run.owner.id),
        day = day.date().to_string(),
        result = result,
        attempts = run.attempts,
        time = stopwatch(run.time_taken()),
        streak = streak.current,
    );
    let play = Button::new(Control::Daily, say!(language, "button-daily"), Style::Main);
    let rows = vec![Row::Buttons(vec![play])];
    Message { text, rows }
}
