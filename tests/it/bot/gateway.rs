//! Connecting, and staying connected.

use std::time::Duration;

use serde_json::json;

use super::operating::outcome;
use super::{Party, throws};
use crate::fake::{Discord, Frame, GUILDS, Trouble, User, eventually};
use crate::support::{Scratch, assert_says};

impl Party {
    pub(super) async fn connections(&self, count: usize) {
        let connections = || {
            self.bot.log().matches("connected to Discord").count()
                + self.bot.log().matches("was resumed").count()
        };
        eventually("the bot reconnected", async || connections() == count).await;
        self.health_is("ok", "ok").await;
    }
}

#[tokio::test]
async fn the_bot_resumes_and_nothing_runs_twice() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let op = |frame: serde_json::Value| Frame::Text(frame.to_string());
    let mishaps = [
        Frame::Drop,
        op(json!({ "op": 7 })),
        Frame::Close(Some(4000)),
        op(json!({ "op": 9, "d": true })),
    ];
    for (mishap, connections) in mishaps.into_iter().zip(2..) {
        party.send(0, mishap);
        party.connections(connections).await;
        party.roll(&people, &board).await;
    }
    assert_eq!(party.state().resumes, 4);
    assert_eq!(throws(&party.time_out().await), 5);
    assert_eq!((party.requests("PUT applications"), party.requests("PATCH")), (1, 1));
}

#[tokio::test]
async fn a_close_with_no_code_freezes_neither_the_timers_nor_the_metrics_and_costs_no_turn() {
    let party = Party::start().await;
    let (_, board) = party.long_game().await;
    party.send(0, Frame::Close(None));
    party.health_is("down", "ok").await;
    assert_eq!(party.bot.metric(r#"discord_errors_total{kind="gateway_lost"}"#).await, 1.0);
    // This returns only once the timer loop has looked at the overdue turn.
    party.wait_out(31).await;
    assert_eq!((party.bot.metric("live_games").await, throws(&board)), (1.0, 0));
    assert_eq!(party.state().connections.len(), 1, "the shard was to be spinning all this while");
}

#[tokio::test]
async fn the_gateways_address_is_never_the_one_that_serenity_found_by_itself() {
    let party = Party::start().await;
    let state = party.state();
    assert!(state.requests.iter().any(|(_, request)| request == "GET gateway"));
    assert_eq!(state.connections, ["/"]);
}

#[tokio::test]
async fn a_shard_that_stays_down_stops_the_bot_but_only_if_discord_answers_requests() {
    let mut party = Party::start().await;
    party.cut_gateway(0);
    party.health_is("down", "ok").await;
    party.state().troubles = vec![Trouble::error("GET gateway", 403, 0)];
    // The second request shows that the bot outlived the first.
    eventually("it had asked twice", async || {
        party.bot.advance_steady(200).await;
        party.requests("GET gateway/bot") >= 3
    })
    .await;
    party.state().troubles.clear();
    eventually("it gave up", async || {
        party.bot.advance_steady(200).await;
        party.bot.log().contains("shard 0 has not been heard")
    })
    .await;
    assert_eq!(party.bot.exit().await.code(), Some(1));
}

#[tokio::test]
async fn a_resume_that_hangs_is_unhealthy_within_100_seconds_costs_no_turn_and_ends_within_200() {
    let mut party = Party::start().await;
    let (_, board) = party.long_game().await;
    party.state().gateway_stalled = true;
    party.send(0, Frame::Drop);
    eventually("it tried to resume", async || party.state().connections.len() == 2).await;
    party.bot.advance_steady(65).await;
    party.health_is("down", "ok").await;
    assert_says(&party.bot.log(), "the gateway connection is down");
    party.wait_out(31).await;
    assert_eq!(throws(&board), 0);

    party.bot.advance_steady(95).await;
    assert_eq!(party.bot.exit().await.code(), Some(1));
    assert_says(&party.bot.log(), "shard 0 has not been heard");
}

#[tokio::test]
async fn a_shard_that_hears_only_heartbeats_stays_healthy_even_when_the_clock_is_set() {
    let discord = Discord::start().await;
    discord.state().heartbeat_interval = Duration::from_millis(400);
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    party.wait(3600).await;
    for _ in 0..5 {
        party.bot.advance_steady(42).await;
        let before = party.state().heartbeats;
        eventually("it beat twice more", async || party.state().heartbeats > before + 1).await;
    }
    assert_eq!(party.bot.metric(r#"discord_errors_total{kind="gateway_lost"}"#).await, 0.0);
    party.health_is("ok", "ok").await;
}

#[tokio::test]
async fn a_silent_connection_is_unhealthy() {
    let discord = Discord::start().await;
    discord.state().heartbeat_interval = Duration::from_secs(1);
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    party.state().gateway_silent = true;
    party.health_is("down", "ok").await;
}

#[tokio::test]
async fn check_speaks_tls_to_a_secure_gateway_and_gives_the_cause_of_a_failed_handshake() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    discord.state().claims_tls = true;
    let (passed, said) = outcome(discord.bot(folder.path()).arg("check")).await;
    assert!(!passed && said.contains("received corrupt message"), "{said}");
}

#[tokio::test]
async fn an_interactions_endpoint_fails_the_check_and_is_warned_of_at_start() {
    let discord = Discord::start().await;
    discord.state().endpoint = Some("https://example.com/interactions");
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    assert_says(&party.bot.log(), "Interactions Endpoint URL");
    let (passed, said) = outcome(party.executable().arg("check")).await;
    assert!(!passed && said.contains("Interactions Endpoint URL"), "{said}");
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
    let fatal = [(4004, "Reset Token"), (4013, "intents"), (4014, "intents")];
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
async fn identifies_that_keep_being_refused_stop_short_of_the_days_limit_until_it_is_reset() {
    let discord = Discord::start().await;
    discord.state().identifies_left = (21, 6000);
    discord.state().invalidates_sessions = true;
    let party = Party::launch(discord, Scratch::sqlite(), &[]);
    eventually("two were refused", async || party.state().identifies.len() == 2).await;
    party.bot.advance_steady(10).await;
    // The second warning comes six seconds after the first, and serenity tries every five.
    let warnings = || party.bot.log().matches("daily identifies are left").count();
    eventually("it had waited once", async || warnings() == 2).await;
    assert_eq!(party.state().identifies_left.0, 19);

    party.state().identifies_left = (1000, 1);
    party.state().invalidates_sessions = false;
    party.ready().await.health_is("ok", "ok").await;
}

#[tokio::test]
async fn while_discord_answers_no_request_the_bot_assumes_that_identifies_are_being_spent() {
    let party = Party::start().await;
    party.state().identifies_left = (25, 1);
    party.cut_gateway(0);
    let ask_until = async |what, holds: &dyn Fn() -> bool| {
        eventually(what, async || {
            party.bot.advance_steady(1).await;
            holds()
        })
        .await;
    };
    ask_until("it heard of the 25", &|| party.requests("GET gateway/bot") >= 2).await;
    party.state().troubles = vec![Trouble::error("GET gateway", 403, 0)];
    ask_until("it held back", &|| party.bot.log().contains("no shard will connect")).await;
    party.state().troubles.clear();
    party.state().gateway_down = false;
    party.health_is("ok", "ok").await;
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
    for (guild, channel) in GUILDS.into_iter().zip(1..) {
        assert!(
            party.slash(&User::new("Ada").at(Some(guild), channel), "lcr start").await.has("Join")
        );
    }
}
