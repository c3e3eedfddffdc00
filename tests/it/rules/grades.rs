//! Perfect routes, and the gardens that each grade deals.

use garden_party::internals::{
    Daily, Day, Effort, Grade, Order, Puzzle, Shape, Twist, design, has_a_decoy,
};
use garden_party::lapin::{Cell, Heading, Occupant, start_jet};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use super::exhaustive::{blind_garden, perfect_routes, wins};
use super::solver::assert_won_at_its_stated_score;
use crate::support::seeded;

#[test]
fn the_count_of_perfect_routes_matches_the_reference_gardens() {
    for case in super::cases(include_str!("../cases/lapin-perfect-routes.json")) {
        let puzzle = Puzzle::solve(case["code"].as_str().unwrap().parse().unwrap()).unwrap();
        let mut found = json!({
            "code": puzzle.garden, "damage": puzzle.best.damage, "mirrors": puzzle.best.route.len(),
            "perfect_routes": puzzle.perfect_routes(),
            "decoy": has_a_decoy(&puzzle.garden, &puzzle.best, Effort::THOROUGH),
        });
        if case["perfect_routes"] == 1 {
            found["goes_back"] = puzzle.shape().turns_back().into();
            found["both_faces"] = (puzzle.shape().turns().len() > puzzle.best.route.len()).into();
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
fn twists_and_shapes_match_the_reference_gardens() {
    for case in super::cases(include_str!("../cases/lapin-twists.json")) {
        let puzzle = Puzzle::solve(case["garden"].as_str().unwrap().parse().unwrap()).unwrap();
        let Puzzle { garden, best, .. } = &puzzle;
        let found = json!({
            "garden": garden, "damage": best.damage, "route": best.route.to_string(),
            "shape": puzzle.shape().to_string(), "twists": Twist::all_in(garden, best, Effort::THOROUGH),
        });
        assert_eq!(found, case);
    }
}

/// Straight from their definitions, with no bound and no pruning.
fn plain_twists(Puzzle { garden, best, .. }: &Puzzle) -> Vec<Twist> {
    let path = start_jet(garden, &best.route).path;
    let is_back = |heading| matches!(heading, Heading::Up | Heading::Left);
    let turns = Vec::from_iter(path.iter().filter(|(cell, _)| best.route.at(*cell).is_some()));
    let turns_back = turns.iter().filter(|(_, heading)| is_back(*heading)).count();
    let price = |cell: Cell| match garden.occupant(cell) {
        Some(Occupant::Statue(statue)) if cell != Cell::ENTRY && cell != garden.size().exit() => {
            statue.value()
        }
        _ => 0,
    };
    let holds = [
        path.iter().map(|&(cell, _)| price(cell)).sum::<u8>() >= 3,
        path.iter().any(|&(cell, heading)| {
            garden.occupant(cell) == Some(Occupant::Rabbit) && is_back(heading)
        }),
        turns.len() > best.route.len(),
        wins(garden, garden.mirrors(), best.damage, 1).iter().any(|win| win.crossings == 1),
        wins(garden, garden.mirrors() + 1, best.damage, 0)
            .iter()
            .any(|win| win.turns_back < turns_back),
    ];
    Twist::ALL.into_iter().zip(holds).filter_map(|(twist, holds)| holds.then_some(twist)).collect()
}

#[test]
fn a_dealer_that_runs_out_of_effort_deals_nothing() {
    let shape = &Grade::Expert.shapes()[0];
    assert_eq!(design(Grade::Expert, shape, 3, &mut ChaCha8Rng::seed_from_u64(1)), None);
}

#[test]
fn the_shapes_are_as_varied_as_the_rules_ask() {
    for (grade, mirrors, least) in [(Grade::Medium, 7, 10), (Grade::Hard, 7, 8)] {
        let shapes = grade.shapes();
        let on_both_faces = shapes.iter().filter(|shape| shape.turns().len() > mirrors).count();
        assert!(shapes.len() >= least + 4 && on_both_faces * 3 <= shapes.len(), "{grade:?}");
        assert!(shapes.iter().enumerate().all(|(index, shape)| !shapes[..index].contains(shape)));
    }
}

#[test]
fn in_ten_years_no_two_dailies_within_a_fortnight_have_one_shape() {
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    let mut dealt: Vec<(Day, Shape)> = Vec::new();
    for day in (20_000..23_650).map(Day) {
        let recent = &dealt[dealt.len().saturating_sub(28)..];
        let shape = Daily::shape(day, recent, luck);
        assert!(
            recent.iter().rev().take(14).all(|(_, other)| *other != shape),
            "{shape} on {day:?}"
        );
        dealt.push((day, shape));
    }
}

#[test]
fn every_shape_of_every_grade_is_dealt_with_all_that_the_grade_promises() {
    let grades = [
        (Grade::Easy, (6, 5), 4..=5, 1, 1),
        (Grade::Medium, (7, 7), 6..=7, 2, 1),
        (Grade::Hard, (9, 7), 7..=7, 3, 1),
        (Grade::Expert, (9, 8), 8..=8, 3, 3),
    ];
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    for (grade, size, mirrors, least_twists, least_turns_back) in grades {
        for shape in grade.shapes() {
            let puzzle = Puzzle::graded(grade, std::slice::from_ref(&shape), luck).unwrap();
            let Puzzle { garden, best, .. } = &puzzle;
            assert_won_at_its_stated_score(&puzzle);
            assert_eq!(&Puzzle::solve(garden.clone()).unwrap().best, best);
            assert_eq!(
                (garden.size().into(), puzzle.grade(), puzzle.shape()),
                (size, grade, shape.clone())
            );
            assert!(
                mirrors.contains(&best.route.len()) && shape.turns_back() >= least_turns_back,
                "{garden}"
            );
            assert!(
                puzzle.best_score().points() > 0.0 && puzzle.perfect_routes() == Some(1),
                "{garden}"
            );
            assert_eq!(has_a_decoy(garden, best, Effort::THOROUGH), Some(true), "{garden}");
            assert!(
                [Cell::ENTRY, garden.size().exit()]
                    .iter()
                    .all(|&cell| garden.occupant(cell).is_none())
            );
            let twists = Vec::from_iter(puzzle.twists());
            assert!(twists.len() >= least_twists, "{garden}");
            assert!(grade >= Grade::Hard || !twists.contains(&Twist::BothFaces), "{garden}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn twists_match_a_plain_search(seed: u64) {
        let luck = &mut ChaCha8Rng::seed_from_u64(seed);
        let dealt = [Grade::Easy, Grade::Medium].map(|grade| Puzzle::deal(Order::Graded(grade), luck).unwrap());
        let sizes = [(6, 5), (5, 6), (4, 7), (7, 4), (5, 5)].repeat(4).into_iter();
        let blind = sizes.flat_map(|(rows, columns)| Puzzle::solve(blind_garden(rows, columns, luck)));
        for puzzle in dealt.into_iter().chain(blind) {
            let found = Twist::all_in(&puzzle.garden, &puzzle.best, Effort::THOROUGH);
            prop_assert_eq!(found, Some(plain_twists(&puzzle)), "{}", puzzle.garden);
        }
    }
}
