//! The daily's post, and a server's settings. The bot's clock starts on a Monday at noon.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Party, assert_refused};
use crate::fake::{Answer, Discord, GUILDS, Message, Trouble, User, eventually};
use crate::support::{Scratch, assert_says};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

impl Party {
    pub(super) async fn set_up(&self, options: Value) -> Answer {
        self.slash_with(&User::admin(), "admin setup", options).await
    }

    fn posts(&self) -> Vec<Message> {
        self.messages(User::CHANNEL)
            .into_iter()
            .filter(|message| message.text().starts_with("### 🐇") && !message.has("Learn"))
            .collect()
    }

    /// Waits until there are this many, and the last has been noted as posted.
    pub(super) async fn post_number(&self, count: usize) -> Message {
        eventually(&format!("there were {count} posts"), async || {
            self.posts().len() == count
                && self.scratch.count("daily_posts WHERE message = 0").await == 0
        })
        .await;
        self.posts().pop().unwrap()
    }

    /// Has the poster make a whole round, by giving it another server to serve.
    async fn a_round_of_posts(&self) {
        let admin = User::admin().at(Some(crate::fake::snowflake() << 1), crate::fake::snowflake());
        self.slash_with(&admin, "admin setup", json!({ "daily": true, "hour": 0 })).await;
        eventually("its post went up", async || self.messages(admin.channel).len() == 1).await;
        self.slash_with(&admin, "admin setup", json!({ "daily": false })).await;
    }
}

async fn the_post_follows_the_day(scratch: Scratch) {
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    assert_says(
        &party.set_up(json!({ "daily": true })).await.text(),
        "at 9:00 (UTC). The next goes up at once",
    );
    let monday = party.post_number(1).await;
    assert!(monday.text().contains("easy") && !monday.text().contains("```"));

    let people: Vec<User> = (1..=25).map(|number| User::new(&format!("Player{number}"))).collect();
    let first = party.click(&people[0], &monday, "Play").await;
    party.click(&people[0], &first, "Start the clock").await;
    assert!(first.private);
    let answer = party.daily_answer().await;
    party.shoot(&people[0], &first, &answer).await;
    join_all(people[1..].iter().map(|person| party.slash(person, "lapin daily"))).await;
    party.wait(600).await;
    let win = async |person| {
        party.slash(person, "lapin daily").await;
        party.slash_with(person, "lapin mirror", json!({ "at": answer })).await;
        party.slash(person, "lapin fire").await;
    };
    join_all(people[1..].iter().map(win)).await;
    eventually("all were counted", async || monday.text().contains("25 played · 100% perfect"))
        .await;
    assert_eq!(monday.text().matches("Player").count(), 3);
    assert!(monday.history().len() < 10 && party.state().pings.is_empty());
    assert_says(&monday.text(), "🥇 Player1 ·");

    party.wait(DAY).await;
    let tuesday = party.post_number(2).await;
    assert_says(&tuesday.text(), "Yesterday: 🥇 Player1 ");
    assert_says(&tuesday.text(), "streak: 1 day");
    assert_says(&party.click(&people[1], &tuesday, "Play").await.text(), "medium");
    assert!(party.click(&User::new("Late"), &monday, "Play").await.has("Play unranked"));
    party.wait(6 * DAY).await;
    assert_says(
        &party.post_number(3).await.text(),
        "👑 **Player1** won last week, with 100 points, in ",
    );
    assert_says(&party.leaders(&people[0], "daily", "last week").await, "1. 100 pts");
}

