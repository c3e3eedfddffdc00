use serde_json::json;

use super::{Party, assert_refused, throws, up};
use crate::fake::{Interaction, User, eventually};
use crate::support::assert_says;

#[tokio::test]
async fn three_people_and_a_cpu_play_to_a_winner_across_a_kill() {
    let mut party = Party::start().await;
    let people = ["Ada", "Ben", "Chloé"].map(User::new);
    let board = party.lcr(&people, json!({ "cpus": 1, "chips": 5 })).await;
    for _ in 0..4 {
        party.roll(&people, &board).await;
    }
    party.restart().await;
    party.roll(&people, &board).await;
    assert_eq!(throws(&board), 5);
    party.play_out(&people, &board).await;
    assert_says(&board.text(), "wins 20 chips");
    assert_eq!((party.messages(User::CHANNEL).len(), party.state().pings.len()), (1, 0));
}

#[tokio::test]
async fn the_bot_logs_its_invite_link_and_asks_for_no_privileged_intent() {
    let party = Party::start().await;
    assert_says(
        &party.bot.log(),
        "authorize?client_id=900000000000000001&scope=bot+applications.commands&permissions=274877910016",
    );
    assert_eq!(party.state().identifies[0]["intents"], 1 | 1 << 9);
}

#[tokio::test]
async fn a_whole_game_can_be_played_by_command_in_a_dm_and_leaves_one_message() {
    let party = Party::start().await;
    let ada = User::new("Ada").at(None, 77);
    let mut board = party.slash_with(&ada, "lcr start", json!({ "cpus": 2 })).await;
    assert!(party.slash(&ada, "lcr show").await.id > board.id);
    while !board.has("Rematch") {
        board = party.slash(&ada, "lcr roll").await;
    }
    eventually("the earlier boards were deleted", async || party.messages(77).len() == 1).await;
    assert_says(&party.slash(&ada, "stats").await.text(), "1 game");
}

#[tokio::test]
async fn a_click_in_a_quiet_channel_costs_one_request() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let before = party.state().request_count;
    for _ in 0..10 {
        assert_eq!(party.roll(&people, &board).await.callback, 7);
    }
    assert_eq!(party.state().request_count - before, 10);
}

#[tokio::test]
async fn bad_input_gets_a_private_sentence_and_changes_nothing() {
    let party = Party::start().await;
    let eli = User::new("Eli");
    assert_refused(&party.slash(&eli, "lcr roll").await, "no LCR game");
    let bad_options = [
        (json!({ "faces": "L C X" }), "Face 3 of `faces` is `x`"),
        (json!({ "faces": "LR.." }), "needs a C"),
        (json!({ "timer": 3 }), "5 to 600"),
        (json!({ "chips": 21 }), "from 1 to 20"),
        (json!({ "cpus": 25 }), "table is full"),
        (json!({ "rules": "wild", "cheat": true }), "`rules: wild` and `cheat`"),
    ];
    for (options, cause) in bad_options {
        assert_refused(&party.slash_with(&eli, "lcr start", options).await, cause);
    }

    let (people, board) = party.long_game().await;
    let waiting = people.iter().find(|person| person.id != up(&people, &board).id).unwrap();
    let drawn = board.history().len();
    assert_refused(&party.click(waiting, &board, "Roll").await, "not your turn");
    assert_refused(&party.click(&eli, &board, "Roll").await, "not seated");
    assert_refused(&party.slash(&eli, "lcr start").await, "already has an LCR game");
    assert_refused(&party.slash(&eli, "lcr stop").await, "host or a moderator");
    let mut unknown = Interaction::click(&eli, &board, "Roll");
    unknown.payload["data"]["custom_id"] = "from another bot".into();
    assert_refused(&party.interact(&unknown).await, "long gone");
    assert_eq!((board.history().len(), throws(&party.roll(&people, &board).await)), (drawn, 1));

    let full = party.slash_with(&eli.in_channel(21), "lcr start", json!({ "cpus": 24 })).await;
    assert_refused(&party.click(&people[0], &full, "Join").await, "table is full");
}

