//! Races of several rounds.

use serde_json::json;

use super::{Party, assert_refused, puzzle};
use crate::fake::{Message, User};
use crate::support::assert_says;

impl Party {
    /// Presses Next round, and gives the new round's board.
    async fn next_round(&self, racer: &User, board: &Message) -> Message {
        self.click(racer, board, "Next round").await;
        self.bot.settle().await;
        self.messages(User::CHANNEL).pop().unwrap()
    }
}

#[tokio::test]
async fn a_match_climbs_waits_for_its_racers_outlasts_a_restart_and_names_its_winner() {
    let mut party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    let board = party.slash_with(&ada, "lapin race", json!({ "rounds": 3 })).await.message;
    assert_says(&board.text(), "round 1 of 3 · easy");
    let bens_first = party.click(&ben, &board, "Play").await;
    party.win_race(&ada, &board).await;
    party.wait_out(301).await;
    assert!(
        board.text().contains("**Ada 3** · Ben 0") && !board.text().contains("wins"),
        "{}",
        board.text()
    );
    assert_refused(&party.click(&eli, &board, "Next round").await, "those who have raced");

    party.restart().await;
    let board = party.next_round(&ada, &board).await;
    assert_says(&board.text(), "round 2 of 3 · medium");
    assert_eq!(party.state().pings, [ben.id]);
    assert_says(&party.click(&ben, &bens_first, "Type").await.text(), "Time is up");
    let elis = party.click(&eli, &board, "Play").await;
    let code = json!({ "garden": puzzle(&elis).garden });
    assert_refused(&party.slash_with(&eli.at(None, 77), "lapin new", code).await, "in a race");
    party.wait_out(30).await;
    party.win_race(&eli, &board).await;
    party.click(&ada, &board, "Play").await;
    party.give_up(&ada).await;
    party.wait_out(30).await;
    assert_says(&board.text(), &format!("Waiting for <@{}>", ben.id));
    party.win_race(&ben, &board).await;
    for part in ["Ada 3", "Ben 3", "Eli 2", "Equal totals go by time"] {
        assert_says(&board.text(), part);
    }

    let board = party.next_round(&eli, &board).await;
    assert_says(&board.text(), "round 3 of 3 · hard");
    party.win_race(&eli, &board).await;
    party.wait_out(301).await;
    assert!(
        board.text().contains("Eli wins the match") && board.has("Rematch"),
        "{}",
        board.text()
    );
    assert_says(&party.slash(&eli, "stats").await.text(), "1 run, 1 won");
    assert_says(&party.slash(&ben, "stats").await.text(), "1 run, 0 won");

    party.click(&eli, &party.slash(&eli, "forget").await.message, "Confirm").await;
    party.bot.settle().await;
    assert!(
        board.text().contains("forgotten")
            && party.scratch.count("game_tables WHERE state LIKE '%Eli%'").await == 0
    );
}

#[tokio::test]
async fn a_match_that_nobody_continues_ends_with_its_standings_unless_the_bot_was_down() {
    let mut party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash_with(&ada, "lapin race", json!({ "rounds": 2 })).await;
    party.win_race(&ada, &board).await;
    party.wait_out(301).await;
    party.stop().await;
    party.start_later(3600).await;
    party.wait_out(500).await;
    assert!(board.has("Next round"));
    party.wait_out(101).await;
    assert_says(&board.text(), "Ada wins the match");
    assert_says(&party.click(&ada, &board, "Rematch").await.text(), "round 1 of 2");
}