#[tokio::test]
async fn the_post_counts_finishers_and_carries_the_podium_the_streak_and_the_champion() {
    the_post_follows_the_day(Scratch::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_the_post_follows_the_day_too() {
    the_post_follows_the_day(Scratch::postgres().await).await;
}

#[tokio::test]
async fn there_is_one_post_a_day_through_kills_lost_replies_and_changes_of_clock() {
    let mut party = Party::start().await;
    party.set_up(json!({ "daily": true, "hour": 13 })).await;
    party.a_round_of_posts().await;
    assert!(party.posts().is_empty());

    party.state().troubles = vec![Trouble::silence("POST channels").after_landing().times(1)];
    party.set_up(json!({ "hour": 12 })).await;
    eventually("it landed unanswered", async || party.posts().len() == 1).await;
    party.bot.kill();
    party.restart().await;
    party.post_number(1).await;

    party.state().troubles = vec![Trouble::error("POST channels", 502, 0).after_landing().times(1)];
    party.wait(3 * DAY).await;
    eventually("it landed", async || party.posts().len() == 2).await;
    party.wait(1).await;
    party.post_number(2).await;
    party.bot.set_clock_back(std::time::Duration::from_secs(3 * DAY)).await;
    party.set_up(json!({ "daily": true })).await;
    party.a_round_of_posts().await;
    assert_eq!(party.posts().len(), 2);
}

#[tokio::test]
async fn after_fourteen_unplayed_posts_it_rests_until_someone_plays() {
    let party = Party::start().await;
    party.set_up(json!({ "daily": true })).await;
    for count in 1..=14 {
        party.post_number(count).await;
        party.wait(DAY).await;
    }
    party.a_round_of_posts().await;
    assert_eq!(party.posts().len(), 14);
    party.slash(&User::new("Ada"), "lapin daily").await;
    party.wait(1).await;
    party.post_number(15).await;
}

#[tokio::test]
async fn setup_checks_permissions_and_a_deleted_channel_turns_the_post_off() {
    let party = Party::start().await;
    let registered =
        party.state().commands.iter().find(|command| command["name"] == "admin").cloned().unwrap();
    assert_eq!(
        (&registered["default_member_permissions"], &registered["contexts"]),
        (&json!("32"), &json!([0]))
    );
    assert_refused(&party.slash(&User::new("Ada"), "admin setup").await, "Manage Server");
    let mut barred = party.command(&User::admin(), "admin setup", &json!({ "daily": true }));
    barred.payload["app_permissions"] = "1024".into();
    assert_refused(&party.interact(&barred).await, "**Send Messages**");
    assert_says(&party.set_up(json!({})).await.text(), "**Daily post**: off");

    party.state().troubles = vec![Trouble::error("POST channels", 404, 10003)];
    party.set_up(json!({ "daily": true })).await;
    eventually("it was turned off", async || {
        party.set_up(json!({})).await.text().contains(": off")
    })
    .await;
}

#[tokio::test]
async fn a_servers_language_and_rules_come_before_the_operators() {
    let party =
        Party::with(&[("GARDEN_PARTY_LANGUAGE", "en"), ("GARDEN_PARTY_LCR_RULES", "classic")])
            .await;
    party.set_up(json!({ "language": "fr", "rules": "wild" })).await;
    let ada = User::new("Ada");
    assert_says(&party.slash(&ada, "lcr start").await.text(), "joker · en attente");
    assert_says(
        &party.slash(&ada.at(Some(GUILDS[1]), 30), "lcr start").await.text(),
        "classic · lobby",
    );
    assert_says(
        &party
            .slash_with(&ada.in_channel(21), "lcr start", json!({ "rules": "knockout" }))
            .await
            .text(),
        "élimination",
    );
}

#[tokio::test]
async fn admins_who_change_different_settings_at_once_each_keep_their_change() {
    let party = Party::start().await;
    for guild in 1..=10 {
        let admin = User::admin().at(Some(guild << 22), guild);
        let changes =
            [json!({ "rules": "wild" }), json!({ "language": "fr" }), json!({ "hour": 4 })];
        join_all(changes.map(|change| party.slash_with(&admin, "admin setup", change))).await;
    }
    let whole = "servers WHERE rules = 'wild' AND language = 'fr' AND hour = 4";
    assert_eq!(party.scratch.count(whole).await, 10);
}

#[tokio::test]
async fn unrank_and_forget_take_a_name_off_the_post() {
    let party = Party::start().await;
    party.set_up(json!({ "daily": true })).await;
    let post = party.post_number(1).await;
    let [cheat, shy] = ["Cheat", "Shy"].map(User::new);
    party.win_daily(&cheat).await;
    party.win_daily(&shy).await;
    let elsewhere = cheat.at(Some(GUILDS[1]), 30);
    party.slash(&elsewhere, "lapin daily").await;
    eventually("both were named", async || post.text().matches("100 points").count() == 2).await;

    let question =
        party.slash_with(&User::admin(), "admin unrank", json!({ "player": cheat.json() })).await;
    assert_refused(&party.click(&shy, &question, "Confirm").await, "Manage Server");
    party.click(&User::admin(), &question, "Confirm").await;
    party.slash(&cheat, "lapin daily").await;
    party.click(&shy, &party.slash(&shy, "forget").await.message, "Confirm").await;
    eventually("neither was", async || !post.text().contains("points")).await;
    assert_says(&party.leaders(&elsewhere, "daily", "today").await, "Cheat");
}

#[tokio::test]
async fn a_post_that_was_in_doubt_is_tried_again_however_long_the_bot_was_down() {
    let mut party = Party::start().await;
    party.state().troubles = vec![Trouble::silence("POST channels").times(1)];
    party.set_up(json!({ "daily": true })).await;
    eventually("it was sent", async || party.requests("POST channels") == 1).await;
    party.bot.kill();
    party.scratch.execute("UPDATE daily_posts SET tried_at = tried_at - 3600000").await;
    party.restart().await;
    party.post_number(1).await;
}

#[tokio::test]
async fn sigterm_waits_for_a_post_in_flight() {
    let mut party = Party::start().await;
    party.set_up(json!({ "daily": true, "hour": 13 })).await;
    party.state().latency = std::time::Duration::from_secs(2);
    party.wait(HOUR).await;
    eventually("it was sent", async || party.requests("POST channels") == 1).await;
    party.bot.terminate();
    assert!(party.bot.exit().await.success());
    assert_eq!(party.scratch.count("daily_posts WHERE message > 0").await, 1);
}

#[tokio::test]
async fn setup_says_what_became_of_the_last_post_and_brings_back_one_that_was_deleted() {
    let party = Party::start().await;
    party.state().troubles = vec![Trouble::error("POST channels", 403, 50013).times(1)];
    party.set_up(json!({ "daily": true })).await;
    let french = User { locale: "fr", ..User::admin() };
    eventually("it gave the cure", async || {
        party.slash(&french, "admin setup").await.text().contains("**Envoyer des messages**")
    })
    .await;
    assert!(!party.set_up(json!({})).await.text().contains("goes up"));

    party.set_up(json!({ "daily": true })).await;
    let post = party.post_number(1).await;
    assert_says(
        &party.set_up(json!({ "daily": true })).await.text(),
        "went up. The next goes up <t:",
    );
    party.delete(&post);
    party.set_up(json!({ "daily": true })).await;
    assert!(party.post_number(1).await.id > post.id);
}

#[tokio::test]
async fn no_post_is_promised_in_a_locked_thread_or_a_private_one_that_the_bot_is_not_in() {
    let party = Party::start().await;
    let set_up_in = async |kind: u8, locked: bool| {
        let mut command = party.command(&User::admin(), "admin setup", &json!({ "daily": true }));
        let thread = json!({ "archived": false, "auto_archive_duration": 60, "locked": locked });
        command.payload["channel"] = json!({ "id": "20", "type": kind, "thread_metadata": thread });
        party.interact(&command).await.text()
    };
    assert_says(&set_up_in(11, true).await, "locked");
    assert_says(&set_up_in(12, false).await, "not in this private thread");
    party.state().is_in_threads = true;
    assert_says(&set_up_in(12, false).await, "The next goes up");
}
