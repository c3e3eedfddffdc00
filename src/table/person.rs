//! People, and names that are safe to draw.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory as Kind, UnicodeGeneralCategory};

use unicode_segmentation::UnicodeSegmentation;

use crate::ids::UserId;

/// Zero-width, but part of the spelling of emoji, and of Persian and Indic names.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The flag of a region, such as Wales, is a black flag followed by invisible tags that spell it.
const BLACK_FLAG: char = '🏴';
const TAGS: std::ops::RangeInclusive<char> = '\u{e0020}'..='\u{e007f}';

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: Name,
}

/// Whoever makes a move.
#[derive(Debug, Clone)]
pub struct Actor {
    pub person: Person,
    /// Whether the actor has Manage Messages in this channel.
    pub moderator: bool,
}

/// A display name: one short, visible line that cannot close a code block or turn the text around.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(Box<str>);

impl Name {
    pub const LONGEST: usize = 20;

    /// The first of these names that has anything visible in it.
    pub fn first_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let visible = names.into_iter().map(clean).find(|name| !name.is_empty());
        Self(visible.unwrap_or_else(|| "?".into()).into())
    }

    /// Whether a reader could take one for the other.
    pub fn look_alike(one: &str, other: &str) -> bool {
        fn seen(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| !JOINERS.contains(c)).flat_map(char::to_lowercase)
        }
        seen(one).eq(seen(other))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn clean(name: &str) -> String {
    let mut kept = String::new();
    let mut marks = 0;
    for c in name.nfc() {
        let kind = c.general_category();
        let mark = matches!(kind, Kind::NonspacingMark | Kind::EnclosingMark);
        marks = if mark { marks + 1 } else { 0 };
        // Braille and Hangul have characters that draw nothing, which blank names are made of.
        let blank = c.is_whitespace() || "\u{2800}\u{115f}\u{1160}\u{3164}\u{ffa0}".contains(c);
        let between_words = kept.is_empty() || kept.ends_with(' ');
        match kind {
            _ if blank && between_words => {}
            _ if blank => kept = kept.trim_end_matches(JOINERS).to_owned() + " ",
            _ if JOINERS.contains(&c) && !between_words && !kept.ends_with(JOINERS) => kept.push(c),
            _ if TAGS.contains(&c)
                && kept.ends_with(|last| last == BLACK_FLAG || TAGS.contains(&last)) =>
            {
                kept.push(c)
            }
            Kind::Control | Kind::Format | Kind::PrivateUse => {}
            // A tower of accents spills over the lines around it.
            _ if mark && (marks > 2 || between_words) => {}
            _ => kept.push(if c == '`' { '\'' } else { c }),
        }
    }
    let short = start_within(&kept, Name::LONGEST, |symbol| symbol.chars().count());
    short.trim_end().trim_end_matches(JOINERS).into()
}

/// As much of the text as fits the `room`, given each symbol's `size`. No flag or accented letter is cut in two.
pub fn start_within(text: &str, room: usize, size: impl Fn(&str) -> usize) -> &str {
    let mut used = 0;
    let first_left_out = text.grapheme_indices(true).find(|(_, symbol)| {
        used += size(symbol);
        used > room
    });
    first_left_out.map_or(text, |(at, _)| &text[..at])
}
