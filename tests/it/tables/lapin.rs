//! Who may do what in a garden, and what it counts for.

use garden_party::internals::LapinMove::{Fire, Hint, Place, Quit, Remove, Undo};
use garden_party::internals::*;
use garden_party::lapin::{Cell, PlacementError};

use super::{NOON, PLACE, Scene, actor, daily};
use crate::support::{EXAMPLE, EXAMPLE_ROUTE, assert_says};

const BEST: &str = r"1 1 \, 4 1 \, 4 4 \, 6 4 \";
const DEALT: Origin = Origin::Dealt(Order::Graded(Grade::Medium));

fn place(mirrors: &str) -> LapinMove {
    Place(mirrors.parse().unwrap())
}

fn layout(scene: &Scene) -> String {
    scene.run().route.to_string()
}

#[test]
fn several_mirrors_are_placed_or_removed_all_or_nothing() {
    let mut scene = Scene::garden(EXAMPLE, DEALT, false);
    assert!(matches!(
        scene.lapin("Ada", place("1 1 /, 4 2 /")),
        Err(Refusal::Placement(PlacementError::Occupied(..), _))
    ));
    scene.lapin("Ada", place("1 1 /, 1 2 /")).unwrap();
    let missing = Cell::new(1, 3);
    assert_eq!(
        scene.lapin("Ada", Remove(vec![Cell::ENTRY, missing])),
        Err(Refusal::NoMirrorAt(missing))
    );
    assert_eq!(layout(&scene), "1 1 /, 1 2 /");
}

