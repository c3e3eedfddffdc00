use garden_party::internals::{Chance, Variant, roll};
use garden_party::lcr::{
    Chips, Dice, DiceCount, Face, Game, MoveError, Phase, Player, Rules, Seat, SetupError, Throw,
};
use proptest::prelude::*;

use crate::support::seeded;

fn game(rules: Rules, chips: &[Chips]) -> Game {
    let players = chips.iter().map(|&chips| Player::new(chips, Dice::STANDARD));
    Game::new(rules, DiceCount::Three, players.collect()).unwrap()
}

/// Rolls exactly these faces.
#[track_caller]
fn throw(game: &mut Game, faces: &str) -> Throw {
    let all = [Face::Left, Face::Center, Face::Right, Face::Wild, Face::Dot];
    let mut script =
        faces.chars().map(|symbol| all.into_iter().find(|face| face.symbol() == symbol).unwrap());
    let throw = game.throw(|_| script.next().expect("too many dice were rolled")).unwrap();
    assert_eq!(script.next(), None, "too few dice were rolled");
    throw
}

fn chips(game: &Game) -> Vec<Chips> {
    game.players().iter().map(Player::chips).collect()
}

fn seat(game: &Game, number: usize) -> Seat {
    game.seats().nth(number - 1).unwrap()
}

#[test]
fn l_passes_to_the_seat_before_r_to_the_seat_after_and_c_to_the_pot() {
    let mut game = game(Rules::Knockout, &[5, 3, 3, 3]);
    throw(&mut game, "LLC");
    throw(&mut game, "R..");
    assert_eq!((chips(&game), game.pot()), (vec![2, 2, 4, 5], 1));
}

#[test]
fn a_player_rolls_a_die_for_each_chip_three_at_most_unless_all_are_rolled() {
    let mut capped = game(Rules::Classic, &[5, 2, 1]);
    for faces in ["...", "..", "."] {
        throw(&mut capped, faces);
    }
    let mut uncapped =
        Game::new(Rules::Classic, DiceCount::All, capped.players().to_vec()).unwrap();
    assert_eq!(throw(&mut uncapped, "....C").kept, 4);
}

#[test]
fn in_knockout_the_ring_closes_and_the_next_player_loses_no_turn() {
    let mut game = game(Rules::Knockout, &[3, 1, 3, 3]);
    throw(&mut game, "...");
    throw(&mut game, "C");
    assert_eq!(game.phase(), Phase::Roll(seat(&game, 3)));
    throw(&mut game, "L..");
    assert_eq!(chips(&game), [4, 0, 2, 3]);
}

#[test]
fn in_classic_a_player_with_no_chips_skips_turns_and_comes_back() {
    let mut game = game(Rules::Classic, &[3, 0, 3]);
    throw(&mut game, "...");
    assert_eq!(game.phase(), Phase::Roll(seat(&game, 3)));
    throw(&mut game, "L..");
    throw(&mut game, "...");
    assert_eq!(game.phase(), Phase::Roll(seat(&game, 2)));
}

#[test]
fn the_only_player_with_chips_wins_at_once() {
    let mut game = game(Rules::Classic, &[1, 0, 2]);
    throw(&mut game, "C");
    assert_eq!(game.phase(), Phase::Won(seat(&game, 3)));
    assert_eq!(game.throw(|_| Face::Dot), Err(MoveError::OutOfPhase));
}

#[test]
fn each_wild_takes_a_chip_from_a_chosen_opponent_after_the_passes() {
    let mut game = game(Rules::Wild, &[3, 0, 2, 1]);
    throw(&mut game, "WRW");
    assert_eq!(game.phase(), Phase::Pick(seat(&game, 1)));
    assert_eq!(game.throw(|_| Face::Dot), Err(MoveError::OutOfPhase));
    assert_eq!(game.take_from(seat(&game, 1)), Err(MoveError::NothingToTake));
    game.take_from(seat(&game, 2)).unwrap();
    assert_eq!(game.take_from(seat(&game, 2)), Err(MoveError::NothingToTake));
    game.take_from(seat(&game, 4)).unwrap();
    assert_eq!((chips(&game), game.phase()), (vec![4, 0, 2, 0], Phase::Roll(seat(&game, 3))));
}

