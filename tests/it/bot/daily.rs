//! The daily garden, records and privacy.

use garden_party::internals::Puzzle;
use serde_json::json;
use sqlx::Connection;

use super::{Party, assert_refused};
use crate::fake::{Answer, GUILDS, Interaction, Message, Trouble, User, eventually};
use crate::support::assert_says;

impl Party {
    /// The board hides its code, so the answer to the latest daily that anyone has opened is read from the database.
    pub(super) async fn daily_answer(&self) -> String {
        let mut connection = self.scratch.database().connect().await.unwrap();
        let newest = sqlx::query_scalar(
            "SELECT puzzle FROM daily_gardens WHERE day = (SELECT MAX(day) FROM game_tables)",
        );
        let puzzle: String = newest.fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        serde_json::from_str::<Puzzle>(&puzzle).unwrap().best.route.to_string()
    }

    pub(super) async fn win_daily(&self, user: &User) -> Message {
        let board = self.slash(user, "lapin daily").await.message;
        assert_says(&self.shoot(user, &board, &self.daily_answer().await).await.text(), "Perfect");
        board
    }

    pub(super) async fn leaders(&self, user: &User, game: &str, period: &str) -> String {
        self.slash_with(user, "leaderboard", json!({ "game": game, "period": period })).await.text()
    }
}

fn drawing(board: &Answer) -> String {
    board.between("```", "```").unwrap()
}

#[tokio::test]
async fn two_players_play_their_dailies_in_one_channel_across_a_restart() {
    let mut party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let (adas, bens) =
        tokio::join!(party.slash(&ada, "lapin daily"), party.slash(&ben, "lapin daily"));
    assert!(adas.private && drawing(&adas) == drawing(&bens));
    assert!(!adas.has("Hint") && !adas.text().contains("Garden `"));
    let (cell, mirror) = super::puzzle(&adas).best.route.mirrors().next().unwrap();
    party.click(&ada, &adas, &format!(":1 {} {}", cell.column, mirror.symbol())).await;

    party.restart().await;
    let resumed = party.slash(&ada.at(None, 77), "lapin daily").await;
    assert!(drawing(&resumed) == drawing(&adas) && drawing(&resumed) != drawing(&bens));
    party.shoot(&ada, &adas, &party.daily_answer().await).await;
    assert_says(&party.slash(&ada, "lapin daily").await.text(), "Perfect");

    assert_says(&party.click(&ben, &bens, "Quit").await.text(), "Quit today");
    party.click(&ben, &bens, "Keep playing").await;
    party.click(&ben, &bens, "Quit").await;
    assert!(!party.click(&ben, &bens, "Confirm").await.text().contains("Garden `"));
    assert!(bens.has("New garden, in public"));
    let leaders = party.leaders(&ben, "daily", "today").await;
    assert!(leaders.contains("1. 100 pts") && leaders.contains("2.   0 pts"), "{leaders}");
}

#[tokio::test]
async fn share_posts_one_line_with_no_spoiler_and_a_button_for_the_next_player() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.win_daily(&ada).await;
    party.state().troubles.push(Trouble::error("POST interactions", 404, 10062).times(1));
    drop(party.begin(&Interaction::click(&ada, &board, "Share")));
    party.bot.logs("line was not posted").await;

    let line = party.click(&ada, &board, "Share").await;
    assert!(!line.private && !line.text().contains('`') && party.state().pings.is_empty());
    assert!(
        line.text().starts_with("🥕 **Ada** · 100 points in 0:")
            && line.text().contains("\n🥕 · 🔥 1 day\n"),
        "{}",
        line.text()
    );
    assert_refused(&party.click(&ada, &board, "Share").await, "already shared");
    let elsewhere = ada.at(Some(GUILDS[1]), 30);
    let reopened = party.slash(&elsewhere, "lapin daily").await;
    assert!(!party.click(&elsewhere, &reopened, "Share").await.private);
    let bens = party.click(&User::new("Ben"), &line, "Play").await;
    assert!(bens.private && bens.has("Start the clock"));
}

