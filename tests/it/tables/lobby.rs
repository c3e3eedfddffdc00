//! Who may do what at an LCR table.

use garden_party::internals::LcrMove::{AddCpu, Join, Leave, Rematch, RemoveCpu, Roll, Skip, Stop};
use garden_party::internals::*;
use garden_party::lcr::Rules;

use super::{NOON, Scene, actor, long_game};

fn names(scene: &Scene) -> Vec<&str> {
    let mut names: Vec<_> = scene
        .state()
        .sitters
        .iter()
        .map(|sitter| sitter.person().map_or("CPU", |person| person.name.as_str()))
        .collect();
    names.sort_unstable();
    names
}

#[test]
fn the_host_starts_and_after_a_minute_anyone_seated_may() {
    let mut scene = Scene::lobby(&["Ada", "Ben"], 0, long_game());
    for play in [Roll, AddCpu, RemoveCpu] {
        assert_eq!(scene.lcr("Ben", play), Err(Refusal::HostOnly { until: NOON + MINUTE }));
    }
    scene.wait(60);
    assert_eq!(scene.lcr("Eli", Roll), Err(Refusal::NotSeated));
    scene.lcr("Ben", Roll).unwrap();
    assert_eq!(scene.throws(), 0);
}

#[test]
fn a_table_seats_2_to_25_and_each_person_once() {
    assert_eq!(
        Scene::lobby(&["Ada"], 0, long_game()).state().set_up(),
        Err(Refusal::TooFewPlayers)
    );
    let mut full = Scene::lobby(&["Ada"], 24, long_game());
    assert_eq!(full.lcr("Ada", Join), Err(Refusal::AlreadySeated));
    assert_eq!(full.lcr("Ben", Join), Err(Refusal::TableFull));
    assert_eq!(full.lcr("Ada", AddCpu), Err(Refusal::TableFull));
    full.lcr("Ada", RemoveCpu).unwrap();
    full.lcr("Ben", Join).unwrap();
}

#[test]
fn when_the_host_leaves_the_next_person_hosts_and_an_empty_lobby_closes() {
    let mut scene = Scene::lobby(&["Ada", "Ben"], 2, long_game());
    scene.lcr("Ada", Leave).unwrap();
    assert_eq!(scene.state().host, Some(actor("Ben").person.id));
    scene.lcr("Ben", Leave).unwrap();
    assert_eq!(scene.state().stage, Stage::Closed(Closure::Deserted));
}

#[test]
fn seats_are_shuffled_at_the_start() {
    let first = |seed| {
        Scene::started(&["Ada", "Ben", "Eli"], 0, Variant { seed: Some(seed), ..long_game() })
            .up()
            .unwrap()
    };
    let firsts: Vec<String> = (0..300).map(first).collect();
    for name in ["Ada", "Ben", "Eli"] {
        assert!((70..130).contains(&firsts.iter().filter(|first| *first == name).count()));
    }
}

#[test]
fn the_same_seed_and_players_give_the_same_game_whoever_came_first() {
    let played = |people| {
        let mut scene = Scene::started(people, 1, long_game());
        scene.play_until(|scene| !scene.table.is_live());
        scene.board().text
    };
    assert_eq!(played(&["Ada", "Ben", "Eli"]), played(&["Eli", "Ada", "Ben"]));
}

#[test]
fn only_the_player_whose_turn_it_is_rolls() {
    let mut scene = Scene::started(&["Ada", "Ben"], 1, long_game());
    scene.play_until(|scene| scene.up().as_deref() == Some("Ada"));
    let refusal = Err(Refusal::NotYourTurn { waiting_for: actor("Ada").person.name });
    assert_eq!([scene.lcr("Ben", Roll), scene.lcr("Ben", Skip)], [refusal.clone(), refusal]);
    assert_eq!(scene.lcr("Eli", Roll), Err(Refusal::NotSeated));
}

#[test]
fn someone_knocked_out_may_continue_one_cpu_or_skip_them_all() {
    let out = |scene: &Scene| {
        let game = &scene.state().round().unwrap().game;
        game.seats().any(|seat| game.is_out(seat) && scene.state().sitter(seat).person().is_some())
    };
    let mut scene = Scene::started(&["Ada"], 12, Variant { chips: 3, ..long_game() });
    scene.play_until(out);
    let throws = scene.throws();
    scene.lcr("Ada", Roll).unwrap();
    assert_eq!(scene.throws(), throws + 1);
    scene.lcr("Ada", Skip).unwrap();
    assert!(!scene.table.is_live());
    assert_eq!(scene.state().round().unwrap().untold, scene.throws() - throws - 1 - 3);
}

#[test]
fn a_button_from_an_earlier_turn_changes_nothing_but_join_and_leave_do_not_mind() {
    let mut scene = Scene::lobby(&["Ada"], 1, long_game());
    let seen = Some(scene.table.turn);
    for _ in 0..2 {
        scene.press("Ada", &Move::Lcr(AddCpu), seen).unwrap();
    }
    scene.press("Ben", &Move::Lcr(Join), seen).unwrap();
    assert_eq!(names(&scene), ["Ada", "Ben", "CPU", "CPU"]);
    scene.lcr("Ada", Roll).unwrap();
    let started = scene.table.clone();
    for play in [Roll, Skip, Stop] {
        scene.press("Ada", &Move::Lcr(play), seen).unwrap();
    }
    assert_eq!(scene.table, started);
}

