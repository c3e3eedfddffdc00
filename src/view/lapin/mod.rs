//! Lapin Vorace's boards.

mod controls;
mod describe;
mod steering;
mod twists;
mod verdict;

pub use controls::route_form;
pub use describe::describe;
pub use twists::trick;
pub use verdict::mishap;

use super::text::{code_block, decimal, escaped, listed, small};
use super::words::say;
use super::{Action, Button, Look, Message, Row, Style};
use crate::language::Language;
use crate::lapin::dealer::Grade;
use crate::lapin::picture::{FrontEnd, Picture};
use crate::lapin::{Garden, Route, Score, start_jet};
use crate::table::Table;
use crate::table::lapin::{LapinTable, Origin};
use crate::table::run::{Ending, Run};

pub(super) fn board(table: &Table, lapin: &LapinTable, look: Look) -> Message {
    let language = table.language;
    let run = &lapin.run;
    let view = RunView { table, run, look, keeps_the_answer: false };
    let mut title = vec![escaped(&run.owner.name)];
    title.extend(lapin.grade().map(|dealt| grade(language, dealt)));
    title.extend(lapin.together.then(|| say!(language, "garden-together")));
    let mut lines = vec![say!(language, "garden-title", about = title.join(" · "))];
    lines.extend(view.body("garden-confirm-quit"));

    let mut small_print = view.standing();
    if run.is_live() {
        let last = lapin.crew.last.as_ref();
        small_print.extend(
            last.map(|last| say!(language, "garden-last-move", name = escaped(&last.name))),
        );
    } else if !lapin.crew.credited.is_empty() {
        let names: Vec<String> =
            lapin.crew.credited.iter().map(|person| escaped(&person.name)).collect();
        lines.push(say!(language, "garden-credits", names = listed(language, &names)));
    }
    small_print.extend((!lapin.is_ranked()).then(|| say!(language, "unranked")));
    // While a dealt garden is in play, its code could be solved in another channel.
    small_print.extend((!run.is_live() || lapin.origin == Origin::Code).then(|| view.code()));
    lines.push(small(&small_print.join(" · ")));

    let button = |action, key, style| Button::on(table, action, key, style);
    let rows = match run.ending {
        None => view.controls(Some(button(Action::Hint, "button-hint", Style::Plain))),
        Some(_) => view.controls_at_the_end(vec![button(
            Action::NewGarden,
            "button-new-garden",
            Style::Main,
        )]),
    };
    Message { text: lines.join("\n"), rows }
}

/// The parts that every garden's board has, whoever can see it.
pub(super) struct RunView<'a> {
    pub table: &'a Table,
    pub run: &'a Run,
    pub look: Look,
    /// Whether the best route stays hidden even once the run has ended.
    pub keeps_the_answer: bool,
}