#[tokio::test]
async fn a_streak_grows_over_a_day_change_and_ends_on_a_missed_day() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let streak = async || party.slash(&ada, "stats").await.between("streak**: ", "\n").unwrap();
    // Begun before midnight and won after it, this run counts for its own day.
    let late = party.slash(&ada, "lapin daily").await;
    party.wait(12 * 3600 + 1800).await;
    assert!(drawing(&party.slash(&ada, "lapin daily").await) == drawing(&late));
    party.shoot(&ada, &late, &party.daily_answer().await).await;
    assert_says(&party.leaders(&ada, "daily", "today").await, "Nobody");
    party.win_daily(&ada).await;
    assert_eq!(streak().await, "2 now, 2 at best");
    party.wait(86_400).await;
    party.wait(86_400).await;
    assert_eq!(streak().await, "0 now, 2 at best");
    party.win_daily(&ada).await;
    assert_eq!(streak().await, "1 now, 2 at best");
    assert_says(&party.leaders(&ada, "daily", "all").await, "300 pts");
}

#[tokio::test]
async fn the_day_is_that_of_the_configured_time_zone() {
    let party = Party::with(&[("GARDEN_PARTY_TIME_ZONE", "Pacific/Kiritimati")]).await;
    let ahead = party.slash(&User::new("Ada"), "lapin daily").await.between("daily ", " ").unwrap();
    let utc = Party::start()
        .await
        .slash(&User::new("Ada"), "lapin daily")
        .await
        .between("daily ", " ")
        .unwrap();
    assert_eq!(utc.parse::<jiff::civil::Date>().unwrap().tomorrow().unwrap().to_string(), ahead);
}

#[tokio::test]
async fn two_servers_have_separate_leaderboards_and_a_run_is_listed_where_it_was_opened() {
    let party = Party::start().await;
    let here = ["Ada", "Ben"].map(User::new);
    let eli = User::new("Eli").at(Some(GUILDS[1]), 30);
    party.play_out(&here, &party.lcr(&here, json!({})).await).await;
    for player in [&here[0], &eli] {
        party.win_daily(player).await;
    }
    assert_says(&party.leaders(&here[0], "lcr", "week").await, "1. 1 win ");
    assert_says(&party.slash(&here[0], "stats").await.text(), "expected by luck: 0.5");
    assert_says(&party.leaders(&eli, "lcr", "all").await, "No ranked win");
    assert!(!party.leaders(&eli, "daily", "all").await.contains("Ada"));
    let spied = party.slash_with(&eli, "stats", json!({ "player": here[0].json() })).await.text();
    assert!(spied.contains("No game finished here"), "{spied}");
    assert_refused(&party.slash(&eli.at(None, 77), "leaderboard").await, "belong to a server");

    party.slash(&here[0].at(eli.guild, 30), "lapin daily").await;
    assert_says(&party.leaders(&eli, "daily", "all").await, "Ada");
    assert!(
        !party.leaders(&here[0], "daily", "all").await.contains("Eli")
            && party.state().pings.is_empty()
    );
}

#[tokio::test]
async fn forget_removes_the_caller_from_records_and_live_games() {
    let party = Party::start().await;
    let ([ada, ben], board) = party.long_game().await;
    party.win_daily(&ada).await;
    party.slash(&ada.in_channel(21), "lapin new").await;
    let question = party.slash(&ada, "forget").await;
    assert!(question.private && party.scratch.count("records").await == 2);

    assert_says(&party.click(&ada, &question, "Confirm").await.text(), "keeps nothing");
    let traces = format!("game_tables WHERE state LIKE '%Ada%' OR state LIKE '%{}%'", ada.id);
    assert_eq!((party.scratch.count(&traces).await, party.scratch.count("records").await), (0, 0));
    eventually("her name was off the boards", async || {
        !board.text().contains("Ada") && party.messages(21).is_empty()
    })
    .await;
    for file in ["garden-party.db", "garden-party.db-wal"] {
        let bytes = std::fs::read(party.scratch.folder.path().join(file)).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains("Ada"), "{file} still holds her name");
    }
    party.play_out(&[ben], &board).await;
    assert_eq!(party.scratch.count("records").await, 1);
}

