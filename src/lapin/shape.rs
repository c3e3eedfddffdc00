//! A route's shape: the headings that its mirrors give.

use std::fmt;

use super::{Cell, Garden, Heading, Route, start_jet};

/// The headings that a route's mirrors give, in order, as in `DRULURD`. A mirror that is met twice gives two.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape(Vec<Heading>);

impl Shape {
    pub fn of(garden: &Garden, route: &Route) -> Self {
        Self::along(&start_jet(garden, route).path)
    }

    /// The shape of a jet's path, in which each cell has the heading on the way out.
    pub fn along(path: &[(Cell, Heading)]) -> Self {
        let mut headings = vec![Heading::Right];
        headings.extend(path.iter().map(|&(_, heading)| heading));
        headings.dedup();
        Self(headings.split_off(1))
    }

    pub fn spelt(letters: &str) -> Self {
        let heading = |wanted| Heading::ALL.into_iter().find(|&heading| letter(heading) == wanted);
        Self(letters.chars().filter_map(heading).collect())
    }

    pub fn turns(&self) -> &[Heading] {
        &self.0
    }

    /// How many times the route sends the jet up or left.
    pub fn turns_back(&self) -> usize {
        self.0.iter().filter(|heading| heading.goes_back()).count()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&heading| write!(f, "{}", letter(heading)))
    }
}

fn letter(heading: Heading) -> char {
    match heading {
        Heading::Right => 'R',
        Heading::Down => 'D',
        Heading::Left => 'L',
        Heading::Up => 'U',
    }
}
