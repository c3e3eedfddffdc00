//! The clue that the first Hint gives.

use crate::language::Language;
use crate::lapin::Heading;
use crate::lapin::dealer::Puzzle;
use crate::lapin::twist::{Twist, heading_at_the_rabbit, toll};
use crate::view::text::listed;
use crate::view::words::say;

/// Names a twist, and gives no mirror away.
pub fn clue(language: Language, puzzle: &Puzzle, twist: Twist) -> String {
    let Puzzle { garden, best, .. } = puzzle;
    match twist {
        Twist::Toll => {
            let mut statues = toll(garden, &best.route);
            // In the route's own order, the statues would say where the route goes.
            statues.sort();
            let values = Vec::from_iter(statues.iter().map(|statue| statue.value().to_string()));
            say!(language, "hint-toll", count = values.len(), values = listed(language, &values))
        }
        Twist::Backwards => match heading_at_the_rabbit(garden, &best.route) {
            Some(Heading::Left) => say!(language, "hint-from-the-right"),
            _ => say!(language, "hint-from-below"),
        },
        Twist::BothFaces => say!(language, "hint-both-faces"),
        Twist::Tangle => say!(language, "hint-tangle"),
        Twist::OneShort => say!(language, "hint-one-short"),
    }
}
