//! Connecting, and staying connected.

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
async fn after_a_close_with_no_code_timers_and_health_go_on_and_clicks_are_soon_answered() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.state().identifies_left = (0, 100);
    party.send(0, Frame::Close(None));
    eventually("health showed it", async || {
        party.bot.get("healthz").await == (503, "gateway: down\ndatabase: ok\n".into())
    })
    .await;
    party.time_out().await;
    party.state().identifies_left = (1000, 1);
    party.connections(2).await;
    assert_eq!(throws(&party.roll(&people, &board).await), 2);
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
