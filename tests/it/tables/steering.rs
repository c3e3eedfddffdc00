//! The buttons that follow the jet.

use garden_party::internals::*;
use garden_party::lapin::Route;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Scene;
use crate::support::{EXAMPLE, assert_says, seeded};

/// Each steering button's label and move.
fn arrows(scene: &Scene) -> Vec<(String, LapinMove)> {
    let buttons = scene.board().rows.into_iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons,
        Row::Menu(_) => Vec::new(),
    });
    buttons
        .filter_map(|button| match button.control {
            Control::Steer(_, _, cell, mirror) => {
                Some((button.label, LapinMove::Steer(cell, mirror)))
            }
            _ => None,
        })
        .collect()
}

fn labels_after(route: &str) -> String {
    let mut scene = Scene::garden(EXAMPLE, Origin::Code, false);
    scene.lapin("Ada", LapinMove::Lay(route.parse().unwrap())).unwrap();
    Vec::from_iter(arrows(&scene).into_iter().map(|(label, _)| label)).join(" | ")
}

#[track_caller]
fn assert_laid_by_buttons(code: &str, route: &Route) {
    let mut scene = Scene::garden(code, Origin::Code, false);
    for (cell, mirror) in route.mirrors() {
        super::boards::assert_fits(&scene.board(), true);
        let labels = |row| match row {
            Row::Buttons(buttons) => Vec::from_iter(buttons.into_iter().map(|button| button.label)),
            Row::Menu(_) => panic!("{code} needs a menu"),
        };
        let rows = Vec::from_iter(scene.board().rows.into_iter().map(labels));
        assert_eq!(rows[0], ["Fire", "Undo", "Type", "Hint", "Quit"]);
        assert!(
            rows[1..].iter().all(|row| row.iter().all(|label| label[1..] == row[0][1..])),
            "{rows:?}"
        );
        let steer = LapinMove::Steer(cell, mirror);
        assert!(arrows(&scene).iter().any(|(_, offered)| *offered == steer), "{code}: {route}");
        scene.lapin("Ada", steer).unwrap();
    }
    scene.lapin("Ada", LapinMove::Fire).unwrap();
    assert_says(&scene.board().text, "Perfect");
}

#[test]
fn the_buttons_offer_each_free_cell_and_carry_on_from_typed_mirrors() {
    assert_eq!(labels_after(r"5 1 /, 1 2 \"), "a ← | b ← | c ← | a → | b → | c →");
    assert_eq!(labels_after("1 1 /"), "");
}

#[test]
fn the_buttons_of_a_blind_garden_give_no_crossing_away_and_none_leads_into_the_fence() {
    // Up column 3 the jet would cross itself in row 1, and along row 6 it would win.
    assert_eq!(labels_after(r"1 4 \, 4 4 /, 4 3 \"), "a ← | a →");
    assert_eq!(labels_after(r"1 2 \, 6 2 \"), "a ↑ | b ↑");
}

#[test]
fn a_route_that_uses_both_faces_of_a_mirror_can_be_steered() {
    for code in ["9x7-bgibgfefdgedegccicae", "9x8-eagfgcghegdefbigdbccca"] {
        let puzzle = Puzzle::solve(code.parse().unwrap()).unwrap();
        assert!(puzzle.shape().turns().len() > puzzle.best.route.len());
        assert_laid_by_buttons(code, &puzzle.best.route);
    }
}

#[test]
fn turns_in_four_directions_that_would_need_six_rows_become_menus() {
    for code in ["9x7-afgchedgdchgbbfaiaac", "9x7-bgidebabefedfdigggde"] {
        let mut scene = Scene::garden(code, Origin::Code, false);
        let mut menus = 0;
        for (cell, mirror) in scene.run().puzzle.best.route.clone().mirrors() {
            super::boards::assert_fits(&scene.board(), true);
            let steer = LapinMove::Steer(cell, mirror);
            let mut is_offered = arrows(&scene).iter().any(|(_, offered)| *offered == steer);
            for row in scene.board().rows {
                if let Row::Menu(menu) = row {
                    let value = Route::from_iter([(cell, mirror)]).to_string();
                    is_offered |= menu.choices.iter().any(|choice| choice.value == value);
                    menus += 1;
                }
            }
            assert!(is_offered, "{code}: {cell:?}");
            scene.lapin("Ada", steer).unwrap();
        }
        assert_eq!(menus, 2, "{code}");
        scene.lapin("Ada", LapinMove::Fire).unwrap();
        assert_says(&scene.board().text, "Perfect");
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_perfect_route_of_every_grade_can_be_laid_by_the_buttons_alone(seed: u64) {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            let puzzle = Puzzle::deal(Order::Graded(grade), &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
            assert_laid_by_buttons(&puzzle.garden.to_string(), &puzzle.best.route);
        }
    }
}
