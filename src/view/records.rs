//! `/leaderboard` and `/forget`.

use super::text::{code_block, end_with_name, stopwatch};
use super::words::say;
use super::{Button, Control, Message, Row, Style, scoreboard};
use crate::language::Language;
use crate::table::record::{Contest, Period, Standing, TOP};

pub fn leaderboard(
    language: Language,
    contest: Contest,
    period: Period,
    standings: &[Standing],
) -> Message {
    let (title, legend, empty) = match contest {
        Contest::Lcr => ("leaders-lcr", "leaders-lcr-legend", "leaders-lcr-empty"),
        Contest::Lapin | Contest::Race | Contest::LateDaily => {
            ("leaders-lapin", "leaders-lapin-legend", "leaders-lapin-empty")
        }
        Contest::Daily => ("leaders-daily", "leaders-daily-legend", "leaders-daily-empty"),
    };
    let period = match period {
        Period::Today => say!(language, "period-today"),
        Period::Week => say!(language, "period-week"),
        Period::LastWeek => say!(language, "period-last-week"),
        Period::All => say!(language, "period-all"),
    };
    let title = say!(language, title, period = period);
    if standings.is_empty() {
        return format!("{title}\n{}", say!(language, empty)).into();
    }

    let figures = |Standing { place, merit, .. }: &Standing| {
        let (points, time) = match contest {
            Contest::Lcr => (say!(language, "leaders-wins", wins = merit.points), String::new()),
            Contest::Lapin | Contest::Race | Contest::LateDaily => {
                (say!(language, "leaders-points", points = merit.points), String::new())
            }
            Contest::Daily => {
                (say!(language, "leaders-points", points = merit.points), stopwatch(merit.time))
            }
        };
        [format!("{place}."), points, time]
    };
    let rows: Vec<[String; 3]> = standings.iter().map(figures).collect();
    let widest =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (row, standing) in rows.iter().zip(standings) {
        if lines.len() == TOP {
            lines.push(format!("{:>1$}", ":", widest(0)));
        }
        let cells = row.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let mut line: String =
            cells.map(|(column, cell)| format!("{cell:>0$} ", widest(column))).collect();
        end_with_name(
            &mut line,
            standing.player.name.as_str(),
            scoreboard::tag(&standing.player, standings).as_deref(),
        );
        lines.push(line);
    }
    [title, code_block(&lines), say!(language, legend)].join("\n").into()
}

pub fn forget_question(language: Language) -> Message {
    let confirm = Button::new(Control::Forget, say!(language, "button-confirm"), Style::Danger);
    Message { text: say!(language, "forget-question"), rows: vec![Row::Buttons(vec![confirm])] }
}
