//! Faults that last. None may cost a player a turn.

use std::time::Duration;

use serde_json::json;

use super::{Party, throws, up};
use crate::fake::{Discord, Frame, GUILDS, Interaction, Trouble, User, eventually};
use crate::support::{Scratch, assert_says};

impl Party {
    /// Waits for the board to promise a new time for its automatic roll.
    async fn gets_a_whole_turn(&self, channel: u64, old_promise: &str) {
        eventually("the turn started over", async || promise(&self.board(channel)) != old_promise)
            .await;
        self.bot.settle().await;
    }
}

fn promise(board: &crate::fake::Message) -> String {
    board.between("<t:", ":R>").unwrap()
}

#[tokio::test]
async fn a_draw_is_tried_until_it_clears_by_the_same_token_and_no_turn_is_missed_meanwhile() {
    let party = Party::start().await;
    let (_, board) = party.long_game().await;
    party.state().troubles = vec![Trouble::error("PATCH", 503, 0), Trouble::error("POST", 503, 0)];
    for _ in 0..3 {
        party.wait_out(31).await;
    }
    assert_eq!((throws(&board), party.held("redraws").await), (0, 1));

    party.state().troubles = vec![Trouble::error("PATCH channels", 403, 50001)];
    eventually("the board caught up", async || party.held("redraws").await == 0).await;
    assert_eq!((throws(&board), party.requests("PATCH channels")), (1, 0));
    assert_eq!(throws(&party.time_out().await), 2);
}

#[tokio::test]
async fn the_last_board_of_a_game_is_drawn_once_discord_is_back() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash(&ada, "lcr start").await;
    party.state().troubles = vec![Trouble::error("", 503, 0)];
    drop(party.begin(&Interaction::click(&ada, &board, "Cancel")));
    party.counts("done", 2).await;
    party.state().troubles.clear();
    eventually("it was drawn", async || board.text().contains("stopped")).await;
}

#[tokio::test]
async fn a_refused_click_wakes_a_paused_game() {
    let party = Party::start().await;
    let (_, board) = party.long_game().await;
    party.state().troubles = ["PATCH", "POST channels", "POST webhooks"]
        .map(|start| Trouble::error(start, 403, 50001))
        .into();
    party.wait(31).await;
    party.paused().await;
    party.state().troubles.clear();
    party.click(&User::new("Onlooker"), &board, "Leave").await;
    party.counts("refused", 1).await;
    assert_says(&party.private_messages(User::CHANNEL)[0].text(), "not seated");
    assert_eq!((throws(&board), throws(&party.time_out().await)), (1, 2));
}

#[tokio::test]
async fn a_post_whose_reply_is_lost_is_not_made_twice() {
    let party = Party::start().await;
    let ada = User::new("Ada").in_channel(1);
    party.state().troubles =
        vec![Trouble::error("POST interactions", 502, 0).after_landing().times(3)];
    party.slash(&ada, "lcr start").await;
    party.counts("done", 1).await;
    assert_eq!((party.messages(1).len(), party.held("redraws").await), (1, 0));

    party.long_game().await;
    party.state().troubles = vec![Trouble::error("POST webhooks", 502, 0).after_landing()];
    party.wait_out(31).await;
    assert_eq!(party.state().pings.len(), 1);
}

#[tokio::test]
async fn a_timers_new_post_is_made_once_and_without_names_if_automod_blocks_it() {
    let party = Party::start().await;
    party.long_game().await;
    party.expire_tokens();
    party.state().forbidden_word = Some("Ada");
    party.state().troubles = vec![
        Trouble::error("PATCH channels", 400, 50083).times(2),
        Trouble::error("POST channels", 400, 200_000).times(1),
        Trouble::error("POST channels", 502, 0).after_landing().times(1),
    ];
    party.wait_out(31).await;
    eventually("it was settled", async || party.held("redraws").await == 0).await;
    party.bot.settle().await;
    let boards: Vec<_> =
        party.messages(User::CHANNEL).into_iter().filter(|message| message.has("Roll")).collect();
    assert!(
        boards.len() == 1 && throws(&boards[0]) == 1 && !boards[0].text().contains("Ada"),
        "{boards:?}"
    );
}

