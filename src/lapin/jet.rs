use super::{Cell, Garden, Mirror, Occupant, Route, Statue};

/// The way the water flows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards column 1.
    Left,
    /// Towards row 1.
    Up,
}

impl Heading {
    pub(super) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The heading after meeting a mirror.
    pub fn off(self, mirror: Mirror) -> Self {
        match (self, mirror) {
            (Self::Right, Mirror::Backslash) | (Self::Left, Mirror::Slash) => Self::Down,
            (Self::Down, Mirror::Backslash) | (Self::Up, Mirror::Slash) => Self::Right,
            (Self::Left, Mirror::Backslash) | (Self::Right, Mirror::Slash) => Self::Up,
            (Self::Up, Mirror::Backslash) | (Self::Down, Mirror::Slash) => Self::Left,
        }
    }

    /// Whether this heading leads away from the exit.
    pub(crate) fn goes_back(self) -> bool {
        matches!(self, Self::Up | Self::Left)
    }

    /// The next cell this way, which may be beyond the fence.
    pub fn step(self, Cell { row, column }: Cell) -> Cell {
        match self {
            Self::Right => Cell::new(row, column.saturating_add(1)),
            Self::Down => Cell::new(row.saturating_add(1), column),
            Self::Left => Cell::new(row, column.saturating_sub(1)),
            Self::Up => Cell::new(row.saturating_sub(1), column),
        }
    }
}

/// How an attempt ends.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// The jet wet every rabbit and left by the exit.
    Won {
        /// In the order hit.
        statues_hit: Vec<Statue>,
    },
    /// The jet met its own water, which loses the game.
    Crossed {
        /// The cell where the jet stopped.
        at: Cell,
    },
    /// The jet left somewhere else.
    WrongExit {
        /// The jet's last cell.
        at: Cell,
    },
    /// The jet left by the exit, but a rabbit is dry.
    MissedRabbit,
}

/// One shot of the water cannon.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Jet {
    /// Each cell that the water ran through, with its heading on the way out.
    pub path: Vec<(Cell, Heading)>,
    /// How the shot ended.
    pub outcome: Outcome,
}

impl Jet {
    /// The jet's heading on its first way out of the cell, if it got there.
    pub(crate) fn heading_in(&self, cell: Cell) -> Option<Heading> {
        self.path.iter().find(|(wet, _)| *wet == cell).map(|&(_, heading)| heading)
    }

    /// The total value of the statues that the jet ran through, however the shot ended.
    pub(crate) fn damage(&self, garden: &Garden) -> u16 {
        let value = |&(cell, _): &(Cell, Heading)| match garden.occupant(cell) {
            Some(Occupant::Statue(statue)) => u16::from(statue.value()),
            Some(Occupant::Rabbit) | None => 0,
        };
        self.path.iter().map(value).sum()
    }

    /// The first mirror that the jet meets on both its faces. No other cell is in a path twice.
    pub(crate) fn mirror_met_twice(&self) -> Option<Cell> {
        let cells = || self.path.iter().map(|&(cell, _)| cell);
        cells().find(|&cell| cells().filter(|&other| other == cell).count() > 1)
    }

    /// The garden's rabbits that the jet does not reach.
    pub(crate) fn dry_rabbits(&self, garden: &Garden) -> impl Iterator<Item = Cell> {
        garden.rabbits().iter().copied().filter(|&rabbit| self.heading_in(rabbit).is_none())
    }

    pub(crate) fn wins(&self) -> bool {
        matches!(self.outcome, Outcome::Won { .. })
    }

    pub(crate) fn is_crossed(&self) -> bool {
        matches!(self.outcome, Outcome::Crossed { .. })
    }
}

/// The rabbit that a jet along this path wets first.
pub(crate) fn first_rabbit(garden: &Garden, path: &[(Cell, Heading)]) -> Option<Cell> {
    path.iter().map(|&(cell, _)| cell).find(|cell| garden.rabbits().contains(cell))
}

/// Whether a jet along this path begins with the rabbit that is more steps from the entry than the other.
pub(crate) fn wets_the_far_one_first(garden: &Garden, path: &[(Cell, Heading)]) -> bool {
    let steps = |rabbit: &Cell| rabbit.row + rabbit.column;
    first_rabbit(garden, path)
        .is_some_and(|first| garden.rabbits().iter().any(|other| steps(other) < steps(&first)))
}

/// Fires the water. The garden is left untouched.
pub fn start_jet(garden: &Garden, route: &Route) -> Jet {
    let mut path: Vec<(Cell, Heading)> = Vec::new();
    let mut statues_hit = Vec::new();
    let mut rabbits_wet = 0;
    let mut at = Cell::ENTRY;
    let mut heading = Heading::Right;
    // Ends, since a plain cell is run through once and a mirror's face is met once.
    let outcome = loop {
        match route.at(at) {
            Some(mirror) => heading = heading.off(mirror),
            None if path.iter().any(|&(wet, _)| wet == at) => break Outcome::Crossed { at },
            None => {}
        }
        match garden.occupant(at) {
            Some(Occupant::Rabbit) => rabbits_wet += 1,
            Some(Occupant::Statue(statue)) => statues_hit.push(statue),
            None => {}
        }
        path.push((at, heading));
        let next = heading.step(at);
        if garden.size().contains(next) {
            at = next;
        } else if at != garden.size().exit() {
            break Outcome::WrongExit { at };
        } else if rabbits_wet == garden.rabbits().len() {
            break Outcome::Won { statues_hit };
        } else {
            break Outcome::MissedRabbit;
        }
    };
    Jet { path, outcome }
}