impl RunView<'_> {
    /// The drawing, and the lines under it. `confirm_quit` is the message that asks whether to give up.
    pub fn body(&self, confirm_quit: &str) -> Vec<String> {
        let Self { table, run, look, keeps_the_answer } = *self;
        let language = table.language;
        let best = &run.puzzle.best;
        let gave_up = matches!(run.ending, Some(Ending::Quit { .. }));
        let answer = !keeps_the_answer && (gave_up || (!run.is_live() && look == Look::Answer));
        let fired = if answer { Some(&best.route) } else { run.shot.as_ref() };
        let mut lines = vec![code_block(&drawing(
            &run.puzzle.garden,
            fired.unwrap_or(&run.route),
            fired.is_some(),
        ))];
        match (run.ending, &run.shot) {
            (Some(Ending::Closed(why)), _) => lines.push(super::closure(language, why)),
            (Some(_), None) => lines.push(say!(language, "garden-quit")),
            (Some(_), Some(_)) if answer => {}
            (Some(_), Some(shot)) => lines.extend(verdict::lines(language, run, shot)),
            (None, _) if look == Look::Quitting => lines.push(say!(language, confirm_quit)),
            (None, shot) => {
                lines.extend(shot.iter().flat_map(|shot| verdict::lines(language, run, shot)));
                lines.extend(guidance(language, run));
            }
        }
        if answer {
            let key = if best.proven { "garden-answer" } else { "garden-answer-found" };
            lines.push(say!(language, key, route = best.route.to_string()));
        }
        if !run.is_live() && !keeps_the_answer {
            lines.extend(trick(language, &run.puzzle));
        }
        lines
    }

    /// While it is in play: the attempt, the mirrors left, and the score that can still be reached.
    pub fn standing(&self) -> Vec<String> {
        let language = self.table.language;
        let Run { puzzle, route, attempts, .. } = self.run;
        if !self.run.is_live() {
            return Vec::new();
        }
        let mirrors = puzzle.garden.mirrors();
        let score =
            decimal(language, Score::for_damage(&puzzle.garden, puzzle.best.damage, attempts + 1));
        let aim = match (puzzle.best.proven, attempts) {
            (false, _) => "garden-aim-found",
            (true, 0) => "garden-aim",
            (true, _) => "garden-aim-now",
        };
        let attempt =
            (*attempts > 0).then(|| say!(language, "garden-attempt", attempt = attempts + 1));
        let left =
            say!(language, "garden-mirrors", left = mirrors - route.len(), mirrors = mirrors);
        let aim =
            say!(language, aim, hits = verdict::hits(language, puzzle.best.damage), score = score);
        attempt.into_iter().chain([left, aim]).collect()
    }

    pub fn code(&self) -> String {
        say!(self.table.language, "garden-code", code = self.run.puzzle.garden.to_string())
    }

    pub fn controls(&self, hint: Option<Button>) -> Vec<Row> {
        controls::in_play(self.table, self.run, self.look, hint)
    }

    /// The board's `own` buttons, with the answer's after the first of them.
    pub fn controls_at_the_end(&self, mut own: Vec<Button>) -> Vec<Row> {
        if !self.keeps_the_answer {
            own.insert(own.len().min(1), controls::answer(self.table, self.run, self.look));
        }
        vec![Row::Buttons(own)]
    }
}

/// The garden with its rows and columns numbered.
pub(super) fn drawing(garden: &Garden, route: &Route, fired: bool) -> Vec<String> {
    let size = garden.size();
    let digits = |most: u8| if most < 10 { 1 } else { 2 };
    let margin = digits(size.rows());
    let width = digits(size.rows().max(size.columns()));
    let jet = fired.then(|| start_jet(garden, route));
    let picture = Picture { garden, route, jet: jet.as_ref(), front_end: FrontEnd::Discord };

    let columns = (1..=size.columns()).map(|column| format!(" {column:width$}"));
    let mut lines = vec![" ".repeat(margin + 1 + width) + &columns.collect::<String>()];
    for (cells, row) in picture.rows(width).iter().zip(0..) {
        let number = (1..=size.rows()).contains(&row).then(|| row.to_string());
        lines.push(format!("{:>margin$} {cells}", number.unwrap_or_default()));
    }
    lines
}

fn guidance(language: Language, run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    if run.is_untouched() {
        lines.push(say!(language, "garden-goal"));
    }
    lines.extend(run.clue.map(|twist| twists::hint(language, &run.puzzle, twist)));
    let hints = Route::from_iter(run.open_hints());
    if !run.hints.is_empty() {
        lines.push(match hints.len() {
            0 => say!(language, "garden-hints-placed"),
            count => say!(language, "garden-hints", count = count, route = hints.to_string()),
        });
    }
    lines.push(steering::prompt(language, run));
    lines
}

pub(super) fn grade(language: Language, grade: Grade) -> String {
    match grade {
        Grade::Easy => say!(language, "grade-easy"),
        Grade::Medium => say!(language, "grade-medium"),
        Grade::Hard => say!(language, "grade-hard"),
        Grade::Expert => say!(language, "grade-expert"),
    }
}
