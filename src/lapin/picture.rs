//! The garden as the exercise draws it in a terminal: a closed fence, and water that covers whatever it hit.

use super::{Cell, Garden, Heading, Jet, Occupant, Outcome, Route};

/// Draws the garden as the terminal game does, with the water of `jet` if there is one.
pub fn show_garden(garden: &Garden, route: &Route, jet: Option<&Jet>) -> String {
    let size = garden.size();
    let width = if size.rows() < 10 { 1 } else { 2 };
    let row = |row| {
        let marks =
            (0..=size.columns() + 1).map(|column| mark(garden, route, jet, Cell::new(row, column)));
        marks.map(|mark| format!("{mark:>width$} ")).collect::<String>() + "\n\n"
    };
    (0..=size.rows() + 1).map(row).collect()
}

fn mark(garden: &Garden, route: &Route, jet: Option<&Jet>, cell: Cell) -> String {
    if !garden.size().contains(cell) {
        return "X".into();
    }
    if let Some(mirror) = route.at(cell) {
        return mirror.symbol().into();
    }
    if jet.is_some_and(|jet| jet.outcome == Outcome::Crossed { at: cell }) {
        return "+".into();
    }
    match (jet.and_then(|jet| jet.heading_in(cell)), garden.occupant(cell)) {
        (Some(Heading::Left | Heading::Right), _) => "-".into(),
        (Some(Heading::Up | Heading::Down), _) => "|".into(),
        (None, Some(Occupant::Rabbit)) => "R".into(),
        (None, Some(Occupant::Statue(statue))) => statue.value().to_string(),
        (None, None) => " ".into(),
    }
}
