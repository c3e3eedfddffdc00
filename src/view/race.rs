//! A race's scoreboard. It shows the garden only once the race has closed.

use super::lapin::{answer, grade};
use super::text::{escaped, first_few, mention, relative, small};
use super::words::say;
use super::{Action, Button, Control, Message, Row, Style, scoreboard};
use crate::ids::TableId;
use crate::language::Language;
use crate::table::challenge::{Format, Match, Race, Total};
use crate::table::record::TOP;
use crate::table::{Closure, Table};

/// More mentions than this would not fit in a message with the rest of a board.
const MOST_MENTIONS: usize = 40;

pub fn board(table: &Table, race: &Race) -> Message {
    let language = table.language;
    let mut lines = vec![title(language, race)];
    lines.extend(headline(language, race));
    lines.extend(results(language, race));
    if !race.is_open() {
        lines.extend(answer(language, &race.puzzle));
    }
    lines.extend(race.as_match().into_iter().flat_map(|rounds| totals(language, rounds)));
    if let Some(ends) = race.closing_time().filter(|_| race.is_between_rounds()) {
        lines.push(say!(language, "match-next", when = relative(ends)));
    }
    if !race.is_open() {
        lines.push(small(&say!(language, "garden-code", code = race.puzzle.garden.to_string())));
    }
    Message { text: lines.join("\n"), rows: vec![Row::Buttons(buttons(table, race))] }
}

fn title(language: Language, race: &Race) -> String {
    let grade = grade(language, race.puzzle.grade().unwrap_or_default());
    match &race.format {
        Format::FullTime | Format::UntilFinished => say!(language, "race-title", grade = grade),
        Format::Match(Match { round, rounds, .. }) => {
            say!(language, "match-title", round = *round, rounds = *rounds, grade = grade)
        }
    }
}

/// How long the race has to run, or who won it. None between rounds.
fn headline(language: Language, race: &Race) -> Option<String> {
    let until = |key| Some(say!(language, key, when = relative(race.closing_time()?)));
    let wins = if race.as_match().is_some() { "match-winner" } else { "race-winner" };
    Some(match (race.closed, race.winner()) {
        (None, _) if race.is_ending => until("race-ending")?,
        (None, _) if race.last_call.is_some() => until("race-last-call")?,
        (None, _) => until("race-open")?,
        (Some(_), _) if race.is_between_rounds() => return None,
        (Some(_), Some(winner)) => say!(language, wins, name = escaped(&winner.name)),
        (Some(_), None) if race.has_a_nameless_winner() => say!(language, "race-winner-forgotten"),
        (Some(Closure::TimeUp), None) => say!(language, "race-no-winner"),
        (Some(why), None) => super::closure(language, why),
    })
}

/// Those who have finished, those who have not, and those who have yet to begin.
fn results(language: Language, race: &Race) -> Vec<String> {
    let standings = race.standings();
    let mut lines = scoreboard::lines(language, &standings, None);
    if standings.len() > TOP {
        lines.push(small(&say!(language, "scoreboard-finished", players = standings.len())));
    }
    let playing = Vec::from_iter(race.still_playing().map(|racer| escaped(&racer.person.name)));
    let awaited = Vec::from_iter(race.yet_to_enter().map(mention));
    let unfinished = if race.is_open() { "race-playing" } else { "race-unfinished" };
    for (key, names, most) in [(unfinished, playing, TOP), ("race-awaited", awaited, MOST_MENTIONS)]
    {
        if !names.is_empty() {
            lines.push(small(&say!(language, key, names = first_few(language, &names, most))));
        }
    }
    lines
}

/// A match's standings, with its leader in bold.
fn totals(language: Language, rounds: &Match) -> Vec<String> {
    let entry = |total: &Total| {
        let name = escaped(&total.person.as_ref()?.name);
        // "R2D2 3" would not read.
        let entry = if name.ends_with(char::is_numeric) {
            format!("{name} ({})", total.points)
        } else {
            format!("{name} {}", total.points)
        };
        Some(if rounds.leader() == Some(total) { format!("**{entry}**") } else { entry })
    };
    let entries = Vec::from_iter(rounds.totals.iter().filter_map(entry).take(TOP));
    let mut lines = Vec::from_iter((!entries.is_empty()).then(|| entries.join(" · ")));
    if let [first, second, ..] = &rounds.totals[..]
        && first.points > 0
        && first.points == second.points
    {
        lines.push(small(&say!(language, "match-tie")));
    }
    lines
}

fn buttons(table: &Table, race: &Race) -> Vec<Button> {
    let (action, label) = match race.format {
        _ if race.is_open() => (Action::Enter, "button-play"),
        _ if race.is_between_rounds() => (Action::NextRound, "button-next-round"),
        Format::FullTime | Format::UntilFinished => (Action::NewRace, "button-new-race"),
        Format::Match(_) => (Action::NewRace, "button-rematch"),
    };
    let end = Button::on(table, Action::AskToEndRace, "button-end", Style::Danger);
    [Button::on(table, action, label, Style::Main)]
        .into_iter()
        .chain(race.can_be_ended().then_some(end))
        .collect()
}

/// Asks whether to end the race, and says what that would do.
pub fn question(language: Language, table: TableId, race: &Race) -> Message {
    let confirm =
        Button::new(Control::EndRace(table), say!(language, "button-confirm"), Style::Danger);
    let text = match race.format {
        Format::FullTime | Format::UntilFinished => {
            say!(language, "race-confirm-end", playing = race.still_playing().count())
        }
        Format::Match(_) => say!(language, "match-confirm-end"),
    };
    Message { text, rows: vec![Row::Buttons(vec![confirm])] }
}

/// What takes the question's place once it has been confirmed.
pub fn answer_to_end(language: Language, race: &Race) -> Message {
    if race.is_live() {
        say!(language, "race-ending", when = relative(race.closes)).into()
    } else {
        say!(language, "race-ended").into()
    }
}