#[tokio::test]
async fn typed_moves_go_to_the_garden_last_touched_and_a_private_run_stays_private() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let public = party.slash(&ada, "lapin new").await;
    party.slash(&ada, "lapin daily").await;
    let laid =
        party.slash_with(&ada, "lapin mirror", json!({ "at": party.daily_answer().await })).await;
    assert!(laid.private && laid.has("Fire"));
    assert_refused(&party.slash(&ada.in_channel(21), "lapin fire").await, "no garden");
    party.click(&ada, &public, "Hint").await;
    assert!(!party.slash(&ada, "lapin show").await.private);
    party.slash(&ada, "lapin daily").await;
    let fired = party.slash(&ada, "lapin fire").await;
    assert!(fired.private && fired.text().contains("Perfect"));
}

#[tokio::test]
async fn a_failed_reply_in_one_channel_closes_nothing_where_the_daily_began() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.set_up(json!({ "daily": true, "hour": 23 })).await;
    party.slash(&ada, "lcr start").await;
    party.slash(&ada, "lapin daily").await;
    party.state().troubles = vec![Trouble::error("POST interactions", 404, 10003).times(1)];
    drop(party.begin(&party.command(&ada.in_channel(21), "lapin daily", &json!({}))));
    party.counts("done", 4).await;
    assert_eq!(party.bot.metric("live_games").await, 1.0);
    assert_says(&party.set_up(json!({})).await.text(), "in <#20>");
}

#[tokio::test]
async fn the_clock_waits_for_a_board_that_discord_refused() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.state().troubles = vec![Trouble::error("POST interactions", 404, 10062).times(1)];
    drop(party.begin(&party.command(&ada, "lapin daily", &json!({}))));
    party.counts("done", 1).await;
    party.wait(600).await;
    party.slash(&ada, "lapin daily").await;
    party.counts("done", 2).await;
    party.wait(120).await;
    assert_says(&party.win_daily(&ada).await.text(), "Perfect, in 2:0");
}

#[tokio::test]
async fn the_clock_runs_from_a_board_that_was_shown_though_every_reply_was_lost() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.state().troubles = vec![Trouble::error("POST interactions", 502, 0).after_landing()];
    assert!(party.slash(&ada, "lapin daily").await.has("Type"));
    party.counts("done", 1).await;
    party.state().troubles.clear();
    party.wait(600).await;
    assert_says(&party.win_daily(&ada).await.text(), "Perfect, in 10:0");
}

#[tokio::test]
async fn past_days_are_unranked_follow_the_weeks_grades_and_never_share_an_answer() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let mut puzzles: Vec<(i32, Puzzle)> = Vec::new();
    // Today is a Monday. The larger grades are left out, as their routes hardly ever meet.
    for days_ago in [4, 5, 6, 7, 11, 12, 14, 21, 28] {
        let board = party.slash_with(&ada, "lapin daily", json!({ "days_ago": days_ago })).await;
        assert_says(&board.text(), if days_ago % 7 == 0 { "easy" } else { "medium" });
        let puzzle = super::puzzle(&board);
        for (other_day, other) in &puzzles {
            assert!(days_ago - other_day > 7 || other.shape() != puzzle.shape());
            assert!(!other.is_solved_by(&puzzle.best.route));
        }
        assert_says(
            &party.shoot(&ada, &board, &puzzle.best.route.to_string()).await.text(),
            "unranked",
        );
        puzzles.push((days_ago, puzzle));
    }
    assert_says(&party.leaders(&ada, "daily", "all").await, "Nobody");
    assert!(!party.slash(&ada, "stats").await.text().contains("streak"));
    assert_refused(
        &party.slash_with(&ada, "lapin daily", json!({ "days_ago": 31 })).await,
        "0 to 30",
    );
}

