//! What a board tells a player: when to fire, what to press after a hint, and what the trick was.

use garden_party::internals::*;
use garden_party::lapin::{Mirror, Route, Size};
use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{NOON, Scene, actor};
use crate::support::{EXAMPLE, EXAMPLE_ROUTE, assert_says, seeded};

const GRADED: Origin = Origin::Dealt(Order::Graded(Grade::Easy));

fn dealt(order: Order, puzzle: Puzzle) -> Scene {
    let lapin =
        LapinTable::new(Run::new(actor("Ada").person, puzzle, NOON), false, Origin::Dealt(order));
    Scene::of(TableGame::Lapin(lapin))
}

fn lay(scene: &mut Scene, route: &str) {
    scene.lapin("Ada", LapinMove::Lay(route.parse().unwrap())).unwrap();
}

fn buttons(scene: &Scene, style: Style) -> Vec<Button> {
    let rows = scene.board().rows.into_iter();
    let buttons =
        rows.flat_map(|row| if let Row::Buttons(buttons) = row { buttons } else { vec![] });
    buttons.filter(|button| button.style == style).collect()
}

/// Presses Hint, and then the one green button, until the garden is over.
fn follow_the_hints(scene: &mut Scene) {
    for _ in 0..100 {
        if !scene.table.is_live() {
            return;
        }
        scene.lapin("Ada", LapinMove::Hint).unwrap();
        let [green] = &buttons(scene, Style::Hinted)[..] else {
            panic!("not one green button under {}", scene.board().text)
        };
        assert!(green.enabled);
        assert_says(&scene.board().text, &format!("**{}**", green.label));
        let play = match green.control {
            Control::Steer(_, _, cell, mirror) => LapinMove::Steer(cell, mirror),
            Control::Table(_, _, Action::Undo) => LapinMove::Undo,
            Control::Table(_, _, Action::Fire) => LapinMove::FireIfPerfect,
            _ => panic!("{} is green", green.label),
        };
        scene.lapin("Ada", play).unwrap();
    }
    panic!("the hints never came to an end");
}

