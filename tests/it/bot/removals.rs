//! Servers that remove the bot.

use serde_json::json;

use super::Party;
use crate::fake::{Discord, GUILDS, User, eventually};
use crate::support::{Scratch, assert_says};

const DAY: u64 = 86_400;

impl Party {
    /// Each of the two servers has one result, and the first has settings too.
    async fn with_results(scratch: Scratch) -> Self {
        let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
        party.set_up(json!({ "rules": "classic" })).await;
        party.win_daily(&User::new("Ada")).await;
        party.win_daily(&User::new("Eli").at(Some(GUILDS[1]), 30)).await;
        party
    }

    async fn kick(&self) {
        self.dispatch(Some(GUILDS[0]), "GUILD_DELETE", &json!({ "id": GUILDS[0].to_string() }));
        self.has_removals(1).await;
    }

    async fn has_removals(&self, count: i64) {
        eventually("it was noted", async || self.scratch.count("removals").await == count).await;
    }

    async fn results(&self) -> [i64; 2] {
        let count =
            async |guild| self.scratch.count(&format!("records WHERE guild = {guild}")).await;
        [count(GUILDS[0]).await, count(GUILDS[1]).await]
    }
}

async fn data_is_kept_for_seven_days(scratch: Scratch) {
    let party = Party::with_results(scratch).await;
    let outage = json!({ "id": GUILDS[1].to_string(), "unavailable": true });
    party.dispatch(Some(GUILDS[1]), "GUILD_DELETE", &outage);
    party.kick().await;
    party.wait(7 * DAY - 600).await;
    assert_eq!(party.results().await, [1, 1]);
    party.wait(600).await;
    assert_eq!(party.results().await, [0, 1]);
    for table in ["servers", "removals"] {
        assert_eq!(party.scratch.count(table).await, 0);
    }
}

#[tokio::test]
async fn a_servers_data_goes_a_week_after_a_removal_but_not_after_an_outage() {
    data_is_kept_for_seven_days(Scratch::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_servers_data_goes_a_week_after_a_removal() {
    data_is_kept_for_seven_days(Scratch::postgres().await).await;
}

#[tokio::test]
async fn a_bot_that_is_invited_back_has_lost_nothing() {
    let mut party = Party::with_results(Scratch::sqlite()).await;
    let (people, board) = party.long_game().await;
    serde_json::from_value::<serenity::all::Guild>(guild_create()).unwrap();
    let unreadable = json!({ "id": GUILDS[0].to_string() });
    for invitation in [guild_create(), unreadable] {
        party.kick().await;
        party.dispatch(Some(GUILDS[0]), "GUILD_CREATE", &invitation);
        party.has_removals(0).await;
    }
    assert_says(&party.roll(&people, &board).await.text(), "throw 1");

    // This time it is invited back while it is down.
    party.kick().await;
    party.restart().await;
    party.has_removals(0).await;
    party.wait(8 * DAY).await;
    assert_eq!(party.results().await, [1, 1]);
}

#[tokio::test]
async fn a_removal_while_the_bot_was_down_is_noticed_and_a_restart_does_not_put_it_off() {
    let mut party = Party::with_results(Scratch::sqlite()).await;
    party.state().removed_from = GUILDS.into();
    party.restart().await;
    party.has_removals(2).await;
    // The second still has the commands.
    party.slash(&User::new("Eli").at(Some(GUILDS[1]), 30), "stats").await;
    party.has_removals(1).await;
    party
        .scratch
        .execute(&format!("UPDATE removals SET noticed_at = noticed_at - {}", 4 * DAY * 1000))
        .await;
    party.restart().await;
    party.has_removals(2).await;
    assert_eq!(party.results().await, [1, 1]);
    party.bot.settle().await;
    party.wait(3 * DAY + 600).await;
    assert_eq!(party.results().await, [0, 1]);
}

fn guild_create() -> serde_json::Value {
    json!({
        "id": GUILDS[0].to_string(), "name": "Garden", "owner_id": "1", "preferred_locale": "en-US",
        "joined_at": "2026-01-01T00:00:00Z", "large": false, "member_count": 2,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0, "system_channel_flags": 0,
        "premium_progress_bar_enabled": false, "features": [], "roles": [], "emojis": [], "stickers": [],
        "members": [], "channels": [], "threads": [], "presences": [], "voice_states": [],
        "stage_instances": [], "guild_scheduled_events": [],
    })
}
