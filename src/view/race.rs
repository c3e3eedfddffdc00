//! A race's scoreboard. It shows the garden only once the race has closed.

use super::lapin::{answer, grade};
use super::text::{escaped, first_few, relative, small};
use super::words::say;
use super::{Action, Button, Control, Message, Row, Style, scoreboard};
use crate::ids::TableId;
use crate::language::Language;
use crate::table::challenge::Race;
use crate::table::record::TOP;
use crate::table::{Closure, Table};

pub fn board(table: &Table, race: &Race) -> Message {
    let language = table.language;
    let standings = race.standings();
    let mut lines = vec![say!(
        language,
        "race-title",
        grade = grade(language, race.puzzle.grade().unwrap_or_default())
    )];
    lines.push(match (race.closed, race.winner()) {
        (None, _) if race.is_ending => say!(language, "race-ending", when = relative(race.closes)),
        (None, _) => match race.last_call {
            Some(last_call) => {
                say!(language, "race-last-call", when = relative(last_call.min(race.closes)))
            }
            None => say!(language, "race-open", when = relative(race.closes)),
        },
        (Some(_), Some(winner)) => say!(language, "race-winner", name = escaped(&winner.name)),
        (Some(_), None) if race.has_a_nameless_winner() => say!(language, "race-winner-forgotten"),
        (Some(Closure::TimeUp), None) => say!(language, "race-no-winner"),
        (Some(why), None) => super::closure(language, why),
    });
    lines.extend(scoreboard::lines(language, &standings, None));
    if standings.len() > TOP {
        lines.push(small(&say!(language, "scoreboard-finished", players = standings.len())));
    }
    let playing = Vec::from_iter(race.still_playing().map(|racer| escaped(&racer.person.name)));
    if !playing.is_empty() {
        let key = if race.is_live() { "race-playing" } else { "race-unfinished" };
        lines.push(small(&say!(language, key, names = first_few(language, &playing, TOP))));
    }

    let buttons = if race.is_live() {
        let play = Button::on(table, Action::Enter, "button-play", Style::Main);
        let end = Button::on(table, Action::AskToEndRace, "button-end", Style::Danger);
        [play].into_iter().chain((!race.is_ending).then_some(end)).collect()
    } else {
        let puzzle = &race.puzzle;
        lines.extend(answer(language, puzzle));
        lines.push(small(&say!(language, "garden-code", code = puzzle.garden.to_string())));
        vec![Button::on(table, Action::NewRace, "button-new-race", Style::Main)]
    };
    Message { text: lines.join("\n"), rows: vec![Row::Buttons(buttons)] }
}

/// Asks whether to end the race, and says what that would do.
pub fn question(language: Language, table: TableId, race: &Race) -> Message {
    let confirm =
        Button::new(Control::EndRace(table), say!(language, "button-confirm"), Style::Danger);
    Message {
        text: say!(language, "race-confirm-end", playing = race.still_playing().count()),
        rows: vec![Row::Buttons(vec![confirm])],
    }
}

/// What takes the question's place once it has been confirmed.
pub fn answer_to_end(language: Language, race: &Race) -> Message {
    if race.is_live() {
        say!(language, "race-ending", when = relative(race.closes)).into()
    } else {
        say!(language, "race-ended").into()
    }
}
