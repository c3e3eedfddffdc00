//! Results that can be trusted. The bot's clock starts on a Monday at noon.

use std::time::Duration;

use serde_json::json;

use super::{Party, assert_refused, puzzle};
use crate::fake::{User, eventually};
use crate::support::assert_says;

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

#[tokio::test]
async fn a_daily_counts_until_an_hour_after_its_day_and_is_sealed_until_then() {
    let party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    party.set_up(json!({ "daily": true, "hour": 0 })).await;
    party.post_number(1).await;
    let (adas, bens) =
        (party.slash(&ada, "lapin daily").await, party.slash(&ben, "lapin daily").await);
    let garden = puzzle(&adas);
    let rehearsal = json!({ "garden": garden.garden });

    party.wait(12 * HOUR + 1800).await;
    let tuesday = party.post_number(2).await;
    assert_refused(
        &party.slash_with(&eli, "lapin new", rehearsal.clone()).await,
        "Its code works once",
    );
    assert_refused(&party.click(&eli, &tuesday, "Yesterday").await, "still count");
    party.slash_with(&eli, "lapin daily", json!({ "days_ago": 1 })).await;
    let gave_up = party.give_up(&eli).await;
    assert!(
        !gave_up.has("Best route")
            && !gave_up.text().contains('\\')
            && !gave_up.text().contains("perfect route")
    );
    let won = party.shoot(&ada, &adas, &garden.best.route.to_string()).await.text();
    assert!(won.contains("100 points") && !won.contains("Garden `"), "{won}");
    party.click(&ben, &bens, "a ↓").await;

    party.wait(HOUR).await;
    assert_says(&party.click(&ben, &bens, "Fire").await.text(), "Time is up");
    assert!(!party.leaders(&ada, "daily", "all").await.contains("Ben"));
    assert!(party.slash_with(&eli, "lapin new", rehearsal).await.has("Hint"));
    let answer = party.click(&eli, &tuesday, "Yesterday").await;
    assert!(answer.private);
    for part in
        [&garden.garden.to_string(), "drawn above", "The trick was ", "1 of 1 here found it"]
    {
        assert_says(&answer.text(), part);
    }
}

#[tokio::test]
async fn a_day_on_which_the_bot_ran_for_under_half_the_time_breaks_no_streak() {
    let mut party = Party::start().await;
    let ada = User::new("Ada");
    party.win_daily(&ada).await;
    party.wait(DAY).await;
    party.win_daily(&ada).await;
    party.stop().await;
    // It is up for the first eleven hours of Wednesday.
    party.start_later(DAY + 12 * HOUR).await;
    party.wait_out(11 * HOUR).await;
    party.stop().await;
    party.start_later(3 * DAY).await;
    assert_says(&party.slash(&ada, "stats").await.text(), "2 now");
    assert_says(&party.win_daily(&ada).await.text(), "🔥 3 days");
    party.set_up(json!({ "daily": true })).await;
    assert_says(&party.post_number(1).await.text(), "streak: 3 days");
}

#[tokio::test]
async fn a_clock_that_runs_ahead_and_comes_back_gives_no_second_run() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.win_daily(&ada).await;
    party.wait(30 * DAY).await;
    assert_eq!(party.scratch.count("game_tables").await, 0);
    party.bot.set_clock_back(Duration::from_secs(30 * DAY)).await;
    assert_refused(&party.slash(&ada, "lapin daily").await, "had today's run");
}

#[tokio::test]
async fn forget_gives_no_second_go_at_a_race_and_hands_nobody_its_win() {
    let party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    let forget = async |user: &User| {
        party.click(user, &party.slash(user, "forget").await.message, "Confirm").await;
        party.bot.settle().await;
    };
    let race = party.slash_with(&ben, "lapin race", json!({ "difficulty": "easy" })).await;
    party.click(&eli, &race, "Play").await;
    party.give_up(&eli).await;
    forget(&eli).await;
    assert_refused(&party.click(&eli, &race, "Play").await, "had your run");

    for (racer, seconds) in [(&ada, 0), (&ben, 30)] {
        let board = party.click(racer, &race, "Play").await;
        party.bot.settle().await;
        party.wait(seconds).await;
        party.shoot(racer, &board, &puzzle(&board).best.route.to_string()).await;
    }
    party.wait_out(300).await;
    assert_says(&race.text(), "Ada wins");
    assert_eq!(
        party.scratch.count(&format!("game_tables WHERE state LIKE '%{}%'", eli.id)).await,
        0
    );
    forget(&ada).await;
    let closed = race.text();
    assert!(
        closed.contains("🥈 Ben") && !closed.contains("wins") && !closed.contains("Ada"),
        "{closed}"
    );
    assert_says(&party.slash(&ben, "stats").await.text(), "1 run, 0 won");
}

