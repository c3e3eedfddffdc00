use std::fmt;

use serde::{Deserialize, Serialize};

use super::Cell;

/// A mirror's slant. Both its faces reflect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mirror {
    /// `/` swaps right with up, and left with down.
    #[serde(rename = "/")]
    Slash,
    /// `\` swaps right with down, and left with up.
    #[serde(rename = "\\")]
    Backslash,
}

impl Mirror {
    /// Both slants.
    pub const BOTH: [Self; 2] = [Self::Slash, Self::Backslash];

    /// `/` or `\`.
    pub fn symbol(self) -> char {
        match self {
            Self::Slash => '/',
            Self::Backslash => '\\',
        }
    }
}

/// Mirrors on cells, in the order placed. It displays as `1 2 \, 6 2 \`, and parses from that.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Route(Vec<(Cell, Mirror)>);

impl Route {
    /// Puts a mirror on the cell, in place of any that is there.
    pub fn place(&mut self, cell: Cell, mirror: Mirror) {
        match self.0.iter_mut().find(|(at, _)| *at == cell) {
            Some((_, old)) => *old = mirror,
            None => self.0.push((cell, mirror)),
        }
    }

    /// Takes back the mirror on the cell.
    pub fn remove(&mut self, cell: Cell) -> Option<Mirror> {
        let index = self.0.iter().position(|(at, _)| *at == cell)?;
        Some(self.0.remove(index).1)
    }

    /// The mirror on the cell.
    pub fn at(&self, cell: Cell) -> Option<Mirror> {
        let (_, mirror) = self.mirrors().find(|(at, _)| *at == cell)?;
        Some(mirror)
    }

    /// Each mirror with its cell.
    pub fn mirrors(&self) -> impl Iterator<Item = (Cell, Mirror)> {
        self.0.iter().copied()
    }

    /// How many mirrors are placed.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no mirror is placed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Extend<(Cell, Mirror)> for Route {
    fn extend<T: IntoIterator<Item = (Cell, Mirror)>>(&mut self, mirrors: T) {
        for (cell, mirror) in mirrors {
            self.place(cell, mirror);
        }
    }
}

impl FromIterator<(Cell, Mirror)> for Route {
    fn from_iter<T: IntoIterator<Item = (Cell, Mirror)>>(mirrors: T) -> Self {
        let mut route = Self::default();
        route.extend(mirrors);
        route
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (cell, mirror)) in self.mirrors().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{} {} {}", cell.row, cell.column, mirror.symbol())?;
        }
        Ok(())
    }
}
