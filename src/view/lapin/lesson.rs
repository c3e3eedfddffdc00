//! `/lapin learn`: a few tiny gardens, each with one idea. A button carries the whole of the step that it
//! leads to, so nothing is saved, and nothing counts.

use super::{Drawing, Steering, verdict};
use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::{Cell, Jet, Mirror, Route, start_jet};
use crate::table::Refusal;
use crate::view::words::say;
use crate::view::{Button, Control, Message, Row, Style};

/// Each lesson's sentence and garden. Posted buttons number the lessons from 1, so a new one goes at the end.
pub const LESSONS: [(&str, &str); 6] = [
    ("lesson-turning", "3x3-bbbacabc"),
    ("lesson-statues", "3x4-ccbbbcba"),
    ("lesson-going-back", "4x4-cbbabbbdcd"),
    ("lesson-crossing", "4x5-ccddadcbcd"),
    ("lesson-both-faces", "4x6-dbbbdebdba"),
    ("lesson-two-rabbits", "4x5-bdcbcebabcbb"),
];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Step {
    pub number: usize,
    pub route: Route,
    pub fired: bool,
}

impl Step {
    pub fn start_of(number: usize) -> Self {
        Self { number, route: Route::default(), fired: false }
    }

    fn aiming(&self, mirrors: impl IntoIterator<Item = (Cell, Mirror)>) -> Control {
        Control::Lesson(Self { route: Route::from_iter(mirrors), ..Self::start_of(self.number) })
    }
}

/// A step of a lesson, with the garden that it is played in.
pub struct Lesson {
    pub(super) step: Step,
    pub(super) puzzle: Puzzle,
    /// The key of the sentence that teaches the lesson's idea.
    idea: &'static str,
    jet: Jet,
}

impl Lesson {
    /// Refuses a step that no button could have led to. The gardens are solved in microseconds.
    pub fn at(step: Step) -> Result<Self, Refusal> {
        let find = || {
            let (idea, code) = LESSONS.get(step.number.checked_sub(1)?)?;
            let puzzle = Puzzle::solve(code.parse().ok()?).ok()?;
            puzzle.garden.check(&step.route).is_ok().then_some((idea, puzzle))
        };
        let (idea, puzzle) = find().ok_or(Refusal::UnknownCommand)?;
        Ok(Self { jet: start_jet(&puzzle.garden, &step.route), step, puzzle, idea })
    }

    pub fn board(&self, language: Language) -> Message {
        let Step { route, fired, .. } = &self.step;
        let (mut rows, mut letters) = (vec![Row::Buttons(self.buttons(language))], Vec::new());
        if !fired {
            let steering = self.steering();
            rows.extend(steering.buttons(None, |steer| {
                self.step.aiming(route.mirrors().chain([(steer.cell, steer.mirror)]))
            }));
            letters = steering.letters;
        }
        let drawing = Drawing { letters, ..Drawing::of_a_shot(&self.puzzle.garden, route) };
        let lines = [vec![self.title(language), drawing.block()], self.sentences(language)];
        Message { text: lines.concat().join("\n"), rows }
    }

    pub(super) fn title(&self, language: Language) -> String {
        say!(language, "lesson-title", number = self.step.number, lessons = LESSONS.len())
    }

    /// What the board says under the garden.
    pub(super) fn sentences(&self, language: Language) -> Vec<String> {
        let Self { step, puzzle, jet, .. } = self;
        let status = if !step.fired {
            verdict::progress(language, puzzle, &step.route, Some(jet))
        } else if self.is_passed() {
            let key = if self.is_the_last() { "lesson-finished" } else { "lesson-passed" };
            return vec![say!(language, key)];
        } else if jet.wins() {
            let (damage, target) = (jet.damage(&puzzle.garden), puzzle.best.damage);
            say!(language, "lesson-too-costly", damage = damage, target = target)
        } else {
            verdict::mishap(language, &puzzle.garden, jet)
        };
        vec![status, say!(language, self.idea)]
    }

    pub(super) fn steering(&self) -> Steering {
        Steering::after(&self.puzzle.garden, &self.step.route, Some(&self.jet))
    }

    fn buttons(&self, language: Language) -> Vec<Button> {
        let step = &self.step;
        let button = |control, key, style| Button::new(control, say!(language, key), style);
        let undo = step.aiming(step.route.mirrors().take(step.route.len().saturating_sub(1)));
        let undo = button(undo, "button-undo", Style::Plain).enabled_if(!step.route.is_empty());
        if !step.fired {
            let fire = Control::Lesson(Step { fired: true, ..step.clone() });
            let fire = button(
                fire,
                "button-fire",
                if self.is_passed() { Style::Main } else { Style::Plain },
            );
            vec![fire.enabled_if(!step.route.is_empty()), undo]
        } else if !self.is_passed() {
            let again = button(step.aiming([]), "button-try-again", Style::Main);
            // With one mirror placed, Undo and Try again would have the same `custom_id`, which Discord refuses.
            [again].into_iter().chain((step.route.len() > 1).then_some(undo)).collect()
        } else if self.is_the_last() {
            vec![
                button(Control::EasyGarden, "button-easy-garden", Style::Main),
                button(Control::Daily, "button-play-today", Style::Plain),
            ]
        } else {
            let next = Control::Lesson(Step::start_of(step.number + 1));
            vec![button(next, "button-next", Style::Main)]
        }
    }

    fn is_passed(&self) -> bool {
        self.puzzle.is_solved_by(&self.step.route)
    }

    fn is_the_last(&self) -> bool {
        self.step.number == LESSONS.len()
    }
}
