//! Gardens with two rabbits.

use garden_party::internals::{Effort, Puzzle, Shortcut};
use garden_party::lapin::{Cell, CodeError, Garden, start_jet};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use super::exhaustive::{blind_garden_with, by_every_jet, perfect_routes};
use crate::support::seeded;

/// What the rules for the grades ask of a best route, straight from their definitions.
pub struct Traits {
    pub detour: usize,
    pub both_faces: bool,
    pub far_one_first: bool,
}

impl Traits {
    pub fn of(puzzle: &Puzzle) -> Self {
        let Puzzle { garden, best, .. } = puzzle;
        let path = start_jet(garden, &best.route).path;
        let wetted =
            path.iter().map(|(cell, _)| cell).filter(|cell| garden.rabbits().contains(cell));
        let steps = Vec::from_iter(wetted.map(|rabbit| rabbit.row + rabbit.column));
        Self {
            detour: path.len() - usize::from(garden.size().rows() + garden.size().columns() - 1),
            both_faces: puzzle.shape().turns().len() > best.route.len(),
            far_one_first: matches!(steps[..], [first, second] if first > second),
        }
    }
}

#[test]
fn best_routes_match_the_reference_gardens() {
    for case in super::cases(include_str!("../cases/lapin-two-rabbits.json")) {
        let puzzle = Puzzle::solve(case["garden"].as_str().unwrap().parse().unwrap()).unwrap();
        let (Puzzle { garden, best, .. }, traits) = (&puzzle, Traits::of(&puzzle));
        let found = json!({
            "garden": garden, "damage": best.damage, "perfect_routes": puzzle.perfect_routes(),
            "route": best.route.to_string(), "shape": puzzle.shape().to_string(), "detour": traits.detour,
            "both_faces": traits.both_faces, "far_one_first": traits.far_one_first,
            "shortcut": Shortcut::find(garden, best, Effort::THOROUGH).is_some(),
        });
        assert_eq!(found, case);
    }
}

#[test]
fn a_code_with_one_pair_more_has_two_rabbits_in_reading_order() {
    let garden: Garden = "3x3-cbbaaaabac".parse().unwrap();
    assert_eq!(garden.rabbits(), [Cell::new(2, 1), Cell::new(3, 2)]);
    assert_eq!(garden.to_string(), "3x3-bacbaaabac");
    assert!(matches!(
        "3x3-cbbaaaabaccc".parse::<Garden>(),
        Err(CodeError::Length { expected: 10, found: 12 })
    ));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_solver_and_the_count_match_a_search_of_every_jet(seed: u64) {
        let luck = &mut ChaCha8Rng::seed_from_u64(seed);
        for (rows, columns) in [(3, 3), (4, 4), (6, 5), (4, 7), (3, 9), (5, 7), (4, 8)] {
            let garden = blind_garden_with(2, rows, columns, luck);
            let solved = Puzzle::solve(garden.clone()).ok();
            let best = solved.as_ref().map(|puzzle| (puzzle.best.damage, puzzle.best.route.len()));
            prop_assert_eq!(best, by_every_jet(&garden), "{}", garden);
            let count = solved.map_or(Some(0), |puzzle| puzzle.perfect_routes());
            prop_assert_eq!(count, Some(perfect_routes(&garden).len() as u64), "{}", garden);
        }
    }
}