#[tokio::test]
async fn a_double_click_acts_once_even_on_rematch() {
    let party = Party::start().await;
    let people = [User::new("Ada")];
    let board = party.lcr(&people, json!({ "cpus": 1 })).await;
    let twice = async |labels: &[&str]| {
        let seen = board.frozen();
        let label = labels.iter().find(|label| board.has(label)).unwrap();
        let (first, second) = tokio::join!(
            party.click(&people[0], &seen, label),
            party.click(&people[0], &seen, label)
        );
        assert!(!first.private && !second.private);
    };
    twice(&["Roll", "Continue"]).await;
    assert_eq!(throws(&board), 1);
    party.play_out(&people, &board).await;
    twice(&["Rematch"]).await;
    assert_says(&board.text(), "2 of 25 seats");
    assert_eq!(
        (party.scratch.count("game_tables").await, party.scratch.count("records").await),
        (1, 1)
    );
}

#[tokio::test]
async fn a_late_join_queues_for_the_rematch_and_a_leaver_is_played_by_a_cpu() {
    let party = Party::start().await;
    let eli = User::new("Eli");
    let ([ada, ben], _) = party.long_game().await;
    assert_says(&party.slash(&eli, "lcr join").await.text(), "Eli is waiting for the rematch");
    let board = party.slash(&ben, "lcr leave").await;
    assert_says(&board.text(), "Ben (CPU)");
    assert_says(&party.click(&ada, &board, "Leave").await.text(), "wins");
    assert_says(&party.click(&ada, &board, "Rematch").await.text(), " 1 Eli\n 2 Ada (host)\n```");
}

#[tokio::test]
async fn a_moderator_stops_a_game_and_anyone_replaces_an_idle_one() {
    let party = Party::start().await;
    let eli = User::new("Eli");
    party.long_game().await;
    assert_says(
        &party.slash(&User { moderator: true, ..eli.clone() }, "lcr stop").await.text(),
        "stopped",
    );
    let (_, idle) = party.long_game().await;
    party.wait(600).await;
    assert_says(&party.slash(&eli, "lcr start").await.text(), "Eli (host)");
    eventually("the old board said so", async || idle.text().contains("replaced") && !idle.has(""))
        .await;
}

#[tokio::test]
async fn a_button_of_a_game_long_gone_says_so() {
    let party = Party::start().await;
    let people = [User::new("Ada")];
    let board = party.lcr(&people, json!({ "cpus": 1 })).await;
    party.play_out(&people, &board).await;
    party.wait(7 * 86_400).await;
    assert_refused(&party.click(&people[0], &board, "Rematch").await, "long gone");
}

#[tokio::test]
async fn hostile_names_at_the_largest_table_fit_and_ping_nobody() {
    let party = Party::start().await;
    let names = [
        "```",
        "@everyone <@1>",
        "**__||~~",
        "\u{202e}مرحبا",
        "👩‍👩‍👧‍👦🎲",
        "名前名前名前名前名前名前名前名前",
        "\u{3164}",
        "https://example.com",
    ];
    let people: Vec<User> = names.into_iter().cycle().take(25).map(User::new).collect();
    let board = party.lcr(&people, json!({ "chips": 20, "dice": "all" })).await;
    for _ in 0..30 {
        assert_eq!(party.roll(&people, &board).await.text().matches("```").count(), 2);
    }
    assert!(party.state().pings.is_empty());
}

#[tokio::test]
async fn in_wild_the_roller_picks_by_name_and_the_pick_outlasts_a_restart() {
    let mut party = Party::start().await;
    let people = [User::new("Ada")];
    let board =
        party.lcr(&people, json!({ "cpus": 2, "rules": "wild", "chips": 20, "seed": 1 })).await;
    while super::opponent(&board).is_none() {
        party.roll(&people, &board).await;
    }
    party.restart().await;
    assert_refused(&party.slash(&people[0], "lcr roll").await, "must first pick");
    assert_says(&party.click(&people[0], &board, "CPU").await.text(), "a chip taken from CPU");
}

#[tokio::test]
async fn odds_appear_on_the_board_and_answer_privately_for_any_table() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.slash_with(&ada, "lcr start", json!({ "cpus": 1 })).await;
    let lobby = party.slash(&User::new("Onlooker"), "lcr odds").await;
    assert!(lobby.private && lobby.text().contains("38.2%") && lobby.text().contains("Exact"));
    let board = party.slash(&ada, "lcr roll").await;
    assert_says(&board.text(), " ooo 38% ");
    party.play_out(std::slice::from_ref(&ada), &board).await;
    assert_says(&board.text(), "lowest chance was");

    party.lcr(std::slice::from_ref(&ada), json!({ "cpus": 2, "cheat": true })).await;
    assert_says(&party.slash(&ada, "lcr odds").await.text(), "An estimate");
}

