//! The grades, and what each asks of a garden.

use serde::{Deserialize, Serialize};

use super::Size;
use super::shape::Shape;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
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

    /// The shapes that its route can have, each as likely as another. Left to chance, one or two would make up
    /// most gardens. A shape with more turns than the garden has mirrors meets one on both faces.
    pub fn shapes(self) -> Vec<Shape> {
        // Those that are left out cannot be laid in the size, or take seconds to design.
        let spelt = match self {
            Self::Easy => "DLDR DLDRD DRURD",
            Self::Medium => {
                "DLDLDR DLDRDR DLULDR DRDLDR DRURDR \
                 DLDLDRD DLDRDRD DLDRURD DLULDRD DRDLDRD DRDRURD DRULURD DRURDRD DRURURD"
            }
            Self::Hard => {
                "DLDLDRD DLDRDRD DLDRURD DLULDRD DRDLDRD DRDRURD DRULURD DRURDRD \
                 DLDRURDR DLULDRDR DRDLULDR DRURDLDR"
            }
            Self::Expert => "DRULURDR DLDLDRURD DLDRULURD DLDRURURD DLULDRURD",
        };
        spelt.split_whitespace().map(Shape::spelt).collect()
    }

    pub fn least_twists(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard | Self::Expert => 3,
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