#[test]
fn fire_is_blue_only_once_a_drawn_line_is_perfect_and_otherwise_says_what_is_wrong() {
    for (route, fault) in [
        (r"1 2 \", "leave at row 6, column 2"),
        (
            r"1 5 \",
            "will not wet the rabbit. After a miss, the most that you can earn is a score of 55.0.",
        ),
        (EXAMPLE_ROUTE, "statues that cost 5, and earn a score of 60.0"),
        (r"1 4 \, 4 4 /, 4 3 \", "cross itself"),
    ] {
        let mut scene = Scene::garden(EXAMPLE, GRADED, false);
        lay(&mut scene, route);
        assert_eq!(buttons(&scene, Style::Main), []);
        assert_eq!(scene.lapin("Ada", LapinMove::FireIfPerfect), Err(Refusal::UnconfirmedShot));
        assert_says(&board(&scene.table, Look::Firing, scene.now.odds).text, fault);
        assert_eq!(scene.lapin("Ada", LapinMove::Fire).is_ok(), fault != "cross itself");
    }
    for (origin, route) in [(GRADED, r"1 1 \, 4 1 \, 4 4 \, 6 4 \"), (Origin::Code, r"1 2 \")] {
        let mut scene = Scene::garden(EXAMPLE, origin, false);
        lay(&mut scene, route);
        assert_eq!(buttons(&scene, Style::Main)[0].label, "Fire");
        scene.lapin("Ada", LapinMove::FireIfPerfect).unwrap();
    }
}

#[test]
fn a_line_that_cannot_win_says_so_and_a_downward_exit_is_tipped() {
    let mut scene = Scene::garden(EXAMPLE, GRADED, false);
    lay(&mut scene, r"1 1 \, 3 1 \, 3 2 \, 5 2 \, 5 3 \");
    assert_says(&scene.board().text, "misses the exit");
    lay(&mut scene, r"1 5 \");
    assert_says(&scene.board().text, "the rabbit stays dry");
    assert_says(&scene.board().text, ".  v\n```");
}

#[test]
fn an_untouched_board_speaks_of_no_damage() {
    let mut scene = Scene::garden("3x4-ccabbcba", GRADED, false);
    assert!(!scene.board().text.contains("so far"));
    lay(&mut scene, r"1 4 \");
    assert_says(&scene.board().text, "1 so far");
}

#[test]
fn hints_lead_back_from_wrong_mirrors_even_beyond_what_undo_remembers() {
    for placements in [1, 40] {
        let mut scene = Scene::garden(EXAMPLE, Origin::Code, false);
        for slant in ['/', '\\'].into_iter().cycle().take(placements) {
            lay(&mut scene, &format!(r"1 1 \, 5 2 {slant}"));
        }
        follow_the_hints(&mut scene);
        assert!(scene.run().is_perfect());
    }
}

#[test]
fn the_first_hint_is_a_clue_that_stays_and_a_green_button_lasts_one_move() {
    let order = Order::Graded(Grade::Medium);
    let mut scene = dealt(order, Puzzle::deal(order, &mut ChaCha8Rng::seed_from_u64(1)).unwrap());
    scene.lapin("Ada", LapinMove::Hint).unwrap();
    assert!(scene.board().text.contains('💡') && buttons(&scene, Style::Hinted).is_empty());
    scene.lapin("Ada", LapinMove::Hint).unwrap();
    let Control::Steer(_, _, cell, mirror) = buttons(&scene, Style::Hinted)[0].control else {
        panic!("a mirror comes first")
    };
    scene.lapin("Ada", LapinMove::Steer(cell, mirror)).unwrap();
    assert!(scene.board().text.contains('💡') && buttons(&scene, Style::Hinted).is_empty());
}

#[test]
fn a_clue_that_the_board_already_shows_is_skipped() {
    let hinted = |code: &str, twists: Value, laid: &str| {
        let best = Puzzle::solve(code.parse().unwrap()).unwrap().best;
        let stored = json!({ "garden": code, "best": best, "grading": { "grade": "easy", "twists": twists } });
        let mut scene = dealt(Order::Graded(Grade::Easy), serde_json::from_value(stored).unwrap());
        lay(&mut scene, laid);
        scene.lapin("Ada", LapinMove::Hint).unwrap();
        scene.board().text.contains('💡')
    };
    // The best route's damage is on the board, and here it is one statue's.
    assert!(!hinted("6x5-becaccbcacedce", json!(["toll"]), ""));
    assert_eq!(
        ["", r"1 4 \, 4 4 /, 4 3 \"].map(|laid| hinted(EXAMPLE, json!(["tangle"]), laid)),
        [true, false]
    );
}

#[test]
fn only_those_whose_mirrors_were_fired_are_credited() {
    let mut scene = Scene::garden(EXAMPLE, Origin::Code, true);
    let place = |mirror: &str| LapinMove::Place(mirror.parse().unwrap());
    let moves = [
        ("Eli", place(r"1 2 \")),
        ("Ada", LapinMove::Undo),
        ("Ben", place(r"1 2 \")),
        ("Fay", place("5 1 /")),
        ("Ada", LapinMove::Undo),
        ("Ada", place(r"6 2 \")),
        ("Eli", LapinMove::Fire),
    ];
    for (name, play) in moves {
        scene.lapin(name, play).unwrap();
    }
    assert_says(&scene.board().text, "Mirrors by Ben and Ada.");
}

#[test]
fn a_costly_win_names_only_the_statues_that_the_best_route_spares() {
    // Statue 1 is on the entry, and so on every route.
    let mut scene = Scene::garden("4x4-bcaaccdaca", Origin::Code, false);
    scene.shoot(r"1 3 \, 4 3 \");
    let text = scene.board().text;
    assert_says(&text, "hits statues that cost 1, with 3 mirrors to your 2. It spares statue 2.");
    assert!(!text.contains("lost"), "{text}");
}

/// A garden that was dealt by grade, and then given up.
fn given_up(code: &str) -> Scene {
    let Puzzle { garden, best, .. } = Puzzle::solve(code.parse().unwrap()).unwrap();
    let grading = json!({ "grade": "hard", "twists": [], "shortcut": Shortcut::find(&garden, &best, Effort::THOROUGH) });
    let stored = json!({ "garden": code, "best": best, "grading": grading });
    let mut scene = dealt(Order::Graded(Grade::Hard), serde_json::from_value(stored).unwrap());
    scene.lapin("Ada", LapinMove::Quit).unwrap();
    scene
}

#[test]
fn the_last_board_names_the_trick_and_draws_the_obvious_route() {
    let codes = [
        "9x8-befdhdbfeefbfccdifgech",
        "9x8-eagfgcghegdefbigdbccca",
        "7x7-cffeabfddcbffgcbdd",
        "7x7-fafddacgcaefebgc",
    ];
    let boards = codes.map(given_up).map(|scene| {
        assert!(buttons(&scene, Style::Plain).iter().any(|button| button.label == "Obvious route"));
        board(&scene.table, Look::ObviousRoute, scene.now.odds).text
    });
    insta::assert_snapshot!(boards.join("\n\n"));
}

#[test]
fn the_obvious_route_is_closed_for_as_long_as_the_answer_is() {
    let mut run = given_up("7x7-fafddacgcaefebgc").run().clone();
    let in_a_race = |run: &Run| {
        PrivateRun::new(
            run.clone(),
            Challenge::Race(TableId(1)),
            NOON + HOUR,
            super::PLACE,
            Language::default(),
        )
    };
    let shows_it = |run: &Run, now| {
        format!("{:?}", run_board(&in_a_race(run), Look::ObviousRoute, None, now))
            .contains("bvious")
    };
    assert_eq!([NOON, NOON + HOUR].map(|now| shows_it(&run, now)), [false, true]);
    run.ending = None;
    assert!(!shows_it(&run, NOON));
}

#[test]
fn the_largest_garden_is_described_within_a_message_in_every_language() {
    let order = Order::Sized(Size::new(16, 16).unwrap());
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    let mut scene = dealt(order, Puzzle::deal(order, luck).unwrap());
    let garden = scene.run().puzzle.garden.clone();
    let far_cells = garden.size().cells().filter(|cell| cell.row > 9 && cell.column > 9);
    let free = far_cells.filter(|&cell| garden.occupant(cell).is_none());
    let route = Route::from_iter(free.take(15).map(|cell| (cell, Mirror::Backslash)));
    scene.lapin("Ada", LapinMove::Lay(route)).unwrap();
    scene.lapin("Ada", LapinMove::Hint).unwrap();
    for language in Language::all() {
        let text = describe::in_play(language, scene.run(), false).text;
        assert!(text.chars().count() <= 2000, "{} in {language:?}", text.chars().count());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn following_hints_wins_from_any_mess(seed: u64) {
        let luck = &mut ChaCha8Rng::seed_from_u64(seed);
        let sized = Order::Sized(Size::new(luck.random_range(4..=7), luck.random_range(4..=7)).unwrap());
        for order in [Order::Graded(Grade::Easy), sized] {
            let puzzle = Puzzle::deal(order, luck).unwrap();
            let (garden, best) = (puzzle.garden.clone(), puzzle.best.clone());
            let mut scene = dealt(order, puzzle);
            scene.lapin("Ada", LapinMove::Hint).unwrap();
            for _ in 0..luck.random_range(0..6) {
                let right = best.route.mirrors().choose(luck).unwrap();
                let anywhere = (garden.size().cells().choose(luck).unwrap(), Mirror::Slash);
                let mirror = if luck.random() { right } else { anywhere };
                // A mirror on a statue is refused, which leaves the mess as it was.
                let _ = scene.lapin("Ada", LapinMove::Place([mirror].into_iter().collect()));
            }
            follow_the_hints(&mut scene);
            prop_assert!(scene.run().is_perfect());
        }
    }
}
