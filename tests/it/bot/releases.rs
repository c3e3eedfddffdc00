//! What a release stored opens whole in every later one, and plays on.
//!
//! Each folder in `tests/it/releases` holds a database, which is never edited. The newer ones also hold the messages that
//! were up when it was saved, whose buttons must still work. `RELEASE=name cargo test record_a_release` adds one.

use std::path::{Path, PathBuf};

use serde_json::json;
use sqlx::migrate::Migrator;
use sqlx::{Connection, Row};

use super::operating::outcome;
use super::{Party, throws};
use crate::fake::{Discord, Message, User, eventually};
use crate::support::{EXAMPLE, EXAMPLE_ROUTE, Scratch, assert_says};

pub fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/releases")
}

/// A copy of the database in a release's folder.
pub fn saved_by(release: &Path) -> Scratch {
    let scratch = Scratch::sqlite();
    let copy = scratch.folder.path().join("garden-party.db");
    std::fs::copy(release.join("saved.db"), copy).unwrap();
    scratch
}

/// A release's database, as it would have been on PostgreSQL.
async fn saved_on_postgres_by(release: &Path) -> Scratch {
    let (sqlite, postgres) = (saved_by(release), Scratch::postgres().await);
    let released = sqlite.count("_sqlx_migrations").await as usize;
    let migrations = sqlx::migrate!().iter().take(released).cloned().collect();
    let mut target = postgres.database().connect().await.unwrap();
    Migrator::with_migrations(migrations).run_direct(None, &mut target, false).await.unwrap();
    target.close().await.unwrap();

    let mut source = sqlite.database().connect().await.unwrap();
    let tables = "SELECT name, (SELECT group_concat('quote(' || name || ')', ' || '','' || ') FROM pragma_table_info(tables.name))
        FROM sqlite_master AS tables WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY rowid";
    for table in sqlx::query(tables).fetch_all(&mut source).await.unwrap() {
        let (name, values): (String, String) = (table.get(0), table.get(1));
        let rows = sqlx::query_scalar::<_, String>(sqlx::AssertSqlSafe(format!(
            "SELECT {values} FROM {name}"
        )));
        for row in rows.fetch_all(&mut source).await.unwrap() {
            postgres.execute(&format!("INSERT INTO {name} VALUES ({row})")).await;
        }
    }
    postgres
}

pub fn people(channel: u64) -> [User; 2] {
    [("Ada", 1), ("Ben", 2)].map(|(name, id)| User {
        id: 1_200_000_000_000_000_000 + id,
        channel,
        ..User::new(name)
    })
}

