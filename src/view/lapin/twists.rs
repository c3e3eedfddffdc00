//! A garden's twists in words: as a hint, and as the trick once it has ended.

use crate::language::Language;
use crate::lapin::Heading;
use crate::lapin::dealer::Puzzle;
use crate::lapin::twist::{Twist, heading_at_the_rabbit, toll};
use crate::view::text::listed;
use crate::view::words::say;

/// More twists than this would not fit on a line or two of a phone.
const MOST_NAMED: usize = 2;

/// The first hint, which names a twist and gives no mirror away.
pub fn hint(language: Language, puzzle: &Puzzle, twist: Twist) -> String {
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

/// None for a garden that was dealt with no twists.
pub fn trick(language: Language, puzzle: &Puzzle) -> Option<String> {
    let phrase = |twist| match twist {
        Twist::Toll => say!(language, "trick-toll"),
        Twist::Backwards => say!(language, "trick-backwards"),
        Twist::BothFaces => say!(language, "trick-both-faces"),
        Twist::Tangle => say!(language, "trick-tangle"),
        Twist::OneShort => say!(language, "trick-one-short"),
    };
    let phrases: Vec<String> = puzzle.twists().take(MOST_NAMED).map(phrase).collect();
    (!phrases.is_empty())
        .then(|| say!(language, "garden-trick", tricks = listed(language, &phrases)))
}
