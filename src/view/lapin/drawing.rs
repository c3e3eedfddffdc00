//! A garden in a code block, with its rows and columns numbered. The block is the fence.

use crate::lapin::{Cell, Garden, Heading, Jet, Occupant, Outcome, Route, start_jet};
use crate::view::text::{BOARD_WIDTH, code_block};

const DOWNWARDS: &str = "v";

pub struct Drawing<'a> {
    pub garden: &'a Garden,
    pub route: &'a Route,
    /// The water, or the line that it would take.
    pub jet: Option<Jet>,
    /// A shot that missed, whose mirrors are back in hand. Only its puddles are left.
    pub missed: Option<Jet>,
    /// The cells where the next mirror can go, each with its letter.
    pub letters: Vec<(Cell, char)>,
    /// A mirror of the route that the garden is one short of.
    pub lacking: Option<Cell>,
}

/// Where things stand in a line, in characters.
struct Grid {
    row_digits: usize,
    /// The last character of the first column's symbol.
    first: usize,
    /// From one column to the next: a symbol, and room for a bracket on each side.
    pitch: usize,
}

impl<'a> Drawing<'a> {
    pub fn of_a_shot(garden: &'a Garden, route: &'a Route) -> Self {
        Self {
            garden,
            route,
            jet: Some(start_jet(garden, route)),
            missed: None,
            letters: Vec::new(),
            lacking: None,
        }
    }

    pub fn block(&self) -> String {
        let size = self.garden.size();
        let grid = Grid::of(self.garden);
        let mut header = Line::default();
        for column in 1..=size.columns() {
            header.end_at(grid.place(column), &column.to_string());
        }
        let rows = (1..=size.rows()).map(|row| self.row(&grid, row));
        code_block(&Vec::from_iter([header].into_iter().chain(rows).map(|line| line.0)))
    }

    /// Water first, since whatever stands in it is drawn over it.
    fn row(&self, grid: &Grid, row: u8) -> Line {
        let size = self.garden.size();
        let last = grid.place(size.columns());
        let exit_arrow = if last + 3 < BOARD_WIDTH || last + 1 >= BOARD_WIDTH {
            last + 3
        } else {
            BOARD_WIDTH - 1
        };
        let entry_arrow = grid.row_digits + usize::from(grid.first > grid.row_digits + 1);
        let mut line = Line::default();
        line.end_at(grid.row_digits - 1, &row.to_string());
        for &(cell, heading) in
            self.jet.iter().flat_map(|jet| &jet.path).filter(|(cell, _)| cell.row == row)
        {
            let here = grid.place(cell.column);
            match heading {
                Heading::Right => line.fill(here..(here + grid.pitch).min(exit_arrow + 1)),
                Heading::Left => {
                    line.fill((here + 1).saturating_sub(grid.pitch).max(entry_arrow)..here)
                }
                Heading::Up | Heading::Down => {}
            }
        }
        if row == Cell::ENTRY.row {
            line.fill(entry_arrow..grid.first);
            line.end_at(entry_arrow, ">");
        }
        // A jet that leaves downwards is tipped in the exit cell itself, unless something stands there.
        if row == size.rows() && self.mark(size.exit()).0 != DOWNWARDS {
            line.end_at(exit_arrow, if self.leaves_downwards() { DOWNWARDS } else { ">" });
        }
        for column in 1..=size.columns() {
            let (symbol, brackets) = self.mark(Cell::new(row, column));
            match brackets {
                Some((open, close)) => {
                    line.end_at(grid.place(column) + 1, &format!("{open}{symbol}{close}"))
                }
                None => line.end_at(grid.place(column), &symbol),
            }
        }
        line
    }

    fn leaves_downwards(&self) -> bool {
        self.jet
            .as_ref()
            .is_some_and(|jet| jet.path.last() == Some(&(self.garden.size().exit(), Heading::Down)))
    }

    fn mark(&self, cell: Cell) -> (String, Option<(char, char)>) {
        let water = self.jet.as_ref().and_then(|jet| jet.heading_in(cell));
        let is_a_puddle = self.missed.as_ref().is_some_and(|jet| jet.heading_in(cell).is_some());
        let is_hit = if self.jet.is_some() { water.is_some() } else { is_a_puddle };
        let letter = self.letters.iter().find(|(lettered, _)| *lettered == cell);
        let (symbol, brackets) =
            match (self.garden.occupant(cell), self.route.at(cell), letter, water) {
                (Some(Occupant::Rabbit), ..) => ("R".into(), Some(('[', ']'))),
                (Some(Occupant::Statue(statue)), ..) => {
                    (statue.value().to_string(), is_hit.then_some(('(', ')')))
                }
                _ if self.lacking == Some(cell) => ("!".into(), None),
                (None, Some(mirror), ..) => (mirror.symbol().into(), None),
                (None, None, Some(&(_, letter)), _) => (letter.into(), None),
                (None, None, None, Some(Heading::Left | Heading::Right)) => ("-".into(), None),
                (None, None, None, Some(Heading::Down)) if cell == self.garden.size().exit() => {
                    (DOWNWARDS.into(), None)
                }
                (None, None, None, Some(Heading::Up | Heading::Down)) => ("|".into(), None),
                (None, None, None, None) => (if is_a_puddle { "~" } else { "." }.into(), None),
            };
        let is_crossed =
            self.jet.as_ref().is_some_and(|jet| jet.outcome == Outcome::Crossed { at: cell });
        (if is_crossed { "+".into() } else { symbol }, brackets)
    }
}

impl Grid {
    fn of(garden: &Garden) -> Self {
        let size = garden.size();
        // There are as many statues as rows, so their values have as many digits.
        let row_digits = if size.rows() < 10 { 1 } else { 2 };
        let roomy = Self { row_digits, first: 2 * row_digits + 2, pitch: row_digits + 2 };
        // Nine columns fit a phone only without the margin, and more do not fit either way.
        let tight = Self { first: roomy.first - 2, ..roomy };
        let fits = |grid: &Self| grid.place(size.columns()) + 1 < BOARD_WIDTH;
        if !fits(&roomy) && fits(&tight) && row_digits == 1 { tight } else { roomy }
    }

    fn place(&self, column: u8) -> usize {
        self.first + self.pitch * usize::from(column - 1)
    }
}

/// One line of the drawing. It is ASCII, so that a byte is a column.
#[derive(Default)]
struct Line(String);

impl Line {
    fn end_at(&mut self, last: usize, text: &str) {
        let missing = (last + 1).saturating_sub(self.0.len());
        self.0.extend(std::iter::repeat_n(' ', missing));
        self.0.replace_range(last + 1 - text.len()..=last, text);
    }

    fn fill(&mut self, places: std::ops::Range<usize>) {
        places.for_each(|place| self.end_at(place, "-"));
    }
}
