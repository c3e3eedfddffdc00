//! One garden for two people, within a day.

use serde_json::json;

use super::{Party, assert_refused};
use crate::fake::{Answer, User};
use crate::support::assert_says;

const DAY: u64 = 24 * 3600;

impl Party {
    async fn duel(&self, challenger: &User, opponent: &User) -> Answer {
        self.slash_with(
            challenger,
            "lapin duel",
            json!({ "opponent": opponent.json(), "difficulty": "easy" }),
        )
        .await
    }

    async fn call_off(&self, by: &User, duel: &Answer) {
        self.click(by, &self.click(by, duel, "End").await.message, "Confirm").await;
        self.bot.settle().await;
    }
}

#[tokio::test]
async fn a_duel_hides_its_results_until_both_have_played_and_a_rematch_carries_the_score() {
    let mut party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    let duel = party.duel(&ada, &ben).await;
    assert!(
        party.slash_with(&ben, "lapin race", json!({ "difficulty": "easy" })).await.has("Play")
    );
    assert_refused(&party.click(&eli, &duel, "Play").await, "`/lapin duel` starts your own");
    party.win_race(&ada, &duel).await;
    assert!(
        duel.text().contains("Ada has played") && !duel.text().contains("points"),
        "{}",
        duel.text()
    );

    party.restart().await;
    party.wait_out(DAY - 3600).await;
    let garden = party.click(&ben, &duel, "Play").await.text();
    assert_says(&garden, "· duel · easy");
    assert_says(&garden, "the duel closes");
    party.give_up(&ben).await;
    party.bot.settle().await;
    let result = party.messages(User::CHANNEL).pop().unwrap();
    for part in ["Ada wins", "Ada · 100 points", "Ben · lost", "drawn above"] {
        assert_says(&result.text(), part);
    }
    assert_eq!(party.state().pings, [ben.id, ada.id]);
    assert_says(&party.slash(&ada, "stats").await.text(), "1 run, 1 won");

    assert_refused(&party.click(&eli, &result, "Rematch").await, "two other people");
    let rematch = party.click(&ben, &result, "Rematch").await;
    party.click(&ben, &rematch, "Play").await;
    party.win_race(&ada, &rematch).await;
    assert!(!rematch.has("End"));
    party.wait_out(DAY + 1).await;
    assert_says(&rematch.text(), &format!("<@{}> **0** · <@{}> **2**", ben.id, ada.id));
}

#[tokio::test]
async fn a_duel_that_is_declined_ignored_or_forgotten_counts_for_nobody() {
    let party = Party::start().await;
    let [ada, ben, eli, fay] = ["Ada", "Ben", "Eli", "Fay"].map(User::new);
    let (declined, ignored, forgotten) =
        (party.duel(&ada, &ben).await, party.duel(&ada, &eli).await, party.duel(&ada, &fay).await);
    party.win_race(&ada, &ignored).await;
    assert_refused(&party.click(&eli, &declined, "End").await, "two other people");
    party.call_off(&ben, &declined).await;
    party.click(&fay, &party.slash(&fay, "forget").await.message, "Confirm").await;
    party.wait_out(DAY + 1).await;
    for (duel, text) in
        [(declined, "called off"), (ignored, "did not play"), (forgotten, "called off")]
    {
        assert_says(&duel.text(), text);
    }
    assert_eq!(party.scratch.count("records").await, 0);
    assert_eq!(
        party.scratch.count(&format!("game_tables WHERE state LIKE '%{}%'", fay.id)).await,
        0
    );
}

#[tokio::test]
async fn duels_have_their_limits_and_cannot_ping_someone_over_and_over() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    assert_refused(&party.duel(&ada, &ada).await, "yourself");
    assert_refused(&party.duel(&ada.at(None, 77), &ben).await, "in a server");
    let mut bot = User::new("Robot").json();
    bot["bot"] = true.into();
    assert_refused(
        &party.slash_with(&ada, "lapin duel", json!({ "opponent": bot })).await,
        "A bot",
    );

    for _ in 0..3 {
        let duel = party.duel(&ada, &ben).await;
        assert_refused(&party.duel(&ben.in_channel(21), &ada).await, "open already");
        party.call_off(&ada, &duel).await;
    }
    party.duel(&User::new("Another account"), &ben).await;
    assert_eq!(party.state().pings, [ben.id]);

    for _ in 0..5 {
        assert!(party.duel(&ada, &User::new("Eli")).await.has("Play"));
    }
    assert_refused(&party.duel(&ada, &User::new("Eli")).await, "5 duels");
}
