//! Nobody waits.

use garden_party::internals::LcrMove::{Join, Leave, Roll, Skip};
use garden_party::internals::*;
use garden_party::lcr::{Phase, Rules};

use super::{NOON, Scene, actor, long_game};
use crate::support::{EXAMPLE, assert_says};

fn at_the_turn_of(name: &str, cpus: u8) -> Scene {
    let mut scene = Scene::started(&["Ada", "Ben"], cpus, long_game());
    scene.play_until(|scene| scene.up().as_deref() == Some(name));
    scene
}

fn miss(scene: &mut Scene, name: &str) {
    scene.play_until(|scene| scene.up().as_deref() == Some(name));
    assert!(scene.wait(30));
}

#[test]
fn a_timer_is_5_to_600_seconds_or_none() {
    assert_eq!(
        [-1, 0, 4, 5, 600, 601].map(|seconds| Timer::seconds(seconds).is_some()),
        [false, true, false, true, true, false]
    );
}

#[test]
fn only_a_game_of_two_or_more_people_with_a_timer_is_timed() {
    assert_eq!(Scene::started(&["Ada"], 3, long_game()).state().deadline(), None);
    let mut untimed = Scene::of(TableGame::Lcr(
        LcrTable::open(actor("Ada").person, 0, long_game(), Timer::seconds(0).unwrap(), NOON)
            .unwrap(),
    ));
    untimed.lcr("Ben", Join).unwrap();
    untimed.lcr("Ada", Roll).unwrap();
    assert!(!untimed.wait(3600));

    let mut timed = at_the_turn_of("Ada", 0);
    assert_says(&timed.board().text, &format!("<t:{}:R>", NOON.unix_seconds() + 30));
    timed.lcr("Ben", Leave).unwrap();
    assert_eq!(timed.state().deadline(), None);
}

#[test]
fn when_time_runs_out_the_bot_rolls_and_plays_on_to_the_next_person() {
    let mut scene = at_the_turn_of("Ada", 5);
    assert!(!scene.wait(29));
    // Nobody can stall the timer by looking, or by queueing for the rematch.
    scene.press("Ada", &Move::Show, None).unwrap();
    scene.lcr("Eli", Join).unwrap();
    assert!(scene.wait(1));
    assert_eq!((scene.up().as_deref(), scene.presence("Ada")), (Some("Ben"), Some(Presence::Late)));
    assert!(!scene.wait(29));
}

#[test]
fn a_cpus_turn_times_out_as_nobodys_miss() {
    let mut scene = Scene::started(&["Ada", "Ben"], 3, long_game());
    scene.play_until(|scene| scene.up().is_none());
    assert!(scene.wait(30) && scene.up().is_some());
    assert_eq!([scene.presence("Ada"), scene.presence("Ben")], [Some(Presence::Here); 2]);
}

#[test]
fn two_misses_in_a_row_mark_a_seat_away_and_it_rolls_at_once() {
    let mut scene = at_the_turn_of("Ben", 0);
    miss(&mut scene, "Ben");
    scene.play_until(|scene| scene.up().as_deref() == Some("Ben"));
    scene.step("Ben");
    miss(&mut scene, "Ben");
    assert_eq!(scene.presence("Ben"), Some(Presence::Late));
    miss(&mut scene, "Ben");
    assert_says(&scene.board().text, "Ben (away)");
    let throws = scene.throws();
    scene.lcr("Ada", Roll).unwrap();
    assert_eq!((scene.up().as_deref(), scene.throws()), (Some("Ada"), throws + 2));
}

#[test]
fn a_player_is_pinged_at_half_time_once_for_an_absence_and_until_they_roll() {
    let mut scene = at_the_turn_of("Ben", 0);
    let ben = actor("Ben").person.id;
    let pinged_in = |scene: &mut Scene, seconds| {
        let before = scene.table.clone();
        scene.wait(seconds);
        scene.table.pinged_since(&before)
    };
    assert_eq!([14, 1, 1].map(|seconds| pinged_in(&mut scene, seconds)), [None, Some(ben), None]);
    let mut in_time = scene.clone();
    in_time.step("Ben");
    assert!(!in_time.table.game.is_pinged(ben));

    assert_eq!(pinged_in(&mut scene, 14), None);
    scene.step("Ada");
    assert_eq!([15, 14].map(|seconds| pinged_in(&mut scene, seconds)), [None; 2]);
    assert!(scene.table.game.is_pinged(ben));
}

