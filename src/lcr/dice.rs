use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::normalize;

const MOST_FACES: usize = 20;

/// One side of a die.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Face {
    /// Passes a chip to the seat before.
    #[serde(rename = "L")]
    Left,
    /// Puts a chip in the pot.
    #[serde(rename = "C")]
    Center,
    /// Passes a chip to the seat after.
    #[serde(rename = "R")]
    Right,
    /// Takes a chip from an opponent; three take the pot.
    #[serde(rename = "W")]
    Wild,
    /// Keeps the chip.
    #[serde(rename = ".")]
    Dot,
}

impl Face {
    const ALL: [Self; 5] = [Self::Left, Self::Center, Self::Right, Self::Wild, Self::Dot];

    /// The character on the face: `L`, `C`, `R`, `W` or `.`.
    pub fn symbol(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Center => 'C',
            Self::Right => 'R',
            Self::Wild => 'W',
            Self::Dot => '.',
        }
    }
}

/// The kind of die that a player rolls. It parses from its faces, as in `LCR...`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Dice {
    faces: [Face; MOST_FACES],
    sides: u8,
}

impl Dice {
    /// `L C R . . .`
    pub const STANDARD: Self = Self::dotted(&[Face::Left, Face::Center, Face::Right], 6);
    /// `L C R W . .`
    pub const WILD: Self = Self::dotted(&[Face::Left, Face::Center, Face::Right, Face::Wild], 6);
    /// `L C R` and nine dots.
    pub const LOADED: Self = Self::dotted(&[Face::Left, Face::Center, Face::Right], 12);

    const fn dotted(marked: &[Face], sides: u8) -> Self {
        let mut faces = [Face::Dot; MOST_FACES];
        faces.split_at_mut(marked.len()).0.copy_from_slice(marked);
        Self { faces, sides }
    }

    /// The die's faces, each as likely as any other.
    pub fn faces(&self) -> &[Face] {
        &self.faces[..usize::from(self.sides)]
    }
}

/// Why a text is not a die.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FacesError {
    /// A character is not a face.
    #[error("face {place} is {found:?}; use L, C, R and dots, as in LCR...")]
    Unreadable {
        /// Which face of the die the character stands for, counted from 1.
        place: usize,
        /// The character.
        found: char,
    },
    /// There are this many faces, which is too few or too many.
    #[error("a die has 2 to 20 faces, not {0}")]
    Count(usize),
    /// With no `C`, no chip ever leaves play.
    #[error("a die needs a C, or the game never ends")]
    NoCenter,
}

impl FromStr for Dice {
    type Err = FacesError;

    fn from_str(text: &str) -> Result<Self, FacesError> {
        let mut faces = Vec::new();
        for c in normalize::to_ascii(text).chars() {
            faces.push(match c {
                'l' => Face::Left,
                'c' => Face::Center,
                'r' => Face::Right,
                '.' | '0'..='9' => Face::Dot,
                _ if c.is_whitespace() || ",;`'\"()[]{}".contains(c) => continue,
                found => {
                    let place = faces.len() + 1;
                    return Err(FacesError::Unreadable { place, found });
                }
            });
        }
        if !(2..=MOST_FACES).contains(&faces.len()) {
            return Err(FacesError::Count(faces.len()));
        }
        if !faces.contains(&Face::Center) {
            return Err(FacesError::NoCenter);
        }
        Ok(Self::dotted(&faces, faces.len() as u8))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.faces().iter().map(|face| face.symbol()).collect()
    }
}

/// Reads back what `Display` wrote, the wild die included.
impl TryFrom<String> for Dice {
    type Error = FacesError;

    fn try_from(text: String) -> Result<Self, FacesError> {
        let face = |c| Face::ALL.into_iter().find(|face| face.symbol() == c);
        let wild = Self::WILD.faces().iter().copied().map(Some);
        if text.chars().map(face).eq(wild) {
            return Ok(Self::WILD);
        }
        text.parse()
    }
}