/// Leaves a game at every stage, one to a channel, and gives their boards.
async fn play_a_bit_of_everything(party: &Party) -> [Message; 7] {
    let options = json!({ "cpus": 2, "rules": "classic", "dice": "all", "faces": "LLC..", "cheat": true, "timer": 60, "seed": 9 });
    let lobby = party.slash_with(&people(1)[0], "lcr start", options).await.message;
    let playing = party.lcr(&people(2), json!({ "cpus": 1, "chips": 9, "seed": 1 })).await;
    for _ in 0..3 {
        party.roll(&people(2), &playing).await;
    }
    party.click(&people(2)[1], &playing, "Leave").await;
    let picking = party
        .lcr(&people(3)[..1], json!({ "cpus": 2, "rules": "wild", "chips": 20, "seed": 1 }))
        .await;
    while super::opponent(&picking).is_none() {
        party.roll(&people(3), &picking).await;
    }
    let won = party.lcr(&people(4), json!({})).await;
    party.play_out(&people(4), &won).await;

    let [ada, ben] = people(5);
    let garden = party
        .slash_with(&ada, "lapin new", json!({ "garden": EXAMPLE, "together": true }))
        .await
        .message;
    party.click(&ada, &garden, "Hint").await;
    party.shoot(&ada, &garden, r"1 2 \").await;
    let quit = party.slash_with(&ben, "lapin new", json!({ "difficulty": "medium" })).await.message;
    party.click(&ben, &quit, "Quit").await;
    party.click(&ben, &quit, "Confirm").await;
    let daily = party.slash(&ada, "lapin daily").await.message;
    party.shoot(&ada, &daily, &party.daily_answer().await).await;
    [lobby, playing, picking, won, garden, quit, daily]
}

/// They have no board in the recording, but must be upgraded whole.
async fn leave_races_and_settings(party: &Party) {
    let [ada, ben] = people(6);
    party.set_up(json!({ "daily": true, "rules": "knockout" })).await;
    party.click(&ben, &party.post_number(1).await, "Remind me").await;
    let race = party.slash(&ada, "lapin race").await;
    party.click(&ada, &race, "Play").await;
    party.give_up(&ada).await;
    party.click(&ben, &race, "Play").await;
    party.slash_with(&ben, "lapin daily", json!({ "days_ago": 7 })).await;

    let [ada, ben] = people(7);
    let duel = party.slash_with(&ada, "lapin duel", json!({ "opponent": ben.json() })).await;
    party.win_race(&ada, &duel).await;
    let round = party.slash_with(&ben, "lapin race", json!({ "rounds": 3 })).await;
    party.win_race(&ben, &round).await;
    party.bot.settle().await;
}

async fn play_on(
    party: &Party,
    [lobby, playing, picking, won, garden, quit, daily]: &[Message; 7],
) {
    let [ada, ben] = people(5);
    assert_says(&party.click(&ben, lobby, "Join").await.text(), "faces `LLC..` · Ada cheats");
    assert_eq!(throws(&party.roll(&people(2), playing).await), 4);
    party.play_out(&people(2), playing).await;
    // The seed's luck goes on from where it was saved.
    assert_says(&playing.text(), "throw 31\n");
    let picked = match super::opponent(picking) {
        Some(opponent) => party.click(&ada, picking, &opponent).await,
        None => party.pick(&ada, picking, "Take", "").await,
    };
    assert_says(&picked.text(), "taken from");
    assert_says(&party.click(&ada, won, "Rematch").await.text(), "2 of 25 seats");
    assert_says(&party.click(&ben, garden, "Undo").await.text(), "4 mirrors left");
    assert_says(&party.shoot(&ben, garden, EXAMPLE_ROUTE).await.text(), "score is 30.0");
    party.click(&ben, quit, "New garden").await;
    eventually("another was dealt", async || quit.has("Hint") && quit.text().contains("medium"))
        .await;
    assert_says(&party.click(&ada, daily, "Share").await.text(), "🔥 1 day");
    assert_says(&party.slash(&ada, "stats").await.text(), "**LCR**: 2 games");
}

#[tokio::test]
async fn record_a_release_and_open_every_one() {
    if let Ok(name) = std::env::var("RELEASE") {
        let party = Party::start().await;
        let folder = releases().join(name);
        std::fs::create_dir(&folder).expect("a release is recorded once");
        let boards = play_a_bit_of_everything(&party).await.map(|board| board.json());
        leave_races_and_settings(&party).await;
        std::fs::write(
            folder.join("messages.json"),
            serde_json::to_string_pretty(&boards).unwrap(),
        )
        .unwrap();
        assert!(outcome(party.executable().arg("backup").arg(folder.join("saved.db"))).await.0);
    }
    assert!(every_release().len() >= 4);
    for release in every_release() {
        opens_and_plays_on(&release, saved_by(&release)).await;
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_every_release_opens_and_plays_on() {
    for release in every_release() {
        opens_and_plays_on(&release, saved_on_postgres_by(&release).await).await;
    }
}

fn every_release() -> Vec<PathBuf> {
    releases().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
}

async fn opens_and_plays_on(release: &Path, scratch: Scratch) {
    // However long ago it was recorded, its ended games are not yet to be cleared away.
    scratch.execute(&format!("UPDATE game_tables SET due_at = {}", i64::MAX / 2)).await;
    let mut connection = scratch.database().connect().await.unwrap();
    let day = sqlx::query_scalar("SELECT MAX(day) FROM game_tables").fetch_one(&mut connection);
    let day: i64 = day.await.unwrap();
    connection.close().await.unwrap();
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    let boards = match std::fs::read(release.join("messages.json")) {
        Ok(messages) => {
            let boards: [serde_json::Value; 7] = serde_json::from_slice(&messages).unwrap();
            boards.map(|board| party.restore(board))
        }
        Err(_) => show_again(&party, day).await,
    };
    play_on(&party, &boards).await;
    assert_eq!(party.scratch.count("game_tables WHERE status = 2 OR format <> 2").await, 0);
}

/// The boards of a recording, as its players would ask for them.
async fn show_again(party: &Party, day_of_the_daily: i64) -> [Message; 7] {
    let lcr = async |channel| party.slash(&people(channel)[0], "lcr show").await.message;
    let [ada, ben] = people(5);
    let garden = party.slash(&ada, "lapin show").await.message;
    let days_ago = i64::from(TODAY) - day_of_the_daily;
    let daily =
        party.slash_with(&ada, "lapin daily", json!({ "days_ago": days_ago })).await.message;
    // No command shows a garden that has ended.
    let quit = party.slash_with(&ben, "lapin new", json!({ "difficulty": "medium" })).await.message;
    party.click(&ben, &quit, "Quit").await;
    party.click(&ben, &quit, "Confirm").await;
    [lcr(1).await, lcr(2).await, lcr(3).await, lcr(4).await, garden, quit, daily]
}

/// The day on the tests' clocks.
const TODAY: i32 = 20_822;
