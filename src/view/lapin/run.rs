//! The parts that every garden's board has, whoever can see it.

use super::drawing::Drawing;
use super::steering::Steering;
use super::{Scoring, controls, hints, trick, verdict};
use crate::lapin::{Jet, Outcome, start_jet};
use crate::table::run::{Ending, Run};
use crate::view::BoardRef;
use crate::view::text::{run_together, small};
use crate::view::words::say;
use crate::view::{self, Button, Look, Message, Row};

/// Discord's limit. A board with this many has no room for small print.
const MOST_ROWS: usize = 5;

pub struct RunView<'a> {
    pub board: BoardRef,
    pub run: &'a Run,
    pub look: Look,
    /// Whether the water's path is drawn as the mirrors are laid.
    pub draws_its_line: bool,
    pub scoring: Scoring,
    /// Whether the best route stays hidden even once the run has ended.
    pub keeps_the_answer: bool,
}

/// What one kind of board adds to the parts that every garden's board has.
pub struct Frame {
    pub title: String,
    /// The key of the message that asks whether to give up.
    pub confirm_quit: &'static str,
    /// The frame's own lines, which go under the run's.
    pub lines: Vec<String>,
    pub small_print: Vec<String>,
    /// The frame's own buttons. In play, they come before Quit. At the end, the other routes come after the first of
    /// them.
    pub buttons: Vec<Button>,
}

