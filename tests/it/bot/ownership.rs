//! Whose data it is: a server sees only what was done in it, and what has closed stays closed.

use serde_json::json;

use super::Party;
use crate::fake::{GUILDS, User};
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
