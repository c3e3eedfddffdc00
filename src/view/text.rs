//! Putting people's own text, and Discord's markup, into a message.

use std::fmt::Display;
use std::time::Duration;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::words::say;
use crate::ids::UserId;
use crate::language::Language;
use crate::table::{Name, start_within};
use crate::time::{Day, Timestamp};

/// The columns of a board. Phones wrap a code block that is wider.
pub const BOARD_WIDTH: usize = 28;

/// A longer list of seats is set in two columns, or its board would be taller than a phone.
pub const LONGEST_LIST: usize = 14;

/// Discord's limit on a message, in characters.
pub const LONGEST_MESSAGE: usize = 2000;

/// A name for running text, where it can start no markup, mention, emoji or link.
/// Its escapes count against its length, since a full table's board tells ten names.
pub fn escaped(name: &Name) -> String {
    let is_markup = |c: &char| r"\*_~|<>#-+[]:@.".contains(*c);
    let size = |symbol: &str| symbol.chars().count() + symbol.chars().filter(is_markup).count();
    let shown = start_within(name.as_str(), Name::LONGEST, size);
    let mut text = String::new();
    for c in shown.chars() {
        text.extend(is_markup(&c).then_some('\\'));
        text.push(c);
    }
    text.extend((shown != name.as_str()).then_some('…'));
    isolated(text)
}

/// Keeps a right-to-left name from changing places with the numbers and names beside it. Any other needs no marks.
pub fn isolated(name: String) -> String {
    let is_right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}')
            || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

/// Something that a player typed, to be shown back as code.
pub fn quoted(typed: &str) -> String {
    format!("`{}`", Name::first_of([typed]).as_str())
}

/// Ends a board's line with a name and its tag, cutting the name to what room is left.
pub fn end_with_name(line: &mut String, name: &str, tag: Option<&str>) {
    end_within(BOARD_WIDTH, line, name, tag);
}

/// As [`end_with_name`], for a cell of [`two_columns`]. The tag is left out if it would leave the name no room.
pub fn end_cell_with_name(cell: &mut String, name: &str, tag: Option<&str>) {
    // Without this mark, a right-to-left name would draw the next cell's number to itself.
    let mark = if name.is_ascii() { "" } else { "\u{200e}" };
    let width = BOARD_WIDTH / 2 - mark.chars().count();
    let tag =
        tag.filter(|tag| cell.chars().count() + "Ab~ ()".len() + tag.chars().count() <= width);
    end_within(width, cell, name, tag);
    cell.push_str(mark);
}

/// Sets the cells down the left half of a board, and then down the right.
pub fn two_columns(cells: &[String]) -> Vec<String> {
    let (left, right) = cells.split_at(cells.len().div_ceil(2));
    let line = |(row, cell): (usize, &String)| match right.get(row) {
        Some(beside) => {
            let gap = (BOARD_WIDTH / 2).saturating_sub(cell.width().max(cell.chars().count()));
            format!("{cell}{}{beside}", " ".repeat(gap))
        }
        None => cell.clone(),
    };
    left.iter().enumerate().map(line).collect()
}

fn end_within(columns: usize, line: &mut String, name: &str, tag: Option<&str>) {
    let tag = tag.map(|tag| format!(" ({tag})")).unwrap_or_default();
    let room = columns.saturating_sub(line.chars().count() + tag.chars().count());
    // A mark takes no room on screen, but counts where Discord counts characters.
    let width = |text: &str| {
        text.chars().map(|c| c.width().unwrap_or(0).max(1)).sum::<usize>().max(text.width())
    };
    if width(name) <= room {
        line.push_str(name);
    } else {
        line.push_str(start_within(name, room.saturating_sub(1), width));
        line.push('~');
    }
    line.push_str(&tag);
}

pub fn code_block(lines: &[String]) -> String {
    format!("```\n{}\n```", lines.join("\n"))
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// An instant as Discord's markup, which each reader's client shows as "in 30 seconds" and keeps current.
pub fn relative(instant: Timestamp) -> String {
    format!("<t:{}:R>", instant.unix_seconds())
}

/// `4:07`, or `2h05` from an hour up.
pub fn stopwatch(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}h{:02}", seconds / 3600, seconds / 60 % 60),
    }
}

pub fn date(language: Language, day: Day) -> String {
    let part = |format| day.date().strftime(format).to_string();
    say!(language, "date", year = part("%Y"), month = part("%m"), day = part("%d"))
}

/// Sentences on one line. Some scripts put no space between them.
pub fn run_together(language: Language, sentences: &[String]) -> String {
    sentences.join(&say!(language, "sentence-gap"))
}

pub fn small(text: &str) -> String {
    format!("-# {text}")
}

/// A number as Rust writes it, with the language's own decimal mark.
pub fn decimal(language: Language, number: impl Display) -> String {
    number.to_string().replace('.', &say!(language, "decimal-mark"))
}

/// `Ada, Ben and Eli`
pub fn listed(language: Language, items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => {
            let others = others.join(&say!(language, "list-comma"));
            say!(language, "list-and", others = others, last = last)
        }
    }
}

/// `Ada, Ben and 3 more`
pub fn first_few(language: Language, items: &[String], most: usize) -> String {
    let mut shown = items[..items.len().min(most)].to_vec();
    shown.extend(
        (items.len() > most).then(|| say!(language, "list-more", more = items.len() - most)),
    );
    listed(language, &shown)
}