#[tokio::test]
async fn a_race_stays_open_for_a_minute_after_an_outage_and_keeps_its_answer_meanwhile() {
    let party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    let race = party.slash_with(&ada, "lapin race", json!({ "difficulty": "easy" })).await;
    let board = party.click(&ada, &race, "Play").await;
    let route = puzzle(&board).best.route.to_string();
    party.slash_with(&ada, "lapin mirror", json!({ "at": route })).await;
    party.click(&eli, &race, "Play").await;
    let bens = party.click(&ben, &race, "Play").await.frozen();
    party.give_up(&ben).await;

    party.cut_gateway(0);
    party.health_is("down", "ok").await;
    party.wait_out(600).await;
    party.state().gateway_down = false;
    party.health_is("ok", "ok").await;
    party.wait_out(30).await;
    assert!(!party.click(&ben, &bens, "Type").await.text().contains(&route));
    assert_says(&party.slash(&ada, "lapin fire").await.text(), "Perfect");
    party.wait_out(31).await;
    eventually("it closed", async || race.text().contains("Ada wins")).await;
}

#[tokio::test]
async fn a_link_that_goes_silent_just_before_a_deadline_closes_no_race_and_costs_no_turn() {
    let party = Party::start().await;
    let ada = User::new("Ada").in_channel(21);
    let race =
        party.slash_with(&ada, "lapin race", json!({ "difficulty": "easy", "minutes": 1 })).await;
    let board = party.click(&ada, &race, "Play").await;
    party.wait_out(25).await;
    let (_, dice) = party.long_game().await;
    party.bot.settle().await;

    party.state().gateway_silent = true;
    party.wait_out(36).await;
    party.health_is("down", "ok").await;
    assert!(race.has("Play") && super::throws(&dice) == 0, "{}", race.text());

    party.state().gateway_silent = false;
    party.shoot(&ada, &board, &puzzle(&board).best.route.to_string()).await;
    party.health_is("ok", "ok").await;
    party.wait_out(61).await;
    assert_says(&race.text(), "Ada wins");
}

#[tokio::test]
async fn a_resume_after_a_silence_gives_a_race_its_minute() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let race =
        party.slash_with(&ada, "lapin race", json!({ "difficulty": "easy", "minutes": 1 })).await;
    party.click(&ada, &race, "Play").await;
    party.bot.settle().await;
    party.state().gateway_silent = true;
    let heartbeats = party.state().heartbeats;
    let reset_by_the_probe = async {
        eventually("it was probed", async || party.state().heartbeats > heartbeats).await;
        party.state().gateway_silent = false;
        party.send(0, crate::fake::Frame::Drop);
    };
    tokio::join!(party.wait(61), reset_by_the_probe);
    party.connections(2).await;
    party.wait_out(30).await;
    assert!(race.has("Play"), "{}", race.text());
    party.wait_out(31).await;
    assert_says(&race.text(), "Out of time: Ada");
}

#[tokio::test]
async fn a_days_uptime_adds_up_across_restarts() {
    let mut party = Party::start().await;
    let ada = User::new("Ada");
    party.win_daily(&ada).await;
    for tuesday_at in [1, 14] {
        party.stop().await;
        party.start_later((12 + tuesday_at) * HOUR).await;
        party.wait_out(7 * HOUR).await;
    }
    party.stop().await;
    party.start_later(2 * DAY).await;
    assert_says(&party.slash(&ada, "stats").await.text(), "0 now, 1 at best");
}

#[tokio::test]
async fn a_daily_that_an_outage_cut_short_is_held_open_for_an_hour_and_its_answer_kept() {
    let mut party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    party.wait_out(11 * 3600 + 50 * 60).await;
    let adas = party.slash(&ada, "lapin daily").await;
    let bens = party.slash(&ben, "lapin daily").await;
    let code = json!({ "garden": super::puzzle(&adas).garden });
    party.stop().await;
    party.start_later(13 * 3600 + 5 * 60).await;

    party.wait_out(50 * 60).await;
    let won = party.shoot(&ada, &adas, &party.daily_answer().await).await.text();
    assert!(won.contains("100 points") && !won.contains("Garden `"), "{won}");
    assert_says(&party.leaders(&ada, "daily", "all").await, "Ada");
    super::assert_refused(
        &party.slash_with(&ada, "lapin new", code.clone()).await,
        "today's daily",
    );

    party.wait_out(11 * 60).await;
    assert_says(&party.click(&ben, &bens, "Type").await.text(), "Time is up");
    assert!(party.slash_with(&ada, "lapin new", code).await.has("Hint"));
}
