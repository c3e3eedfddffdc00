//! A server's first five minutes.

use serde_json::{Value, json};

use super::removals::guild_create;
use super::{Party, assert_refused};
use crate::fake::{GUILDS, Message, Trouble, User};
use crate::support::assert_says;

const JUST_NOW: &str = "2027-01-04T12:00:00Z";

impl Party {
    /// Sends a GUILD_CREATE, and gives what is then in the system channel.
    async fn arrives(&self, guild: u64, joined_at: &str, system_channel: Value) -> Vec<Message> {
        let mut event = guild_create(guild);
        (event["joined_at"], event["system_channel_id"]) = (joined_at.into(), system_channel);
        self.dispatch(Some(guild), "GUILD_CREATE", &event);
        self.slash(&User::new("Ada"), "stats").await;
        self.bot.settle().await;
        self.messages(User::CHANNEL)
    }
}

#[tokio::test]
async fn only_a_server_that_has_just_invited_the_bot_is_welcomed_and_only_once() {
    let party = Party::start().await;
    assert!(
        party.arrives(GUILDS[0], JUST_NOW, json!("20")).await.is_empty(),
        "it was listed at the start"
    );
    assert!(party.arrives(1 << 30, "2026-06-01T00:00:00Z", json!("20")).await.is_empty());
    assert!(party.arrives(2 << 30, JUST_NOW, Value::Null).await.is_empty());
    party.state().troubles = vec![Trouble::error("POST channels", 403, 50013).times(1)];
    assert!(party.arrives(3 << 30, JUST_NOW, json!("20")).await.is_empty());
    for _ in 0..2 {
        assert_eq!(party.arrives(4 << 30, JUST_NOW, json!("20")).await.len(), 1);
    }
    assert!(party.requests("POST channels") == 2 && party.state().pings.is_empty());
}

#[tokio::test]
async fn the_welcomes_buttons_do_what_their_commands_do_and_leave_it_up() {
    let party = Party::start().await;
    let welcome = party.arrives(1 << 30, JUST_NOW, json!("20")).await.remove(0);
    let ada = User::new("Ada");
    assert_says(&party.click(&ada, &welcome, "Learn").await.text(), "lesson 1");
    assert!(party.click(&ada, &welcome, "Today's garden").await.private);
    assert!(party.click(&ada, &welcome, "Dice").await.has("Join"));
    assert_refused(&party.click(&ada, &welcome, "Post the daily").await, "Manage Server");
    assert_says(&party.click(&User::admin(), &welcome, "Post the daily").await.text(), "in <#20>");
    party.post_number(1).await;
    party.click(&ada, &welcome, "Race").await;
    party.bot.settle().await;
    assert_eq!(party.bot.metric("live_games").await, 2.0);
    assert!(
        welcome.history().len() == 1
            && party.slash(&ada, "help").await.text().starts_with(&welcome.text())
    );
}

#[tokio::test]
async fn a_newcomer_is_offered_the_lessons_before_the_clock_starts_and_a_regular_is_not() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let help = party.slash(&ada, "help").await;
    let offer = party.click(&ben, &help, "Today's garden").await;
    assert_says(&party.click(&ben, &offer, "Warm up").await.text(), "lesson 1");
    let offer = party.click(&ada, &help, "Today's garden").await;
    party.wait(600).await;
    assert_eq!(party.scratch.count("game_tables").await, 0);
    assert_eq!(party.click(&ada, &offer, "Start the clock").await.callback, 7);
    assert!(party.click(&ada, &help, "Today's garden").await.has("Type"));
    assert_says(&party.win_daily(&ada).await.text(), "Perfect, in 0:");
    party.wait(86_400).await;
    assert!(party.click(&ada, &help, "Today's garden").await.has("Type"));
}

#[tokio::test]
async fn play_on_a_day_that_is_over_asks_unless_a_run_at_it_is_still_open() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    party.set_up(json!({ "daily": true })).await;
    let post = party.post_number(1).await;
    party.slash(&ada, "lapin daily").await;
    party.wait(12 * 3600 + 1800).await;
    assert_says(&party.click(&ada, &post, "Play").await.text(), "begun before midnight");
    party.wait(3600).await;
    assert!(party.click(&ada, &post, "Play").await.has("Today's garden"));
    let question = party.click(&ben, &post, "Play").await;
    assert!(party.click(&ben, &question, "Today's garden").await.has("Warm up"));
    assert_says(&party.click(&ben, &question, "Play unranked").await.text(), "unranked");
}

#[tokio::test]
async fn someone_alone_starts_with_three_cpus_by_button_or_command() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let lobby = party.slash(&ada, "lcr start").await;
    assert_says(&party.click(&ada, &lobby, "Start with CPUs").await.text(), "CPU 3");
    let in_a_dm = ada.at(None, 77);
    party.slash(&in_a_dm, "lcr start").await;
    assert_says(&party.slash(&in_a_dm, "lcr roll").await.text(), "CPU 3");
    let commands = party.state().commands.clone();
    assert_eq!(
        commands.iter().find(|it| it["name"] == "leaderboard").unwrap()["contexts"],
        json!([0])
    );
}
