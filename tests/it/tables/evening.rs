//! Several games of LCR in a row, and what there is for those who are not in one.

use garden_party::internals::LcrMove::{Join, Leave, Predict, Rematch, Roll, SetRules};
use garden_party::internals::*;
use garden_party::lcr::{Rules, Seat};

use super::boards::with_odds;
use super::{Scene, actor, long_game};
use crate::support::assert_says;

fn short_game() -> Variant {
    Variant { chips: 3, ..long_game() }
}

fn play_out(scene: &mut Scene) {
    scene.play_until(|scene| !scene.table.is_live());
}

fn labels(scene: &Scene) -> Vec<String> {
    let row = |row| match row {
        Row::Buttons(buttons) => Vec::from_iter(buttons.into_iter().map(|button| button.label)),
        Row::Menu(menu) => vec![menu.placeholder],
    };
    scene.board().rows.into_iter().flat_map(row).collect()
}

#[test]
fn the_last_board_gives_the_finishing_order_and_the_tally_of_every_rematch() {
    for rules in [Rules::Knockout, Rules::Classic, Rules::Wild] {
        let mut scene =
            Scene::started(&["Ada", "Ben", "Eli"], 0, Variant { rules, ..short_game() });
        for games in 1..=4 {
            let mut ran_out: Vec<Seat> = Vec::new();
            while scene.table.is_live() {
                scene.step("Ada");
                let game = &scene.state().round().unwrap().game;
                ran_out.retain(|&seat| game.chips(seat) == 0);
                ran_out.extend(Vec::from_iter(
                    game.seats().filter(|seat| game.chips(*seat) == 0 && !ran_out.contains(seat)),
                ));
            }
            let name = |seat: Seat| scene.state().sitter(seat).person().unwrap().name.as_str();
            assert_says(
                &scene.board().text,
                &format!("2nd {} · 3rd {}", name(ran_out[1]), name(ran_out[0])),
            );
            // The seed deals each rematch the same game.
            assert_says(
                &scene.board().text,
                &format!("Wins so far: {} {games}", name(scene.state().winner().unwrap())),
            );
            scene.lcr("Ada", Rematch).unwrap();
            scene.lcr("Ada", Roll).unwrap();
        }
    }
}

#[test]
fn a_tally_sets_the_wins_apart_from_a_name_that_ends_in_a_number() {
    let mut scene = Scene::started(&["R2D2"], 1, short_game());
    while scene.table.is_live() {
        scene.step("R2D2");
    }
    let winner = scene.state().sitter(scene.state().winner().unwrap());
    let name = winner.person().map_or("CPU 1", |person| person.name.as_str());
    assert_says(&scene.board().text, &format!("Wins so far: {name} (1)"));
}

#[test]
fn the_rules_change_in_the_lobby_for_whoever_may_start_unless_they_clash() {
    let mut scene = Scene::lobby(&["Ada", "Ben"], 1, Variant { cheat: true, ..short_game() });
    assert!(matches!(scene.lcr("Ben", SetRules(Rules::Classic)), Err(Refusal::HostOnly { .. })));
    assert_eq!(
        scene.lcr("Ada", SetRules(Rules::Wild)),
        Err(Refusal::Clash("rules: wild", "cheat"))
    );
    scene.lcr("Ada", SetRules(Rules::Classic)).unwrap();
    assert_says(&scene.board().text, "classic · lobby, 3 of 25");
}

#[test]
fn those_who_are_not_in_the_game_predict_once_and_are_credited_and_forgotten() {
    let mut scene = with_odds(Scene::started(&["Ada", "Ben", "Eli"], 0, short_game()));
    let mut rehearsal = scene.clone();
    play_out(&mut rehearsal);
    let winner = rehearsal.state().winner().unwrap();
    let loser = rehearsal.state().round().unwrap().broke[0];
    let out = scene.state().sitter(loser).person().unwrap().name.as_str().to_owned();
    assert_eq!(scene.lcr(&out, Predict(winner)), Err(Refusal::StillIn));
    scene.lcr("Gus", Predict(winner)).unwrap();
    scene.lcr("Hal", Predict(loser)).unwrap();
    assert_eq!(scene.lcr("Hal", Predict(winner)), Err(Refusal::AlreadyPredicted));
    assert!(!scene.board().text.contains("Gus"));

    scene.play_until(|scene| scene.state().round().unwrap().game.is_out(loser));
    assert_eq!(
        [scene.lcr(&out, Roll), scene.lcr(&out, Predict(loser))],
        [Err(Refusal::KnockedOut), Err(Refusal::NotACandidate)]
    );
    scene.lcr(&out, Predict(winner)).unwrap();
    play_out(&mut scene);
    let chance = OddsBook::default()
        .work_out(&short_game().set_up(3, None).unwrap(), &mut rand::rng())
        .win[winner.index()];
    assert_says(
        &scene.board().text,
        &format!("Predicted by Gus (at {:.0}%) and {out} (at", chance * 100.0),
    );
    assert!(!scene.board().text.contains("Hal"));

    let champion = scene.state().sitter(winner).person().unwrap().clone();
    let without_gus = scene.table.without(actor("Gus").person.id, scene.now).unwrap();
    scene.lcr(&out, Rematch).unwrap();
    let without_champion = scene.table.without(champion.id, scene.now).unwrap();
    for (table, name) in [(without_gus, "Gus"), (without_champion, champion.name.as_str())] {
        assert!(!serde_json::to_string(&table).unwrap().contains(name));
    }
}

