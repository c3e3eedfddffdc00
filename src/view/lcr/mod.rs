//! LCR's boards.

mod lobby;
mod ring;
pub mod seats;
pub mod story;

use super::text::{LONGEST_MESSAGE, code_block, end_with_name, escaped, mention, relative};
use super::words::say;
use super::{Action, Button, Choice, Control, Menu, Message, Row, Style};
use crate::ids::UserId;
use crate::language::Language;
use crate::lcr::odds::{Odds, OddsBook};
use crate::lcr::{Dice, Game, Phase, Seat};
use crate::table::lcr::{LcrTable, Round, Stage};
use crate::table::{Person, Table};
use seats::{Nameplate, nameplate, percent, spoken};
use story::{Teller, oddities};

pub(super) fn board(table: &Table, lcr: &LcrTable, odds: &OddsBook) -> Message {
    match &lcr.stage {
        Stage::Lobby { last_winner, .. } => lobby::board(table, lcr, last_winner.as_ref()),
        Stage::Round(round) => Message {
            text: {
                // Only the largest table, with every oddity and the worst of names, tells fewer throws.
                let telling = |dropped| round_text(table.language, lcr, round, odds, dropped);
                let fits = |text: &String| text.chars().count() <= LONGEST_MESSAGE;
                let all = round.recent.len();
                (0..all).map(telling).find(fits).unwrap_or_else(|| telling(all))
            },
            rows: round_controls(table, lcr, &round.game),
        },
        Stage::Closed(why) => {
            let why = super::closure(table.language, *why);
            say!(table.language, "lcr-closed", why = why).into()
        }
    }
}

/// The ring, and the seats under it.
pub fn drawing(
    language: Language,
    game: &Game,
    names: &[Nameplate],
    odds: Option<&Odds>,
) -> Vec<String> {
    let mut lines = ring::ring(game);
    lines.push(String::new());
    lines.extend(seats::list(language, game, names, odds));
    lines
}

fn round_text(
    language: Language,
    lcr: &LcrTable,
    round: &Round,
    odds: &OddsBook,
    dropped: usize,
) -> String {
    let game = &round.game;
    let name = |seat| spoken(language, lcr.sitter(seat));
    let plates: Vec<_> = lcr.sitters.iter().map(|sitter| nameplate(language, sitter)).collect();
    let rules = game.rules().word();
    let mut lines = vec![
        say!(language, "lcr-title", rules = rules, throws = game.throws()),
        code_block(&drawing(language, game, &plates, odds.look_up(game).as_ref())),
    ];

    let cheat = game.seats().find(|seat| *game.players()[seat.index()].dice() == Dice::LOADED);
    let oddities = oddities(language, &lcr.variant, cheat.map(name));
    lines.extend((!oddities.is_empty()).then(|| oddities.join(" · ")));
    if game.throws() == 0 {
        lines.push(say!(language, "lcr-how"));
    }
    if round.untold > 0 {
        lines.push(say!(language, "lcr-untold", throws = round.untold as usize + dropped));
    }
    let teller = Teller { language, rules: game.rules(), name: &name, quote: "`" };
    lines.extend(round.recent[dropped..].iter().map(|throw| teller.throw(throw)));
    match game.phase() {
        Phase::Won(seat) => lines.extend(ending(language, round, seat, name(seat))),
        Phase::Roll(_) | Phase::Pick(_) => lines.push(prompt(language, lcr, game.phase())),
    }
    if let [first, others @ ..] = &lcr.waiting[..] {
        lines.push(say!(
            language,
            "lcr-waiting",
            name = escaped(&first.name),
            others = others.len()
        ));
    }
    lines.join("\n")
}

fn prompt(language: Language, lcr: &LcrTable, phase: Phase) -> String {
    let Some(up) = lcr.up().filter(|_| lcr.anyone_present()) else {
        return say!(language, "lcr-paused");
    };
    let automatic = lcr.deadline().map(|due| say!(language, "lcr-automatic", when = relative(due)));
    let timer = automatic.map(|text| format!(" {text}")).unwrap_or_default();
    let (key, name) = match (up.present(), phase) {
        (Some(person), Phase::Pick(_)) => ("lcr-to-pick", named(person)),
        (Some(person), _) => ("lcr-to-roll", named(person)),
        (None, _) => ("lcr-to-continue", spoken(language, up)),
    };
    say!(language, key, name = name, timer = timer)
}

