use garden_party::internals::{Effort, NoRoute, Order, Puzzle, solve};
use garden_party::lapin::{Garden, Outcome, Size, calculate_score, create_garden, start_jet};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::exhaustive::{Best, blind_garden, by_every_jet, by_every_layout};

fn solved(garden: &Garden) -> Best {
    let best = solve(garden, Effort::THOROUGH)
        .inspect_err(|why| assert_eq!(*why, NoRoute::Unwinnable))
        .ok()?;
    assert!(best.proven);
    Some((best.damage, best.route.len()))
}

#[track_caller]
pub fn assert_won_at_its_stated_score(puzzle: &Puzzle) {
    puzzle.garden.check(&puzzle.best.route).unwrap();
    let Outcome::Won { statues_hit } = start_jet(&puzzle.garden, &puzzle.best.route).outcome else {
        panic!("{} is not won by {}", puzzle.garden, puzzle.best.route);
    };
    assert_eq!(calculate_score(&puzzle.garden, &statues_hit, 1), puzzle.best_score());
}

#[test]
fn the_solver_matches_the_reference_gardens() {
    for case in super::cases(include_str!("../cases/lapin-best.json")) {
        let puzzle = Puzzle::solve(case["garden"].as_str().unwrap().parse().unwrap()).ok();
        let found = puzzle
            .as_ref()
            .map(|puzzle| (puzzle.best_score().points(), puzzle.best.route.len() as u64));
        assert_eq!(
            found,
            case["best_score"].as_f64().zip(case["fewest_mirrors"].as_u64()),
            "{case}"
        );
        puzzle.iter().for_each(assert_won_at_its_stated_score);
    }
}

#[test]
fn the_solver_matches_a_search_of_every_layout() {
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    for (rows, columns) in [(3, 3), (4, 3), (3, 4), (4, 4), (3, 5)].repeat(20) {
        let garden = blind_garden(rows, columns, luck);
        assert_eq!(solved(&garden), by_every_layout(&garden), "{garden}");
    }
}

#[test]
fn the_solver_matches_a_search_of_every_jet_even_where_both_faces_are_needed() {
    let luck = &mut ChaCha8Rng::seed_from_u64(2);
    let mut on_both_faces = 0;
    for (rows, columns) in [(6, 5), (9, 4), (5, 6), (4, 7), (8, 5), (7, 6), (5, 7)].repeat(300) {
        let garden = blind_garden(rows, columns, luck);
        assert_eq!(solved(&garden), by_every_jet(&garden), "{garden}");
        if let Ok(best) = solve(&garden, Effort::THOROUGH) {
            let turns = start_jet(&garden, &best.route)
                .path
                .iter()
                .filter(|(cell, _)| best.route.at(*cell).is_some())
                .count();
            on_both_faces += usize::from(turns > best.route.len());
        }
    }
    assert!(on_both_faces > 0, "no garden tried the case that the bound is subtle for");
}

#[test]
fn a_search_cut_short_does_not_claim_a_proof() {
    let garden: Garden = crate::support::EXAMPLE.parse().unwrap();
    assert_eq!(solve(&garden, Effort(1)), Err(NoRoute::GaveUp));
    let first_found = (1..).find_map(|steps| solve(&garden, Effort(steps)).ok()).unwrap();
    assert!(!first_found.proven && first_found.damage > 0);
}

#[test]
fn only_gardens_that_can_be_won_are_dealt_at_every_size() {
    let luck = &mut ChaCha8Rng::seed_from_u64(3);
    for (rows, columns) in
        Size::SIDES.flat_map(|rows| Size::SIDES.map(move |columns| (rows, columns)))
    {
        let size = Size::new(rows, columns).unwrap();
        let puzzle = Puzzle::deal(Order::Sized(size), luck).unwrap();
        assert_won_at_its_stated_score(&puzzle);
        assert!(puzzle.best.proven && puzzle.garden.size() == size);
        assert!(puzzle.best.route.len() >= 3, "{} is trivial", puzzle.garden);
    }
}

#[test]
fn a_seed_deals_the_same_garden_again() {
    assert_eq!(create_garden(Size::default(), 7), create_garden(Size::default(), 7));
    assert_ne!(create_garden(Size::default(), 7), create_garden(Size::default(), 8));
}
