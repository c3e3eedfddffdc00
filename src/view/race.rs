//! A race's scoreboard. It shows the garden only once the race has closed.

use super::lapin::{answer, grade};
use super::text::{escaped, first_few, mention, relative, run_together, small};
use super::words::say;
use super::{Action, Button, Control, Message, Row, Style, scoreboard};
use crate::ids::TableId;
use crate::language::Language;
use crate::table::challenge::{Duel, Format, Match, Race, Total};
use crate::table::record::TOP;
use crate::table::{Closure, Table};

/// More mentions than this would not fit in a message with the rest of a board.
const MOST_MENTIONS: usize = 40;

pub fn board(table: &Table, race: &Race) -> Message {
    let language = table.language;
    let mut lines = vec![title(language, race)];
    match race.as_duel() {
        Some(duel) if race.is_open() => lines.extend(challenge(language, race, duel)),
        _ => lines.extend(headline(language, race).into_iter().chain(results(language, race))),
    }
    if !race.is_open() {
        lines.extend(answer(language, &race.puzzle));
    }
    lines.extend(race.as_match().into_iter().flat_map(|rounds| totals(language, rounds)));
    lines.extend(race.as_duel().filter(|_| !race.is_open()).and_then(score));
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
        Format::Duel(_) => say!(language, "duel-title", grade = grade),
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
        (Some(Closure::Stopped), None) => say!(language, "duel-called-off"),
        (Some(Closure::Idle), None) => say!(language, "duel-unplayed"),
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

/// An open duel says who has played, and not how it went.
fn challenge(language: Language, race: &Race, duel: &Duel) -> Option<String> {
    let challenger = escaped(&duel.challenger.person.as_ref()?.name);
    let opponent = mention(duel.opponent.person.as_ref()?.id);
    let mut sentences = vec![say!(
        language,
        "duel-open",
        challenger = challenger,
        opponent = opponent,
        when = relative(race.closes)
    )];
    let finished = race.racers.iter().filter(|racer| racer.finish.is_some());
    sentences.extend(
        finished.map(|racer| say!(language, "duel-played", name = escaped(&racer.person.name))),
    );
    Some(run_together(language, &sentences))
}

/// The score between the two, by mention, so that a new board can ping one. None if one has been forgotten.
fn score(duel: &Duel) -> Option<String> {
    let [one, other] = duel
        .sides()
        .map(|side| Some(format!("{} **{}**", mention(side.person.as_ref()?.id), side.wins)));
    Some(format!("{} · {}", one?, other?))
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
        Format::Match(_) | Format::Duel(_) => (Action::NewRace, "button-rematch"),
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
        Format::Duel(_) => say!(language, "duel-confirm-end"),
    };
    Message { text, rows: vec![Row::Buttons(vec![confirm])] }
}

/// What takes the question's place once it has been confirmed.
pub fn answer_to_end(language: Language, race: &Race) -> Message {
    if race.is_live() {
        say!(language, "race-ending", when = relative(race.closes)).into()
    } else if race.as_duel().is_some() {
        say!(language, "duel-called-off").into()
    } else {
        say!(language, "race-ended").into()
    }
}
