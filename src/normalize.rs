//! Text as people type it, brought back to the ASCII that they meant.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The most characters that any parser reads.
pub const LONGEST: usize = 1000;

/// Whether the text is past [`LONGEST`].
pub fn too_long(text: &str) -> bool {
    text.chars().nth(LONGEST).is_some()
}

/// Lowers the case, and undoes what keyboards substitute for digits, spaces and punctuation.
pub fn to_ascii(text: &str) -> String {
    // Compatibility forms would turn the one character ½ into a row, a mirror and a column.
    let unambiguous = text.chars().map(|c| match c {
        '¼'..='¾' | '⅐'..='⅟' | '↉' => char::REPLACEMENT_CHARACTER,
        '´' => '\'',
        c => c,
    });
    unambiguous.nfkc().flat_map(char::to_lowercase).filter_map(ascii_twin).collect()
}

fn ascii_twin(c: char) -> Option<char> {
    if c.is_ascii() {
        return Some(c);
    }
    Some(match (c, c.general_category()) {
        ('×' | '✕' | '✖' | '⨯', _) => 'x',
        ('∕' | '⁄' | '⧸' | '╱' | '⟋', _) => '/',
        // Japanese and Korean keyboards have a currency sign on the backslash key.
        ('∖' | '⧵' | '⧹' | '╲' | '⟍' | '¥' | '₩', _) => '\\',
        ('、' | '،' | '‚', _) => ',',
        ('؛', _) => ';',
        ('•' | '·' | '∙' | '⋅' | '●' | '・' | '。', _) => '.',
        ('−', _) | (_, GeneralCategory::DashPunctuation) => '-',
        (_, GeneralCategory::OpenPunctuation) => '(',
        (_, GeneralCategory::ClosePunctuation) => ')',
        (_, GeneralCategory::InitialPunctuation | GeneralCategory::FinalPunctuation) => '"',
        (_, GeneralCategory::DecimalNumber) => digit(c),
        // Direction marks, and the selectors that make a keycap emoji of a digit.
        ('\u{fe0e}' | '\u{fe0f}' | '\u{20e3}', _) | (_, GeneralCategory::Format) => return None,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Unicode encodes each script's digits in a run from zero to nine.
fn digit(c: char) -> char {
    let before = (0..u32::from(c))
        .rev()
        .map_while(char::from_u32)
        .take_while(|c| c.general_category() == GeneralCategory::DecimalNumber)
        .count();
    char::from(b'0' + (before % 10) as u8)
}
