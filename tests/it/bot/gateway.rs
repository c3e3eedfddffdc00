//! Connecting, and staying connected.

use std::time::{Duration, Instant};

use serde_json::json;

use super::{Party, throws};
use crate::fake::{Discord, Frame, GUILDS, Trouble, User, eventually};
use crate::support::{Scratch, assert_says};

impl Party {
    async fn connections(&self, count: usize) {
        let connections = || {
            self.bot.log().matches("connected to Discord").count()
                + self.bot.log().matches("was resumed").count()
        };
        eventually("the bot reconnected", async || connections() == count).await;
    }
}

#[tokio::test]
async fn the_bot_resumes_or_identifies_anew_and_nothing_runs_twice() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let op = |frame: serde_json::Value| Frame::Text(frame.to_string());
    let mishaps = [
        Frame::Drop,
        op(json!({ "op": 7 })),
        Frame::Close(Some(4000)),
        op(json!({ "op": 9, "d": true })),
        op(json!({ "op": 9, "d": false })),
    ];
    for (mishap, connections) in mishaps.into_iter().zip(2..) {
        party.send(0, mishap);
        party.connections(connections).await;
        party.roll(&people, &board).await;
    }
    assert_eq!(party.state().resumes, 4);
    assert_eq!(throws(&party.time_out().await), 6);
    assert_eq!((party.requests("PUT applications"), party.requests("PATCH")), (1, 1));
}

#[tokio::test]
async fn after_a_close_with_no_code_health_shows_it_and_clicks_are_soon_answered() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.state().gateway_down = true;
    party.send(0, Frame::Close(None));
    party.health_is("down", "ok").await;
    party.state().gateway_down = false;
    party.connections(2).await;
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
}

