//! What Discord really sends, and what it says when it refuses.

use serde_json::{Value, json};

use super::{Party, throws, up};
use crate::fake::{Interaction, Trouble, User};
use crate::support::assert_says;

#[tokio::test]
async fn a_click_or_a_command_is_served_whatever_is_in_the_fields_that_the_bot_does_not_read() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let decoration = json!({ "asset": "a".repeat(32), "sku_id": null });
    let nameplate =
        json!({ "nameplate": { "asset": "", "label": "", "palette": "sky", "sku_id": null } });
    let thread = json!({ "id": "5", "type": 11, "name": null });
    let oddities = [
        ("/member/user", "flags", &json!(1_u64 << 41)),
        ("/message", "thread", &thread),
        ("/message", "application", &json!({ "id": "5", "name": "bot" })),
        ("/message", "timestamp", &json!("some day")),
        ("", "entitlements", &Value::Null),
        ("/member/user", "avatar_decoration_data", &decoration),
        ("/member", "avatar_decoration_data", &decoration),
        ("/member/user", "collectibles", &nameplate),
    ];
    for ((parent, key, value), thrown) in oddities.into_iter().zip(1..) {
        let mut click = Interaction::click(up(&people, &board), &board, "Roll");
        click.payload.pointer_mut(parent).unwrap()[key] = value.clone();
        assert_eq!(throws(&party.interact(&click).await), thrown, "{key}");
    }
    let mut ben = people[1].json();
    ben["avatar_decoration_data"] = decoration;
    assert_says(
        &party.slash_with(&people[0], "stats", json!({ "player": ben })).await.text(),
        "Ben",
    );
}

#[tokio::test]
async fn an_interaction_with_a_channel_and_no_channel_id_is_served_in_that_channel() {
    let party = Party::start().await;
    let without_its_id = |mut interaction: Interaction| {
        let id = interaction.payload.as_object_mut().unwrap().remove("channel_id").unwrap();
        interaction.payload["channel"] = json!({ "id": id, "type": 0 });
        interaction
    };
    for user in [User::new("Ada"), User::new("Ben").at(None, 77)] {
        let options = json!({ "garden": crate::support::EXAMPLE });
        let board =
            party.interact(&without_its_id(party.command(&user, "lapin new", &options))).await;
        assert_says(&board.text(), &user.name);
        let opened =
            party.interact(&without_its_id(Interaction::click(&user, &board, "Type"))).await;
        let laid =
            party.interact(&without_its_id(Interaction::submit(&user, &opened, "1 2 b"))).await;
        assert_says(&laid.text(), "4 mirrors left");
        assert_says(&party.slash(&user, "lapin show").await.text(), "4 mirrors left");
    }
}

#[tokio::test]
async fn a_command_that_this_release_does_not_have_is_refused() {
    let party = Party::start().await;
    let mut command = party.command(&User::new("Ada"), "help", &json!({}));
    command.payload["data"]["name"] = "dance".into();
    super::assert_refused(&party.interact(&command).await, "does not know that command");
}

#[tokio::test]
async fn an_action_that_is_not_known_redraws_its_board() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    for (command, label) in [
        ("lcr start", "Join"),
        ("lapin new", "Type"),
        ("lapin daily", "Type"),
        ("lapin race", "Play"),
    ] {
        let board = party.slash(&ada, command).await;
        let mut click = Interaction::click(&ada, &board, label);
        let (table, _) =
            click.payload["data"]["custom_id"].as_str().unwrap().rsplit_once(':').unwrap();
        click.payload["data"]["custom_id"] = format!("{table}:jump").into();
        let answer = party.interact(&click).await;
        assert!(answer.callback == 7 && answer.has(label), "{command}");
    }
}

#[tokio::test]
async fn an_option_that_will_not_parse_is_refused_and_logged_with_its_reason() {
    let party = Party::start().await;
    let answer = party.slash_with(&User::new("Ada"), "lcr start", json!({ "cpus": 300 })).await;
    super::assert_refused(&answer, "out of bounds");
    assert_says(&party.bot.log(), "out of bounds");
}

#[tokio::test]
async fn an_event_that_is_not_wanted_is_no_error() {
    let party = Party::start().await;
    party.dispatch(None, "VOICE_CHANNEL_START_TIME_UPDATE", &json!({ "id": "1" }));
    party.slash(&User::new("Ada"), "help").await;
    party.bot.settle().await;
    assert_eq!(party.bot.metric(r#"discord_errors_total{kind="unreadable_event"}"#).await, 0.0);
    assert!(!party.bot.log().contains("VOICE"));
}

#[tokio::test]
async fn a_refused_pick_redraws_its_menu() {
    let party = Party::start().await;
    let board = party.slash(&User::new("Ada"), "lcr start").await;
    assert_eq!(party.pick(&User::new("Onlooker"), &board, "Rules", "").await.callback, 7);
    party.counts("refused", 1).await;
    assert_says(&party.private_messages(User::CHANNEL)[0].text(), "not seated");
}

#[tokio::test]
async fn the_log_gives_discords_reasons_and_no_players_text() {
    let party = Party::start().await;
    let fault = json!({ "code": "BASE_TYPE_CHOICES", "message": "Value \"Ada\" is not allowed." });
    let refusal = json!({ "code": 50035, "message": "Invalid Form Body", "errors": { "data": { "content": { "_errors": [fault] } } } });
    party.state().troubles = vec![Trouble::saying("POST interactions", 400, &refusal).times(1)];
    drop(party.begin(&party.command(&User::new("Ada"), "help", &json!({}))));
    party.bot.logs("50035; Invalid Form Body; body.data.content: BASE_TYPE_CHOICES (Value … is not allowed.)").await;
}

#[tokio::test]
async fn a_message_of_ours_that_discord_refuses_is_answered_with_an_apology() {
    let party = Party::start().await;
    party.state().troubles = vec![Trouble::error("POST interactions", 400, 50035).times(1)];
    assert_says(&party.slash(&User::new("Ada"), "help").await.text(), "something went wrong");
}

#[tokio::test]
async fn redrawing_an_ended_game_keeps_the_live_ones_count_of_chat() {
    let party = Party::start().await;
    let eli = User::new("Eli");
    let ended = party.slash(&eli, "lcr start").await;
    let seen = ended.frozen();
    party.click(&eli, &ended, "Cancel").await;
    let (people, board) = party.long_game().await;
    party.bury(5).await;
    party.click(&eli, &seen, "Cancel").await;
    party.bot.settle().await;
    assert!(party.roll(&people, &board).await.id > board.id);
}
