//! Many at once. A player who is waiting comes before any work that nobody asked for.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::{Party, throws};
use crate::fake::{GUILDS, RateLimits, Trouble, User, eventually};

#[tokio::test]
async fn after_a_restart_under_rate_limits_no_game_is_paused_and_a_roll_is_shown_at_once() {
    let mut party = Party::start().await;
    let games = party.timed_games(200, 30).await;
    party.state().rate_limits = Some(RateLimits::with_window(Duration::from_secs(5)));
    party.restart().await;
    party.wait(31).await;
    for (people, board) in games.iter().rev().take(5) {
        let answer = party.roll(people, board).await;
        assert_eq!((answer.callback, throws(&answer)), (7, 1));
    }
    party.bot.settle().await;
    eventually("every board was drawn", async || party.held("redraws").await == 0).await;
    assert_eq!(party.scratch.count(r#"game_tables WHERE state LIKE '%"deadline":null%'"#).await, 0);
    assert!(games[..195].iter().all(|(_, board)| throws(board) == 0));
}

#[tokio::test]
async fn edits_that_hang_leave_room_for_clicks() {
    let party = Party::start().await;
    party.timed_games(450, 30).await;
    party.state().troubles = vec![Trouble::silence("PATCH")];
    party.wait(31).await;
    eventually("the edits were hanging", async || party.requests("PATCH") >= 32).await;
    let clicks = (1001..1050)
        .map(async |channel| party.slash(&User::new("Eli").in_channel(channel), "lcr start").await);
    assert!(join_all(clicks).await.iter().all(|answer| answer.has("Join")));
}

#[tokio::test]
async fn deletions_that_wait_for_a_rate_limit_hold_up_no_answer() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.state().rate_limits = Some(RateLimits::with_window(Duration::from_secs(2)));
    party.slash(&ada, "lcr start").await;
    for shown in 1..=7 {
        // So that every old board has to be deleted through the channel.
        party.counts("done", shown).await;
        party.expire_tokens();
        assert_eq!(party.slash(&ada, "lcr show").await.callback, 4);
    }
    party.counts("done", 8).await;
    eventually("one board was left", async || party.messages(User::CHANNEL).len() == 1).await;
    assert_eq!(party.state().rate_limits.as_ref().unwrap().broken, 0);
}

#[tokio::test]
async fn a_crowd_that_fills_its_servers_share_holds_up_no_move_no_easy_garden_and_no_other_server()
{
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let expert = json!({ "difficulty": "expert" });
    party.slash_with(&people[1], "lapin race", json!({ "difficulty": "easy" })).await;
    for _ in 0..160 {
        drop(party.begin(&party.command(&User::new("Eli").in_channel(21), "lapin new", &expert)));
    }
    let is_turned_away = |message: &crate::fake::Message| message.text().contains("very busy");
    eventually("the queue was full", async || {
        party.private_messages(21).iter().any(is_turned_away)
    })
    .await;
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
    assert!(party.slash(&people[0], "lapin new").await.has("Hint"));
    let elsewhere = User::new("Fay").at(Some(GUILDS[1]), 30);
    assert!(
        party
            .slash_with(&elsewhere, "lapin new", json!({ "difficulty": "medium" }))
            .await
            .has("Hint")
    );
    // With the queue full, only a request that deals nothing can be refused for its own reason.
    for (command, cause) in
        [("lapin new", "already have a garden"), ("lapin race", "already has a race")]
    {
        let answer = party.slash_with(&people[0], command, expert.clone()).await;
        assert_eq!(answer.callback, 4);
        super::assert_refused(&answer, cause);
    }
}
