//! Turn timers, and the board following the chat.

use serde_json::json;

use super::{Party, throws, up};
use crate::fake::{Message, User, eventually};
use crate::support::assert_says;

impl Party {
    /// Lets a turn time out, and waits for the channel's board to show it.
    pub(super) async fn time_out(&self) -> Message {
        let before = throws(&self.board(User::CHANNEL));
        self.wait(31).await;
        eventually("the timer rolled", async || throws(&self.board(User::CHANNEL)) > before).await;
        self.board(User::CHANNEL)
    }

    /// Returns once they have all been counted.
    pub(super) async fn bury(&self, messages: usize) {
        let chatterer = User::new("Chatterer");
        (0..messages).for_each(|_| self.chat(&chatterer));
        self.slash(&chatterer, "stats").await;
        self.bot.settle().await;
    }
}

#[tokio::test]
async fn a_real_timer_pings_that_player_alone_at_half_time_then_rolls_and_later_deletes_the_line() {
    let party = Party::start().await;
    let people = ["Ada", "Ben"].map(User::new);
    let board = party.lcr(&people, json!({ "timer": 5, "chips": 20 })).await;
    let slow = up(&people, &board).id;
    eventually("the player was reminded", async || party.messages(User::CHANNEL).len() == 2).await;
    assert_says(&party.messages(User::CHANNEL)[1].text(), "it is your turn");
    eventually("the timer rolled", async || throws(&board) == 1).await;
    assert_eq!(party.state().pings, [slow]);
    assert_eq!((party.requests("PATCH webhooks"), party.requests("PATCH channels")), (1, 0));
    for _ in 0..2 {
        party.roll(&people, &board).await;
    }
    eventually("the line was deleted", async || party.messages(User::CHANNEL).len() == 1).await;
}

#[tokio::test]
async fn when_everyone_is_away_the_bot_goes_quiet_and_a_day_later_closes_the_game() {
    let party = Party::start().await;
    let (_, board) = party.long_game().await;
    for _ in 0..4 {
        party.time_out().await;
    }
    assert_says(&board.text(), "Paused");
    eventually("the reminders were gone", async || party.messages(User::CHANNEL).len() == 1).await;
    let requests = party.state().request_count;
    party.wait_out(3600).await;
    party.wait(86_400).await;
    eventually("the game was closed", async || board.text().contains("closed after a day")).await;
    let state = party.state();
    assert_eq!((state.request_count - requests, state.pings.len()), (1, 2));
}

#[tokio::test]
async fn a_timer_survives_a_restart_and_the_interrupted_turn_starts_over() {
    let mut party = Party::start().await;
    let (_, board) = party.long_game().await;
    party.restart().await;
    party.wait(31).await;
    eventually("the new deadline was drawn", async || party.requests("PATCH channels") == 1).await;
    assert_eq!(throws(&board), 0);
    assert_eq!(party.time_out().await.id, board.id);
}

#[tokio::test]
async fn after_five_messages_the_next_move_brings_the_board_down_and_pings_the_player() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.bury(4).await;
    assert_eq!(party.roll(&people, &board).await.id, board.id);
    party.bury(1).await;
    let moved = party.roll(&people, &board).await;
    assert_eq!((moved.callback, party.state().pings.clone()), (4, vec![up(&people, &moved).id]));
    eventually("the old board was deleted", async || party.messages(User::CHANNEL).len() == 1)
        .await;
    assert_eq!(party.roll(&people, &moved).await.id, moved.id);

    party.bury(5).await;
    party.time_out().await;
    eventually("the timer moved it too", async || {
        party.messages(User::CHANNEL).iter().all(|message| message.id > moved.id)
    })
    .await;
}

#[tokio::test]
async fn a_setting_turns_following_and_its_intent_off() {
    let party = Party::with(&[("GARDEN_PARTY_LCR_FOLLOW_CHAT", "false")]).await;
    let (people, board) = party.long_game().await;
    party.bury(9).await;
    assert_eq!(party.roll(&people, &board).await.id, board.id);
    assert_eq!(party.state().identifies[0]["intents"], 1);
}

#[tokio::test]
async fn a_deleted_board_pauses_its_game_and_is_never_reposted_unasked() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.bury(5).await;
    party.delete(&board);
    party.wait(31).await;
    party.paused().await;
    party.wait_out(300).await;
    assert!(party.messages(User::CHANNEL).is_empty());
    assert_eq!(throws(&party.slash(&people[0], "lcr show").await), 1);
    party.time_out().await;
}

impl Party {
    pub(super) async fn paused(&self) {
        let paused = "game_tables WHERE timed = 0";
        eventually("the game paused", async || self.scratch.count(paused).await == 1).await;
    }
}