#[tokio::test]
async fn turns_wait_for_a_shard_that_is_down_while_the_others_play_on() {
    let discord = Discord::start().await;
    discord.state().shards = 2;
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    let cut_off = ["Ada", "Ben"].map(|name| User::new(name).at(Some(GUILDS[1]), 1));
    let board = party.lcr(&cut_off, json!({ "chips": 20 })).await;
    party.long_game().await;
    let promised = promise(&board);
    party.cut_gateway(1);
    party.health_is("down", "ok").await;
    assert_eq!(
        [throws(&party.time_out().await), throws(&party.time_out().await), throws(&board)],
        [1, 2, 0]
    );

    party.state().gateway_down = false;
    party.gets_a_whole_turn(1, &promised).await;
    party.wait_out(20).await;
    assert_eq!(throws(&board), 0);
    party.wait_out(11).await;
    assert_eq!(throws(&board), 1);
}

#[tokio::test]
async fn at_start_up_a_shard_keeps_time_before_the_others_are_connected() {
    let discord = Discord::start().await;
    discord.state().shards = 2;
    let mut party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    let (_, board) = party.long_game().await;
    party.stop().await;
    // serenity starts the second shard five seconds after the first.
    party.bot = crate::fake::Process::spawn(&mut party.executable());
    party.bot.logs("connected to Discord").await;
    eventually("the timer rolled", async || {
        party.wait_out(31).await;
        throws(&board) > 0
    })
    .await;
    party.health_is("down", "ok").await;
}

#[tokio::test]
async fn a_turn_in_which_the_database_failed_starts_over() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let promised = promise(&board);
    let mut rival = party.scratch.database().connect().await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut rival).await.unwrap();
    drop(party.begin(&Interaction::click(up(&people, &board), &board, "Roll")));
    party.counts("failed", 1).await;
    sqlx::raw_sql("ROLLBACK").execute(&mut rival).await.unwrap();
    party.wait(31).await;
    party.gets_a_whole_turn(User::CHANNEL, &promised).await;
    assert_eq!(throws(&board), 0);
}

#[tokio::test]
async fn a_routine_resume_restarts_no_turn() {
    let party = Party::start().await;
    party.long_game().await;
    party.send(0, Frame::Text(json!({ "op": 7 }).to_string()));
    party.bot.logs("was resumed").await;
    assert_eq!(throws(&party.time_out().await), 1);
}

#[tokio::test]
async fn a_new_session_starts_the_turn_over() {
    let party = Party::start().await;
    let (_, board) = party.long_game().await;
    let promised = promise(&board);
    party.send(0, Frame::Text(json!({ "op": 9, "d": false }).to_string()));
    party.connections(2).await;
    party.wait(31).await;
    party.gets_a_whole_turn(User::CHANNEL, &promised).await;
    assert_eq!(throws(&board), 0);
}

#[tokio::test]
async fn no_turn_outlasts_its_timer_when_the_clock_is_set_back() {
    let mut party = Party::start().await;
    party.wait(7200).await;
    let (_, board) = party.long_game().await;
    let promised = promise(&board);
    party.bot.set_clock_back(Duration::from_secs(3600)).await;
    party.gets_a_whole_turn(User::CHANNEL, &promised).await;
    assert_eq!(throws(&party.time_out().await), 1);

    // The new process's clock is another hour behind.
    party.bot.settle().await;
    let promised = promise(&board);
    party.restart().await;
    party.gets_a_whole_turn(User::CHANNEL, &promised).await;
    assert_eq!(throws(&party.time_out().await), 2);
}

#[tokio::test]
async fn a_turn_is_timed_from_when_its_board_was_shown() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.state().troubles = vec![Trouble::silence("POST interactions").times(1)];
    party.roll(&people, &board).await;
    party.bot.settle().await;
    // The answer took over two seconds, so these are not yet thirty since it was shown.
    party.wait_out(28).await;
    assert_eq!(throws(&board), 1);
}
