//! The lobby's board.

use super::seats::{nameplate, spoken};
use super::story::{oddities, rules_line};
use crate::lcr::{Rules, SEATS};
use crate::table::Table;
use crate::table::lcr::{LcrTable, Sitter};
use crate::view::text::{code_block, end_with_name};
use crate::view::words::say;
use crate::view::{Action, Button, Message, Row, Style};

/// From this many seats, someone who is knocked out early has a long wait.
const BIG: usize = 7;

pub fn board(table: &Table, lcr: &LcrTable, last_winner: Option<&Sitter>) -> Message {
    let language = table.language;
    let seats = lcr.sitters.len();
    let hosts = |sitter: &Sitter| lcr.host.is_some_and(|host| sitter.is(host));
    let host = lcr.sitters.iter().find(|sitter| hosts(sitter));
    let host = host.map(|host| spoken(language, host)).unwrap_or_default();
    let line = |(sitter, number): (&Sitter, u8)| {
        let tag = hosts(sitter).then(|| say!(language, "lcr-tag-host"));
        let mut line = format!("{number:2} ");
        end_with_name(&mut line, &nameplate(language, sitter).name, tag.as_deref());
        line
    };

    let rules = lcr.variant.rules.word();
    let mut lines = vec![say!(language, "lcr-lobby-title", rules = rules, seats = seats)];
    lines.extend(
        last_winner
            .map(|winner| say!(language, "lcr-last-winner", name = spoken(language, winner))),
    );
    lines.push(code_block(&lcr.sitters.iter().zip(1..).map(line).collect::<Vec<_>>()));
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
    lines.push(say!(
        language,
        if enough { "lcr-lobby-ready" } else { "lcr-lobby-alone" },
        host = host
    ));

    let button = |action, key, style| Button::on(table, action, key, style);
    let any_cpu = lcr.sitters.iter().any(|sitter| sitter.person().is_none());
    Message {
        text: lines.join("\n"),
        rows: vec![
            Row::Buttons(vec![
                button(Action::Join, "button-join", Style::Main),
                button(Action::Leave, "button-leave", Style::Plain),
                button(Action::Roll, "button-start", Style::Main).enabled_if(enough),
            ]),
            Row::Buttons(vec![
                button(Action::AddCpu, "button-add-cpu", Style::Plain)
                    .enabled_if(seats < *SEATS.end()),
                button(Action::RemoveCpu, "button-remove-cpu", Style::Plain).enabled_if(any_cpu),
                button(Action::Cancel, "button-cancel", Style::Danger),
            ]),
        ],
    }
}