/// A mention that may not ping can show as a bare id on a phone, so the name comes too.
fn named(person: &Person) -> String {
    format!("{} ({})", escaped(&person.name), mention(person.id))
}

fn ending(language: Language, round: &Round, winner: Seat, name: String) -> [String; 2] {
    let pot = round.game.pot();
    let throws = round.game.throws();
    let chips = round.game.chips(winner) + pot;
    let story = match round.lowest.get(winner.index()) {
        Some(&lowest) => {
            let lowest = percent(f64::from(lowest) / 1000.0);
            say!(language, "lcr-story-odds", throws = throws, lowest = lowest)
        }
        None => say!(language, "lcr-story", throws = throws),
    };
    [say!(language, "lcr-winner", name = name, chips = chips), story]
}

fn round_controls(table: &Table, lcr: &LcrTable, game: &Game) -> Vec<Row> {
    let button = |action, key, style| Button::on(table, action, key, style);
    let Some(up) = lcr.up() else {
        return vec![Row::Buttons(vec![button(Action::Rematch, "button-rematch", Style::Main)])];
    };
    let person = up.present().is_some();
    let picking = matches!(game.phase(), Phase::Pick(_));
    let roll = if person { "button-roll" } else { "button-continue" };
    // The same four in the same order, so that a second tap cannot land on another button.
    let mut rows = vec![Row::Buttons(vec![
        button(Action::Roll, roll, Style::Main).enabled_if(!picking),
        button(Action::Skip, "button-skip", Style::Plain).enabled_if(!person),
        button(Action::Odds, "button-odds", Style::Plain),
        button(Action::Leave, "button-leave", Style::Plain),
    ])];
    if picking {
        let choice = |seat: Seat| {
            let number = seat.number();
            let chips = game.chips(seat);
            let name = nameplate(table.language, lcr.sitter(seat)).name;
            Choice {
                label: say!(
                    table.language,
                    "menu-take-choice",
                    seat = number,
                    name = name,
                    chips = chips
                ),
                value: number.to_string(),
            }
        };
        rows.push(Row::Menu(Menu {
            control: Control::on(table, Action::Take),
            placeholder: say!(table.language, "menu-take"),
            choices: game.opponents().map(choice).collect(),
        }));
    }
    rows
}

/// The line that tells a player of their first missed turn.
pub fn reminder(language: Language, player: UserId) -> Message {
    say!(language, "lcr-reminder", name = mention(player)).into()
}

/// The private answer to Odds.
pub fn odds(language: Language, lcr: &LcrTable, odds: &Odds) -> Message {
    let started = lcr.round().is_some();
    let line = |(index, chance): (usize, &f64)| {
        let mut line = format!("{:2} {:5.1}% ", index + 1, chance * 100.0);
        // In a lobby the chances go with the seats, which are yet to be drawn.
        let loaded = lcr.variant.cheat && lcr.host.is_some_and(|host| lcr.sitters[index].is(host));
        if started || loaded {
            let plate = nameplate(language, &lcr.sitters[index]);
            end_with_name(&mut line, &plate.name, plate.tag.as_deref());
        }
        line.trim_end().to_owned()
    };
    let lines = [
        say!(language, if started { "odds-title" } else { "odds-title-lobby" }),
        code_block(&odds.win.iter().enumerate().map(line).collect::<Vec<_>>()),
        odds_footer(language, odds),
    ];
    lines.join("\n").into()
}

pub fn odds_footer(language: Language, odds: &Odds) -> String {
    let throws = format!("{:.1}", odds.throws);
    match odds.margin {
        None => say!(language, "odds-exact", throws = throws),
        Some(margin) => {
            let margin = format!("{:.1}", (margin * 1000.0).ceil() / 10.0);
            say!(language, "odds-estimate", throws = throws, margin = margin)
        }
    }
}
