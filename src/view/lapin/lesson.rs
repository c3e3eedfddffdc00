//! `/lapin learn`: a few tiny gardens, each with one idea. A button carries the whole of the step that it
//! leads to, so nothing is saved, and nothing counts.

use super::{Drawing, Steering, controls, verdict};
use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::steering::Steer;
use crate::lapin::{Cell, Mirror, Outcome, Route, start_jet};
use crate::table::Refusal;
use crate::view::words::say;
use crate::view::{Button, Control, Message, Row, Style};

/// Each lesson's sentence and garden. Posted buttons number the lessons from 1, so a new one goes at the end.
pub const LESSONS: [(&str, &str); 5] = [
    ("lesson-turning", "3x3-bbbacabc"),
    ("lesson-statues", "3x4-ccbbbcba"),
    ("lesson-going-back", "4x4-cbbabbbdcd"),
    ("lesson-crossing", "4x5-ccddadcbcd"),
    ("lesson-both-faces", "4x6-dbbbdebdba"),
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

pub fn board(language: Language, step: &Step) -> Result<Message, Refusal> {
    let (sentence, puzzle) = find(step).ok_or(Refusal::UnknownCommand)?;
    let Step { number, route, fired } = step;
    let garden = &puzzle.garden;
    let jet = start_jet(garden, route);
    let steering = Steering::after(garden, route, Some(&jet));
    let button = |control, key, style| Button::new(control, say!(language, key), style);
    let undo = step.aiming(route.mirrors().take(route.len().saturating_sub(1)));
    let undo = button(undo, "button-undo", Style::Plain).enabled_if(!route.is_empty());

    let mut rows = Vec::new();
    let mut below = Vec::new();
    let buttons = match jet.outcome {
        _ if !fired => {
            below.push(verdict::progress(language, &puzzle, route, Some(&jet)));
            below.push(say!(language, sentence));
            let steer =
                |steer: &Steer| step.aiming(route.mirrors().chain([(steer.cell, steer.mirror)]));
            rows = steering.buttons(None, steer);
            let fire = Control::Lesson(Step { fired: true, ..step.clone() });
            vec![
                button(fire, "button-fire", controls::fire_style(Some(&jet)))
                    .enabled_if(!route.is_empty()),
                undo,
            ]
        }
        Outcome::Won { .. }
            if jet.damage(garden) <= puzzle.best.damage && *number < LESSONS.len() =>
        {
            below.push(say!(language, "lesson-passed"));
            vec![button(Control::Lesson(Step::start_of(number + 1)), "button-next", Style::Main)]
        }
        Outcome::Won { .. } if jet.damage(garden) <= puzzle.best.damage => {
            below.push(say!(language, "lesson-finished"));
            vec![
                button(Control::EasyGarden, "button-easy-garden", Style::Main),
                button(Control::Daily, "button-play-today", Style::Plain),
            ]
        }
        ref outcome => {
            below.push(match outcome {
                Outcome::Won { .. } => say!(
                    language,
                    "lesson-too-costly",
                    damage = jet.damage(garden),
                    target = puzzle.best.damage
                ),
                mishap => verdict::mishap(language, mishap),
            });
            below.push(say!(language, sentence));
            let again = button(step.aiming([]), "button-try-again", Style::Main);
            // With one mirror placed, Undo and Start again would have the same `custom_id`, which Discord refuses.
            [again].into_iter().chain((route.len() > 1).then_some(undo)).collect()
        }
    };
    rows.push(Row::Buttons(buttons));
    let letters = if *fired { Vec::new() } else { steering.letters };
    let drawing = Drawing { letters, ..Drawing::of_a_shot(garden, route) };
    let title = say!(language, "lesson-title", number = *number, lessons = LESSONS.len());
    Ok(Message { text: [vec![title, drawing.block()], below].concat().join("\n"), rows })
}

/// These gardens are solved in microseconds.
fn find(step: &Step) -> Option<(&'static str, Puzzle)> {
    let (sentence, code) = LESSONS.get(step.number.checked_sub(1)?)?;
    let puzzle = Puzzle::solve(code.parse().ok()?).ok()?;
    puzzle.garden.check(&step.route).ok()?;
    Some((sentence, puzzle))
}