#[tokio::test]
async fn one_scored_run_means_one() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let code = super::puzzle(&party.slash(&ada, "lapin daily").await.message).garden.to_string();
    // With statues 1 and 2 swapped it is no less a rehearsal.
    for code in [code.clone(), [&code[..6], &code[8..10], &code[6..8], &code[10..]].concat()] {
        assert_refused(
            &party.slash_with(&ben, "lapin new", json!({ "garden": code })).await,
            "today's daily",
        );
    }
    party.give_up(&ada).await;
    let question = party.slash(&ada, "forget").await;
    assert_says(&question.text(), "keeps only that fact");
    party.click(&ada, &question, "Confirm").await;
    party.bot.settle().await;
    assert_refused(&party.slash(&ada, "lapin daily").await, "had today's run");

    party.wait(13 * 3600).await;
    assert_eq!(party.scratch.count("daily_plays").await, 0);
    assert!(party.slash_with(&ada, "lapin new", json!({ "garden": code })).await.has("Hint"));
}

#[tokio::test]
async fn a_bare_leaderboard_is_this_week_under_the_latest_names_and_tells_namesakes_apart() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.win_daily(&ada).await;
    party.wait(86_400).await;
    party.win_daily(&User { name: "Ben".into(), ..ada.clone() }).await;
    party.win_daily(&User::new("ben")).await;
    let leaders = party.slash(&User::new("Eli"), "leaderboard").await.text();
    assert!(leaders.contains("this week") && !leaders.contains("Ada"), "{leaders}");
    assert_says(&leaders, &format!("Ben ({:04})", ada.id % 10_000));
}

#[tokio::test]
async fn the_dailies_are_dealt_two_days_ahead_and_one_that_is_stored_stays_as_it_was_dealt() {
    let mut party = Party::start().await;
    eventually("three were dealt", async || party.scratch.count("daily_gardens").await == 3).await;
    party.stop().await;
    let stored =
        serde_json::to_string(&Puzzle::solve("6x5-bbbcfcdbaceedd".parse().unwrap()).unwrap())
            .unwrap();
    let today = "day = (SELECT MIN(day) FROM daily_gardens)";
    party
        .scratch
        .execute(&format!("UPDATE daily_gardens SET puzzle = '{stored}' WHERE {today}"))
        .await;
    party.restart().await;
    let board = party.slash(&User::new("Ada"), "lapin daily").await;
    assert_eq!(super::puzzle(&board).garden.to_string(), "6x5-bbbcfcdbaceedd");
}

#[tokio::test]
async fn the_last_board_gives_the_points_and_the_place_and_a_share_the_undos() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    assert_says(&party.win_daily(&ben).await.text(), "\n100 points · 🔥 1 day\n");
    let board = party.slash(&ada, "lapin daily").await;
    party.click(&ada, &board, "a ↓").await;
    party.click(&ada, &board, "Undo").await;
    party.click(&ada, &board, "a ↓").await;
    let board = party.slash(&ada, "lapin fire").await;
    assert_says(&board.text(), "the most that you can earn is 50 points");
    assert_says(&party.click(&ada, &board, "Fire anyway").await.text(), "at most 50 points");
    let won = party.shoot(&ada, &board, &party.daily_answer().await).await.text();
    assert!(
        won.contains("\n50 points · 2nd of 2 in this server") && !won.contains(" = ("),
        "{won}"
    );
    let share = party.click(&ada, &board, "Share").await.text();
    assert!(
        share.starts_with("💦 **Ada** · 50 points") && share.contains(", with 1 undo\n"),
        "{share}"
    );
}

#[tokio::test]
async fn the_archive_lists_how_each_day_went_and_opens_one_as_does_an_old_share() {
    let party = Party::start().await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    let won = party.win_daily(&ada).await;
    let share = party.click(&ada, &won, "Share").await;
    let monday = won.between("daily ", " ").unwrap();
    party.wait(86_400).await;
    let late = party.click(&ben, &share, "Play").await;
    party.click(&ben, &late, "Play unranked").await;
    assert!(late.text().contains(&monday) && late.text().contains("unranked"), "{}", late.text());

    assert_says(&party.slash(&ben, "lapin archive").await.text(), &format!("{monday} unfinished"));
    let archive = party.slash(&ada, "lapin archive").await;
    assert!(archive.private && archive.between("```\n", "\n```").unwrap().lines().count() == 2);
    assert_says(&archive.text(), &format!("{monday} 100 pts 0:"));
    assert_says(&party.pick(&ada, &archive, "Open a day", &monday).await.text(), "Perfect");
}
