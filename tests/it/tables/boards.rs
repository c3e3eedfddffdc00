//! What the boards look like, and that they always fit.

use garden_party::internals::*;
use garden_party::lapin::Size;
use garden_party::lcr::{DiceCount, Phase, Rules};
use proptest::prelude::*;
use rand::SeedableRng;
use unicode_width::UnicodeWidthStr;

use super::{Scene, long_game};
use crate::rules::lcr::any_variant;
use crate::support::{EXAMPLE, EXAMPLE_ROUTE, assert_says, seeded};

/// Within Discord's limits, with one code block; `narrow` also holds it to a phone's width.
#[track_caller]
pub fn assert_fits(message: &Message, narrow: bool) {
    let text = &message.text;
    assert!(text.chars().count() <= 2000 && message.rows.len() <= 5, "{text}");
    let parts: Vec<&str> = text.split("```").collect();
    assert!([1, 3].contains(&parts.len()), "{text}");
    for line in parts.get(1).filter(|_| narrow).into_iter().flat_map(|block| block.lines()) {
        assert!(
            line.width() <= 28 && line.chars().count() <= 28,
            "{line:?} is too wide in\n{text}"
        );
    }
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => assert!((1..=5).contains(&buttons.len())),
            Row::Menu(menu) => assert!((1..=25).contains(&menu.choices.len())),
        }
    }
}