#[test]
fn a_game_with_fewer_than_three_chips_is_unranked() {
    let ranked = |chips| {
        Scene::started(&["Ada", "Ben"], 0, Variant { chips, ..Variant::default() })
            .state()
            .is_ranked()
    };
    assert_eq!([1, 2, 3].map(ranked), [false, false, true]);
}

#[test]
fn the_lowest_chance_is_said_only_if_the_odds_were_always_known() {
    let says_it = |cpus, known_from_throw| {
        let mut scene = Scene::started(&["Ada"], cpus, short_game());
        scene.play_until(|scene| scene.throws() == known_from_throw);
        scene = with_odds(scene);
        play_out(&mut scene);
        scene.board().text.contains("lowest chance")
    };
    assert_eq!([says_it(2, 0), says_it(2, 1), says_it(7, 0)], [true, false, false]);
}

#[test]
fn a_control_that_can_never_apply_is_left_out_and_the_others_keep_their_places() {
    let mut scene = Scene::started(&["Ada", "Ben", "Eli"], 0, long_game());
    assert_eq!(labels(&scene), ["Roll", "Odds", "Predict", "Join", "Leave"]);
    scene.play_until(|scene| scene.up().as_deref() == Some("Ada"));
    scene.lcr("Ben", Leave).unwrap();
    assert_eq!(labels(&scene), ["Roll", "Odds", "Predict", "Join", "Leave"]);
    let mut alone = Scene::started(&["Ada"], 1, long_game());
    alone.table.place.guild = None;
    alone.play_until(|scene| scene.up().is_none());
    assert_eq!(labels(&alone), ["Continue", "Odds", "Skip CPUs", "Leave"]);
    let small = super::boards::with_odds(Scene::started(&["Ada", "Ben"], 0, short_game()));
    assert_eq!(labels(&small), ["Roll", "Predict", "Join", "Leave"]);
}

#[test]
fn the_story_says_which_throws_a_cpu_made_for_someone_who_left() {
    let mut scene = Scene::started(&["Ada", "Ben"], 0, long_game());
    scene.play_until(|scene| scene.throws() >= 2 && scene.up().as_deref() == Some("Ada"));
    scene.lcr("Ben", Leave).unwrap();
    scene.step("Ada");
    scene.step("Ada");
    scene.lcr("Ben", Join).unwrap();
    let story = scene.board().text;
    assert!(
        story.contains("-# Ben rolled")
            && story.contains("\nA CPU rolled")
            && story.contains("for Ben:"),
        "{story}"
    );
}

#[test]
fn seats_with_one_name_are_told_apart() {
    let mut scene = Scene::started(&["Ada", "ada", "CPU 1", "Eli"], 1, long_game());
    let mut story = String::new();
    for _ in 0..5 {
        scene.step("Ada");
        story += &scene.board().text;
    }
    for (sitter, seat) in scene.state().sitters.iter().zip(1..) {
        let name = sitter.person().map_or("CPU 1", |person| person.name.as_str());
        assert_says(
            &story,
            &if name == "Eli" { "Eli rolled".into() } else { format!(r"{name} \#{seat} rolled") },
        );
    }
}

#[test]
fn a_full_table_and_its_lobby_are_set_in_two_columns() {
    let mut scene = Scene::lobby(&["Ada", "שרה"], 23, short_game());
    for lines in [13, 14] {
        let board = scene.board();
        super::boards::assert_fits(&board, true);
        let block = board.text.split("```").nth(1).unwrap().trim_matches('\n');
        assert!(
            block.lines().count() == lines && block.contains("CPU 23") && block.contains("Ada"),
            "{block}"
        );
        scene.lcr("Ada", Roll).unwrap_or_default();
    }
}

#[test]
fn a_right_to_left_name_is_isolated_and_a_flag_is_never_cut() {
    let mut scene = Scene::started(&["שרה", "Ada"], 0, short_game());
    play_out(&mut scene);
    let text = scene.board().text;
    let running_text =
        [text.split("```").next().unwrap(), text.rsplit("```").next().unwrap()].concat();
    assert!(
        running_text.contains("שרה")
            && !running_text.replace("\u{2068}שרה\u{2069}", "").contains("שרה")
    );

    let wales = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
    assert_eq!(Name::first_of([wales]).as_str(), wales);
    assert_eq!(Name::first_of(["Nineteen characters🇫🇷"]).as_str(), "Nineteen characters");
}