#[tokio::test]
async fn refused_resumes_back_off_at_the_resume_address_and_end_in_a_new_identify() {
    let party = Party::start().await;
    party.state().refuse_resumes = Some(4000);
    let began = Instant::now();
    party.send(0, Frame::Close(Some(4000)));
    eventually("it had tried twice", async || party.state().resumes >= 2).await;
    assert_eq!(party.bot.get("healthz").await.0, 503);
    eventually("it had tried three times", async || party.state().resumes == 3).await;
    assert!(began.elapsed() >= Duration::from_millis(1500));
    party.connections(2).await;
    party.health_is("ok", "ok").await;
    assert_eq!(party.state().connections, ["/", "/resume", "/resume", "/resume", "/"]);
    assert_says(&party.bot.log(), r#"close code 4000: "as the test asked""#);
}

#[tokio::test]
async fn a_silent_connection_is_unhealthy() {
    let discord = Discord::start().await;
    discord.state().heartbeat_interval = Duration::from_secs(1);
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    party.state().gateway_silent = true;
    party.health_is("down", "ok").await;
    party.bot.logs("no answer to a heartbeat").await;
    eventually("it tried to resume", async || party.state().connections == ["/", "/resume"]).await;
}

#[tokio::test]
async fn heartbeats_and_resumes_name_the_last_event_even_an_unwanted_one() {
    let party = Party::start().await;
    party.dispatch(None, "TYPING_START", &json!({}));
    let last = Some(party.state().sequence);
    party.send(0, Frame::Text(json!({ "op": 1, "d": null, "s": null, "t": null }).to_string()));
    eventually("it sent a heartbeat", async || party.state().heartbeats.contains(&last)).await;
    party.send(0, Frame::Close(Some(4000)));
    party.connections(2).await;
    assert_eq!(party.state().resumed_from, last);
    assert!(party.state().closes.iter().all(|code| ![1000, 1001].contains(code)));
}

#[tokio::test]
async fn answered_heartbeats_keep_one_connection_open() {
    let discord = Discord::start().await;
    discord.state().heartbeat_interval = Duration::from_secs(1);
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    eventually("it sent four", async || party.state().heartbeats.len() >= 4).await;
    assert_eq!(party.state().connections, ["/"]);
}

#[tokio::test]
async fn a_close_that_ends_the_session_is_not_resumed() {
    for code in [4007, 4009] {
        let party = Party::start().await;
        party.send(0, Frame::Close(Some(code)));
        party.connections(2).await;
        assert_eq!(party.state().connections, ["/", "/"], "{code}");
    }
}

#[tokio::test]
async fn compressed_events_and_unknown_opcodes_lose_nothing() {
    let party = Party::start().await;
    party.state().compresses = true;
    party.send(0, Frame::Text(json!({ "op": 99, "d": [1, 2] }).to_string()));
    assert!(party.slash(&User::new("Ada"), "lcr start").await.has("Join"));
    assert_eq!(party.state().connections, ["/"]);
}

#[tokio::test]
async fn a_secure_gateway_is_spoken_to_in_tls_and_a_failed_handshake_gives_its_cause() {
    let discord = Discord::start().await;
    discord.state().claims_tls = true;
    let party = Party::launch(discord, Scratch::sqlite(), &[]);
    party.bot.logs("cannot connect to Discord's gateway").await;
    assert_says(&party.bot.log(), "received corrupt message");
    assert!(party.state().connections.is_empty());
}

#[tokio::test]
async fn a_shutdown_logs_the_bot_off() {
    let mut party = Party::start().await;
    party.bot.terminate();
    assert!(party.bot.exit().await.success());
    eventually("the close arrived", async || party.state().closes == [1000]).await;
    assert_eq!(party.state().connections, ["/"]);
}

#[tokio::test]
async fn an_entry_point_command_is_kept_and_a_list_left_behind_is_cleared() {
    let discord = Discord::start().await;
    discord
        .state()
        .command_lists
        .insert(String::new(), vec![json!({ "id": "5", "type": 4, "name": "launch" })]);
    let mut party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    let sizes = |party: &Party| {
        let lists = &party.state().command_lists;
        [String::new(), format!("guilds/{}", GUILDS[0])]
            .map(|name| lists.get(&name).map_or(0, Vec::len))
    };
    let ours = sizes(&party)[0] - 1;
    assert!(ours > 0);
    party.settings.push(("GARDEN_PARTY_GUILD_ID", GUILDS[0].to_string()));
    party.restart().await;
    assert_eq!(sizes(&party), [1, ours]);
    party.settings.clear();
    party.restart().await;
    assert_eq!(sizes(&party), [ours + 1, 0]);
}

#[tokio::test]
async fn a_fatal_close_code_stops_the_bot_with_what_to_do() {
    let fatal = [
        (4004, "Reset Token"),
        (4010, "GARDEN_PARTY_SHARDS"),
        (4011, "more shards"),
        (4012, "Upgrade"),
        (4013, "intents"),
        (4014, "intents"),
    ];
    for (code, advice) in fatal {
        let discord = Discord::start().await;
        discord.state().refuse_identifies = Some(code);
        let mut party = Party::launch(discord, Scratch::sqlite(), &[]);
        assert_eq!(party.bot.exit().await.code(), Some(1), "{code}");
        assert_says(&party.bot.log(), advice);
        assert_eq!(party.state().identifies.len(), 1);
    }
}

#[tokio::test]
async fn a_bad_token_stops_the_bot_before_any_identify() {
    let mut party = Party::launch(
        Discord::start().await,
        Scratch::sqlite(),
        &[("DISCORD_TOKEN", "wrong-token")],
    );
    assert_eq!(party.bot.exit().await.code(), Some(1));
    assert_says(&party.bot.log(), "Discord refused DISCORD_TOKEN");
    assert!(party.state().identifies.is_empty() && !party.bot.log().contains("wrong-token"));
}

#[tokio::test]
async fn with_few_identifies_left_the_bot_waits_for_the_reset() {
    let discord = Discord::start().await;
    discord.state().identifies_left = (5, 1000);
    let party = Party::launch(discord, Scratch::sqlite(), &[]);
    eventually("it waited twice", async || {
        party.bot.log().matches("daily identifies").count() >= 2
    })
    .await;
    assert!(party.state().identifies.is_empty());
    party.state().identifies_left = (1000, 1);
    party.ready().await;
}

#[tokio::test]
async fn when_discord_is_down_or_registration_fails_the_bot_says_so_and_keeps_trying() {
    let discord = Discord::start().await;
    discord.state().troubles =
        vec![Trouble::error("GET", 503, 0).times(4), Trouble::error("PUT", 403, 50001).times(2)];
    let guild = GUILDS[0].to_string();
    let party = Party::launch(discord, Scratch::sqlite(), &[("GARDEN_PARTY_GUILD_ID", &guild)])
        .ready()
        .await;
    assert_says(&party.bot.log(), "cannot reach Discord");
    assert_says(&party.bot.log(), "cannot register the commands");
    assert_eq!(
        party.requests(&format!("PUT applications/900000000000000001/guilds/{guild}/commands")),
        3
    );
    assert!(party.slash(&User::new("Ada"), "lcr start").await.has("Join"));
}

#[tokio::test]
async fn with_no_network_the_bot_backs_off_is_unhealthy_and_still_stops_cleanly() {
    let mut party = Party::launch(
        Discord::start().await,
        Scratch::sqlite(),
        &[("GARDEN_PARTY_API_URL", "http://127.0.0.1:1")],
    );
    party.bot.logs("no connection could be made. Trying again in 1.0 s").await;
    assert_says(&party.bot.log(), "Connection refused");
    assert_eq!(party.bot.get("healthz").await.0, 503);
    party.bot.terminate();
    assert!(party.bot.exit().await.success());
}

#[tokio::test]
async fn one_process_runs_as_many_shards_as_discord_advises() {
    let discord = Discord::start().await;
    discord.state().shards = 2;
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    // Once for the count, and once for every shard's identify.
    assert_eq!(party.requests("GET gateway/bot"), 2);
    for (guild, channel) in GUILDS.into_iter().zip(1..) {
        assert!(
            party.slash(&User::new("Ada").at(Some(guild), channel), "lcr start").await.has("Join")
        );
    }
}
