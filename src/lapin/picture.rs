//! What each cell looks like, and the garden as the terminal draws it.

use super::{Cell, Garden, Heading, Jet, Occupant, Outcome, Route};

/// The garden with its mirrors, and the water if it was fired.
pub struct Picture<'a> {
    pub garden: &'a Garden,
    pub route: &'a Route,
    pub jet: Option<&'a Jet>,
    pub front_end: FrontEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FrontEnd {
    /// The exercise's own display: a closed fence, and water that covers whatever it hit.
    Terminal,
    /// Dots to count cells by, a fence that opens, and nothing hidden by the water.
    Discord,
}

impl Picture<'_> {
    /// The rows from fence to fence, each cell `width` wide and a space from the next.
    pub fn rows(&self, width: usize) -> Vec<String> {
        let size = self.garden.size();
        let row = |row| {
            let marks = (0..=size.columns() + 1)
                .map(|column| format!("{:>width$}", self.mark(Cell::new(row, column))));
            marks.collect::<Vec<_>>().join(" ")
        };
        (0..=size.rows() + 1).map(row).collect()
    }

    fn mark(&self, cell: Cell) -> String {
        let size = self.garden.size();
        let on_discord = self.front_end == FrontEnd::Discord;
        if !size.contains(cell) {
            let gates = [Heading::Left.step(Cell::ENTRY), Heading::Right.step(size.exit())];
            return if on_discord && gates.contains(&cell) { ">" } else { "X" }.into();
        }
        if let Some(mirror) = self.route.at(cell) {
            return mirror.symbol().into();
        }
        if self.jet.is_some_and(|jet| jet.outcome == Outcome::Crossed { at: cell }) {
            return "+".into();
        }
        let occupant = self.garden.occupant(cell);
        let water = self.jet.and_then(|jet| jet.path.iter().find(|(wet, _)| *wet == cell));
        match (water.filter(|_| !on_discord || occupant.is_none()), occupant) {
            (Some((_, Heading::Left | Heading::Right)), _) => "-".into(),
            (Some((_, Heading::Up | Heading::Down)), _) => "|".into(),
            (None, Some(Occupant::Rabbit)) => "R".into(),
            (None, Some(Occupant::Statue(statue))) => statue.value().to_string(),
            (None, None) => if on_discord { "." } else { " " }.into(),
        }
    }
}

/// Draws the garden as the terminal game does, with the water of `jet` if there is one.
pub fn show_garden(garden: &Garden, route: &Route, jet: Option<&Jet>) -> String {
    let width = if garden.size().rows() < 10 { 1 } else { 2 };
    let rows = Picture { garden, route, jet, front_end: FrontEnd::Terminal }.rows(width);
    rows.into_iter().map(|row| row + " \n\n").collect()
}
