//! Servers that remove the bot, and servers that only seem to have.

use serde_json::json;

use super::{Party, assert_refused};
use crate::fake::{Discord, Frame, GUILDS, User, eventually};
use crate::support::{Scratch, assert_says};

const DAY: u64 = 86_400;

impl Party {
    /// Each of the two servers has one result, and the first has settings too.
    async fn with_results(discord: Discord, scratch: Scratch) -> Self {
        let workers = [("GARDEN_PARTY_WORKER_THREADS", "4")];
        let party = Party::launch(discord, scratch, &workers).ready().await;
        party.set_up(json!({ "rules": "classic" })).await;
        party.win_daily(&User::new("Ada")).await;
        party.win_daily(&User::new("Eli").at(Some(GUILDS[1]), 30)).await;
        party.wait(0).await;
        party
    }

    async fn in_two_servers() -> Self {
        Self::with_results(Discord::start().await, Scratch::sqlite()).await
    }

    async fn kick(&self) {
        self.dispatch(Some(GUILDS[0]), "GUILD_DELETE", &json!({ "id": GUILDS[0].to_string() }));
        self.has_removals(1).await;
    }

    async fn has_removals(&self, count: i64) {
        let removals =
            async || self.scratch.count("memberships WHERE removed_at IS NOT NULL").await;
        eventually("it was noted", async || removals().await == count).await;
    }

    async fn run_for_days(&self, days: u64) {
        for _ in 0..days {
            self.wait(DAY).await;
        }
    }

    async fn results(&self) -> [i64; 2] {
        let count =
            async |guild| self.scratch.count(&format!("records WHERE guild = {guild}")).await;
        [count(GUILDS[0]).await, count(GUILDS[1]).await]
    }
}

