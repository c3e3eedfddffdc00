//! Remind me. The bot's clock starts on a Monday at noon, and each post goes up at 9.

use serde_json::json;

use super::{Party, assert_refused};
use crate::fake::{Discord, Message, User, eventually};
use crate::support::{Scratch, assert_says};

const DAY: u64 = 24 * 3600;

impl Party {
    /// Moves on a day, and gives its post with the ids that it pinged.
    async fn next_post(&self, number: usize) -> (Message, Vec<u64>) {
        self.wait(DAY).await;
        let post = self.post_number(number).await;
        (post, std::mem::take(&mut self.state().pings))
    }
}

async fn only_those_who_asked_and_have_not_played_are_pinged(scratch: Scratch) {
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    let [ada, ben, eli, fay] = ["Ada", "Ben", "Eli", "Fay"].map(User::new);
    party.set_up(json!({ "daily": true })).await;
    let monday = party.post_number(1).await;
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
    assert_eq!(party.state().pings, [ada.id]);
    assert!(tuesday.text().ends_with(&format!("\n-# <@{}>", ada.id)), "{}", tuesday.text());

    party.click(&fay, &tuesday, "Remind me").await;
    party.win_daily(&eli).await;
    eventually("the post was edited", async || tuesday.text().contains("Eli")).await;
    assert_eq!((tuesday.text().matches("<@").count(), party.state().pings.len()), (1, 1));

    let question = party.slash(&ada, "forget").await;
    party.click(&ada, &question, "Confirm").await;
    eventually("her mention was gone", async || !tuesday.text().contains("<@")).await;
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
async fn a_reminder_turns_itself_off_after_three_pings_with_no_play() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    party.set_up(json!({ "daily": true })).await;
    let monday = party.post_number(1).await;
    for member in [&ada, &ben] {
        party.click(member, &monday, "Remind me").await;
    }
    for number in 2..=4 {
        assert_eq!(party.next_post(number).await.1.len(), 2);
    }
    party.slash(&ben, "lapin daily").await;
    let (friday, pinged) = party.next_post(5).await;
    assert_eq!(pinged, [ben.id]);
    assert_says(&party.click(&ada, &friday, "Remind me").await.text(), "Reminder on");
}

#[tokio::test]
async fn a_server_holds_thirty_reminders() {
    let party = Party::start().await;
    party.set_up(json!({ "daily": true })).await;
    let monday = party.post_number(1).await;
    for number in 1..=30 {
        party.click(&User::new(&format!("Player{number}")), &monday, "Remind me").await;
    }
    assert_refused(&party.click(&User::new("Late"), &monday, "Remind me").await, "30 reminders");
    assert_eq!(party.next_post(2).await.1.len(), 30);
}
