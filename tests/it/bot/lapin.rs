use serde_json::json;

use super::{Party, assert_refused, puzzle};
use crate::fake::{Answer, User, eventually};
use crate::support::{EXAMPLE, EXAMPLE_ROUTE, assert_says};

async fn example(party: &Party, user: &User) -> Answer {
    party.slash_with(user, "lapin new", json!({ "garden": EXAMPLE })).await
}

fn typed(opened: &Answer) -> &str {
    opened.modal["components"][0]["components"][0]["value"].as_str().unwrap_or_default()
}

async fn mirror(party: &Party, user: &User, at: &str) -> Answer {
    party.slash_with(user, "lapin mirror", json!({ "at": at })).await
}

#[tokio::test]
async fn the_worked_example_scores_60_by_command_across_a_kill() {
    let mut party = Party::start().await;
    let ada = User::new("Ada");
    assert!(!example(&party, &ada).await.has("Fire"));
    mirror(&party, &ada, r"1 2 \, 5 1 /").await;
    eventually("one board was left", async || party.messages(User::CHANNEL).len() == 1).await;
    party.restart().await;
    party.slash_with(&ada, "lapin remove", json!({ "at": "5 1" })).await;
    for (command, says) in [
        ("lapin undo", "3 mirrors left"),
        ("lapin show", "3 mirrors left"),
        ("lapin hint", "Press **Undo**"),
    ] {
        assert_says(&party.slash(&ada, command).await.text(), says);
    }
    mirror(&party, &ada, r"6 2 \").await;
    assert_says(&party.slash(&ada, "lapin fire").await.text(), "score is 60.0");
    eventually("one board was left", async || party.messages(User::CHANNEL).len() == 1).await;
}

#[tokio::test]
async fn a_hard_garden_is_won_with_one_tap_for_each_mirror_and_shows_its_code_only_then() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash_with(&ada, "lapin new", json!({ "difficulty": "hard" })).await;
    let seen = board.frozen();
    party.click(&ada, &seen, "a ↓").await;
    // A tap on the picture before it would put a mirror where the jet no longer goes.
    assert_says(&party.click(&ada, &seen, "b ↓").await.text(), "7 mirrors left");
    assert!(!board.text().contains("Wet the rabbit") && seen.text().contains("Wet the rabbit"));
    party.click(&ada, &board, "Undo").await;
    for (cell, mirror) in puzzle(&board).best.route.mirrors() {
        party
            .click(&ada, &board, &format!(":{} {} {}", cell.row, cell.column, mirror.symbol()))
            .await;
    }
    assert!(!board.text().contains("9x8-"));
    assert_says(&party.click(&ada, &board, "Fire").await.text(), "Perfect");
    assert_says(&board.text(), "Garden `9x8-");
    assert!(
        board.text().starts_with("### 🥕 Perfect, in ")
            && !board.text().contains('=')
            && !board.has("Best route")
    );
    assert_says(
        &party.slash_with(&ada, "leaderboard", json!({ "game": "lapin" })).await.text(),
        "1. 3 pts Ada",
    );
    party.click(&ada, &board, "New garden").await;
    eventually("another was dealt", async || board.has("Hint") && board.text().contains("hard"))
        .await;
}

