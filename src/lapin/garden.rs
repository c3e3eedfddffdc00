use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Route;

/// A square of the garden. Players count rows and columns from 1, and so does this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Cell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

impl Cell {
    /// Where the jet comes in, heading right.
    pub const ENTRY: Self = Self::new(1, 1);

    /// The cell in this row and column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

impl From<(u8, u8)> for Cell {
    fn from((row, column): (u8, u8)) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.column)
    }
}

/// A garden's rows and columns. It has as many statues as rows, and as many mirrors as columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// A side of a garden is outside [`Size::SIDES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a garden has 3 to 16 rows and columns")]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// How long a side can be.
    pub const SIDES: RangeInclusive<u8> = 3..=16;

    /// A size of so many rows and columns.
    ///
    /// # Errors
    /// If either is outside [`Size::SIDES`].
    pub fn new(rows: u8, columns: u8) -> Result<Self, SizeError> {
        let fits = Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns);
        fits.then_some(Self { rows, columns }).ok_or(SizeError)
    }

    pub(super) const fn preset(rows: u8, columns: u8) -> Self {
        Self { rows, columns }
    }

    /// The number of rows, and of statues.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns, and of mirrors.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The cell that the jet must leave from.
    pub fn exit(self) -> Cell {
        Cell::new(self.rows, self.columns)
    }

    /// Whether the cell is inside the fence.
    pub fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.columns).contains(&cell.column)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.rows).flat_map(move |row| (1..=self.columns).map(move |c| Cell::new(row, c)))
    }
}

/// Six rows by five columns.
impl Default for Size {
    fn default() -> Self {
        Self::preset(6, 5)
    }
}

impl TryFrom<(u8, u8)> for Size {
    type Error = SizeError;

    fn try_from((rows, columns): (u8, u8)) -> Result<Self, SizeError> {
        Self::new(rows, columns)
    }
}

impl From<Size> for (u8, u8) {
    fn from(size: Size) -> Self {
        (size.rows, size.columns)
    }
}

/// A statue, known by its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Statue(u8);

impl Statue {
    /// What hitting the statue costs.
    pub fn value(self) -> u8 {
        self.0
    }
}

/// What stands on a cell before any mirror is placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occupant {
    /// A rabbit.
    Rabbit,
    /// A statue.
    Statue(Statue),
}

/// Why mirrors cannot stand where they are asked to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlacementError {
    /// The cell is beyond the fence.
    #[error("row {}, column {} is outside the garden", .0.row, .0.column)]
    Outside(Cell),
    /// The rabbit or a statue is there.
    #[error("row {}, column {} is occupied", .0.row, .0.column)]
    Occupied(Cell, Occupant),
    /// The garden has fewer mirrors than that.
    #[error("there are no mirrors left")]
    NoMirrorsLeft,
}

/// One rabbit or two, and the statues. It displays as its code, and parses from one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Garden {
    size: Size,
    /// In reading order.
    rabbits: Vec<Cell>,
    /// From statue 1 up. Only a garden that is still being designed has fewer than one for each row.
    statues: Vec<Cell>,
}

impl Garden {
    /// The cells must be distinct, and inside the fence.
    pub(super) fn new(size: Size, rabbits: &[Cell], statues: &[Cell]) -> Self {
        let mut rabbits = rabbits.to_vec();
        rabbits.sort();
        Self { size, rabbits, statues: statues.to_vec() }
    }

    /// Where the rabbits are, in reading order. The jet must wet them all.
    pub fn rabbits(&self) -> &[Cell] {
        &self.rabbits
    }

    pub(super) fn statues(&self) -> &[Cell] {
        &self.statues
    }

    /// The garden's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many mirrors the player has.
    pub fn mirrors(&self) -> usize {
        usize::from(self.size.columns)
    }

    /// What stands on the cell.
    pub fn occupant(&self, cell: Cell) -> Option<Occupant> {
        let statue = self.statues.iter().zip(1..).find(|(at, _)| **at == cell);
        let statue = statue.map(|(_, value)| Occupant::Statue(Statue(value)));
        statue.or(self.rabbits.contains(&cell).then_some(Occupant::Rabbit))
    }

    /// Checks that the route can be laid out here.
    ///
    /// # Errors
    /// If a mirror is outside or on an occupied cell, or there are too many.
    pub fn check(&self, route: &Route) -> Result<(), PlacementError> {
        for (cell, _) in route.mirrors() {
            if !self.size.contains(cell) {
                return Err(PlacementError::Outside(cell));
            }
            if let Some(occupant) = self.occupant(cell) {
                return Err(PlacementError::Occupied(cell, occupant));
            }
        }
        if route.len() > self.mirrors() {
            return Err(PlacementError::NoMirrorsLeft);
        }
        Ok(())
    }
}
