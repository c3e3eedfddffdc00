//! Mirrors and cells as people type them: `1 2 \`, `1 2 b`, `r1c2\`, `(1, 2) backslash and 6 2 \\`.

use std::str::FromStr;

use super::{Cell, Mirror, Route};
use crate::normalize;

/// Why a text is not a list of mirrors. Each names the piece at fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// The text is over 1,000 characters.
    #[error("the text is over 1,000 characters")]
    TooLong,
    /// The piece is not a number, a mirror or a word that goes with them.
    #[error(r"cannot read {0:?}; write a row, a column and a mirror, as in 1 2 \")]
    Unreadable(String),
    /// The piece is not exactly a row, a column and a mirror.
    #[error(r"{0:?} is not a row, a column and a mirror, as in 1 2 \")]
    Unclear(String),
    /// The cell is given both slants.
    #[error("row {}, column {} is given both mirrors", .0.row, .0.column)]
    BothSlants(Cell),
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(u8),
    Row,
    Column,
    Mirror(Mirror),
}

/// A token, and the text that it was read from.
type Word<'a> = (Token, &'a str);

/// The letter that a text begins with, if the text reads like a steering button: `a`, `C ↓` or `b down`.
pub fn letter(text: &str) -> Option<char> {
    let text = plain(text).ok().filter(|text| !text.contains(|c: char| c.is_ascii_digit()))?;
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let letter: char = words.next()?.parse().ok()?;
    letter.is_ascii().then(|| letter.to_ascii_lowercase())
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let text = plain(text)?;
        let words = words(&text)?;
        let is_mirror = |word: &Word| matches!(word.0, Token::Mirror(_));
        // Whichever way round the first is written, the rest must follow it.
        let pieces: Vec<&[Word]> = if words.first().is_some_and(is_mirror) {
            words.chunk_by(|_, next| !is_mirror(next)).collect()
        } else {
            words.split_inclusive(is_mirror).collect()
        };
        let mut route = Self::default();
        for piece in pieces {
            let ([(Token::Mirror(mirror), _), place @ ..]
            | [place @ .., (Token::Mirror(mirror), _)]) = piece
            else {
                return Err(unclear(piece));
            };
            let Some((cell, [])) = cell(place) else {
                return Err(unclear(piece));
            };
            if route.at(cell).is_some_and(|other| other != *mirror) {
                return Err(RouteError::BothSlants(cell));
            }
            route.place(cell, *mirror);
        }
        Ok(route)
    }
}

/// Reads cells, as in `1 2, 6 2`. A mirror after a cell is allowed, and means nothing.
pub fn cells(text: &str) -> Result<Vec<Cell>, RouteError> {
    let text = plain(text)?;
    let words = words(&text)?;
    let mut cells = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let (cell, after) = cell(rest).ok_or_else(|| unclear(rest))?;
        if !cells.contains(&cell) {
            cells.push(cell);
        }
        rest = match after {
            [(Token::Mirror(_), _), after @ ..] | after => after,
        };
    }
    Ok(cells)
}

/// Reads a mirror alone.
pub fn mirror(text: &str) -> Option<Mirror> {
    match words(&plain(text).ok()?).ok()?[..] {
        [(Token::Mirror(mirror), _)] => Some(mirror),
        _ => None,
    }
}

fn plain(text: &str) -> Result<String, RouteError> {
    if normalize::too_long(text) {
        return Err(RouteError::TooLong);
    }
    let text = normalize::to_ascii(text);
    let spellings = ["back slash", "back-slash", "anti slash", "anti-slash"];
    let joined = |text: String, spelling| text.replace(spelling, "backslash");
    Ok(spellings.into_iter().fold(text, joined))
}

/// The cell at the start of the words, and the words after it.
fn cell<'a, 'b>(words: &'a [Word<'b>]) -> Option<(Cell, &'a [Word<'b>])> {
    use Token::{Column, Number, Row};
    let tokens: Vec<Token> = words.iter().take(4).map(|word| word.0).collect();
    let (row, column, read) = match tokens[..] {
        [Number(row), Number(column), ..] => (row, column, 2),
        [Row, Number(row), Column, Number(column)] | [Column, Number(column), Row, Number(row)] => {
            (row, column, 4)
        }
        _ => return None,
    };
    Some((Cell::new(row, column), &words[read..]))
}

fn words(text: &str) -> Result<Vec<Word<'_>>, RouteError> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let same_word = |c: char| match first {
            '0'..='9' => c.is_ascii_digit(),
            // Discord's own escaping teaches people to double a backslash.
            '\\' => c == '\\',
            _ => first.is_alphabetic() && c.is_alphabetic(),
        };
        let end = rest.find(|c| !same_word(c)).unwrap_or(rest.len());
        let (word, after) = rest.split_at(end.max(first.len_utf8()));
        rest = after;
        let token = match word {
            "/" | "f" | "slash" => Token::Mirror(Mirror::Slash),
            "\\" | "\\\\" | "b" | "backslash" | "antislash" => Token::Mirror(Mirror::Backslash),
            "r" | "row" | "l" | "ligne" | "fila" | "linha" | "zeile" => Token::Row,
            "c" | "col" | "column" | "colonne" | "columna" | "coluna" | "spalte" => Token::Column,
            "and" | "then" | "at" | "et" | "puis" | "y" | "e" | "und" => continue,
            _ if first.is_whitespace() || ",;:.&`'\"()[]{}".contains(first) => continue,
            _ => Token::Number(word.parse().or(Err(RouteError::Unreadable(word.into())))?),
        };
        words.push((token, word));
    }
    Ok(words)
}

fn unclear(piece: &[Word]) -> RouteError {
    let words: Vec<&str> = piece.iter().map(|word| word.1).collect();
    RouteError::Unclear(words.join(" "))
}
