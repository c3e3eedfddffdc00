//! A garden's shortcut: the natural way through, which looks as good as the perfect route and does not work.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::layouts::{self, Limits};
use super::solver::{Best, Effort};
use super::{Cell, Garden, Outcome, Route, start_jet};

/// A layout that does no more damage than the perfect route, and whose jet runs through fewer cells. It would
/// win, but for its [`Flaw`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortcut(pub Route);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// The shortcut needs one mirror more than the garden has.
    OneMirrorTooMany,
    /// The shortcut runs through its own water, in this cell.
    Crosses(Cell),
}

impl Shortcut {
    /// The garden's shortest shortcut, which is the one that a player is likeliest to have tried. None if the
    /// garden has none, or none turned up within the effort.
    pub fn find(garden: &Garden, best: &Best, effort: Effort) -> Option<Self> {
        let cells = start_jet(garden, &best.route).path.len() as u16 - 1;
        let one_more = Limits { cells, ..Limits::new(garden.mirrors() + 1, best.damage) };
        let crossing =
            Limits { cells, crosses: true, ..Limits::new(garden.mirrors(), best.damage) };
        let mut shortest = None;
        let mut cells_to_beat = usize::MAX;
        for limits in [one_more, crossing] {
            layouts::search(garden, limits, effort, |layout| {
                let is_flawed = limits.crosses || layout.mirrors.len() > garden.mirrors();
                if is_flawed && layout.path.len() < cells_to_beat {
                    cells_to_beat = layout.path.len();
                    shortest = Some(Self(layout.mirrors.iter().copied().collect()));
                }
                ControlFlow::Continue(())
            });
        }
        shortest
    }

    pub fn flaw(&self, garden: &Garden) -> Flaw {
        match start_jet(garden, &self.0).outcome {
            Outcome::Crossed { at } => Flaw::Crosses(at),
            _ => Flaw::OneMirrorTooMany,
        }
    }
}