#[test]
fn undo_steps_back_through_placements_and_restores_a_missed_layout_but_not_the_shot() {
    let mut scene = Scene::garden(EXAMPLE, DEALT, false);
    assert_eq!(
        [scene.lapin("Ada", Undo), scene.lapin("Ada", Fire)],
        [Err(Refusal::NothingToUndo), Err(Refusal::NoMirrorPlaced)]
    );
    for mirror in [r"1 2 \", "6 2 /", "6 2 /"] {
        scene.lapin("Ada", place(mirror)).unwrap();
    }
    scene.lapin("Ada", Fire).unwrap();
    for expected in ["", r"1 2 \, 6 2 /"] {
        assert_eq!(layout(&scene), expected);
        scene.lapin("Ada", Undo).unwrap();
    }
    assert_eq!((layout(&scene).as_str(), scene.run().attempts), (r"1 2 \", 1));
}

#[test]
fn only_the_winning_attempts_statues_count() {
    let mut scene = Scene::garden(EXAMPLE, DEALT, false);
    scene.shoot(r"1 5 \");
    assert_says(&scene.board().text, "the rabbit stayed dry");
    scene.shoot(BEST);
    assert_says(&scene.board().text, "score is 55.0");
    assert!(!scene.records()[0].perfect);
}

#[test]
fn only_the_owner_moves_unless_the_garden_is_played_together() {
    let owner = actor("Ada").person.name;
    let mut own = Scene::garden(EXAMPLE, DEALT, false);
    assert_eq!(
        own.lapin("Ben", place("1 1 /")),
        Err(Refusal::NotYourGarden { owner: owner.clone() })
    );
    own.lapin("Moderator", Quit).unwrap();
    assert!(own.records().is_empty());

    let mut shared = Scene::garden(EXAMPLE, DEALT, true);
    shared.lapin("Ben", place("1 1 /")).unwrap();
    assert_eq!(shared.lapin("Ben", Quit), Err(Refusal::MayNotQuit { owner }));
    shared.wait(600);
    shared.lapin("Ben", Quit).unwrap();
}

#[test]
fn a_perfect_garden_earns_its_grades_weight_unless_from_a_code_hinted_or_shared() {
    let points = |origin, together, hint: bool, route| {
        let mut scene = Scene::garden(EXAMPLE, origin, together);
        hint.then(|| scene.lapin("Ada", Hint).unwrap());
        scene.shoot(route);
        assert_eq!(scene.board().text.contains("Perfect"), route == BEST);
        scene.records()[0].points
    };
    assert_eq!(points(DEALT, false, false, BEST), 2);
    assert_eq!(points(DEALT, false, false, EXAMPLE_ROUTE), 0);
    assert_eq!(points(Origin::Code, false, false, BEST), 0);
    assert_eq!(points(Origin::Dealt(Order::Sized(Default::default())), false, false, BEST), 0);
    assert_eq!(points(DEALT, true, false, BEST), 0);
    assert_eq!(points(DEALT, false, true, BEST), 0);
}

#[test]
fn an_unproven_route_is_only_the_best_found() {
    let mut scene = Scene::garden(EXAMPLE, Origin::Code, false);
    let TableGame::Lapin(garden) = &mut scene.table.game else { panic!("it is a garden") };
    garden.run.puzzle.best.proven = false;
    assert_says(&scene.board().text, "**0** in the best route found");
    scene.shoot(BEST);
    assert!(!scene.records()[0].perfect);
}

#[test]
fn a_menu_from_the_last_garden_places_nothing_in_the_new_one() {
    let mut scene = Scene::garden(EXAMPLE, DEALT, false);
    let seen = Some(scene.table.turn);
    let puzzle = scene.run().puzzle.clone();
    scene.lapin("Ada", Quit).unwrap();
    scene.press("Ada", &Move::Deal(puzzle), None).unwrap();
    for play in [place("1 1 /"), Quit] {
        scene.press("Ada", &Move::Lapin(play), seen).unwrap();
    }
    assert!(scene.table.is_live() && layout(&scene).is_empty());
}

/// Ada's move in her run, so many seconds after noon.
fn play(run: &mut PrivateRun, play: LapinMove, seconds: i64) -> Result<(), Refusal> {
    let visit = Visit { channel: PLACE.channel, at: Timestamp(NOON.0 + seconds * 1000) };
    run.catch_up(run.closes, visit.at);
    run.play(&play, None, actor("Ada").person.id, visit)
}

#[test]
fn a_daily_has_no_hints_hides_its_code_until_it_closes_and_counts_for_its_own_day() {
    let mut run = daily("Ada", Day(20_457));
    let text = |run: &PrivateRun, look, hours| run_board(run, look, None, NOON + HOUR * hours).text;
    assert_eq!(play(&mut run, Hint, 0), Err(Refusal::NoChallengeHints));
    let peek = text(&run, Look::Answer, 0);
    assert!(!peek.contains(EXAMPLE) && !peek.contains("Best route") && !peek.contains('|'));
    play(&mut run, place(EXAMPLE_ROUTE), 70).unwrap();
    assert_eq!(play(&mut run, Fire, 72), Err(Refusal::UnconfirmedShot));
    assert_says(&text(&run, Look::Firing, 0), "earn 55 points");
    play(&mut run, LapinMove::FireAnyway, 75).unwrap();
    assert!(
        text(&run, Look::Plain, 1).contains("55 points")
            && !text(&run, Look::Plain, 1).contains("score")
    );
    assert_says(&text(&run, Look::Plain, 1), "next garden <t:");
    let record = &run.records()[0];
    assert_eq!((record.day, record.points, record.time.as_secs()), (Day(20_457), 55, 75));
    assert_eq!(
        [1, 1, 2, 2].map(|guild| run.set_shared(true, Some(GuildId(guild))).is_ok()),
        [true, false, true, false]
    );
    // A run that was begun before midnight counts for an hour more.
    assert_eq!(
        [1, 12, 13].map(|hours| text(&run, Look::Plain, hours).contains(EXAMPLE)),
        [false, false, true]
    );
}

#[test]
fn a_daily_left_for_a_day_is_closed_with_no_result() {
    let mut run = daily("Ada", Day(20_458));
    play(&mut run, place("1 1 /"), 86_400).unwrap();
    assert!(run.came_to_nothing() && run.run.route.is_empty() && run.records().is_empty());
}
