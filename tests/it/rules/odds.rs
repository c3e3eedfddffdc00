use garden_party::internals::{OddsBook, Page, Variant, roll};
use garden_party::lcr::{Dice, DiceCount, Game, Phase, Player, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
struct Case {
    rules: Rules,
    dice: DiceCount,
    faces: Vec<String>,
    chips: Vec<u16>,
    to_roll: usize,
    win: Vec<f64>,
    throws: f64,
}

#[test]
fn odds_match_the_reference_exactly_or_within_their_stated_margin() {
    let book = OddsBook::default();
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    for case in super::cases(include_str!("../cases/lcr-odds.json")) {
        let mut case: Case = serde_json::from_value(case).unwrap();
        let player = |(faces, &chips): (&String, _)| Player::new(chips, faces.parse().unwrap());
        let mut players: Vec<Player> = case.faces.iter().zip(&case.chips).map(player).collect();
        // A new game starts with its first seat.
        players.rotate_left(case.to_roll - 1);
        case.win.rotate_left(case.to_roll - 1);
        let odds = book.work_out(&Game::new(case.rules, case.dice, players).unwrap(), luck);

        let loaded = case.faces[0] != case.faces[1];
        assert_eq!(odds.margin.is_some(), loaded, "{case:?}");
        for (found, expected) in odds.win.iter().zip(&case.win) {
            assert!(
                (found - expected).abs() <= odds.margin.unwrap_or(1e-5),
                "{odds:?} for {case:?}"
            );
        }
        assert!(
            (odds.throws - case.throws).abs() < if loaded { 0.3 } else { 1e-3 },
            "{odds:?} for {case:?}"
        );
    }
}

#[test]
fn many_games_through_the_real_turn_code_land_on_the_published_figures() {
    const GAMES: u32 = 40_000;
    let published: [(Rules, f64, &[f64]); 5] = [
        (Rules::Classic, 5.8099, &[0.38208, 0.61793]),
        (Rules::Classic, 17.5159, &[0.30684, 0.32802, 0.36514]),
        (Rules::Classic, 28.9454, &[0.23926, 0.24318, 0.25535, 0.26222]),
        (Rules::Classic, 39.7020, &[0.19371, 0.19381, 0.19994, 0.20632, 0.20623]),
        (Rules::Knockout, 19.3201, &[0.19176, 0.23810, 0.24795, 0.32219]),
    ];
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    for (rules, expected_throws, chances) in published {
        let (mut wins, mut throws) = (vec![0; chances.len()], 0);
        for _ in 0..GAMES {
            let mut game =
                Variant { rules, ..Variant::default() }.set_up(chances.len(), None).unwrap();
            while game.throw(|dice| roll(dice, luck)).is_ok() {}
            let Phase::Won(seat) = game.phase() else { panic!("the game stopped unwon") };
            wins[seat.index()] += 1;
            throws += game.throws();
        }
        assert!((f64::from(throws) / f64::from(GAMES) / expected_throws - 1.0).abs() < 0.01);
        for (won, chance) in wins.into_iter().zip(chances) {
            assert!(
                (f64::from(won) / f64::from(GAMES) - chance).abs() < 0.008,
                "{rules:?} {chances:?}"
            );
        }
    }
}

#[test]
fn at_three_chips_even_the_longest_games_are_estimated_within_a_point() {
    let slowest: Dice = "CLRLRLRLRLRLRLRLRLR.".parse().unwrap();
    let stickiest: Dice = "C...................".parse().unwrap();
    let classic = Variant { rules: Rules::Classic, ..Variant::default() };
    let variants = [
        Variant { rules: Rules::Wild, ..classic },
        Variant { faces: Some(slowest), dice: DiceCount::All, ..classic },
        Variant { faces: Some(stickiest), ..classic },
        Variant { cheat: true, ..classic },
    ];
    for variant in variants {
        let host = variant.set_up(25, None).unwrap().seats().next();
        let odds = OddsBook::default()
            .work_out(&variant.set_up(25, host).unwrap(), &mut ChaCha8Rng::seed_from_u64(1));
        assert!(odds.margin.unwrap() <= 0.01, "{variant:?}: {:?}", odds.margin);
    }
}

#[test]
fn odds_are_looked_up_once_built_and_once_a_big_knockout_ring_has_shrunk() {
    let table = |chips: &[u16]| {
        let players = chips.iter().map(|&chips| Player::new(chips, Dice::STANDARD));
        Game::new(Rules::Knockout, DiceCount::Three, players.collect()).unwrap()
    };
    let book = OddsBook::default();
    let late = table(&[0, 3, 0, 0, 0, 0, 3, 0, 0]);
    assert_eq!(book.look_up(&late), None);
    book.build(Page::for_table(Rules::Knockout, DiceCount::Three, 9).unwrap());
    assert!((book.look_up(&late).unwrap().win[6] - 0.617_925).abs() < 1e-5);
    assert_eq!(book.look_up(&table(&[1; 7])), None);
    assert_eq!(book.look_up(&table(&[10, 9, 0, 0, 0, 0, 0])), None);
}