#[test]
fn an_away_player_or_a_leaver_takes_the_seat_back_by_rolling_or_joining() {
    let mut away = at_the_turn_of("Ben", 0);
    let mut left = away.clone();
    (0..2).for_each(|_| miss(&mut away, "Ben"));
    left.lcr("Ben", Leave).unwrap();
    for (mut scene, play) in
        [(away.clone(), Roll), (away, Join), (left.clone(), Roll), (left, Join)]
    {
        let throws = scene.throws();
        let adas_turn = scene.up().is_some();
        scene.lcr("Ben", play).unwrap();
        assert_eq!(scene.presence("Ben"), Some(Presence::Here));
        assert_eq!(scene.throws(), throws + u32::from(play == Roll && !adas_turn));
        assert!(scene.state().deadline().is_some());
    }
}

#[test]
fn when_everyone_is_away_the_game_pauses_until_someone_is_back() {
    let mut scene = at_the_turn_of("Ada", 0);
    assert_eq!((0..10).filter(|_| scene.wait(30)).count(), 4);
    assert_says(&scene.board().text, "Paused");
    scene.lcr("Ben", Roll).unwrap();
    assert!(scene.wait(30));
}

#[test]
fn if_no_present_person_can_roll_again_the_timer_finishes_the_game() {
    let mut scene = Scene::started(&["Ada", "Ben"], 20, Variant { chips: 3, ..long_game() });
    scene.play_until(|scene| {
        let game = &scene.state().round().unwrap().game;
        game.seats().all(|seat| game.is_out(seat) || scene.state().sitter(seat).person().is_none())
    });
    assert!(scene.table.is_live() && scene.wait(30));
    assert!(scene.state().winner().is_some());
}

#[test]
fn any_game_lobby_or_garden_idle_for_a_day_is_closed() {
    let scenes = [
        Scene::lobby(&["Ada"], 0, long_game()),
        Scene::started(&["Ada"], 1, long_game()),
        Scene::garden(EXAMPLE, Origin::Code, false),
    ];
    for mut scene in scenes {
        assert!(!scene.wait(86_399) && scene.wait(1));
        assert!(!scene.table.is_live() && scene.records().is_empty());
        assert_says(&scene.board().text, "closed after a day");
    }
}

#[test]
fn downtime_forfeits_nobody() {
    let mut scene = at_the_turn_of("Ada", 0);
    let throws = scene.throws();
    let turn = scene.table.turn;
    scene.reachable_since = NOON + DAY * 3;
    assert!(scene.wait(3 * 86_400));
    assert_eq!(
        (scene.throws(), scene.table.turn, scene.presence("Ada")),
        (throws, turn, Some(Presence::Here))
    );
    assert!(!scene.wait(29) && scene.wait(1) && scene.throws() > throws);

    let mut lobby = Scene::lobby(&["Ada"], 0, long_game());
    lobby.reachable_since = NOON + DAY * 3;
    assert!(!lobby.wait(3 * 86_400 + 3599) && lobby.wait(1));
}

#[test]
fn a_game_paused_for_want_of_a_board_wakes_at_even_a_stale_click() {
    let mut scene = at_the_turn_of("Ada", 0);
    scene.table = scene.table.paused();
    assert!(!scene.wait(300));
    scene.press("Ben", &Move::Lcr(Roll), Some(Turn(0))).unwrap();
    assert!(scene.wait(30));
}

#[test]
fn a_pending_pick_is_saved_holds_up_play_and_goes_to_the_richest_on_a_timeout_or_a_leave() {
    let mut scene =
        Scene::started(&["Ada", "Ben"], 3, Variant { rules: Rules::Wild, ..long_game() });
    scene.play_until(|scene| {
        let game = &scene.state().round().unwrap().game;
        matches!(game.phase(), Phase::Pick(_)) && game.richest_opponent() != game.opponents().next()
    });
    scene.table = serde_json::from_str(&serde_json::to_string(&scene.table).unwrap()).unwrap();
    let roller = scene.up().unwrap();
    let throws = scene.throws();
    for (name, play) in [("Ada", Roll), ("Ada", Skip), ("Ben", Roll), ("Ben", Skip)] {
        assert_eq!(
            scene.lcr(name, play),
            Err(Refusal::PickPending { waiting_for: actor(&roller).person.name })
        );
    }

    let mut by_hand = scene.clone();
    while let game = &by_hand.state().round().unwrap().game
        && let Phase::Pick(_) = game.phase()
    {
        by_hand.lcr(&roller, LcrMove::Take(game.richest_opponent().unwrap())).unwrap();
    }
    let mut left = scene.clone();
    left.lcr(&roller, Leave).unwrap();
    assert_eq!(
        (&left.state().round().unwrap().game, left.throws()),
        (&by_hand.state().round().unwrap().game, throws)
    );
    by_hand.play_until(|scene| scene.up().is_some());
    scene.wait(30);
    assert_eq!(scene.state().round().unwrap().game, by_hand.state().round().unwrap().game);
}
