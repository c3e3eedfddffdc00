//! Races.

use serde_json::json;

use super::{Party, assert_refused, puzzle};
use crate::fake::{Interaction, Trouble, User, eventually};
use crate::support::assert_says;

#[tokio::test]
async fn racers_play_one_garden_in_private_and_the_scoreboard_closes_across_a_restart() {
    let mut party = Party::start().await;
    let [ada, ben, eli, fay] = ["Ada", "Ben", "Eli", "Fay"].map(User::new);
    party.slash(&ada, "lcr start").await;
    let race = party.slash_with(&ada, "lapin race", json!({ "minutes": 10 })).await;
    assert!(!race.private && !race.text().contains("```"));
    assert_refused(&party.slash(&ben, "lapin race").await, "already has a race");

    let (adas, again) =
        tokio::join!(party.click(&ada, &race, "Play"), party.click(&ada, &race, "Play"));
    assert!(adas.private && again.private && !adas.has("Hint"));
    let garden = puzzle(&adas);
    assert_refused(
        &party.slash_with(&ada.at(None, 77), "lapin new", json!({ "garden": garden.garden })).await,
        "in a race",
    );
    party.bot.settle().await;
    party.wait(60).await;
    // His clock starts with his board, so he is quicker though he ends later.
    let bens = party.click(&ben, &race, "Play").await;
    party.shoot(&ada, &adas, &garden.best.route.to_string()).await;
    party.slash_with(&ben, "lapin mirror", json!({ "at": garden.best.route.to_string() })).await;
    assert!(party.slash(&ben, "lapin fire").await.private && bens.private);
    party.click(&eli, &race, "Play").await;
    let gave_up = party.give_up(&eli).await;
    assert!(
        !gave_up.text().contains("route")
            && !gave_up.has("Best route")
            && !gave_up.text().contains("Garden `")
    );
    let fays = party.click(&fay, &race, "Play").await;
    eventually("the scoreboard had them all", async || race.text().contains("Playing: Fay")).await;
    party.bot.settle().await;
    assert!(
        race.text().contains("🥇 Ben · 100 points · 0:0")
            && race.text().contains("🥈 Ada · 100 points · 1:0"),
        "{}",
        race.text()
    );
    assert!(!race.text().contains("wins") && !race.text().contains("```"));

    party.restart().await;
    party.wait_out(601).await;
    for part in
        ["Ben wins", "Out of time: Fay", "best route is drawn above", &garden.garden.to_string()]
    {
        assert_says(&race.text(), part);
    }
    assert_says(&party.click(&fay, &fays, "Type").await.text(), "Time is up");
    assert_says(&party.slash(&ben, "stats").await.text(), "**Races**: 1 run, 1 won");
    assert_says(&party.leaders(&ben, "lapin", "all").await, "No perfect garden");
    party.click(&fay, &race, "Race again").await;
    let is_a_new_race = |next: &crate::fake::Message| next.id > race.id && next.has("Play");
    eventually("another began", async || party.messages(User::CHANNEL).iter().any(is_a_new_race))
        .await;
    assert_says(&race.text(), "Ben wins");
}

#[tokio::test]
async fn a_finish_is_saved_with_its_scoreboard_or_not_at_all() {
    let mut party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let race = party.slash(&ada, "lapin race").await;
    let board = party.click(&ada, &race, "Play").await;
    party.click(&ben, &race, "Play").await;
    party.click(&ben, &party.slash(&ben, "forget").await.message, "Confirm").await;
    party.bot.settle().await;
    party.scratch.execute("CREATE TRIGGER lost BEFORE UPDATE ON game_tables WHEN old.owner = -1 BEGIN SELECT RAISE(ABORT, 'lost'); END").await;
    let route = puzzle(&board).best.route.to_string();
    assert_refused(&party.shoot(&ada, &board, &route).await, "saved");
    party.scratch.execute("DROP TRIGGER lost").await;
    assert_says(&party.click(&ada, &board, "Fire").await.text(), "Perfect");
    party.restart().await;
    party.wait_out(301).await;
    assert!(race.text().contains("Ada wins") && !race.text().contains("Ben"), "{}", race.text());
}

