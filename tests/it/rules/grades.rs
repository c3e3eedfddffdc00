//! Perfect routes, and the gardens that each grade deals.

use garden_party::internals::{
    Daily, Day, Effort, Flaw, Grade, Order, Puzzle, Shape, Shortcut, Twist, design, has_a_decoy,
    is_far_off,
};
use garden_party::lapin::{Cell, Heading, Occupant, start_jet};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use super::exhaustive::{Habits, blind_garden, perfect_routes, rabbit, wins};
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
fn shortcuts_and_far_rabbits_match_the_reference_gardens() {
    for case in super::cases(include_str!("../cases/lapin-shortcuts.json")) {
        let puzzle = Puzzle::solve(case["garden"].as_str().unwrap().parse().unwrap()).unwrap();
        let Puzzle { garden, best, .. } = &puzzle;
        let found = json!({
            "garden": garden,
            "shortcut": Shortcut::find(garden, best, Effort::THOROUGH).is_some(),
            "far_rabbit": is_far_off(garden.size(), rabbit(garden)),
            "heavy_toll": best.damage >= u16::from(Grade::Hard.least_toll(false)),
        });
        assert_eq!(found, case);
    }
}

/// Each shortcut's length in cells, and whether it crosses itself. Straight from the definition, with no pruning.
fn plain_shortcuts(Puzzle { garden, best, .. }: &Puzzle) -> Vec<(usize, bool)> {
    let one_more = wins(garden, garden.mirrors() + 1, best.damage, 0);
    let one_more = one_more.into_iter().filter(|win| win.mirrors > garden.mirrors());
    let crossing = wins(garden, garden.mirrors(), best.damage, 1);
    let crossing = crossing.into_iter().filter(|win| win.crossings == 1);
    let perfect = start_jet(garden, &best.route).path.len();
    let shorter = one_more.chain(crossing).filter(|win| win.cells < perfect);
    shorter.map(|win| (win.cells, win.crossings == 1)).collect()
}

#[test]
fn a_dealer_that_runs_out_of_effort_deals_nothing() {
    let shape = &Grade::Expert.shapes()[0];
    assert_eq!(design(Grade::Expert, shape, 3, &mut ChaCha8Rng::seed_from_u64(1)), None);
}

#[test]
fn no_habit_solves_most_of_a_hundred_gardens() {
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    for (grade, sixths_on_both_faces) in [(Grade::Easy, 0), (Grade::Medium, 2), (Grade::Hard, 3)] {
        // Each shape is as likely as another, and has a turn too many if it meets a mirror twice.
        let shapes = grade.shapes();
        let mirrors = usize::from(grade.size().columns());
        let on_both_faces = shapes.iter().filter(|shape| shape.turns().len() > mirrors).count();
        assert_eq!(6 * on_both_faces, sixths_on_both_faces * shapes.len(), "{grade:?}");

        let deal = |_| Puzzle::deal(Order::Graded(grade), luck).unwrap();
        let dealt = Vec::from_iter((0..100).map(deal));
        let count = |holds: &dyn Fn(&Puzzle) -> bool| dealt.iter().filter(|it| holds(it)).count();
        let having = |twist| count(&|puzzle| puzzle.twists().any(|has| has == twist));
        let habits = [
            having(Twist::Backwards),
            count(&|puzzle| Habits::of(&puzzle.garden).against_the_fence),
            count(&|puzzle| Habits::of(&puzzle.garden).below_the_diagonal),
            count(&|puzzle| Habits::of(&puzzle.garden).above_the_diagonal),
        ];
        assert!(habits.iter().all(|&gardens| gardens <= 66), "{grade:?}: {habits:?}");
        if grade != Grade::Easy {
            let uses = Vec::from_iter(shapes.iter().map(|shape| count(&|it| it.shape() == *shape)));
            assert!(uses.len() >= 7 && uses.iter().all(|n| (1..=25).contains(n)), "{uses:?}");
        }
    }
}

#[test]
fn in_ten_years_no_two_dailies_within_a_week_have_one_shape() {
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    let mut dealt: Vec<(Day, Shape)> = Vec::new();
    for day in (20_000..23_650).map(Day) {
        let recent = &dealt[dealt.len().saturating_sub(28)..];
        let shape = Daily::shape(day, recent, luck);
        assert!(
            recent.iter().rev().take(7).all(|(_, other)| *other != shape),
            "{shape} on {day:?}"
        );
        dealt.push((day, shape));
    }
}

#[test]
fn every_shape_of_every_grade_is_dealt_with_all_that_the_grade_promises() {
    let grades = [
        (Grade::Easy, (6, 5), 4..=5, 1, 1),
        (Grade::Medium, (7, 7), 7..=7, 1, 1),
        (Grade::Hard, (9, 7), 7..=7, 1, 1),
        (Grade::Expert, (9, 8), 8..=8, 3, 3),
    ];
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    for (grade, size, mirrors, least_twists, least_turns_back) in grades {
        for shape in grade.shapes() {
            let puzzle = Puzzle::graded(grade, &shape, luck).unwrap();
            let Puzzle { garden, best, .. } = &puzzle;
            assert_won_at_its_stated_score(&puzzle);
            assert_eq!(&Puzzle::solve(garden.clone()).unwrap().best, best);
            assert_eq!(
                (garden.size().into(), puzzle.grade().unwrap(), puzzle.shape()),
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
            let is_open = |way: Heading| {
                let beside = way.step(rabbit(garden));
                garden.size().contains(beside) && garden.occupant(beside).is_none()
            };
            let axes = [[Heading::Left, Heading::Right], [Heading::Up, Heading::Down]];
            assert!(
                axes.into_iter().any(|axis| axis.into_iter().all(is_open)),
                "{garden} is hemmed in"
            );
            let twists = Vec::from_iter(puzzle.twists());
            assert!(twists.len() >= least_twists, "{garden}");
            let (both_faces, heavy_toll) = (twists.contains(&Twist::BothFaces), best.damage >= 6);
            let obvious_way_fails =
                puzzle.shortcut().is_some() && is_far_off(garden.size(), rabbit(garden));
            let holds = match grade {
                Grade::Easy => !both_faces,
                Grade::Medium => obvious_way_fails && (heavy_toll || both_faces),
                Grade::Hard => obvious_way_fails && heavy_toll,
                Grade::Expert => true,
            };
            assert!(holds, "{garden}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn twists_and_shortcuts_match_a_plain_search(seed: u64) {
        let luck = &mut ChaCha8Rng::seed_from_u64(seed);
        let dealt = [Grade::Easy, Grade::Medium].map(|grade| Puzzle::deal(Order::Graded(grade), luck).unwrap());
        let sizes = [(6, 5), (5, 6), (4, 7), (7, 4), (5, 5)].repeat(4).into_iter();
        let blind = sizes.flat_map(|(rows, columns)| Puzzle::solve(blind_garden(rows, columns, luck)));
        for puzzle in dealt.into_iter().chain(blind) {
            let found = Twist::all_in(&puzzle.garden, &puzzle.best, Effort::THOROUGH);
            prop_assert_eq!(found, Some(plain_twists(&puzzle)), "{}", puzzle.garden);

            let Puzzle { garden, best, .. } = &puzzle;
            let plain = plain_shortcuts(&puzzle);
            let shortest = plain.iter().min().map(|&(_, crosses)| crosses);
            let found = Shortcut::find(garden, best, Effort::THOROUGH);
            let crosses = found.map(|found| matches!(found.flaw(garden), Flaw::Crosses(_)));
            prop_assert_eq!(crosses, shortest, "{}", garden);
        }
    }
}
