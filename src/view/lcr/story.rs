//! The sentences that tell a throw, and the rules in force.

use crate::language::Language;
use crate::lcr::variant::Variant;
use crate::lcr::{DiceCount, Face, Rules, Seat, Throw};
use crate::view::words::say;

/// More dice than this are counted by face, not listed.
const LISTED: usize = 8;

/// How names and dice are written on one front end.
pub struct Teller<'a> {
    pub language: Language,
    pub rules: Rules,
    pub name: &'a dyn Fn(Seat) -> String,
    pub die: fn(Face) -> String,
}

/// Read faster than a letter, and larger on a phone.
pub fn emoji(face: Face) -> String {
    let emoji = match face {
        Face::Left => "⬅️",
        Face::Center => "💰",
        Face::Right => "➡️",
        Face::Wild => "🃏",
        Face::Dot => "⚪",
    };
    emoji.into()
}

impl Teller<'_> {
    pub fn throw(&self, throw: &Throw, by_a_stand_in: bool) -> String {
        let language = self.language;
        let name = self.name;
        let count = |face| throw.faces.iter().filter(|&&shown| shown == face).count();
        let mut moves = Vec::new();
        if let chips @ 1.. = count(Face::Left) {
            moves.push(say!(language, "lcr-to-left", chips = chips, name = name(throw.left)));
        }
        if let chips @ 1.. = count(Face::Center) {
            moves.push(say!(language, "lcr-to-pot", chips = chips));
        }
        if let chips @ 1.. = count(Face::Right) {
            moves.push(say!(language, "lcr-to-right", chips = chips, name = name(throw.right)));
        }
        for taken in throw.taken_from.chunk_by(Seat::eq) {
            moves.push(say!(language, "lcr-taken", chips = taken.len(), name = name(taken[0])));
        }
        moves.extend(throw.pot_taken.map(|chips| say!(language, "lcr-pot-taken", chips = chips)));
        let moves = match (moves.is_empty(), count(Face::Wild)) {
            (true, 0) => say!(language, "lcr-kept"),
            (true, _) => say!(language, "lcr-wild-pending"),
            (false, _) => moves.join(&say!(language, "clause-comma")),
        };

        let die = self.die;
        let dice: Vec<String> = if throw.faces.len() <= LISTED {
            throw.faces.iter().copied().map(die).collect()
        } else {
            let faces = [Face::Left, Face::Center, Face::Right, Face::Dot].into_iter();
            let shown = faces.filter(|&face| count(face) > 0);
            shown.map(|face| format!("{}×{}", die(face), count(face))).collect()
        };
        let key = match (by_a_stand_in, self.rules == Rules::Knockout && throw.kept == 0) {
            (false, false) => "lcr-rolled",
            (false, true) => "lcr-rolled-out",
            (true, false) => "lcr-rolled-for",
            (true, true) => "lcr-rolled-for-out",
        };
        say!(language, key, name = name(throw.seat), dice = dice.join(" "), moves = moves)
    }
}

pub fn rules_name(language: Language, rules: Rules) -> String {
    match rules {
        Rules::Knockout => say!(language, "rules-knockout"),
        Rules::Classic => say!(language, "rules-classic"),
        Rules::Wild => say!(language, "rules-wild"),
    }
}

pub fn rules_line(language: Language, variant: &Variant) -> String {
    let key = match variant.rules {
        Rules::Knockout => "lcr-rules-knockout",
        Rules::Classic => "lcr-rules-classic",
        Rules::Wild => "lcr-rules-wild",
    };
    say!(language, key, chips = variant.chips)
}

/// Whatever departs from the usual dice and the usual luck. `cheat` names who has the loaded die.
pub fn oddities(language: Language, variant: &Variant, cheat: Option<String>) -> Vec<String> {
    let all = (variant.dice == DiceCount::All).then(|| say!(language, "lcr-dice-all"));
    let faces = variant.faces.map(|faces| say!(language, "lcr-faces", faces = faces.to_string()));
    let cheat =
        cheat.filter(|_| variant.cheat).map(|name| say!(language, "lcr-cheat", name = name));
    let seed = variant.seed.map(|seed| say!(language, "lcr-seeded", seed = seed.to_string()));
    [all, faces, cheat, seed].into_iter().flatten().collect()
}