async fn data_is_kept_for_seven_days(scratch: Scratch) {
    let party = Party::with_results(Discord::start().await, scratch).await;
    let outage = json!({ "id": GUILDS[1].to_string(), "unavailable": true });
    party.dispatch(Some(GUILDS[1]), "GUILD_DELETE", &outage);
    party
        .scratch
        .execute(&format!("INSERT INTO reminders VALUES ({}, 1, NULL, 0)", GUILDS[0]))
        .await;
    party.kick().await;
    party.run_for_days(6).await;
    party.wait(DAY - 600).await;
    assert_eq!(party.results().await, [1, 1]);
    party.wait(600).await;
    assert_eq!(party.results().await, [0, 1]);
    for table in ["servers", "memberships", "reminders"] {
        assert_eq!(party.scratch.count(&format!("{table} WHERE guild = {}", GUILDS[0])).await, 0);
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
    let mut party = Party::in_two_servers().await;
    let (people, board) = party.long_game().await;
    serde_json::from_value::<serenity::all::Guild>(guild_create(GUILDS[0])).unwrap();
    let unreadable = json!({ "id": GUILDS[0].to_string() });
    for invitation in [guild_create(GUILDS[0]), unreadable] {
        party.kick().await;
        party.dispatch(Some(GUILDS[0]), "GUILD_CREATE", &invitation);
        party.has_removals(0).await;
    }
    assert_says(&party.roll(&people, &board).await.text(), "throw 1");

    // This time it is invited back while it is down.
    party.kick().await;
    party.restart().await;
    party.has_removals(0).await;
    party.run_for_days(8).await;
    assert_eq!(party.results().await, [1, 1]);
}

#[tokio::test]
async fn a_removal_while_the_bot_was_down_is_noticed_unless_the_commands_are_still_used_there() {
    let mut party = Party::in_two_servers().await;
    party.state().removed_from = GUILDS.into();
    party.restart().await;
    party.has_removals(2).await;
    party.slash(&User::new("Eli").at(Some(GUILDS[1]), 30), "stats").await;
    party.has_removals(1).await;
    party.restart().await;
    party.run_for_days(8).await;
    assert_eq!(party.results().await, [0, 1]);
}

#[tokio::test]
async fn a_server_that_installed_only_the_commands_is_never_erased_and_is_told_to_invite_the_bot() {
    let discord = Discord::start().await;
    discord.state().removed_from = vec![GUILDS[0]];
    let mut party = Party::with_results(discord, Scratch::sqlite()).await;
    let mut set_up = party.command(&User::admin(), "admin setup", &json!({ "daily": true }));
    set_up.payload["app_permissions"] = "0".into();
    assert_refused(&party.interact(&set_up).await, "Invite it");
    party.restart().await;
    party.run_for_days(9).await;
    assert_eq!(party.results().await, [1, 1]);
}

#[tokio::test]
async fn another_bots_token_on_the_same_database_erases_nothing() {
    let mut party = Party::in_two_servers().await;
    party.kick().await;
    party.stop().await;
    party.scratch.execute("UPDATE memberships SET application = application + 1").await;
    party.state().removed_from = GUILDS.into();
    party.restart().await;
    party.run_for_days(9).await;
    assert_eq!(party.results().await, [1, 1]);
}

#[tokio::test]
async fn only_days_on_which_the_bot_ran_count_towards_an_erasure() {
    let mut party = Party::in_two_servers().await;
    party.kick().await;
    party.state().removed_from = vec![GUILDS[0]];
    party.stop().await;
    party
        .scratch
        .execute(&format!(
            "UPDATE memberships SET removed_at = removed_at - {}, last_day = last_day - 8",
            8 * DAY * 1000
        ))
        .await;
    // The restart and the jump of the clock are one day each.
    party.restart().await;
    party.wait(0).await;
    party.wait(30 * DAY).await;
    party.run_for_days(4).await;
    assert_eq!(party.results().await, [1, 1]);
    party.run_for_days(1).await;
    assert_eq!(party.results().await, [0, 1]);
}

#[tokio::test]
async fn a_servers_comings_and_goings_count_in_the_order_that_discord_sent_them() {
    let party = Party::in_two_servers().await;
    let (kept, gone) =
        ((1..=150).map(|number| number << 22), (151..=300).map(|number| number << 22));
    for guild in kept {
        party.dispatch(Some(guild), "GUILD_DELETE", &json!({ "id": guild.to_string() }));
        party.dispatch(Some(guild), "GUILD_CREATE", &guild_create(guild));
    }
    for guild in gone {
        party.dispatch(Some(guild), "GUILD_CREATE", &guild_create(guild));
        party.dispatch(Some(guild), "GUILD_DELETE", &json!({ "id": guild.to_string() }));
    }
    party.slash(&User::new("Ada"), "help").await;
    party.wait(0).await;
    let removed = format!(
        "memberships WHERE (removed_at IS NOT NULL) <> (guild BETWEEN {} AND {})",
        151 << 22,
        300 << 22
    );
    assert_eq!(
        (party.scratch.count("memberships").await, party.scratch.count(&removed).await),
        (302, 0)
    );
}

#[tokio::test]
async fn a_server_that_arrives_right_behind_a_list_without_it_is_kept() {
    let party = Party::in_two_servers().await;
    party.state().removed_from = vec![GUILDS[0]];
    party.state().behind_ready = Some(guild_create(GUILDS[0]));
    party.send(0, Frame::Text(json!({ "op": 9, "d": false }).to_string()));
    party.connections(2).await;
    party.run_for_days(9).await;
    assert_eq!(party.results().await, [1, 1]);
}

pub fn guild_create(id: u64) -> serde_json::Value {
    json!({
        "id": id.to_string(), "name": "Garden", "owner_id": "1", "preferred_locale": "en-US",
        "joined_at": "2026-01-01T00:00:00Z", "large": false, "member_count": 2,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0, "system_channel_flags": 0,
        "premium_progress_bar_enabled": false, "features": [], "roles": [], "emojis": [], "stickers": [],
        "members": [], "channels": [], "threads": [], "presences": [], "voice_states": [],
        "stage_instances": [], "guild_scheduled_events": [],
    })
}
