//! `/lapin archive`, and the answer to a daily that is over.

use super::lapin::{self, grade};
use super::text::{code_block, small, stopwatch};
use super::words::say;
use super::{Choice, Control, Menu, Message, Row};
use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::table::challenge::Daily;
use crate::table::record::Merit;
use crate::time::Day;

/// How someone did on a day.
pub enum DayResult {
    No,
    Unfinished,
    Ranked(Merit),
    Late(Merit),
}

pub fn list(language: Language, days: &[(Day, DayResult)]) -> Message {
    let result = |merit: &Merit| match merit.is_a_win() {
        true => {
            let points = say!(language, "leaders-points", points = merit.points);
            format!("{points:>7} {}", stopwatch(merit.time))
        }
        false => say!(language, "archive-lost"),
    };
    let line = |(day, played): &(Day, DayResult)| {
        let outcome = match played {
            DayResult::No => "-".into(),
            DayResult::Unfinished => say!(language, "archive-unfinished"),
            DayResult::Ranked(merit) => result(merit),
            DayResult::Late(merit) => result(merit) + " *",
        };
        format!("{} {outcome}", day.date())
    };
    let choice = |(day, _): &(Day, DayResult)| Choice {
        label: format!("{} · {}", day.date(), grade(language, Daily::grade(*day))),
        value: day.0.to_string(),
    };
    let lines = [
        say!(language, "archive-title"),
        code_block(&Vec::from_iter(days.iter().map(line))),
        small(&say!(language, "archive-legend")),
    ];
    let menu = Menu {
        control: Control::Archive,
        placeholder: say!(language, "menu-archive"),
        choices: days.iter().map(choice).collect(),
    };
    Message { text: lines.join("\n"), rows: vec![Row::Menu(menu)] }
}

/// A past daily's garden with its answer. `finders` is how many in the server found the perfect route, and how
/// many played.
pub fn answer(
    language: Language,
    day: Day,
    puzzle: &Puzzle,
    finders: Option<(i64, i64)>,
) -> Message {
    let grade = grade(language, puzzle.grade().unwrap_or_default());
    let mut lines =
        vec![say!(language, "daily-title", day = super::text::date(language, day), grade = grade)];
    lines.extend(lapin::answer(language, puzzle));
    lines.extend(finders.map(|(found, players)| {
        say!(language, "archive-finders", found = found, players = players)
    }));
    lines.push(small(&say!(language, "garden-code", code = puzzle.garden.to_string())));
    lines.join("\n").into()
}
