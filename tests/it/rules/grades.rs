//! Perfect routes, and the gardens that each grade deals.

use std::collections::HashMap;

use garden_party::internals::{Effort, Grade, Order, Puzzle, Winding, solve_with_decoy};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use super::exhaustive::{blind_garden, perfect_routes};
use super::solver::assert_won_at_its_stated_score;
use crate::support::seeded;

#[test]
fn the_count_of_perfect_routes_matches_the_reference_gardens() {
    for case in super::cases(include_str!("../cases/lapin-perfect-routes.json")) {
        let puzzle = Puzzle::solve(case["code"].as_str().unwrap().parse().unwrap()).unwrap();
        let mut found = json!({
            "code": puzzle.garden, "damage": puzzle.best.damage, "mirrors": puzzle.best.route.len(),
            "perfect_routes": puzzle.perfect_routes(),
            "decoy": solve_with_decoy(&puzzle.garden, Effort::THOROUGH).unwrap().has_decoy,
        });
        if case["perfect_routes"] == 1 {
            let winding = Winding::of(&puzzle.garden, &puzzle.best.route);
            found["goes_back"] = winding.goes_back.into();
            found["both_faces"] = winding.uses_both_faces.into();
        }
        assert_eq!(found, case);
    }
}

#[test]
fn the_count_matches_a_search_of_every_jet() {
    let luck = &mut ChaCha8Rng::seed_from_u64(4);
    for (rows, columns) in [(3, 3), (4, 4), (5, 5), (6, 5), (4, 7), (3, 9), (5, 7)].repeat(25) {
        let garden = blind_garden(rows, columns, luck);
        let expected = perfect_routes(&garden).len() as u64;
        let counted =
            Puzzle::solve(garden.clone()).map_or(Some(0), |puzzle| puzzle.perfect_routes());
        assert_eq!(counted, Some(expected), "{garden}");
    }
}

#[test]
fn a_dealer_that_runs_out_of_effort_deals_nothing() {
    assert_eq!(Puzzle::graded(Grade::Expert, 3, &mut ChaCha8Rng::seed_from_u64(1)), None);
}

#[test]
fn no_route_dominates_the_medium_gardens() {
    let luck = &mut ChaCha8Rng::seed_from_u64(5);
    let mut routes: HashMap<String, u32> = HashMap::new();
    for _ in 0..200 {
        *routes
            .entry(Puzzle::deal(Order::Graded(Grade::Medium), luck).unwrap().best.route.to_string())
            .or_default() += 1;
    }
    assert!(routes.values().all(|&times| times <= 20), "{routes:?}");
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn each_grade_keeps_its_promises(seed: u64) {
        let grades = [(Grade::Easy, (5, 5), 3..=3), (Grade::Medium, (6, 5), 4..=5), (Grade::Hard, (9, 7), 6..=7), (Grade::Expert, (9, 9), 8..=9)];
        for (grade, size, mirrors) in grades {
            let puzzle = Puzzle::deal(Order::Graded(grade), &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
            assert_won_at_its_stated_score(&puzzle);
            prop_assert_eq!(<(u8, u8)>::from(puzzle.garden.size()), size);
            prop_assert!(mirrors.contains(&puzzle.best.route.len()));
            prop_assert!(puzzle.best.proven && puzzle.best_score().points() > 0.0 && puzzle.grade() == grade);
            prop_assert!(solve_with_decoy(&puzzle.garden, Effort::THOROUGH).unwrap().has_decoy);
            let Winding { goes_back, uses_both_faces, .. } = Winding::of(&puzzle.garden, &puzzle.best.route);
            prop_assert!(grade == Grade::Easy || (puzzle.perfect_routes() == Some(1) && goes_back >= 1));
            prop_assert!(grade != Grade::Expert || goes_back >= 2 || uses_both_faces);
        }
    }
}
