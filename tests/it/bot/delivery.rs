//! Getting boards to a Discord that is slow, limiting or refusing.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::{Party, assert_refused, throws, up};
use crate::fake::{Interaction, Trouble, User, eventually};
use crate::support::assert_says;

#[tokio::test]
async fn twenty_people_join_at_once_over_slow_replies_and_no_picture_overtakes_another() {
    let party = Party::with(&[("GARDEN_PARTY_WORKER_THREADS", "4")]).await;
    let board = party.slash(&User::new("Host"), "lcr start").await;
    party.state().latency = Duration::from_millis(400);
    let people: Vec<User> = (1..=20).map(|number| User::new(&format!("Guest{number}"))).collect();
    let answers = join_all(people.iter().map(|person| party.click(person, &board, "Join"))).await;
    assert!(answers.iter().all(|answer| !answer.private));
    party.counts("done", 21).await;
    let seated: Vec<usize> =
        board.history().iter().map(|text| text.matches("Guest").count()).collect();
    assert!(seated.is_sorted() && seated.ends_with(&[20]), "{seated:?}");
}

#[tokio::test]
async fn an_event_that_arrives_twice_acts_once() {
    let party = Party::start().await;
    let ada = [User::new("Ada")];
    party.lcr(&ada, json!({ "cpus": 3 })).await;
    let roll = party.command(&ada[0], "lcr roll", &json!({}));
    party.interact(&roll).await;
    party.dispatch(ada[0].guild, "INTERACTION_CREATE", &roll.payload);
    party.counts("duplicate", 1).await;
    assert_eq!(throws(&party.slash(&ada[0], "lcr show").await), 1);
}

#[tokio::test]
async fn a_429_is_waited_out_and_a_5xx_or_silence_is_tried_again() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    for trouble in [
        Trouble::rate_limit("POST interactions", 0.1, false).times(1),
        Trouble::error("POST interactions", 502, 0).times(2),
        Trouble::silence("POST interactions").times(1),
    ] {
        party.state().troubles = vec![trouble];
        party.roll(&people, &board).await;
    }
    assert_eq!(throws(&board), 3);
    for (kind, count) in [("rate_limited", 1.0), ("server", 2.0), ("no_answer", 1.0)] {
        assert_eq!(
            party.bot.metric(&format!("discord_errors_total{{kind=\"{kind}\"}}")).await,
            count
        );
    }
}

#[tokio::test]
async fn retries_are_bounded_a_403_or_404_gets_none_and_a_saved_move_is_shown_through_the_channel()
{
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    for (status, code, attempts) in [(500, 0, 3), (404, 10062, 1), (403, 0, 1)] {
        party.expire_tokens();
        party.state().troubles = vec![Trouble::error("POST interactions", status, code)];
        let sent = party.requests("POST interactions");
        let thrown = throws(&board);
        drop(party.begin(&Interaction::click(up(&people, &board), &board, "Roll")));
        eventually("the move was drawn", async || throws(&board) > thrown).await;
        assert_eq!(party.requests("POST interactions") - sent, attempts);
    }
    assert_eq!((party.requests("PATCH channels"), party.requests("PATCH webhooks")), (3, 1));
}

#[tokio::test]
async fn a_timer_falls_back_from_its_token_to_a_channel_edit_to_a_new_post() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.expire_tokens();
    assert_eq!((party.time_out().await.id, party.requests("PATCH channels")), (board.id, 1));

    // An archived thread takes no edits.
    party.state().troubles = vec![Trouble::error("PATCH channels", 400, 50083)];
    let reposted = party.time_out().await;
    assert!(reposted.id > board.id);
    assert_eq!(
        (throws(&party.roll(&people, &reposted).await), party.requests("PATCH webhooks")),
        (3, 1)
    );
}

#[tokio::test]
async fn with_no_permission_the_game_pauses_until_the_next_click() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.expire_tokens();
    party.state().troubles =
        ["PATCH channels", "POST channels"].map(|start| Trouble::error(start, 403, 50001)).into();
    party.wait(31).await;
    party.paused().await;
    party.wait_out(300).await;
    // The picture was a throw behind, so this click only brings it up to date.
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
    assert_eq!((party.requests("PATCH channels"), party.requests("POST channels")), (1, 1));
    party.time_out().await;
}

#[tokio::test]
async fn a_superseded_board_never_regains_its_buttons() {
    let mut party = Party::start().await;
    let old = party.slash(&User::new("Ada"), "lcr start").await;
    let seen = old.frozen();
    party.state().troubles = vec![Trouble::error("DELETE", 403, 50013)];
    let new = party.slash(&User::new("Ada"), "lcr show").await;
    eventually("the old one was stripped", async || old.text().contains("has moved")).await;
    party.restart().await;
    party.click(&User::new("Ben"), &seen, "Join").await;
    eventually("the click showed on the new one", async || new.text().contains("Ben")).await;
    assert!(!old.has(""));
}

#[tokio::test]
async fn a_deleted_channel_or_thread_ends_its_games() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.long_game().await;
    for channel in [21, 22] {
        party.slash(&ada.in_channel(channel), "lapin new").await;
    }
    let guild = ada.guild.unwrap().to_string();
    party.dispatch(
        ada.guild,
        "CHANNEL_DELETE",
        &json!({ "id": "21", "type": 0, "name": "games", "guild_id": guild }),
    );
    party.dispatch(
        ada.guild,
        "THREAD_DELETE",
        &json!({ "id": "22", "type": 11, "parent_id": "21", "guild_id": guild }),
    );
    // The third went while the bot was not looking, and its timer finds out.
    party.state().troubles = vec![Trouble::error("PATCH", 404, 10003)];
    party.wait(31).await;
    eventually("no game was left", async || party.bot.metric("live_games").await == 0.0).await;
    assert_refused(&party.slash(&ada, "lcr roll").await, "no LCR game");
}

#[tokio::test]
async fn a_board_that_automod_blocks_is_drawn_without_names() {
    let party = Party::start().await;
    party.state().forbidden_word = Some("Rude");
    let (people, board) = party.long_game().await;
    let rude = party.slash(&User::new("Rude"), "lcr join").await;
    assert_says(&rude.text(), "? is waiting");
    assert!(!rude.private && rude.id > board.id);
    party.roll(&people, &rude).await;
    assert_says(&party.slash(&User::new("Rude"), "lapin new").await.text(), "· ? ·");
}

#[tokio::test]
async fn an_edit_allows_the_player_that_it_mentions_and_pings_nobody() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.roll(&people, &board).await;
    assert_eq!(board.allowed_mentions(), json!([up(&people, &board).id.to_string()]));
    assert!(party.state().pings.is_empty());
}
