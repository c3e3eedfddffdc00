use garden_party::lapin::{
    Cell, Garden, Mirror, Occupant, Outcome, PlacementError, Route, Score, calculate_score,
    show_garden, start_jet,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::exhaustive::blind_garden;
use crate::support::{EXAMPLE, EXAMPLE_ROUTE, seeded};

fn score(code: &str, route: &str, attempts: u32) -> String {
    let garden: Garden = code.parse().unwrap();
    let Outcome::Won { statues_hit } = start_jet(&garden, &route.parse().unwrap()).outcome else {
        panic!("{route} does not win {code}");
    };
    calculate_score(&garden, &statues_hit, attempts).to_string()
}

#[test]
fn jets_match_the_reference_cases() {
    for case in super::cases(include_str!("../cases/lapin-jets.json")) {
        let garden: Garden = case["garden"].as_str().unwrap().parse().unwrap();
        let route: Route = case["route"].as_str().unwrap().parse().unwrap();
        let jet = start_jet(&garden, &route);
        let (outcome, score) = match &jet.outcome {
            Outcome::Won { statues_hit } => ("won", Some(calculate_score(&garden, statues_hit, 1))),
            Outcome::Crossed { .. } => ("crossed", Some(Score::CROSSED)),
            Outcome::WrongExit { .. } => ("wrong_exit", None),
            Outcome::MissedRabbit => ("missed_rabbit", None),
        };
        assert_eq!(case["outcome"], outcome, "{case}");
        assert_eq!(case["score_first_attempt"].as_f64(), score.map(Score::points), "{case}");

        let hit = jet.path.iter().filter_map(|&(cell, _)| match garden.occupant(cell)? {
            Occupant::Statue(statue) => Some(statue.value()),
            Occupant::Rabbit => None,
        });
        assert_eq!(case["statues_hit"], hit.collect::<serde_json::Value>(), "{case}");

        let drawn = show_garden(&garden, &route, Some(&jet));
        let rows: Vec<&str> = drawn.lines().filter(|line| !line.is_empty()).collect();
        let inside = rows[1..rows.len() - 1].iter().map(|row| row[2..row.len() - 3].to_owned());
        let expected = case["picture"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_str().unwrap().replace('.', " "));
        assert_eq!(inside.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{case}");
    }
}

#[test]
fn the_worked_example_scores_60_by_its_own_formula() {
    assert_eq!(score(EXAMPLE, EXAMPLE_ROUTE, 1), "60.0");
    assert_eq!(score(EXAMPLE, r"1 1 \, 4 1 \, 4 4 \, 6 4 \", 1), "110.0");
}

#[test]
fn attempts_divide_the_score_which_keeps_one_decimal() {
    assert_eq!(score(EXAMPLE, EXAMPLE_ROUTE, 7), "8.6");
}

#[test]
fn a_winning_score_can_be_negative() {
    assert_eq!(score("5x3-dccccbabebec", r"1 3 \", 1), "-10.0");
    assert_eq!(Score::CROSSED.to_string(), "-10000");
}

#[test]
fn meeting_a_mirrors_other_face_is_not_crossing() {
    assert_eq!(
        score("3x7-bccbceac", r"1 5 \, 1 4 /, 1 2 \, 2 2 \, 2 5 /, 2 4 /, 3 4 \", 1),
        "80.0"
    );
}

#[test]
fn a_mirror_goes_on_any_free_cell_and_replaces_another_at_no_cost() {
    let garden: Garden = EXAMPLE.parse().unwrap();
    let check = |route: &str| garden.check(&route.parse().unwrap());
    let mut all_five: Route = r"1 1 /, 6 5 /, 1 2 /, 1 3 /, 1 4 /".parse().unwrap();
    all_five.place(Cell::ENTRY, Mirror::Backslash);
    assert_eq!(garden.check(&all_five), Ok(()));
    assert_eq!(check(&format!("{all_five}, 1 5 /")), Err(PlacementError::NoMirrorsLeft));
    assert_eq!(check("4 2 /"), Err(PlacementError::Occupied(Cell::new(4, 2), Occupant::Rabbit)));
    assert!(
        matches!(check("2 2 /"), Err(PlacementError::Occupied(_, Occupant::Statue(statue))) if statue.value() == 5)
    );
    for (row, column) in [(0, 1), (1, 0), (7, 1), (1, 6)] {
        assert_eq!(
            check(&format!("{row} {column} /")),
            Err(PlacementError::Outside(Cell::new(row, column)))
        );
    }
}

#[test]
fn with_ten_statues_every_cell_widens() {
    let garden = blind_garden(10, 3, &mut ChaCha8Rng::seed_from_u64(1));
    let drawn = show_garden(&garden, &Route::default(), None);
    assert!(
        drawn.contains("10") && drawn.lines().all(|line| [0, 5 * 3].contains(&line.len())),
        "{drawn}"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_jet_ends_and_every_code_round_trips(
        (rows, columns) in (3..=16_u8, 3..=16_u8),
        seed: u64,
        mirrors in prop::collection::vec((0..16_u8, 0..16_u8, 0..2_usize), 0..200),
    ) {
        let garden = blind_garden(rows, columns, &mut ChaCha8Rng::seed_from_u64(seed));
        let placed = mirrors.into_iter().map(|(row, column, slant)| (Cell::new(row % rows + 1, column % columns + 1), Mirror::BOTH[slant]));
        let route: Route = placed.filter(|&(cell, _)| garden.occupant(cell).is_none()).collect();
        prop_assert!(start_jet(&garden, &route).path.len() <= usize::from(rows) * usize::from(columns) + route.len());
        prop_assert_eq!(garden.to_string().parse(), Ok(garden));
        let short: Route = route.mirrors().take(16).collect();
        prop_assert_eq!(short.to_string().parse(), Ok(short));
    }
}