#[tokio::test]
async fn a_miss_is_shown_once_fire_twice_acts_once_and_crossing_loses() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    example(&party, &ada).await;
    let board = mirror(&party, &ada, r"1 2 \").await;
    let seen = board.frozen();
    let (first, second) =
        tokio::join!(party.click(&ada, &seen, "Fire"), party.click(&ada, &seen, "Fire"));
    assert!(!first.private && !second.private);
    assert!(board.text().contains("attempt 2") && board.text().contains("left at row 6, column 2"));
    assert_says(&board.text(), "at most a score of 55.0");
    let drawing = board.between("```", "```").unwrap();
    assert!(
        drawing.contains('~') && !drawing.contains('\\') && board.text().contains("5 mirrors left")
    );
    assert!(!party.click(&ada, &board, "Undo").await.text().contains('~'));
    // The mirror is back, so only its turn number stops the old button from firing again.
    assert!(!party.click(&ada, &seen, "Fire").await.text().contains("left at"));
    assert_eq!(typed(&party.click(&ada, &board, "Type").await), r"1 2 \");
    assert_says(&party.shoot(&ada, &board, r"1 4 \ 4 4 / 4 3 \").await.text(), "score is -10000");

    assert!(party.click(&User::new("Ben"), &board, "Best route").await.private);
    assert_says(&party.click(&ada, &board, "Best route").await.text(), "best route is drawn above");
    assert_says(&party.click(&ada, &board, "My route").await.text(), "crossed itself");
}

#[tokio::test]
async fn bad_input_gets_a_private_sentence_and_moves_no_mirror() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    assert_refused(&party.slash(&ada, "lapin fire").await, "no garden");
    let bad_options = [
        (json!({ "garden": "6x5-dbcc" }), "needs 14 letters"),
        (json!({ "garden": "3x3-bacabbab" }), "cannot be won"),
        (json!({ "garden": EXAMPLE, "mirrors": 5 }), "`garden` and `mirrors`"),
        (json!({ "garden": EXAMPLE, "difficulty": "easy" }), "`garden` and `difficulty`"),
        (json!({ "difficulty": "hard", "statues": 5 }), "`difficulty` and `statues`"),
        (json!({ "mirrors": 17 }), "`mirrors` must be from 3 to 16"),
    ];
    for (options, cause) in bad_options {
        assert_refused(&party.slash_with(&ada, "lapin new", options).await, cause);
    }
    let board = example(&party, &ada).await;
    assert_refused(&party.slash(&ada, "lapin new").await, "already have a garden");
    let bad_mirrors = [
        ("1 1 /, 4 2 /", "occupied by the rabbit"),
        ("2 2 /", "occupied by statue 5"),
        ("7 1 /", "outside the garden"),
        ("1 1 / 1 2 / 1 3 / 1 4 / 1 5 / 2 1 /", "Not enough mirrors left"),
        ("1 1 / 12\\", r"what `12 \` means"),
        ("@everyone", "Cannot read `@`"),
        (",", "Say where"),
    ];
    for (at, cause) in bad_mirrors {
        assert_refused(&mirror(&party, &ada, at).await, cause);
    }
    let opened = party.click(&ada, &board, "Type").await;
    assert_refused(&party.submit(&ada, &opened, "1 1 / 2 2").await, "`2 2`");
    assert_eq!(typed(&party.click(&ada, &board, "Type").await), "1 1 / 2 2");
    assert_says(&party.slash(&ada, "lapin show").await.text(), "5 mirrors left");
}

#[tokio::test]
async fn a_channel_holds_a_garden_for_each_member_and_commands_fall_to_the_shared_one() {
    let party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    party.slash(&ada, "lcr start").await;
    let own = party.slash(&ada, "lapin new").await;
    assert_says(&own.text(), "easy");
    for control in ["Hint", "Type", "Quit"] {
        assert_refused(&party.click(&ben, &own, control).await, "Ada");
    }
    party.slash_with(&ben, "lapin new", json!({ "garden": EXAMPLE, "together": true })).await;
    assert_refused(
        &party.slash_with(&eli, "lapin new", json!({ "together": true })).await,
        "open to all",
    );
    mirror(&party, &eli, EXAMPLE_ROUTE).await;
    assert_says(&party.slash(&eli, "lapin fire").await.text(), "score is 60.0");

    let ended = party.slash(&ada, "lapin quit").await;
    assert_says(&ended.text(), "best route");
    let theirs = party.click(&eli, &ended, "New garden").await;
    assert!(theirs.id != ended.id && theirs.text().contains("· Eli ·"));
}

#[tokio::test]
async fn the_largest_garden_fits_a_message() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash_with(&ada, "lapin new", json!({ "statues": 16, "mirrors": 16 })).await;
    assert_says(
        &party.shoot(&ada, &board, &puzzle(&board).best.route.to_string()).await.text(),
        "Perfect",
    );
}

#[tokio::test]
async fn a_whole_garden_in_french() {
    let party = Party::start().await;
    let chloe = User { locale: "fr", ..User::new("Chloé") };
    let board = example(&party, &chloe).await;
    assert_refused(&mirror(&party, &chloe, "4 2 /").await, "occupée par le lapin");
    assert_says(&party.shoot(&chloe, &board, r"1 5 \").await.text(), "le lapin est resté sec");
    assert_says(&party.shoot(&chloe, &board, EXAMPLE_ROUTE).await.text(), "score est de 30,0");
    assert_says(&party.slash(&chloe, "stats").await.text(), "joués 1, gagnés 1, parfaits 0");
}

#[tokio::test]
async fn help_is_private_and_its_commands_are_clickable() {
    let party = Party::start().await;
    let id = party.state().commands[1]["id"].as_str().unwrap().to_owned();
    let help = party.slash_with(&User::new("Ada"), "help", json!({ "game": "lapin" })).await;
    assert!(help.private);
    assert_says(&help.text(), &format!("</lapin new:{id}>"));
}

#[tokio::test]
async fn quit_asks_first_and_a_wide_garden_steers_by_menu() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash_with(&ada, "lapin new", json!({ "statues": 3, "mirrors": 16 })).await;
    assert_says(&party.pick(&ada, &board, "Turn it ↓", "").await.text(), "15 mirrors left");
    assert_says(&party.click(&ada, &board, "Quit").await.text(), "Quit this garden?");
    assert_says(&party.click(&ada, &board, "Keep playing").await.text(), "unranked");
    party.click(&ada, &board, "Quit").await;
    assert_says(&party.click(&ada, &board, "Confirm").await.text(), "best route");
}

#[tokio::test]
async fn together_names_the_movers_protects_their_moves_and_forgets_them() {
    let party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    let board =
        party.slash_with(&ada, "lapin new", json!({ "garden": EXAMPLE, "together": true })).await;
    let opened = party.click(&eli, &board, "Type").await;
    assert_says(&party.click(&ben, &board, "b ↓").await.text(), "last move by Ben");
    assert_refused(&party.submit(&eli, &opened, "6 2 b").await, "Someone moved");
    assert_eq!(typed(&party.click(&ada, &board, "Type").await), r"1 2 \");
    assert_eq!(typed(&party.click(&eli, &board, "Type").await), "6 2 b");
    party.click(&eli, &board, "c →").await;
    assert_says(&party.click(&ada, &board, "Fire").await.text(), "Mirrors by Ben and Eli.");

    let question = party.slash(&ben, "forget").await;
    party.click(&ben, &question, "Confirm").await;
    eventually("his name was off the board", async || board.text().contains("Mirrors by Eli."))
        .await;
    assert_eq!(party.scratch.count("game_tables WHERE state LIKE '%Ben%'").await, 0);
}

#[tokio::test]
async fn a_garden_is_described_in_private_sentences() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = example(&party, &ada).await;
    party.shoot(&ada, &board, "1 2 B").await;
    let described = party.slash(&ada, "lapin describe").await;
    assert!(described.private && !described.text().contains("```"));
    for sentence in [
        "Row 2: statue 5 in column 2 and statue 3 in column 3.",
        "Row 4: the rabbit in column 2.",
        "backslash at row 1, column 2",
        "left at row 6, column 2",
    ] {
        assert_says(&described.text(), sentence);
    }
}

#[tokio::test]
async fn the_first_hint_names_a_twist_the_next_a_mirror_and_the_last_board_the_trick() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash_with(&ada, "lapin new", json!({ "difficulty": "medium" })).await;
    let route = puzzle(&board).best.route.to_string();
    let first_mirror = &format!("row 1, column {}", &route[2..3]);
    let clue = party.click(&ada, &board, "Hint").await.text();
    assert!(
        clue.contains('💡') && clue.contains("unranked") && !clue.contains(first_mirror),
        "{clue}"
    );
    assert_says(&party.click(&ada, &board, "Hint").await.text(), first_mirror);
    assert!(!board.text().contains("The trick was"));
    assert_says(&party.shoot(&ada, &board, &route).await.text(), "The trick was");
    assert_says(&party.leaders(&ada, "lapin", "all").await, "No perfect garden");
}

#[tokio::test]
async fn a_graded_garden_shows_a_crossing_and_fire_asks_first_by_button_and_by_command() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash(&ada, "lapin new").await;
    let garden = puzzle(&board).garden;
    // Down, left and up again, into the water of the first row.
    let loops = (2..=6)
        .flat_map(|row| (2..=5).flat_map(move |far| (1..far).map(move |near| (row, far, near))));
    let mut loops =
        loops.map(|(row, far, near)| format!(r"1 {far} \, {row} {far} /, {row} {near} \"));
    let crossing = loops.find(|route| garden.check(&route.parse().unwrap()).is_ok()).unwrap();
    party.submit(&ada, &party.click(&ada, &board, "Type").await, &crossing).await;
    assert_says(&party.click(&ada, &board, "Fire").await.text(), "Fire anyway?");
    assert_says(&party.click(&ada, &board, "Keep playing").await.text(), "crosses itself at `+`");
    let asked = party.slash(&ada, "lapin fire").await;
    assert!(
        asked.between("```", "```").unwrap().contains('+') && !asked.text().contains("attempt")
    );
    assert_says(&party.click(&ada, &asked, "Fire anyway").await.text(), "score is -10000");
}

#[tokio::test]
async fn the_lessons_are_private_explain_a_wrong_shot_save_nothing_and_end_at_the_daily() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash(&ada, "lapin learn").await;
    assert!(board.private);
    for number in 1..=6 {
        assert_says(&board.text(), &format!("lesson {number} of 6"));
        let best = puzzle(&board).best.route;
        if number == 2 {
            for label in ["a ↓", "a →", "Fire"] {
                party.click(&ada, &board, label).await;
            }
            assert_says(&board.text(), "cost 3, and the best route costs 1");
            party.click(&ada, &board, "Try again").await;
        }
        for laid in 1..=best.len() {
            let route = garden_party::lapin::Route::from_iter(best.mirrors().take(laid));
            party.click(&ada, &board, &format!(":aim:{route}")).await;
        }
        party.click(&ada, &board, "Fire").await;
        if number < 6 {
            party.click(&ada, &board, "Next").await;
        }
    }
    assert_eq!(party.scratch.count("game_tables").await + party.scratch.count("records").await, 0);
    let daily = party.click(&ada, &board, "Today").await;
    assert!(daily.text().contains("daily") && !daily.text().contains("/lapin learn"));
    party.give_up(&ada).await;
    assert!(!party.slash(&ada, "lapin new").await.text().contains("/lapin learn"));
}

#[tokio::test]
async fn both_of_two_rabbits_must_be_wetted_and_a_miss_says_which_was_not() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash_with(&ada, "lapin new", json!({ "garden": "4x5-bdcbcebabcbb" })).await;
    assert!(board.between("```", "```").unwrap().matches("[R]").count() == 2);
    assert_says(&party.slash(&ada, "lapin describe").await.text(), "must wet both");
    let missed = party.shoot(&ada, &board, r"1 4 \, 4 4 \").await;
    assert_says(&missed.text(), "misses the rabbit at row 3, column 2");
    let won = party.shoot(&ada, &board, r"1 4 \, 3 4 /, 3 1 /, 4 1 \").await;
    assert_says(&won.text(), "Both rabbits run off");
}