fn with_controls(message: &Message) -> String {
    let row = |row: &Row| match row {
        Row::Buttons(buttons) => {
            let label = |label: &String, enabled| {
                if enabled { format!("[{label}] ") } else { format!("({label}) ") }
            };
            buttons.iter().map(|button| label(&button.label, button.enabled)).collect()
        }
        Row::Menu(menu) => format!(
            "<{}> {}",
            menu.placeholder,
            Vec::from_iter(menu.choices.iter().map(|choice| &*choice.label)).join(" | ")
        ),
    };
    [message.text.clone()]
        .into_iter()
        .chain(message.rows.iter().map(row))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Every language must fit. English has a snapshot, and so does Japanese, for its wide script.
#[track_caller]
fn check_in(language: Language, name: &str, boards: &[Message]) {
    boards.iter().for_each(|board| assert_fits(board, true));
    if ["en", "ja"].contains(&language.tag()) {
        insta::assert_snapshot!(format!("{name}_{}", language.tag()), one_after_another(boards));
    }
}

fn one_after_another(boards: &[Message]) -> String {
    Vec::from_iter(boards.iter().map(with_controls)).join("\n\n")
}

/// What is inside the board's code block.
fn drawing(scene: &Scene) -> String {
    scene.board().text.split("```").nth(1).unwrap().to_owned()
}

pub fn with_odds(mut scene: Scene) -> Scene {
    let book: &OddsBook = Box::leak(Box::default());
    book.build(scene.state().odds_page().unwrap());
    scene.now.odds = book;
    scene
}

#[test]
fn lcr_from_lobby_to_winner() {
    for language in Language::all() {
        let mut scene = with_odds(Scene::lobby(
            &["Ada", "Ben", "Chloé"],
            2,
            Variant { chips: 3, ..long_game() },
        ));
        scene.table.language = language;
        let mut boards = vec![scene.board()];
        scene.lcr("Ada", LcrMove::Roll).unwrap();
        boards.push(scene.board());
        scene.play_until(|scene| scene.throws() == 12);
        boards.push(scene.board());
        scene.play_until(|scene| !scene.table.is_live());
        boards.push(scene.board());
        check_in(language, "lcr", &boards);
    }
}

#[test]
fn up_to_six_seats_sit_on_a_ring_and_more_are_listed_to_the_end() {
    let table =
        |seats: u8| Scene::started(&["Ada"], seats - 1, Variant { chips: 3, ..long_game() });
    for seats in [7, 9, 14] {
        let mut scene = table(seats);
        scene.play_until(|scene| !scene.table.is_live());
        for list in [drawing(&table(seats)), drawing(&scene)] {
            assert_eq!(list.trim().lines().count(), usize::from(seats) + 1, "{list}");
            assert!(
                list.contains("Ada") && list.contains("pot ") && !list.contains("--"),
                "{list}"
            );
        }
    }
    insta::assert_snapshot!([2, 3, 4, 5, 6, 7, 10].map(|seats| drawing(&table(seats))).join("\n"));
}

#[test]
fn names_that_would_bend_the_ring_stand_under_it_and_namesakes_are_numbered() {
    let names = ["名前名前名前", "مرحبا", "Ada 🌸", "Ada", "Wolfeschlegelsteinhausen", "Жанна"];
    let mut scene = Scene::started(&names, 0, long_game());
    scene.lcr("Wolfeschlegelsteinhausen", LcrMove::Leave).unwrap();
    insta::assert_snapshot!(drawing(&scene));
}

#[test]
fn wide_and_tall_gardens_keep_their_columns() {
    let shot = |code: &str| {
        let mut scene = Scene::garden(code, Origin::Code, false);
        scene.lapin("Ada", LapinMove::Quit).unwrap();
        drawing(&scene)
    };
    let codes = ["9x9-ahcabcddfifcifabcdii", "3x8-bhabbaca", "10x4-jcabbacbdcedfagbhcidja"];
    insta::assert_snapshot!(codes.map(shot).concat());
}

#[test]
fn a_wild_pick_is_a_menu_and_a_big_knockout_lobby_mentions_classic() {
    let mut scene =
        Scene::started(&["Ada", "Ben"], 1, Variant { rules: Rules::Wild, ..long_game() });
    scene.play_until(|scene| matches!(scene.state().round().unwrap().game.phase(), Phase::Pick(_)));
    insta::assert_snapshot!(with_controls(&scene.board()));
    let mentions =
        |cpus| Scene::lobby(&["Ada"], cpus, long_game()).board().text.contains("classic");
    assert!(mentions(9) && !mentions(2));
}

#[test]
fn a_garden_through_each_outcome() {
    for language in Language::all() {
        let mut scene = Scene::garden(EXAMPLE, Origin::Dealt(Order::Graded(Grade::Easy)), false);
        scene.table.language = language;
        let mut boards = vec![scene.board()];
        for origin in [Origin::Code, Origin::Dealt(Order::Graded(Grade::Easy))] {
            let mut steered = Scene::garden(EXAMPLE, origin, false);
            steered.table.language = language;
            steered.lapin("Ada", LapinMove::Lay(r"1 2 \".parse().unwrap())).unwrap();
            boards.push(steered.board());
        }
        for route in [
            r"1 1 \, 4 1 \, 4 4 \, 6 4 \",
            r"1 2 \",
            r"1 5 \",
            r"1 4 \, 4 4 /, 4 3 \",
            EXAMPLE_ROUTE,
        ] {
            let mut scene = scene.clone();
            scene.shoot(route);
            boards.push(scene.board());
        }
        scene.lapin("Ada", LapinMove::Quit).unwrap();
        boards.push(scene.board());
        check_in(language, "garden", &boards);
    }
}

#[test]
fn the_readme_shows_a_command_as_it_is_written() {
    let (_, rest) = include_str!("../../../README.md").split_once("```rust\n").unwrap();
    let (command, _) = rest.split_once("```").unwrap();
    assert_says(include_str!("../../../src/discord/commands/lapin.rs"), command);
}

#[test]
fn no_name_can_bend_a_board_or_start_markup() {
    let shown = |name: &str| Name::first_of([name, "fallback"]).as_str().to_owned();
    assert_eq!(shown("a```\nb"), "a''' b");
    assert_eq!(shown("\u{202e}Ada\u{200f}\u{2066}"), "Ada");
    assert_eq!(shown("Z\u{300}\u{301}\u{302}\u{303}\u{304}"), "Z\u{300}\u{301}");
    assert_eq!(["", " \t", "\u{3164}\u{2800}", "\u{200b}\u{fe0f}"].map(shown), ["fallback"; 4]);
    for joined in ["👩\u{200d}🌾", "علی\u{200c}رضا", "क्\u{200d}ष"] {
        assert_eq!(shown(joined), joined);
    }
    assert_eq!(shown("\u{200d}A\u{200d}\u{200d}da\u{200c} B\u{200d}"), "A\u{200d}da B");
    let lobby = Scene::lobby(&["<@1> @everyone *_*"], 1, long_game()).board().text;
    assert_says(&lobby, r"\<\@1\> \@everyone … presses");
}

fn play_out_checking_every_board(mut scene: Scene, by: &str) {
    let lines = |scene: &Scene| drawing(scene).lines().count();
    assert_fits(&scene.board(), true);
    scene.lcr(by, LcrMove::Roll).unwrap();
    let height = lines(&scene);
    while scene.table.is_live() {
        assert!(!scene.board().text.contains("wins"));
        scene.step(by);
        let board = scene.board();
        assert_fits(&board, true);

        let told = board.text.lines().filter(|line| line.contains(['⬅', '💰', '➡', '🃏', '⚪']));
        let most = if !scene.table.is_live() {
            1
        } else if scene.state().sitters.len() > 10 {
            2
        } else {
            3
        };
        assert_eq!(told.count(), scene.throws().min(most) as usize, "{}", board.text);
        assert!(lines(&scene) <= height);
    }
    assert_eq!(
        serde_json::from_str::<Table>(&serde_json::to_string(&scene.table).unwrap()).unwrap(),
        scene.table
    );
}

#[test]
fn twenty_five_seats_of_twenty_chips_play_to_the_end_within_limits_under_every_variant() {
    let names: Vec<String> =
        ('a'..='y').map(|letter| format!("{letter}{}", "*".repeat(31))).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let mut variants = vec![Variant { rules: Rules::Wild, ..long_game() }];
    for rules in [Rules::Knockout, Rules::Classic] {
        let plain = Variant { rules, ..long_game() };
        let everything = Variant {
            dice: DiceCount::All,
            faces: "LLLLCCCRRRR.........".parse().ok(),
            cheat: true,
            seed: Some(i64::MIN),
            ..plain
        };
        variants.extend([
            plain,
            Variant { dice: DiceCount::All, ..plain },
            Variant { faces: "LCR".parse().ok(), ..plain },
            Variant { cheat: true, ..plain },
            everything,
        ]);
    }
    for (variant, language) in
        variants.into_iter().zip(Vec::from_iter(Language::all()).into_iter().cycle())
    {
        let mut scene = Scene::lobby(&names, 0, variant);
        scene.table.language = language;
        play_out_checking_every_board(scene, names[0]);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_lcr_board_is_within_limits_whatever_the_names(
        variant in any_variant(),
        names in prop::collection::btree_set(prop_oneof![r"\PC{0,32}", "[`@<>*_\n\u{202e}\u{301}名😀❤\u{fe0f}\u{200d}اب ]{0,32}"], 1..6),
        cpus in 1..4_u8,
    ) {
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        play_out_checking_every_board(Scene::lobby(&names, cpus, Variant { chips: variant.chips.min(8), ..variant }), names[0]);
    }

    #[test]
    fn every_garden_board_is_within_limits_and_its_save_round_trips((rows, columns) in (3..=16_u8, 3..=16_u8), seed: u64) {
        for (rows, columns) in [(rows, columns), (9, 9), (16, 16)] {
            let order = Order::Sized(Size::new(rows, columns).unwrap());
            let puzzle = Puzzle::deal(order, &mut rand::rngs::ChaCha8Rng::seed_from_u64(seed)).unwrap();
            let best = puzzle.best.route.to_string();
            let owner = super::actor("Ada").person;
            let mut scene = Scene::of(TableGame::Lapin(LapinTable::new(Run::new(owner, puzzle, super::NOON), false, Origin::Dealt(order))));
            scene.table.language = Language::all().last().unwrap();
            scene.lapin("Ada", LapinMove::Hint).unwrap();
            let hinted = scene.table.clone();
            scene.shoot(&best);
            for (table, look) in [(&hinted, Look::Plain), (&scene.table, Look::Plain), (&scene.table, Look::Answer)] {
                assert_fits(&board(table, look, scene.now.odds), rows <= 9 && columns <= 9);
                prop_assert_eq!(&serde_json::from_str::<Table>(&serde_json::to_string(table).unwrap()).unwrap(), table);
            }
        }
    }
}

/// These ids are on buttons that are up, and so must keep their spelling.
#[test]
fn the_id_of_every_control_is_read_as_it_is_written() {
    let words = "join leave add-cpu remove-cpu roll cancel skip odds take rematch \
                 fire undo route lay hint ask-to-quit quit back new-garden best-route share turn-back turn-on enter new-race rules predict prediction fire-anyway end-race";
    for id in words.split(' ').map(|word| format!("1:42:7:{word}")).chain([
        "1:daily".into(),
        "1:forget".into(),
        "1:day:20458".into(),
        "1:answer:20457".into(),
        "1:archive".into(),
        "1:easy".into(),
        "1:end:42".into(),
        "1:remind".into(),
        r"1:lesson:2:aim:1 2 \, 3 2 /".into(),
        "1:lesson:1:fire:".into(),
        "1:unrank:9".into(),
        r"1:42:7:steer:16 2 \".into(),
    ]) {
        assert_eq!(Control::parse(&id).map(|control| control.to_string()), Some(id));
    }
    assert_eq!(
        Control::parse("1:42:7:roll"),
        Some(Control::Table(TableId(42), Turn(7), Action::Roll))
    );
    assert_eq!(["", "2:42:7:roll", "1:42:roll"].map(Control::parse), [const { None }; 3]);
}