#[test]
fn a_leaver_becomes_a_cpu_and_when_the_last_person_leaves_the_game_is_played_out() {
    let mut scene = Scene::started(&["Ada", "Ben"], 0, long_game());
    scene.lcr("Ben", Leave).unwrap();
    assert_eq!(scene.lcr("Ben", Leave), Err(Refusal::NotSeated));
    scene.play_until(|scene| scene.throws() == 4);
    scene.lcr("Ada", Leave).unwrap();
    assert!(scene.state().winner().is_some());
    assert_eq!(scene.records().iter().map(|record| record.won).collect::<Vec<_>>(), [false, false]);
}

#[test]
fn the_host_or_a_moderator_stops_a_game_and_anyone_may_once_it_is_idle() {
    let scene = Scene::lobby(&["Ada", "Ben"], 0, long_game());
    for name in ["Ada", "Moderator"] {
        scene.clone().lcr(name, Stop).unwrap();
    }
    let newcomer = Newcomer::like(&scene.table);
    let mut scene = scene.clone();
    scene.wait(599);
    // Looking at a game does not keep it from going idle.
    scene.press("Eli", &Move::Show, None).unwrap();
    assert_eq!(scene.lcr("Ben", Stop), Err(Refusal::MayNotStop { idle_at: NOON + IDLE }));
    assert_eq!(
        make_room([&scene.table], newcomer, scene.now.at),
        Err(Refusal::LcrHere { idle_at: NOON + IDLE })
    );
    scene.wait(1);
    assert_eq!(make_room([&scene.table], newcomer, scene.now.at).unwrap().len(), 1);
    scene.lcr("Eli", Stop).unwrap();
    assert!(!scene.table.is_live() && scene.records().is_empty());
}

#[test]
fn a_rematch_keeps_the_options_drops_leavers_and_the_away_and_seats_late_joiners() {
    let mut scene = Scene::started(&["Ada", "Ben", "Eli"], 1, long_game());
    scene.lcr("Fay", Join).unwrap();
    assert_eq!(scene.lcr("Fay", Join), Err(Refusal::AlreadyWaiting));
    scene.lcr("Ben", Leave).unwrap();
    while scene.presence("Eli") != Some(Presence::Away) {
        scene.play_until(|scene| scene.up().as_deref() == Some("Eli"));
        scene.wait(30);
    }
    scene.play_until(|scene| !scene.table.is_live());
    for name in ["Ada", "Ada", "Gus"] {
        scene.lcr(name, Rematch).unwrap();
    }
    assert_eq!(
        (names(&scene), scene.state().variant),
        (vec!["Ada", "CPU", "Fay", "Gus"], long_game())
    );
}

#[test]
fn a_game_is_ranked_with_two_people_and_none_of_faces_cheat_or_seed() {
    let fair = Variant::default();
    let points = |people: &[&str], variant| {
        let mut scene = Scene::started(people, 2 - people.len() as u8, variant);
        scene.play_until(|scene| !scene.table.is_live());
        assert!(scene.records().iter().all(|record| record.chance == WHOLE / 2));
        scene.records().iter().map(|record| record.points).sum::<i64>()
    };
    assert_eq!(points(&["Ada", "Ben"], fair), 1);
    assert_eq!(points(&["Ada", "Ben"], Variant { rules: Rules::Wild, ..fair }), 1);
    assert_eq!((0..20).map(|_| points(&["Ada"], fair)).sum::<i64>(), 0);
    for unfair in [
        Variant { faces: "LCR...".parse().ok(), ..fair },
        Variant { cheat: true, ..fair },
        long_game(),
    ] {
        assert_eq!(points(&["Ada", "Ben"], unfair), 0);
    }
}

#[test]
fn a_forgotten_person_leaves_no_trace_at_any_stage() {
    let ada = actor("Ada").person.id;
    let mut scene = Scene::lobby(&["Ada", "Ben"], 0, long_game());
    let mut stages = vec![scene.table.clone()];
    scene.lcr("Ada", Roll).unwrap();
    stages.push(scene.table.clone());
    scene.play_until(|scene| !scene.table.is_live());
    stages.push(scene.table.clone());
    scene.lcr("Ben", Rematch).unwrap();
    stages.push(scene.table.clone());
    for (table, name) in stages.iter().flat_map(|table| [(table, "Ada"), (table, "Ben")]) {
        let person = actor(name).person.id;
        let table = Table {
            messages: MessageIds { turn_ping: Some((ada, MessageId(1))), ..MessageIds::default() },
            ..table.clone()
        };
        let saved = serde_json::to_string(&table.without(person, scene.now).unwrap()).unwrap();
        assert!(!saved.contains(name) && !saved.contains(&person.to_string()), "{saved}");
    }
}
