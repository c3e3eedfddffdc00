//! Lapin Vorace's boards.

mod controls;

pub use controls::route_form;

use super::text::{code_block, escaped};
use super::words::say;
use super::{Action, Button, Look, Message, Row, Style};
use crate::language::Language;
use crate::lapin::dealer::{Grade, Order};
use crate::lapin::picture::Picture;
use crate::lapin::{Garden, Outcome, Route, Score, Statue, start_jet};
use crate::table::Table;
use crate::table::lapin::{LapinTable, Origin};
use crate::table::run::{Ending, Run};

pub(super) fn board(table: &Table, lapin: &LapinTable, look: Look) -> Message {
    let language = table.language;
    let run = &lapin.run;
    let view = RunView { table, run, look };
    let title = if lapin.together { "garden-title-together" } else { "garden-title" };
    let mut lines =
        vec![say!(language, title, name = escaped(&run.owner.name), attempt = view.attempt())];
    lines.extend(view.body("garden-how"));
    let mut standing = view.standing();
    if let Origin::Dealt(Order::Graded(_)) = lapin.origin {
        standing.push(grade(language, run.puzzle.grade()));
    }
    if !lapin.is_ranked() {
        standing.push(say!(language, "unranked"));
    }
    lines.extend([standing.join(" · "), view.code()]);

    let mut own = Vec::new();
    if run.is_live() {
        own.push(Button::on(table, Action::Hint, "button-hint", Style::Plain));
        own.push(Button::on(table, Action::Quit, "button-quit", Style::Danger));
    }
    Message { text: lines.join("\n"), rows: view.controls(own) }
}

/// The parts that every garden's board has, whoever can see it.
pub(super) struct RunView<'a> {
    pub table: &'a Table,
    pub run: &'a Run,
    pub look: Look,
}

impl RunView<'_> {
    /// The shot whose water shows. Any touch of the controls dries the garden after a miss.
    fn shot(&self) -> Option<&Route> {
        self.run.shot.as_ref().filter(|_| !self.run.is_live() || self.look == Look::Plain)
    }

    pub fn attempt(&self) -> u32 {
        let counted = self.shot().is_some() || !self.run.is_live();
        if counted { self.run.attempts.max(1) } else { self.run.attempts + 1 }
    }

    /// The drawing, and the lines under it. `how` is the message that teaches the controls.
    pub fn body(&self, how: &str) -> Vec<String> {
        let Self { table, run, look } = *self;
        let language = table.language;
        let best = &run.puzzle.best;
        let gave_up = matches!(run.ending, Some(Ending::Quit { .. }));
        let answer = gave_up || (!run.is_live() && look == Look::Answer);
        let fired = if answer { Some(&best.route) } else { self.shot() };
        let drawing = drawing(&run.puzzle.garden, fired.unwrap_or(&run.route), fired.is_some());

        let mut lines = vec![code_block(&drawing)];
        match (run.ending, self.shot()) {
            (Some(Ending::Closed(why)), _) => lines.push(super::closure(language, why)),
            (Some(_), None) => lines.push(say!(language, "garden-quit")),
            (Some(_), Some(_)) if answer => {}
            (_, Some(route)) => lines.extend(verdict(language, run, route)),
            (None, None) if look == Look::Quitting => {
                lines.push(say!(language, "daily-confirm-quit"))
            }
            (None, None) => lines.extend(guidance(language, run, how)),
        }
        if answer {
            let key = if best.proven { "garden-answer" } else { "garden-answer-found" };
            lines.push(say!(language, key, route = best.route.to_string()));
        }
        lines
    }

    /// The mirrors left, and the score to reach.
    pub fn standing(&self) -> Vec<String> {
        let language = self.table.language;
        let puzzle = &self.run.puzzle;
        let mut parts = Vec::new();
        if self.run.is_live() {
            let mirrors = puzzle.garden.mirrors();
            let left = mirrors - self.run.route.len();
            parts.push(say!(language, "garden-mirrors", left = left, mirrors = mirrors));
        }
        let best = if puzzle.best.proven { "garden-best" } else { "garden-best-found" };
        parts.push(say!(language, best, score = puzzle.best_score().to_string()));
        parts
    }

    pub fn code(&self) -> String {
        say!(self.table.language, "garden-code", code = self.run.puzzle.garden.to_string())
    }

    /// The last row ends with the board's `own` buttons.
    pub fn controls(&self, own: Vec<Button>) -> Vec<Row> {
        controls::controls(self.table, self.run, self.look, own)
    }
}

/// The garden with its rows and columns numbered, and arrows at the entry and the exit.
pub(super) fn drawing(garden: &Garden, route: &Route, fired: bool) -> Vec<String> {
    let size = garden.size();
    let digits = |most: u8| if most < 10 { 1 } else { 2 };
    let margin = digits(size.rows());
    let width = digits(size.rows().max(size.columns()));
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

fn guidance(language: Language, run: &Run, how: &str) -> Vec<String> {
    let mut lines = vec![say!(language, "garden-goal")];
    if run.attempts == 0 && run.route.is_empty() {
        lines.push(say!(language, how));
    }
    let hints = Route::from_iter(run.open_hints());
    if !run.hints.is_empty() {
        lines.push(match hints.len() {
            0 => say!(language, "garden-hints-placed"),
            count => say!(language, "garden-hints", count = count, route = hints.to_string()),
        });
    }
    lines
}

fn verdict(language: Language, run: &Run, route: &Route) -> Vec<String> {
    let garden = &run.puzzle.garden;
    let outcome = start_jet(garden, route).outcome;
    match (&outcome, run.score()) {
        (Outcome::Won { statues_hit }, Some(score)) => {
            let size = garden.size();
            let damage = Statue::damage(statues_hit);
            let rows = size.rows();
            let columns = size.columns();
            let attempts = run.attempts;
            let sum = format!("({rows} + {columns} − {damage}) / ({attempts} × 0.1)");
            let values: Vec<_> =
                statues_hit.iter().map(|statue| statue.value().to_string()).collect();
            vec![
                say!(language, "garden-won", score = score.to_string(), sum = sum),
                match (run.is_perfect(), values.len()) {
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

pub(super) fn grade(language: Language, grade: Grade) -> String {
    match grade {
        Grade::Easy => say!(language, "grade-easy"),
        Grade::Medium => say!(language, "grade-medium"),
        Grade::Hard => say!(language, "grade-hard"),
        Grade::Expert => say!(language, "grade-expert"),
    }
}
