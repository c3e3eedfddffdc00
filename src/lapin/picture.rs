//! What each cell looks like, and the garden as the terminal draws it.

use super::{Cell, Garden, Heading, Jet, Occupant, Outcome, Route};

/// The garden with its mirrors, and the water if it was fired.
pub struct Picture<'a> {
    pub garden: &'a Garden,
    pub route: &'a Route,
    pub jet: Option<&'a Jet>,
}

impl Picture<'_> {
    /// What shows on the cell, unless it is bare. Water covers whatever it hit.
    pub fn mark(&self, cell: Cell) -> Option<String> {
        if let Some(mirror) = self.route.at(cell) {
            return Some(mirror.symbol().into());
        }
        if let Some(jet) = self.jet {
            if jet.outcome == (Outcome::Crossed { at: cell }) {
                return Some("+".into());
            }
            match jet.path.iter().find(|(wet, _)| *wet == cell) {
                Some((_, Heading::Left | Heading::Right)) => return Some("-".into()),
                Some((_, Heading::Up | Heading::Down)) => return Some("|".into()),
                None => {}
            }
        }
        Some(match self.garden.occupant(cell)? {
            Occupant::Rabbit => "R".into(),
            Occupant::Statue(statue) => statue.value().to_string(),
        })
    }

    /// The rows from fence to fence, each cell `width` wide and a space from the next.
    pub fn rows(&self, width: usize, bare: &str) -> Vec<String> {
        let size = self.garden.size();
        let row = |row| {
            let marks = (0..=size.columns() + 1).map(|column| {
                let cell = Cell::new(row, column);
                let mark = size.contains(cell).then(|| self.mark(cell));
                let mark = mark.as_ref().map_or("X", |m| m.as_deref().unwrap_or(bare));
                format!("{mark:>width$}")
            });
            marks.collect::<Vec<_>>().join(" ")
        };
        (0..=size.rows() + 1).map(row).collect()
    }
}

/// Draws the garden as the terminal game does, with the water of `jet` if there is one.
pub fn show_garden(garden: &Garden, route: &Route, jet: Option<&Jet>) -> String {
    let width = if garden.size().rows() < 10 { 1 } else { 2 };
    let rows = Picture { garden, route, jet }.rows(width, " ");
    rows.into_iter().map(|row| row + " \n\n").collect()
}
