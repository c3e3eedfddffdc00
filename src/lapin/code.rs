//! Garden codes: `6x5-`, then a row letter and a column letter for each rabbit and each statue.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Garden, Size};
use crate::normalize;

/// Why a text is not a garden's code.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text is over 1,000 characters.
    #[error("the text is over 1,000 characters")]
    TooLong,
    /// Nothing in the text looks like a code.
    #[error("no garden code found; one looks like 6x5-dbcccebccdbbee")]
    NotFound,
    /// The text holds two different codes.
    #[error("there is more than one garden code")]
    Several,
    /// A side is outside [`Size::SIDES`].
    #[error("a garden has 3 to 16 rows and columns")]
    Size,
    /// The letters are too few or too many for the size.
    #[error("the code needs {expected} letters after the hyphen, not {found}")]
    Length {
        /// Two for each rabbit and two for each statue.
        expected: usize,
        /// What the code has.
        found: usize,
    },
    /// These two letters name a cell beyond the fence.
    #[error("{0:?} is outside the garden")]
    Outside(String),
    /// These two letters come twice.
    #[error("{0:?} puts two things on one cell")]
    Shared(String),
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}-", self.size().rows(), self.size().columns())?;
        let letter = |number: u8| char::from(b'a' + number - 1);
        let mut cells = self.rabbits().iter().chain(self.statues());
        cells.try_for_each(|cell| write!(f, "{}{}", letter(cell.row), letter(cell.column)))
    }
}

impl Garden {
    /// What this garden shares with all those that differ only in their statues' values: the code of the one whose
    /// statues are numbered in reading order.
    pub(crate) fn layout(&self) -> String {
        let mut statues = self.statues().to_vec();
        statues.sort();
        Self::new(self.size(), self.rabbits(), &statues).to_string()
    }
}

/// Reads a code as people paste it: in any case, with words or backticks around it.
impl FromStr for Garden {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if normalize::too_long(text) {
            return Err(CodeError::TooLong);
        }
        let text = normalize::to_ascii(text);
        let mut codes = text
            .match_indices('x')
            .filter_map(|(at, _)| Pieces::around(&text[..at], &text[at + 1..]));
        let code = codes.next().ok_or(CodeError::NotFound)?;
        if codes.any(|other| other != code) {
            return Err(CodeError::Several);
        }
        code.garden()
    }
}

#[derive(PartialEq)]
struct Pieces<'a> {
    rows: &'a str,
    columns: &'a str,
    letters: &'a str,
}

impl<'a> Pieces<'a> {
    /// The code whose `x` stands between these two texts, if they make one.
    fn around(before: &'a str, after: &'a str) -> Option<Self> {
        let digit = |c: char| c.is_ascii_digit();
        let before = before.trim_end();
        let rows = &before[before.trim_end_matches(digit).len()..];
        let (columns, rest) = take_while(after.trim_start(), digit);
        let rest = rest.trim_start().strip_prefix('-')?;
        let rest = rest.trim_start_matches('-').trim_start();
        let (letters, _) = take_while(rest, |c| c.is_ascii_lowercase());
        (!rows.is_empty() && !columns.is_empty()).then_some(Self { rows, columns, letters })
    }

    fn garden(&self) -> Result<Garden, CodeError> {
        let side = |digits: &str| digits.parse().map_err(|_| CodeError::Size);
        let size = Size::new(side(self.rows)?, side(self.columns)?).map_err(|_| CodeError::Size)?;
        let (statues, found) = (usize::from(size.rows()), self.letters.len());
        let rabbits = (found / 2).saturating_sub(statues).clamp(1, 2);
        let expected = 2 * (rabbits + statues);
        if found != expected {
            return Err(CodeError::Length { expected, found });
        }
        let mut occupied = Vec::new();
        for pair in self.letters.as_bytes().chunks_exact(2) {
            let cell = Cell::new(pair[0] - b'a' + 1, pair[1] - b'a' + 1);
            let letters = || String::from_utf8_lossy(pair).into_owned();
            if !size.contains(cell) {
                return Err(CodeError::Outside(letters()));
            }
            if occupied.contains(&cell) {
                return Err(CodeError::Shared(letters()));
            }
            occupied.push(cell);
        }
        Ok(Garden::new(size, &occupied[..rabbits], &occupied[rabbits..]))
    }
}

fn take_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}

impl From<Garden> for String {
    fn from(garden: Garden) -> Self {
        garden.to_string()
    }
}

impl TryFrom<String> for Garden {
    type Error = CodeError;

    fn try_from(code: String) -> Result<Self, CodeError> {
        code.parse()
    }
}
