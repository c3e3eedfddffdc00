//! The grades, and what each asks of a garden.

use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::{Cell, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

/// The least damage that makes a real sum to work out.
const HEAVY_TOLL: u8 = 6;

/// What a grade asks of a garden, besides its rabbit's place, its toll, one perfect route, and a decoy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    /// At least this many twists.
    Twists(usize),
    Shortcut,
}

impl Grade {
    pub fn size(self) -> Size {
        match self {
            Self::Easy => Size::preset(6, 5),
            Self::Medium => Size::preset(7, 7),
            Self::Hard => Size::preset(9, 7),
            Self::Expert => Size::preset(9, 8),
        }
    }

    /// The shapes that the grade's route can have, each as likely as another. Left to chance, one or two would make up
    /// most gardens. A shape with more turns than the garden has mirrors meets one on both faces.
    pub fn shapes(self) -> Vec<Shape> {
        // The shapes that are left out cannot be laid in the size, or are slow to design. A shape is often
        // possible on only one side of the diagonal, so each list has about as many for one side as for the other.
        let spelt = match self {
            Self::Easy => "DLDR DLDRD DRURD",
            Self::Medium => {
                "DLDRURD DLULDRD DRDLDRD DRDRURD DRULURD DRURURD \
                 DLDRURDR DRDLULDR DRURDLDR"
            }
            Self::Hard => "DLDLDRD DRDLDRD DRDRURD DRURURD DLDRURDR DLULDRDR DRDLULDR DRURDLDR",
            Self::Expert => "DRULURDR DLDLDRURD DLDRULURD DLDRURURD DLULDRURD",
        };
        spelt.split_whitespace().map(Shape::spelt).collect()
    }

    pub fn needs(self) -> Needs {
        match self {
            Self::Easy => Needs::Twists(1),
            Self::Medium | Self::Hard => Needs::Shortcut,
            Self::Expert => Needs::Twists(3),
        }
    }

    pub fn may_seat_the_rabbit_at(self, cell: Cell) -> bool {
        match self {
            Self::Easy => true,
            Self::Medium | Self::Hard => is_far_off(self.size(), cell),
            // Above the diagonal, an expert's shapes take ten times as long to design.
            Self::Expert => below_the_diagonal(self.size(), cell) > 0.0,
        }
    }

    /// The least damage that the perfect route may do.
    pub fn least_toll(self, uses_both_faces: bool) -> u8 {
        match self {
            Self::Easy | Self::Expert => 0,
            Self::Medium if uses_both_faces => 0,
            Self::Medium | Self::Hard => HEAVY_TOLL,
        }
    }

    /// What a perfect garden of this grade is worth on the leaderboard.
    pub fn weight(self) -> u8 {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
            Self::Expert => 4,
        }
    }
}

/// Whether a rabbit in this cell is well off the diagonal from the entry to the exit.
pub fn is_far_off(size: Size, rabbit: Cell) -> bool {
    below_the_diagonal(size, rabbit).abs() >= 0.5
}

/// From -1 in the top right corner, through 0 on the diagonal, to 1 in the bottom left.
fn below_the_diagonal(size: Size, cell: Cell) -> f64 {
    let (height, width) = (f64::from(size.rows() - 1), f64::from(size.columns() - 1));
    // One division, of whole numbers, so that exactly a half is not rounded to just under it.
    (f64::from(cell.row - 1) * width - f64::from(cell.column - 1) * height) / (height * width)
}
