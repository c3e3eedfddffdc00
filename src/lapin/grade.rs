//! The grades, and what each asks of a garden.

use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::{Garden, Route, Size, start_jet};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

/// One of a grade's kinds of garden. Each turns on another trick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kind {
    pub grade: Grade,
    pub rabbits: usize,
    /// Whether the perfect route meets a mirror twice. None if it may or may not.
    both_faces: Option<bool>,
    /// Whether the perfect route must wet the far rabbit first.
    pub far_one_first: bool,
    /// Whether the perfect route must hit a statue.
    pub has_a_toll: bool,
    /// The shapes that are left out cannot be laid in the size, or are slow to design.
    shapes: &'static str,
}

const EASY: Kind = Kind {
    grade: Grade::Easy,
    rabbits: 1,
    both_faces: Some(false),
    far_one_first: false,
    has_a_toll: false,
    shapes: "DLDR DLDRD DRURD",
};
const MEDIUM: Kind = Kind { grade: Grade::Medium, ..EASY };
const HARD: Kind = Kind { grade: Grade::Hard, rabbits: 2, ..EASY };

const NINE_TURNS: &str = "DRDRULURD DLDRURURD DLDLDRURD DRULURDRD DLDRULURD DRDLDRURD \
     DLULDRURD DLDRDRURD DLDRURDRD DLULDRDRD DRURDLDRD DRDLULDRD";

const KINDS: [Kind; 7] = [
    EASY,
    Kind {
        both_faces: Some(true),
        has_a_toll: true,
        shapes: "DRURDLDR DRDLULDR DLULDRDR DLDRURDR",
        ..MEDIUM
    },
    Kind { shapes: "DRULURD DLDRURD DRURURD DLULDRD", ..MEDIUM },
    Kind {
        rabbits: 2,
        both_faces: None,
        shapes: "DRULURD DLDRURD DRURURD DRDRURD DRURDRD DLULDRD DLDLDRD DRDLDRD DLDRDRD \
                 DRURDLDR DRDLULDR DLULDRDR DLDRURDR",
        ..MEDIUM
    },
    Kind {
        far_one_first: true,
        shapes: "DLURULDR DLULULDR DLULDLDR DLDLULDR DRULURDR DRURURDR DRDRURDR DRURDRDR",
        ..HARD
    },
    Kind { both_faces: Some(true), shapes: NINE_TURNS, ..HARD },
    Kind {
        grade: Grade::Expert,
        both_faces: Some(true),
        far_one_first: true,
        has_a_toll: true,
        shapes: NINE_TURNS,
        ..HARD
    },
];

impl Kind {
    /// The shapes that the kind's route can have, each as likely as another. Left to chance, one or two would make up
    /// most gardens. A shape with more turns than the garden has mirrors meets one on both faces.
    pub fn shapes(self) -> Vec<Shape> {
        self.shapes.split_whitespace().map(Shape::spelt).collect()
    }

    /// Whether a garden of this kind's grade, with this best route, is of this kind and not of another.
    pub fn is_that_of(self, garden: &Garden, best: &Route) -> bool {
        let both_faces = start_jet(garden, best).mirror_met_twice().is_some();
        garden.rabbits().len() == self.rabbits
            && self.both_faces.is_none_or(|wanted| wanted == both_faces)
    }
}

impl Grade {
    pub fn size(self) -> Size {
        match self {
            Self::Easy => Size::preset(6, 5),
            Self::Medium => Size::preset(7, 7),
            Self::Hard | Self::Expert => Size::preset(9, 8),
        }
    }

    pub fn kinds(self) -> Vec<Kind> {
        KINDS.into_iter().filter(|kind| kind.grade == self).collect()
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
