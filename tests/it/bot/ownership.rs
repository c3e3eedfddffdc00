//! Whose data it is: a server sees only what was done in it, and what has closed stays closed.

use serde_json::json;

use super::operating::outcome;
use super::{Party, assert_refused};
use crate::fake::{GUILDS, Interaction, User};
use crate::support::assert_says;

const DAY: u64 = 24 * 3600;

#[tokio::test]
async fn a_streak_from_other_servers_is_shown_to_its_owner_alone() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    for _ in 0..2 {
        party.win_daily(&ada.at(Some(GUILDS[1]), 30)).await;
        party.wait(DAY).await;
    }
    party.win_daily(&ada).await;
    let hers = json!({ "player": ada.json() });
    assert_says(&party.slash_with(&ada, "stats", hers.clone()).await.text(), "3 now, 3 at best");
    assert_says(&party.slash_with(&ben, "stats", hers).await.text(), "1 now, 1 at best");
}

#[tokio::test]
async fn a_day_begun_again_in_another_server_leaves_nothing_in_the_first() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.win_daily(&ada).await;
    party.wait(DAY).await;
    party.slash(&ada, "lapin daily").await;
    party.wait(DAY).await;
    let elsewhere = User { name: "Nickname".into(), ..ada.at(Some(GUILDS[1]), 30) };
    let board = party.slash_with(&elsewhere, "lapin daily", json!({ "days_ago": 1 })).await;
    assert_says(
        &party.shoot(&elsewhere, &board, &party.daily_answer().await).await.text(),
        "Perfect",
    );
    assert_says(&party.leaders(&User::new("Ben"), "daily", "all").await, "Ada");
    assert_eq!(party.scratch.count(&format!("records WHERE guild = {}", GUILDS[0])).await, 1);
}

#[tokio::test]
async fn a_daily_that_has_closed_is_listed_in_no_new_server() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.win_daily(&ada.at(Some(GUILDS[1]), 30)).await;
    party.wait(DAY).await;
    assert_says(
        &party.slash_with(&ada, "lapin daily", json!({ "days_ago": 1 })).await.text(),
        "Perfect",
    );
    assert_says(&party.leaders(&ada, "daily", "all").await, "Nobody");
}

#[tokio::test]
async fn a_restore_brings_back_nothing_that_was_erased_and_erases_nothing_that_came_after() {
    let mut party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    let forget = async |party: &Party, user: &User| {
        party.click(user, &party.slash(user, "forget").await.message, "Confirm").await;
        party.bot.settle().await;
    };
    forget(&party, &eli).await;
    for player in [&ada, &ben, &eli] {
        party.win_daily(player).await;
    }
    party.lcr(&[eli.clone(), ada.clone()], json!({})).await;
    assert!(outcome(party.executable().args(["backup", "copy.db"])).await.0);
    forget(&party, &ada).await;
    let question =
        party.slash_with(&User::admin(), "admin unrank", json!({ "player": ben.json() })).await;
    party.click(&User::admin(), &question, "Confirm").await;
    party.bot.settle().await;

    party.stop().await;
    let folder = party.scratch.folder.path().to_owned();
    for lost in ["garden-party.db", "garden-party.db-wal"] {
        std::fs::remove_file(folder.join(lost)).unwrap();
    }
    assert!(outcome(party.executable().args(["restore", "copy.db"])).await.0);
    party.restart().await;
    let leaders = party.leaders(&eli, "daily", "all").await;
    assert!(
        leaders.contains("Eli") && !leaders.contains("Ada") && !leaders.contains("Ben"),
        "{leaders}"
    );
    assert_eq!(party.scratch.count("game_tables WHERE state LIKE '%Ada%'").await, 0);
    let log = std::fs::read_to_string(folder.join("garden-party.db-erasures")).unwrap();
    assert!(!log.contains(&ada.id.to_string()));
}

#[tokio::test]
async fn a_member_who_may_not_write_puts_nothing_up_and_is_given_the_share_to_copy() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let muted = User { may_write: false, ..ada.clone() };
    let board = party.win_daily(&muted).await;
    assert_refused(&party.click(&muted, &board, "Share").await, "🥕 **Ada** · 100 points");
    assert_refused(&party.click(&muted, &board, "New garden").await, "may not write");
    for command in ["lcr start", "lapin race"] {
        assert_refused(&party.slash(&muted, command).await, "may not write");
    }
    // Send Messages does nothing in a thread.
    let mut in_a_thread = Interaction::click(&ada, &board, "Share");
    in_a_thread.payload["channel"] = json!({ "id": "20", "type": 11 });
    assert_refused(&party.interact(&in_a_thread).await, "may not write");
    assert!(party.messages(User::CHANNEL).is_empty());
    assert!(!party.click(&ada, &board, "Share").await.private);
}
