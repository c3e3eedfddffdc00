//! Remind me. The bot's clock starts on a Monday at noon, and each post goes up at 9.

use serde_json::json;

use super::operating::outcome;
use super::{Party, assert_refused};
use crate::fake::{Discord, GUILDS, Message, Trouble, User, eventually};
use crate::support::{Scratch, assert_says};

const DAY: u64 = 24 * 3600;

impl Party {
    /// Moves on a day, and gives its post with the ids that it pinged.
    async fn next_post(&self, number: usize) -> (Message, Vec<u64>) {
        self.wait(DAY).await;
        let post = self.post_number(number).await;
        self.bot.settle().await;
        (post, std::mem::take(&mut self.state().pings))
    }

    /// Turns the post on, and has these members ask for a reminder.
    async fn reminding(members: &[User]) -> Self {
        let party = Self::start().await;
        party.set_up(json!({ "daily": true })).await;
        let monday = party.post_number(1).await;
        // Or the first of them might be in time for Monday's own ping.
        party.bot.settle().await;
        for member in members {
            party.click(member, &monday, "Remind me").await;
        }
        party
    }
}

async fn only_those_who_asked_and_have_not_played_are_pinged(scratch: Scratch) {
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    let [ada, ben, eli, fay] = ["Ada", "Ben", "Eli", "Fay"].map(User::new);
    party.set_up(json!({ "daily": true })).await;
    let monday = party.post_number(1).await;
    party.bot.settle().await;
    for member in [&ada, &ben, &eli] {
        let answer = party.click(member, &monday, "Remind me").await;
        assert!(answer.private && answer.text().contains("Reminder on"));
    }
    assert_says(&party.click(&eli, &monday, "Remind me").await.text(), "Reminder off");

    // Ben opens Tuesday's garden at dawn, in a DM.
    party.wait(18 * 3600).await;
    party.slash(&ben.at(None, 77), "lapin daily").await;
    party.wait(6 * 3600).await;
    let tuesday = party.post_number(2).await;
    party.bot.settle().await;
    assert_eq!(party.state().pings, [ada.id]);
    assert_eq!(party.messages(User::CHANNEL)[2].text(), format!("-# 🔔 <@{}>", ada.id));

    party.click(&fay, &tuesday, "Remind me").await;
    party.win_daily(&eli).await;
    eventually("the post was edited", async || tuesday.text().contains("Eli")).await;
    assert_eq!((tuesday.text().matches("<@").count(), party.state().pings.len()), (0, 1));

    let question = party.slash(&ada, "forget").await;
    party.click(&ada, &question, "Confirm").await;
    party.bot.settle().await;
    assert_eq!(party.scratch.count("reminders").await, 2);
}

#[tokio::test]
async fn a_post_pings_only_those_who_asked_and_have_not_played_and_an_edit_nobody() {
    only_those_who_asked_and_have_not_played_are_pinged(Scratch::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_reminders_work_too() {
    only_those_who_asked_and_have_not_played_are_pinged(Scratch::postgres().await).await;
}

#[tokio::test]
async fn a_reminder_turns_itself_off_after_three_pings_with_no_play_in_its_server() {
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let party = Party::reminding(&[ada.clone(), ben.clone()]).await;
    for number in 2..=4 {
        assert_eq!(party.next_post(number).await.1.len(), 2);
    }
    party.slash(&ada.at(Some(GUILDS[1]), 30), "lapin daily").await;
    party.slash(&ben, "lapin daily").await;
    let (friday, pinged) = party.next_post(5).await;
    assert_eq!(pinged, [ben.id]);
    assert_says(&party.click(&ada, &friday, "Remind me").await.text(), "Reminder on");
}

#[tokio::test]
async fn a_server_holds_500_reminders_which_follow_the_post_in_messages_of_their_own() {
    let members = Vec::from_iter((0..500).map(|_| User::new("Ada")));
    let party = Party::reminding(&members).await;
    let (tuesday, pinged) = party.next_post(2).await;
    assert_eq!((pinged.len(), party.messages(User::CHANNEL).len()), (500, 2 + 7));
    assert_refused(&party.click(&User::new("Late"), &tuesday, "Remind me").await, "500 reminders");
}

#[tokio::test]
async fn unrank_clears_the_members_reminder() {
    let banned = User::new("Banned");
    let party = Party::reminding(std::slice::from_ref(&banned)).await;
    let question =
        party.slash_with(&User::admin(), "admin unrank", json!({ "player": banned.json() })).await;
    party.click(&User::admin(), &question, "Confirm").await;
    party.bot.settle().await;
    assert!(party.next_post(2).await.1.is_empty());
    assert_eq!(party.messages(User::CHANNEL).len(), 2);
}

#[tokio::test]
async fn neither_a_lost_reply_and_a_kill_nor_a_restore_pings_anyone_twice() {
    let ada = User::new("Ada");
    let mut party = Party::reminding(std::slice::from_ref(&ada)).await;
    assert!(outcome(party.executable().args(["backup", "copy.db"])).await.0);
    party.state().troubles = vec![Trouble::silence("POST channels").after_landing().times(1)];
    party.wait(DAY).await;
    eventually("it landed unanswered", async || party.messages(User::CHANNEL).len() == 2).await;
    party.bot.kill();
    // With another nonce, as when Discord has forgotten the first, the post goes up twice.
    party.scratch.execute("UPDATE daily_posts SET tried_at = 0").await;
    party.start_later(DAY).await;
    party.post_number(3).await;
    party.bot.settle().await;
    assert_eq!(party.state().pings, [ada.id]);

    party.stop().await;
    assert!(outcome(party.executable().args(["restore", "copy.db"])).await.0);
    party.start_later(DAY).await;
    party.post_number(4).await;
    party.bot.settle().await;
    assert_eq!(party.state().pings, [ada.id]);
}
