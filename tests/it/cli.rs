//! The terminal games, `solve` and `odds`, through the real executable.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::fake::executable;
use crate::support::{EXAMPLE, assert_says};

/// Gives the exit code, and all that was written.
fn run(arguments: &str, input: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = executable(folder.path());
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A game may end before its input does.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
fn succeed(arguments: &str, input: &str) -> String {
    let (code, output) = run(arguments, input);
    assert_eq!(code, 0, "{output}");
    output
}

fn lapin(input: &str) -> String {
    succeed(&format!("play lapin --garden {EXAMPLE}"), &input.replace(' ', "\n"))
}

#[test]
fn play_lapin_follows_the_worked_example() {
    let dialogue = lapin(r"2 1 2 \ 2 6 2 \ 1 ");
    assert_says(&dialogue, "X X X X X X X \n\nX           X \n\nX   5 3     X \n\n");
    assert!(dialogue.ends_with("Congratulations, your score is 60.0\n"));
    insta::assert_snapshot!(dialogue);
}

#[test]
fn the_librarys_play_is_the_same_dialogue() {
    let mut output = Vec::new();
    garden_party::play(EXAMPLE.parse().ok(), &b"1\n3\n"[..], &mut output).unwrap();
    assert_eq!(String::from_utf8(output).unwrap(), lapin("1 3 "));
}

#[test]
fn play_lapin_asks_again_after_a_wrong_answer_and_counts_a_miss() {
    let dialogue = lapin(r"7 go 1 2 9 4 2 1 2 | \ 2 6 2 \ 1 ");
    for part in [
        "from 1 to 3",
        "The jet left at row 1, column 5",
        "from 1 to 6",
        "occupied by the rabbit",
        r"answer / or \",
    ] {
        assert_says(&dialogue, part);
    }
    assert_says(&dialogue, "your score is 30.0");
}

#[test]
fn play_lapin_ends_when_the_jet_crosses_itself() {
    assert_says(&lapin(r"2 1 4 \ 2 4 4 / 2 4 3 \ 1 "), "your score is -10000");
}

#[test]
fn play_lapin_asks_for_a_size_and_leaves_cleanly_at_the_end_of_input() {
    let dialogue = succeed("play lapin", "2\n6\n5\n");
    assert_says(
        &dialogue,
        "How many statues should I put? Please answer with a number from 3 to 16.",
    );
    assert_says(&dialogue, "you have 5 mirrors available");
    assert!(dialogue.ends_with("Goodbye.\n"));
}

#[test]
fn play_lcr_waits_for_enter_on_every_turn_and_tells_every_throw() {
    let game = succeed("play lcr --seed 5", &format!("Ada\nBen\n\nmany\n1\n{}", "\n".repeat(200)));
    assert_eq!(game.matches("Press Enter").count(), game.matches(" rolled ").count());
    insta::assert_snapshot!(game);
    assert!(succeed("play lcr Ada --cpus 1", "").ends_with("Goodbye.\n"));
}

#[test]
fn play_lcr_has_every_variant() {
    let answers = "1\n2\n3\n".repeat(2000);
    let variants = [
        ("--rules wild", "Take a chip from which seat?"),
        ("--rules classic --dice all --chips 9", "one die for every chip"),
        ("--faces LCR", "faces LCR"),
        ("--cheat", "Ada cheats"),
    ];
    for (flags, part) in variants {
        let game = succeed(&format!("play lcr Ada Ben --cpus 1 --seed 2 {flags}"), &answers);
        assert_says(&game, part);
        assert_says(&game, " wins and collects ");
    }
}

#[test]
fn solve_gives_the_best_route_or_nulls() {
    let solve = |code: &str| {
        serde_json::from_str::<Value>(&succeed(&format!("solve {code} --json"), "")).unwrap()
    };
    let best = solve(EXAMPLE);
    assert_eq!(
        [&best["best_score"], &best["mirrors"], &best["proven"]],
        [&json!(110.0), &json!(4), &json!(true)]
    );
    assert_says(&succeed(&format!("solve {EXAMPLE}"), ""), best["route"].as_str().unwrap());
    assert_eq!(
        solve("3x3-bacabbab"),
        json!({ "best_score": null, "mirrors": null, "perfect_routes": 0, "route": null, "proven": true, "shape": null, "shortcut": null, "twists": null })
    );
    let twisted = solve("9x7-gebaggebddfeacgcfbhd");
    assert_eq!(twisted["twists"], json!(["toll", "backwards", "tangle", "one short"]));
    assert_eq!(solve("6x5-bbbcfcdbaceedd")["shape"], "DLDR");
    let shortcut = solve("9x7-hbfbbehdgedehgabicda")["shortcut"].as_str().unwrap().to_owned();
    assert_eq!((shortcut.split(", ").count(), &best["shortcut"]), (8, &Value::Null));
}

#[test]
fn odds_are_exact_or_say_their_margin() {
    let odds = |flags: &str| {
        serde_json::from_str::<Value>(&succeed(&format!("odds --json {flags}"), "")).unwrap()
    };
    let exact = odds("--players 2");
    assert_eq!((&exact["win"], &exact["exact"]), (&json!([0.382_075, 0.617_925]), &json!(true)));
    let estimate = odds("--players 3 --rules wild");
    assert!(estimate["exact"] == false && estimate["margin"].as_f64().unwrap() < 0.01);
    assert_says(&succeed("odds --players 7", ""), "An estimate");
}

#[test]
fn bad_arguments_are_refused_with_what_to_do() {
    let refused = [
        ("solve 6x5-ab", "needs 14 letters"),
        ("play lapin --garden 3x3-bacabbab", "cannot be won"),
        ("odds --players 26", "from 2 to 25"),
        ("odds --players 2 --faces LCX", "face 3"),
        ("play lcr --rules wild --cheat", "do not go together"),
        ("play lcr Ada --cpus 25", "25 at most"),
        ("serve", "DISCORD_TOKEN is not set"),
    ];
    for (arguments, advice) in refused {
        let (code, output) = run(arguments, "");
        assert_ne!(code, 0, "{arguments}");
        assert_says(&output, advice);
    }
}

#[test]
fn the_exercise_has_its_own_game_and_dialogue() {
    let dialogue = succeed("play lcr --exercise Ada --seed 1", &"\n".repeat(500));
    let opening = "Current State:\nAda: 3\nCPU 1: 3\nCPU 2: 3\nCPU 3: 3\nCenter Pot: 0\n\nPress Enter to continue...\nAda rolls: ";
    assert!(
        dialogue.starts_with(opening)
            && dialogue.lines().last().unwrap().starts_with("The winner is "),
        "{dialogue}"
    );
    let sides = |roller: &str| -> Vec<u8> {
        let throws = dialogue
            .lines()
            .filter(|line| line.starts_with(roller))
            .filter_map(|line| Some(line.split_once(" rolls: ")?.1));
        throws.flat_map(|throw| throw.split(' ')).filter_map(|side| side.parse().ok()).collect()
    };
    assert!(
        sides("Ada").iter().any(|&side| side > 6)
            && sides("CPU").iter().all(|side| (4..=6).contains(side))
    );
    assert_eq!(dialogue.matches("Does Nothing").count(), sides("").len());
    for line in ["puts a chip in the center pot", " on the left", " on the right"] {
        assert_says(&dialogue, line);
    }
    assert_eq!(run("play lcr --exercise --rules wild", "").0, 2);
}