#[tokio::test]
async fn an_ended_race_closes_as_soon_as_nobody_is_playing_and_counts_a_last_minute_win() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let options = json!({ "minutes": 60, "difficulty": "easy" });
    let end = async |race| {
        let question = party.click(&ada, race, "End").await;
        party.click(&ada, &question, "Confirm").await.text()
    };
    let empty = party.slash_with(&ada, "lapin race", options.clone()).await;
    assert_says(&end(&empty).await, "The race is over");
    eventually("the empty race closed", async || empty.has("Race again")).await;

    let race = party.slash_with(&ada, "lapin race", options).await;
    let board = party.click(&ben, &race, "Play").await;
    end(&race).await;
    party.shoot(&ben, &board, &puzzle(&board).best.route.to_string()).await;
    eventually("Ben won", async || race.text().contains("Ben wins")).await;
}

#[tokio::test]
async fn its_starter_or_a_moderator_ends_a_race_and_a_buried_result_comes_down() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let options = json!({ "minutes": 60, "difficulty": "easy" });
    for ender in [ada.clone(), User { moderator: true, ..User::new("Mod") }] {
        let race = party.slash_with(&ada, "lapin race", options.clone()).await;
        let board = party.click(&ben, &race, "Play").await;
        assert_refused(&party.click(&ben, &race, "End").await, "or a moderator");
        let question = party.click(&ender, &race, "End").await;
        assert!(question.private && race.has("End") && race.text().contains("Press **Play**"));
        assert_says(&party.click(&ender, &question, "Confirm").await.text(), "closed to newcomers");
        assert_refused(&party.click(&ada, &race, "Play").await, "closed to newcomers");
        party.wait_out(10).await;
        assert!(party.click(&ben, &race, "Play").await.has("Type") && !race.has("End"));
        party.wait_out(51).await;
        assert_says(&race.text(), "Out of time: Ben");
        assert_says(&party.click(&ben, &board, "a ↓").await.text(), "Time is up");
    }

    let race = party.slash_with(&ada, "lapin race", options).await;
    party.long_game().await;
    party.bury(5).await;
    party.wait_out(3601).await;
    let result = party
        .messages(User::CHANNEL)
        .into_iter()
        .rfind(|message| message.has("Race again"))
        .unwrap();
    assert!(result.id > race.id);
}

#[tokio::test]
async fn a_board_that_needs_a_redraw_at_a_kill_is_drawn_after_the_restart() {
    let mut party = Party::start().await;
    let ada = User::new("Ada");
    let race = party.slash_with(&ada, "lapin race", json!({ "difficulty": "easy" })).await;
    let lobby = party.slash(&ada, "lcr start").await;
    party.bot.settle().await;
    party.state().troubles = vec![Trouble::silence("PATCH"), Trouble::error("POST", 503, 0)];
    drop(party.begin(&Interaction::click(&User::new("Ben"), &lobby, "Join")));
    party.wait(301).await;
    eventually("both needed one", async || {
        party.scratch.count("game_tables WHERE needs_redraw = 1").await == 2
    })
    .await;
    party.bot.kill();
    party.state().troubles.clear();
    party.restart().await;
    eventually("both were drawn", async || race.has("Race again") && lobby.text().contains("Ben"))
        .await;
    eventually("neither needed one", async || {
        party.scratch.count("game_tables WHERE needs_redraw = 1").await == 0
    })
    .await;
}

#[tokio::test]
async fn once_two_have_finished_a_last_call_closes_the_race_unless_it_was_given_its_minutes() {
    let party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    let race = party.slash_with(&ada, "lapin race", json!({ "difficulty": "easy" })).await;
    party.win_race(&ada, &race).await;
    party.wait_out(20).await;
    party.win_race(&ben, &race).await;
    assert_says(&race.text(), "Everyone has finished");
    party.wait_out(5).await;
    party.click(&eli, &race, "Play").await;
    party.wait_out(20).await;
    assert!(race.has("Play") && !race.text().contains("Everyone"));
    party.give_up(&eli).await;
    party.wait_out(16).await;
    assert!(
        race.text().contains(" wins") && race.text().contains("drawn above"),
        "{}",
        race.text()
    );

    let race =
        party.slash_with(&ada, "lapin race", json!({ "difficulty": "easy", "minutes": 5 })).await;
    for racer in [&ada, &ben] {
        party.win_race(racer, &race).await;
    }
    party.wait_out(60).await;
    assert!(race.has("Play"));
}

impl Party {
    pub(super) async fn win_race(&self, racer: &User, scoreboard: &crate::fake::Message) {
        let board = self.click(racer, scoreboard, "Play").await;
        assert_says(
            &self.shoot(racer, &board, &puzzle(&board).best.route.to_string()).await.text(),
            "100 points",
        );
        self.bot.settle().await;
    }
}