impl RunView<'_> {
    pub fn board(&self, mut frame: Frame) -> Message {
        let language = self.board.language;
        let buttons = std::mem::take(&mut frame.buttons);
        let (mut lines, rows) = match self.run.ending {
            None => self.in_play(&mut frame, buttons),
            Some(ending) => (self.ended(&mut frame, ending), self.last_buttons(buttons)),
        };
        let has_small_print = !frame.small_print.is_empty() && rows.len() < MOST_ROWS;
        lines.extend(has_small_print.then(|| small(&frame.small_print.join(" · "))));
        if self.run.advises_the_lessons && self.run.is_untouched() && self.run.is_live() {
            lines.push(small(&say!(language, "garden-learn")));
        }
        Message { text: lines.join("\n"), rows }
    }

    pub fn code(&self) -> String {
        say!(self.board.language, "garden-code", code = self.run.puzzle.garden.to_string())
    }

    fn in_play(&self, frame: &mut Frame, buttons: Vec<Button>) -> (Vec<String>, Vec<Row>) {
        let Self { board, run, look, .. } = *self;
        let language = board.language;
        let garden = &run.puzzle.garden;
        let line = self.draws_its_line.then(|| start_jet(garden, &run.route));
        let missed = run.shot.as_ref().map(|shot| start_jet(garden, shot));
        let steering = Steering::after(garden, &run.route, line.as_ref());
        let mut below = Vec::new();
        match look {
            Look::Quitting => below.push(say!(language, frame.confirm_quit)),
            Look::Firing => below.extend(
                line.as_ref().map(|line| verdict::warning(language, run, line, self.scoring)),
            ),
            Look::Plain | Look::Answer | Look::ObviousRoute => {
                below.push(verdict::progress(language, &run.puzzle, &run.route, line.as_ref()));
                below.extend(hints::lines(language, run, &steering));
                below.extend(self.note(line.as_ref(), missed.as_ref()));
            }
        }
        if run.attempts > 0 {
            let worth = self.scoring.worth(language, run, run.puzzle.best.damage, run.attempts + 1);
            let attempt =
                say!(language, "garden-attempt", attempt = run.attempts + 1, worth = worth);
            frame.small_print.insert(0, attempt);
        }
        let rows = controls::in_play(board, run, look, self.draws_its_line, &steering, buttons);
        let drawing = Drawing {
            garden,
            route: &run.route,
            jet: line,
            missed,
            letters: steering.letters,
            lacking: None,
        };
        let top = [frame.title.clone(), drawing.block()];
        (top.into_iter().chain(below).chain(frame.lines.drain(..)).collect(), rows)
    }

    /// The one thing besides hints that is most worth saying now. More would push Fire off a phone's screen.
    fn note(&self, line: Option<&Jet>, missed: Option<&Jet>) -> Option<String> {
        let (language, run, garden) = (self.board.language, self.run, &self.run.puzzle.garden);
        if let Some(missed) = missed {
            let mishap = verdict::mishap(language, garden, missed);
            Some(run_together(language, &[mishap, say!(language, "garden-try-again")]))
        } else if run.advice().is_some() {
            None
        } else if let Some(line) = line.filter(|_| !run.route.is_empty()) {
            let is_out_of_mirrors = run.route.len() == garden.mirrors();
            match line.outcome {
                Outcome::Crossed { .. } => Some(say!(language, "garden-crossing")),
                Outcome::WrongExit { .. } => {
                    is_out_of_mirrors.then(|| say!(language, "garden-strays"))
                }
                Outcome::MissedRabbit => {
                    Some(format!("⚠️ {}", verdict::dry(language, garden, line, "garden-dry")))
                }
                Outcome::Won { .. } => None,
            }
        } else if run.is_untouched() && !run.had_a_hint() {
            let mut rules =
                Vec::from_iter((!run.knows_the_rules).then(|| say!(language, "garden-goal")));
            rules
                .extend((garden.rabbits().len() > 1).then(|| say!(language, "garden-two-rabbits")));
            (!rules.is_empty()).then(|| run_together(language, &rules))
        } else {
            None
        }
    }

    fn ended(&self, frame: &mut Frame, ending: Ending) -> Vec<String> {
        let Self { board, run, .. } = *self;
        let language = board.language;
        if self.look == Look::ObviousRoute
            && !self.keeps_the_answer
            && let Some(lines) = trick::obvious_route(language, &run.puzzle)
        {
            return [frame.title.clone()]
                .into_iter()
                .chain(lines)
                .chain(trick::trick(language, &run.puzzle))
                .collect();
        }
        let (garden, best) = (&run.puzzle.garden, &run.puzzle.best);
        let drawing = match (self.shows_the_answer(), &run.shot) {
            (true, _) => Drawing::of_a_shot(garden, &best.route),
            (false, Some(shot)) => Drawing::of_a_shot(garden, shot),
            (false, None) => Drawing { jet: None, ..Drawing::of_a_shot(garden, &run.route) },
        };
        let win = verdict::Win::of(language, run).filter(|_| !self.shows_the_answer());
        let mut lines = vec![frame.title.clone(), drawing.block()];
        match (ending, &win) {
            (Ending::Closed(why), _) => lines.push(view::closure(language, why)),
            (Ending::Quit { .. }, _) => lines.push(say!(language, "garden-quit")),
            (_, Some(win)) => {
                frame.small_print.insert(0, std::mem::replace(&mut lines[0], win.heading.clone()));
                lines.extend(win.costs.clone());
            }
            (_, None) if self.shows_the_answer() => {}
            (_, None) => lines.extend(verdict::lines(language, run, self.scoring)),
        }
        if self.shows_the_answer() {
            lines.push(say!(
                language,
                if best.proven { "garden-answer" } else { "garden-answer-found" }
            ));
        }
        lines.extend(trick::trick(language, &run.puzzle).filter(|_| !self.keeps_the_answer));
        lines.append(&mut frame.lines);
        let scored = win.filter(|_| self.scoring == Scoring::Score);
        lines.extend(scored.map(|win| match win.formula {
            Some(formula) => small(&format!("{} = {formula}", win.score)),
            None => small(&win.score),
        }));
        lines
    }

    fn last_buttons(&self, mut buttons: Vec<Button>) -> Vec<Row> {
        let gave_up = matches!(self.run.ending, Some(Ending::Quit { .. }));
        if !self.keeps_the_answer && self.run.puzzle.shortcut().is_some() {
            buttons.insert(
                buttons.len().min(1),
                controls::obvious_route(self.board, self.run, self.look),
            );
        }
        if !self.keeps_the_answer && !gave_up && !self.run.played_the_best_route() {
            buttons.insert(buttons.len().min(1), controls::answer(self.board, self.run, self.look));
        }
        vec![Row::Buttons(buttons)]
    }

    fn shows_the_answer(&self) -> bool {
        let gave_up = matches!(self.run.ending, Some(Ending::Quit { .. }));
        !self.keeps_the_answer && (gave_up || self.look == Look::Answer)
    }
}