#[tokio::test]
async fn the_config_sets_the_default_rules_chips_and_timer() {
    let party = Party::with(&[
        ("GARDEN_PARTY_LCR_RULES", "classic"),
        ("GARDEN_PARTY_LCR_CHIPS", "7"),
        ("GARDEN_PARTY_LCR_TIMER", "45"),
    ])
    .await;
    party.slash(&User::new("Ada"), "lcr start").await;
    let lobby = party.slash(&User::new("Ben"), "lcr join").await.text();
    assert!(lobby.contains("Classic: 7 chips") && lobby.contains("45 s a turn"), "{lobby}");
}

#[tokio::test]
async fn a_whole_game_in_french_with_refusals_in_each_readers_language() {
    let party = Party::start().await;
    let people = [User { locale: "fr", ..User::new("Chloé") }, User::new("Ben")];
    let board = party.lcr(&people, json!({ "cpus": 1 })).await;
    assert_refused(&party.slash(&people[0], "lcr join").await, "déjà une place");
    assert_refused(&party.slash(&people[1], "lcr join").await, "already seated");
    party.play_out(&people, &board).await;
    assert_says(&board.text(), "gagne 9 jetons");
    assert_eq!(
        party.state().commands[0]["description_localizations"]["fr"],
        "LCR, un jeu de dés pour le salon"
    );

    let fixed = Party::with(&[("GARDEN_PARTY_LANGUAGE", "fr")]).await;
    assert_says(&fixed.slash(&people[1], "lcr start").await.text(), "en attente");
    assert_refused(&fixed.slash(&people[1], "lcr join").await, "already seated");
}

#[tokio::test]
async fn an_evening_has_a_rules_menu_latecomers_predictions_and_a_last_board_to_show() {
    let party = Party::start().await;
    let people = ["Ada", "Ben"].map(User::new);
    let [eli, gus] = ["Eli", "Gus"].map(User::new);
    let board = party.slash(&people[0], "lcr start").await.message;
    party.click(&people[1], &board, "Join").await;
    assert_says(
        &party.pick(&people[0], &board, "Rules", "classic").await.text(),
        "classic · lobby, 2 of",
    );
    party.click(&people[0], &board, "Start").await;
    assert_says(&party.click(&eli, &board, "Join").await.text(), "Eli is waiting");
    for (onlooker, seat) in [(&eli, "1"), (&gus, "2")] {
        let menu = party.click(onlooker, &board, "Predict").await.frozen();
        assert!(menu.private);
        assert_says(&party.pick(onlooker, &menu, "Predict", seat).await.text(), "You predict");
        assert_says(
            &party.pick(onlooker, &menu, "Predict", seat).await.text(),
            "have made your prediction",
        );
    }
    party.play_out(&people, &board).await;
    let shown = party.slash(&gus, "lcr show").await;
    assert!(
        shown.id > board.id
            && shown.text().contains("Predicted by")
            && shown.text().contains("Wins so far")
    );

    let seen = shown.frozen();
    for person in &people {
        party.click(person, &seen, "Rematch").await;
    }
    party.bot.settle().await;
    assert_eq!(party.state().pings, [eli.id]);
    // The lobby itself is the ping, so no line is left behind when the game begins.
    let [lobby] = &party.messages(User::CHANNEL)[..] else {
        panic!("there is more than the lobby")
    };
    for kept in
        ["won the last game", "2nd ", "Predicted by", "Wins so far", &format!("<@{}>", eli.id)]
    {
        assert_says(&lobby.text(), kept);
    }
}

#[tokio::test]
async fn the_first_board_after_a_start_has_its_odds() {
    let mut party = Party::start().await;
    let ada = [User::new("Ada")];
    party.lcr(&ada, json!({ "cpus": 2 })).await;
    party.restart().await;
    assert_says(&party.slash(&ada[0], "lcr show").await.text(), "ooo 3");
}
