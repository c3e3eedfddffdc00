//! The lobby's board.

use super::seats::{nameplate, spoken_sitter};
use super::story::{oddities, rules_line, rules_name};
use crate::lcr::{Rules, SEATS};
use crate::table::Table;
use crate::table::lcr::{LastGame, LcrTable, Sitter};
use crate::view::text::{
    LONGEST_LIST, code_block, end_cell_with_name, end_with_name, mention, two_columns,
};
use crate::view::words::say;
use crate::view::{Action, Button, Choice, Control, Menu, Message, Row, Style};

/// From this many seats, someone who is knocked out early has a long wait.
const BIG: usize = 7;

pub fn board(table: &Table, lcr: &LcrTable, last_game: &LastGame) -> Message {
    let language = table.language;
    let seats = lcr.sitters.len();
    let hosts = |sitter: &Sitter| lcr.host.is_some_and(|host| sitter.is(host));
    let host = lcr.sitters.iter().find(|sitter| hosts(sitter));
    let host = host.map(|host| spoken_sitter(language, lcr, host)).unwrap_or_default();
    let is_long = seats > LONGEST_LIST;
    let line = |(sitter, number): (&Sitter, u8)| {
        let (name, tag) = (
            nameplate(language, sitter).name,
            hosts(sitter).then(|| say!(language, "lcr-tag-host")),
        );
        let mut line = if is_long { " ".to_owned() } else { format!("{number:2} ") };
        let end = if is_long { end_cell_with_name } else { end_with_name };
        end(&mut line, &name, tag.as_deref());
        line
    };
    let list = Vec::from_iter(lcr.sitters.iter().zip(1..).map(line));

    let rules = rules_name(language, lcr.variant.rules);
    let mut lines = vec![say!(language, "lcr-lobby-title", rules = rules, seats = seats)];
    lines.extend(last_game.winner.as_ref().map(|winner| {
        say!(language, "lcr-last-winner", name = spoken_sitter(language, lcr, winner))
    }));
    lines.extend(super::ending::recap(language, lcr, last_game));
    if !last_game.called.is_empty() {
        let names = Vec::from_iter(last_game.called.iter().copied().map(mention)).join(" ");
        lines.push(say!(language, "lcr-rematch-call", names = names));
    }
    lines.push(code_block(&if is_long { two_columns(&list) } else { list }));
    lines.push(rules_line(language, &lcr.variant));
    let mut terms = oddities(language, &lcr.variant, Some(host.clone()));
    let limit = lcr.timer.limit().filter(|_| lcr.people() >= 2);
    terms.extend(limit.map(|limit| say!(language, "lcr-timer", seconds = limit.as_secs())));
    terms.push(say!(language, if lcr.is_ranked() { "ranked" } else { "unranked" }));
    lines.push(terms.join(" · "));
    if lcr.variant.rules == Rules::Knockout && seats >= BIG {
        lines.push(say!(language, "lcr-try-classic"));
    }
    let enough = SEATS.contains(&seats);
    let (call, start) = if enough {
        ("lcr-lobby-ready", "button-start")
    } else {
        ("lcr-lobby-alone", "button-start-with-cpus")
    };
    lines.extend(table.place.guild.map(|_| say!(language, call, host = host)));

    let button = |action, key, style| Button::on(table, action, key, style);
    let any_cpu = lcr.sitters.iter().any(|sitter| sitter.person().is_none());
    let mut seating =
        Vec::from_iter(table.place.guild.map(|_| button(Action::Join, "button-join", Style::Main)));
    seating.push(button(Action::Leave, "button-leave", Style::Plain));
    seating.push(button(Action::Roll, start, Style::Main));
    let hosting = vec![
        button(Action::AddCpu, "button-add-cpu", Style::Plain).enabled_if(seats < *SEATS.end()),
        button(Action::RemoveCpu, "button-remove-cpu", Style::Plain).enabled_if(any_cpu),
        button(Action::Cancel, "button-cancel", Style::Danger),
    ];
    Message {
        text: lines.join("\n"),
        rows: vec![Row::Buttons(seating), Row::Buttons(hosting), rules_menu(table, lcr)],
    }
}

fn rules_menu(table: &Table, lcr: &LcrTable) -> Row {
    let choice = |rules: Rules| {
        let key = match rules {
            Rules::Knockout => "menu-knockout",
            Rules::Classic => "menu-classic",
            Rules::Wild => "menu-wild",
        };
        Choice { label: say!(table.language, key), value: <&str>::from(rules).into() }
    };
    Row::Menu(Menu {
        control: Control::on(table, Action::Rules),
        placeholder: say!(
            table.language,
            "menu-rules",
            rules = rules_name(table.language, lcr.variant.rules)
        ),
        choices: <Rules as strum::VariantArray>::VARIANTS.iter().copied().map(choice).collect(),
    })
}
