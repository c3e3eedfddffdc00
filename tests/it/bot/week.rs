//! A small server's week and a day. The bot's clock starts on a Monday at noon.

use serde_json::json;

use super::{Party, assert_refused};
use crate::fake::{GUILDS, User};
use crate::support::assert_says;

const DAY: u64 = 24 * 3600;

#[tokio::test]
async fn a_week_brings_a_rest_day_a_row_of_marks_and_a_crown() {
    let mut party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    party.win_daily(&ben).await;
    for day in 1..=5 {
        let board = party.win_daily(&ada).await;
        assert_eq!(board.text().contains("earn a rest day"), day == 5, "{}", board.text());
        party.wait(DAY).await;
    }
    // Ada misses Saturday, and Ben gives up on it.
    party.slash(&ben, "lapin daily").await;
    party.give_up(&ben).await;
    party.wait_out(3600).await;
    party.stop().await;
    party.start_later(7 * DAY).await;

    // The bot never ran on Sunday, so that day costs her nothing.
    party.set_up(json!({ "daily": true })).await;
    let post = party.post_number(1).await;
    assert_says(&post.text(), "\n👑 **Ada** won last week, with 500 points. Ben had 100.");
    let board = party.win_daily(&ada).await;
    assert_says(&board.text(), "🔥 6 days\n🛌 Your rest day was spent");
    assert_says(&party.click(&ada, &board, "Share").await.text(), "🥕 **Ada** 👑 · 100 points");
    crate::fake::eventually("she wore it", async || post.text().contains("🥇 Ada 👑 · 100 points"))
        .await;

    let stats = party.slash(&ada, "stats").await.text();
    assert_says(&stats, "perfect\n🥕🥕🥕🥕🥕⬜⬜\n🥕\nA perfect daily: 0:");
    assert!(!stats.contains("LCR") && !stats.contains("Races"), "{stats}");
    assert_says(&party.slash(&ben, "stats").await.text(), "\n🥕⬜⬜⬜⬜🐇⬜\n⬜\n");

    let elsewhere = ada.at(Some(GUILDS[1]), 30);
    assert_says(&party.slash(&elsewhere, "stats").await.text(), "No game finished here");
    let reopened = party.slash(&elsewhere, "lapin daily").await;
    assert!(!party.click(&elsewhere, &reopened, "Share").await.text().contains('👑'));
}

#[tokio::test]
async fn the_archive_remembers_a_made_up_day_and_lists_none_from_before_the_bot() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash_with(&ada, "lapin daily", json!({ "days_ago": 7 })).await;
    let day = board.between("daily ", " ").unwrap();
    party.shoot(&ada, &board, &party.daily_answer().await).await;
    party.bot.settle().await;
    // As when the run is cleared away, seven days on.
    party.scratch.execute("DELETE FROM game_tables").await;
    let archive = party.slash(&ada, "lapin archive").await.between("```\n", "\n```").unwrap();
    let [today, late] = Vec::from_iter(archive.lines())[..] else { panic!("{archive}") };
    assert!(
        today.ends_with(" -") && late.starts_with(&format!("{day} 100 pts")) && late.ends_with('*')
    );
}

#[tokio::test]
async fn a_new_bots_first_post_has_no_yesterday_and_help_offers_the_post_until_it_is_on() {
    let party = Party::start().await;
    let offers_it = async |user| party.slash(&user, "help").await.has("Post the daily here");
    assert!(offers_it(User::admin()).await && !offers_it(User::new("Ada")).await);
    party.set_up(json!({ "daily": true })).await;
    assert!(!offers_it(User::admin()).await);

    let post = party.post_number(1).await;
    assert!(
        post.text().ends_with("in about two minutes.") && !post.has("Yesterday"),
        "{}",
        post.text()
    );
    party.wait(86_400).await;
    let yesterday = party.post_number(2).await;
    party.scratch.execute("DELETE FROM daily_gardens").await;
    let answer = party.click(&User::new("Ada"), &yesterday, "Yesterday").await;
    assert_refused(&answer, "no garden that day");
}

#[tokio::test]
async fn a_crowd_gets_a_podium_and_one_line_and_a_tied_week_says_by_how_much_time_decided_it() {
    let party = Party::start().await;
    party.set_up(json!({ "daily": true })).await;
    let post = party.post_number(1).await;
    let people = Vec::from_iter((1..=12).map(|number| User::new(&format!("Guest {number}"))));
    for person in &people {
        party.slash(person, "lapin daily").await;
    }
    for person in &people[..9] {
        party.wait(if person.id == people[1].id { 190 } else { 60 }).await;
        party.win_daily(person).await;
    }
    for person in &people[9..] {
        party.give_up(person).await;
    }
    let summed_up = async || post.text().contains("12 played · 75% perfect · usually 7:");
    crate::fake::eventually("the crowd was summed up", summed_up).await;
    assert!(post.text().matches("Guest").count() == 3 && !post.text().contains("two minutes"));

    party.wait(7 * 86_400).await;
    let monday = party.post_number(2).await.text();
    assert!(
        monday.contains("**Guest 1** won last week, with 100 points, in 3:1")
            && monday.contains("less than Guest 2."),
        "{monday}"
    );
}

#[tokio::test]
async fn a_last_board_marks_a_fastest_daily_of_its_grade_and_a_seventh_day() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let mut marks = Vec::new();
    // Tuesday to Thursday are medium, and Friday and Saturday hard.
    for seconds in [10, 300, 200, 250, 100, 50, 5] {
        party.slash(&ada, "lapin daily").await;
        party.wait(seconds).await;
        let last_board = party.win_daily(&ada).await.text();
        marks.push((last_board.contains("your fastest"), last_board.contains("reached 7 days")));
        party.wait(86_400 - seconds).await;
    }
    let (fastest, milestones): (Vec<bool>, Vec<bool>) = marks.into_iter().unzip();
    assert_eq!(fastest, [false, false, true, false, false, true, false]);
    assert_eq!(milestones, [false, false, false, false, false, false, true]);
}