#[test]
fn a_wild_with_no_real_choice_is_not_asked_about_and_the_end_is_checked_after_it() {
    let mut one_opponent = game(Rules::Wild, &[3, 0, 5]);
    throw(&mut one_opponent, "W..");
    assert_eq!(
        (chips(&one_opponent), one_opponent.phase()),
        (vec![4, 0, 4], Phase::Roll(seat(&one_opponent, 3)))
    );

    let mut all_taken = game(Rules::Wild, &[2, 1, 1]);
    throw(&mut all_taken, "WW");
    assert_eq!(all_taken.phase(), Phase::Won(seat(&all_taken, 1)));
}

#[test]
fn three_wilds_take_the_pot_and_play_goes_on() {
    let mut game = game(Rules::Wild, &[3, 3, 3]);
    throw(&mut game, "CC.");
    assert_eq!(throw(&mut game, "WWW").pot_taken, Some(2));
    assert_eq!(
        (chips(&game), game.pot(), game.phase()),
        (vec![1, 5, 3], 0, Phase::Roll(seat(&game, 3)))
    );
}

#[test]
fn a_die_belongs_to_its_player_so_only_the_cheat_has_the_loaded_one() {
    let host = seat(&game(Rules::Classic, &[1, 1]), 2);
    let game = Variant { cheat: true, ..Variant::default() }.set_up(3, Some(host)).unwrap();
    let dice: Vec<String> = game.players().iter().map(|player| player.dice().to_string()).collect();
    assert_eq!(dice, ["LCR...", "LCR.........", "LCR..."]);
}

#[test]
fn a_game_needs_2_to_25_players_and_some_chips() {
    let set_up = |seats, chips| {
        Game::new(
            Rules::Knockout,
            DiceCount::Three,
            vec![Player::new(chips, Dice::STANDARD); seats],
        )
    };
    assert_eq!(set_up(1, 3), Err(SetupError::Seats(1)));
    assert_eq!(set_up(26, 3), Err(SetupError::Seats(26)));
    assert_eq!(set_up(2, 0), Err(SetupError::Chips));
    assert_eq!(set_up(2, Chips::MAX), Err(SetupError::Chips));
}

#[test]
fn a_seed_gives_the_same_dice_in_every_release_however_they_are_drawn() {
    let mut luck = Chance::seeded(1);
    let one_by_one: String =
        (0..24).map(|_| luck.draw(|stream| roll(&Dice::STANDARD, stream)).symbol()).collect();
    let at_once: String = Chance::seeded(1)
        .draw(|stream| (0..24).map(|_| roll(&Dice::STANDARD, stream).symbol()).collect());
    assert_eq!(one_by_one, at_once);
    insta::assert_snapshot!(at_once);
}

pub fn any_variant() -> impl Strategy<Value = Variant> {
    let rules = prop::sample::select(vec![Rules::Knockout, Rules::Classic, Rules::Wild]);
    let faces = prop::option::of("C[LCR.]{1,19}".prop_map(|faces| faces.parse::<Dice>().unwrap()));
    (rules, 1..=20_u16, any::<[bool; 2]>(), faces, any::<i64>()).prop_map(
        |(rules, chips, [all, cheat], faces, seed)| {
            let plain = Variant { rules, chips, seed: Some(seed), ..Variant::default() };
            let dice = if all { DiceCount::All } else { DiceCount::Three };
            if rules == Rules::Wild { plain } else { Variant { dice, faces, cheat, ..plain } }
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn chips_are_conserved_and_every_game_ends(variant in any_variant(), seats in 2..=25_usize) {
        let mut game = variant.set_up(seats, None).unwrap();
let mut luck = variant.luck();
        luck.draw(|stream| loop {
            match game.phase() {
                Phase::Roll(_) => game.throw(|dice| roll(dice, stream)).unwrap(),
                Phase::Pick(_) => game.take_from(game.opponents().last().unwrap()).unwrap(),
                Phase::Won(_) => break,
            };
            assert_eq!(chips(&game).iter().sum::<Chips>() + game.pot(), variant.chips * seats as Chips);
            assert!(game.throws() < 200_000);
        });
    }
}
