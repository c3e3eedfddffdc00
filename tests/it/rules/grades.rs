//! Perfect routes, and the gardens that each grade deals.

use std::collections::BTreeSet;

use garden_party::internals::{
    Daily, Day, Effort, Flaw, Grade, Order, Puzzle, Shape, Shortcut, Twist, design, has_a_decoy,
};
use garden_party::lapin::{Cell, Heading, Occupant, start_jet};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use super::exhaustive::{blind_garden, perfect_routes, wins};
use super::solver::assert_won_at_its_stated_score;
use super::two_rabbits::Traits;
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
fn shortcuts_match_the_reference_gardens() {
    for case in super::cases(include_str!("../cases/lapin-shortcuts.json")) {
        let puzzle = Puzzle::solve(case["garden"].as_str().unwrap().parse().unwrap()).unwrap();
        let Puzzle { garden, best, .. } = &puzzle;
        assert_eq!(
            Shortcut::find(garden, best, Effort::THOROUGH).is_some(),
            case["shortcut"],
            "{garden}"
        );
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
    let kind = Grade::Expert.kinds()[0];
    assert_eq!(design(kind, &kind.shapes()[0], 3, &mut ChaCha8Rng::seed_from_u64(1)), None);
}

#[test]
fn no_shape_of_a_grade_is_likelier_than_one_in_six() {
    for grade in [Grade::Medium, Grade::Hard, Grade::Expert] {
        let kinds = grade.kinds();
        for shape in kinds.iter().flat_map(|kind| kind.shapes()) {
            let lists =
                kinds.iter().map(|kind| kind.shapes()).filter(|shapes| shapes.contains(&shape));
            let chance: f64 = lists.map(|shapes| 1.0 / (shapes.len() * kinds.len()) as f64).sum();
            assert!(chance < 1.0 / 6.0, "{shape}");
        }
    }
}

#[test]
fn for_ten_years_each_week_has_each_kind_once_in_any_order_and_no_shape_comes_back_within_it() {
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    let kinds = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert].map(Grade::kinds).concat();
    let samples = Vec::from_iter(
        kinds.iter().map(|&kind| Puzzle::graded(kind, &kind.shapes()[0], luck).unwrap()),
    );
    let (mut gardens, mut shapes, mut order) = (Vec::new(), Vec::<(Day, Shape)>::new(), Vec::new());
    // The first day is a Monday.
    for day in (20_458..20_458 + 7 * 520).map(Day) {
        let recent = gardens.len().saturating_sub(7);
        let kind = Daily::kind(day, &gardens[recent..], luck);
        let shape = Daily::shape(day, kind, &shapes[recent..], luck);
        assert!(shapes[recent..].iter().all(|(_, other)| *other != shape), "{shape} on {day:?}");
        let index = kinds.iter().position(|known| *known == kind).unwrap();
        gardens.push((day, samples[index].clone()));
        shapes.push((day, shape));
        order.push(index);
    }
    let weeks = BTreeSet::from_iter(order.chunks(7));
    assert!(weeks.iter().all(|week| BTreeSet::from_iter(*week).len() == 7));
    assert_eq!(weeks.len(), 6 * 2, "three medium kinds and two hard ones, in every order");
}

fn deal_every_shape(
    grade: Grade,
    size: (u8, u8),
    is_of_a_kind: impl Fn(usize, &Traits, bool) -> bool,
) {
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    let mut tolls = Vec::new();
    for (kind, shape) in grade
        .kinds()
        .into_iter()
        .flat_map(|kind| kind.shapes().into_iter().map(move |shape| (kind, shape)))
    {
        let puzzle = Puzzle::graded(kind, &shape, luck).unwrap();
        let (Puzzle { garden, best, .. }, traits) = (&puzzle, Traits::of(&puzzle));
        assert_won_at_its_stated_score(&puzzle);
        assert_eq!(
            (garden.size().into(), puzzle.grade(), puzzle.shape()),
            (size, Some(grade), shape)
        );
        assert!(is_of_a_kind(garden.rabbits().len(), &traits, best.damage > 0), "{garden}");
        assert!(
            kind.is_that_of(garden, &best.route) && puzzle.shape().turns_back() > 0,
            "{garden}"
        );
        assert!(
            puzzle.best_score().points() > 0.0 && puzzle.perfect_routes() == Some(1),
            "{garden}"
        );
        assert_eq!(has_a_decoy(garden, best, Effort::THOROUGH), Some(true), "{garden}");
        assert!(
            [Cell::ENTRY, garden.size().exit()].iter().all(|&cell| garden.occupant(cell).is_none())
        );
        for &rabbit in garden.rabbits() {
            let is_open = |way: Heading| {
                garden.size().contains(way.step(rabbit))
                    && garden.occupant(way.step(rabbit)).is_none()
            };
            let axes = [[Heading::Left, Heading::Right], [Heading::Up, Heading::Down]];
            assert!(
                axes.into_iter().any(|axis| axis.into_iter().all(is_open)),
                "{garden} is hemmed in"
            );
        }
        if let [one, other] = garden.rabbits() {
            let (down, across) = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
            assert!(down > 0 && across > 0 && down + across >= 4, "{garden}");
        }
        if grade == Grade::Easy {
            assert!(best.route.len() >= 4 && puzzle.twists().count() > 0, "{garden}");
        } else {
            assert!(
                best.route.len() == garden.mirrors()
                    && puzzle.shortcut().is_some()
                    && traits.detour >= 10,
                "{garden}"
            );
        }
        tolls.push(best.damage);
    }
    let half_at_most = |toll| 2 * tolls.iter().filter(|&&it| it == toll).count() <= tolls.len();
    assert!(grade == Grade::Easy || tolls.iter().copied().all(half_at_most), "{tolls:?}");
}

#[test]
fn every_easy_and_medium_shape_is_dealt_with_all_that_its_grade_promises() {
    deal_every_shape(Grade::Easy, (6, 5), |rabbits, route, _| rabbits == 1 && !route.both_faces);
    deal_every_shape(Grade::Medium, (7, 7), |rabbits, route, toll| {
        rabbits == 2 || toll || !route.both_faces
    });
}

#[test]
fn every_hard_shape_is_dealt_with_all_that_its_grade_promises() {
    deal_every_shape(Grade::Hard, (9, 8), |rabbits, route, _| {
        rabbits == 2 && (route.far_one_first || route.both_faces)
    });
}

#[test]
fn every_expert_shape_is_dealt_with_all_that_its_grade_promises() {
    deal_every_shape(Grade::Expert, (9, 8), |rabbits, route, toll| {
        rabbits == 2 && route.far_one_first && route.both_faces && toll
    });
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
