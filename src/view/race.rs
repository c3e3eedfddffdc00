//! A race's scoreboard. It shows the garden only once the race has closed.

use super::lapin::{answer, grade};
use super::text::{escaped, first_few, relative, small};
use super::words::say;
use super::{Action, Button, Message, Row, Style, scoreboard};
use crate::table::challenge::Race;
use crate::table::record::TOP;
use crate::table::{Closure, Table};

pub fn board(table: &Table, race: &Race) -> Message {
    let language = table.language;
    let standings = race.standings();
    let mut lines =
        vec![say!(language, "race-title", grade = grade(language, race.puzzle.grade()))];
    lines.push(match (race.closed, race.winner()) {
        (None, _) => say!(language, "race-open", when = relative(race.closes)),
        (Some(_), Some(winner)) => say!(language, "race-winner", name = escaped(&winner.name)),
        (Some(_), None) if race.has_a_nameless_winner() => say!(language, "race-winner-forgotten"),
        (Some(Closure::TimeUp), None) => say!(language, "race-no-winner"),
        (Some(why), None) => super::closure(language, why),
    });
    lines.extend(scoreboard::lines(language, &standings));
    if standings.len() > TOP {
        lines.push(small(&say!(language, "race-finished", players = standings.len())));
    }
    let playing = race.racers.iter().filter(|racer| racer.finish.is_none());
    let playing: Vec<String> = playing.map(|racer| escaped(&racer.person.name)).collect();
    if !playing.is_empty() {
        let key = if race.is_live() { "race-playing" } else { "race-unfinished" };
        lines.push(small(&say!(language, key, names = first_few(language, &playing, TOP))));
    }

    let buttons = if race.is_live() {
        vec![
            Button::on(table, Action::Enter, "button-play", Style::Main),
            Button::on(table, Action::EndRace, "button-end", Style::Danger),
        ]
    } else {
        let puzzle = &race.puzzle;
        lines.extend(answer(language, puzzle));
        lines.push(small(&say!(language, "garden-code", code = puzzle.garden.to_string())));
        vec![Button::on(table, Action::NewRace, "button-new-race", Style::Main)]
    };
    Message { text: lines.join("\n"), rows: vec![Row::Buttons(buttons)] }
}
