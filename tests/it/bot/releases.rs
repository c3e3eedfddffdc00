//! What a release stored opens whole in every later one, and its posted buttons go on working.
//!
//! Each folder in `tests/it/releases` holds a database and the messages that were up when it was saved.
//! They are never edited. `RELEASE=name cargo test record_a_release` adds one.

use std::path::{Path, PathBuf};

use serde_json::json;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{Connection, SqlStr};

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

fn people(channel: u64) -> [User; 2] {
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
    while !picking.has("Take") {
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

/// They have no board in the recording, but must be read and written back whole.
async fn leave_a_race_and_settings(party: &Party) {
    let [ada, ben] = people(6);
    party.set_up(json!({ "daily": true, "rules": "knockout" })).await;
    party.click(&ben, &party.post_number(1).await, "Remind me").await;
    let race = party.slash(&ada, "lapin race").await;
    party.click(&ada, &race, "Play").await;
    party.slash(&ada, "lapin quit").await;
    party.click(&ben, &race, "Play").await;
    party.slash_with(&ben, "lapin daily", json!({ "days_ago": 7 })).await;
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
    assert_says(&party.pick(&ada, picking, "Take", "").await.text(), "taken from");
    assert_says(&party.click(&ada, won, "Rematch").await.text(), "2 of 25 seats");
    if garden.has("Row") {
        // The first release's menus.
        let menus = garden.frozen();
        assert!(party.pick(&ben, &menus, "Row", "Row 2").await.has("Type"));
        assert_says(&party.pick(&ben, &menus, "/", "Column 3").await.text(), "1 >-.  .  /  .  .");
        party.click(&ben, garden, "Undo").await;
    }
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
        leave_a_race_and_settings(&party).await;
        std::fs::write(
            folder.join("messages.json"),
            serde_json::to_string_pretty(&boards).unwrap(),
        )
        .unwrap();
        assert!(outcome(party.executable().arg("backup").arg(folder.join("saved.db"))).await.0);
    }
    let folders: Vec<PathBuf> =
        releases().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let scratch = saved_by(&folder);
        // However long ago it was recorded, its ended games are not yet to be cleared away.
        scratch.execute(&format!("UPDATE game_tables SET due_at = {}", i64::MAX / 2)).await;
        let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
        let boards: [serde_json::Value; 7] =
            serde_json::from_slice(&std::fs::read(folder.join("messages.json")).unwrap()).unwrap();
        play_on(&party, &boards.map(|board| party.restore(board))).await;
        assert_eq!(party.scratch.count("game_tables WHERE status = 2").await, 0);
    }
}

#[tokio::test]
async fn every_saved_game_of_a_release_is_written_back_as_it_was_read() {
    for release in releases().read_dir().unwrap() {
        let scratch = saved_by(&release.unwrap().path());
        let mut connection = scratch.database().connect().await.unwrap();
        let states = sqlx::query_scalar("SELECT state FROM game_tables").fetch_all(&mut connection);
        let states: Vec<String> = states.await.unwrap();
        assert!(states.len() >= 7);
        for state in states {
            let table: garden_party::internals::Table = serde_json::from_str(&state).unwrap();
            let mut saved: serde_json::Value = state.parse().unwrap();
            // Up to release 0.3.0 a daily kept a row of emoji for its share, which nothing shows any more.
            if let Some(daily) = saved.pointer_mut("/game/garden/origin/daily") {
                daily.as_object_mut().unwrap().remove("story");
            }
            assert_eq!(json!(table), saved);
        }
    }
}

#[tokio::test]
async fn the_migration_gives_every_saved_game_of_a_release_its_columns() {
    for release in releases().read_dir().unwrap() {
        let scratch = saved_by(&release.unwrap().path());
        scratch.execute("UPDATE game_tables SET state = state || ']' WHERE channel = 3").await;
        let store = garden_party::internals::Store::open(&scratch.database()).await.unwrap();
        let agree = async |column: &str, json: &str| {
            let readable = "game_tables WHERE channel <> 3 AND";
            let differing = format!("{readable} ({column}) <> ({json})");
            assert_eq!(scratch.count(&differing).await, 0, "{column}");
            scratch.count(&format!("{readable} {column}")).await
        };
        assert_eq!(scratch.count("game_tables WHERE ended IS NULL").await, 0);
        agree("timed = 1", "state ->> '$.game.lcr.stage.round.deadline' IS NOT NULL").await;
        agree("layout IS NOT NULL", "state ->> '$.game.race' IS NOT NULL").await;
        let over = "(status = 0 AND owner = 0) OR state ->> '$.game.garden.ending' IS NOT NULL";
        assert!(agree("ended = 1", over).await >= 3);
        for person in people(1) {
            let indexed = format!(
                "id IN (SELECT table_id FROM table_mentions WHERE snowflake = {})",
                person.id
            );
            assert!(agree(&indexed, &format!("state LIKE '%{}%'", person.id)).await >= 3);
        }
        // The game that cannot be read is Ada's, and goes when she asks to be forgotten.
        store.tables_naming(garden_party::internals::UserId(people(1)[0].id)).await.unwrap();
        assert_eq!(scratch.count("game_tables WHERE channel = 3").await, 0);
    }
}

/// The first release's database, with its daily taken back to just before the shot.
async fn a_half_played_daily_is_finished(scratch: Scratch) {
    let released = saved_by(&releases().join("0.1.0"));
    let mut source = released.database().connect().await.unwrap();
    let daily =
        sqlx::query_scalar("SELECT state FROM game_tables WHERE day > 0").fetch_one(&mut source);
    let daily: String = daily.await.unwrap();
    let mut daily: serde_json::Value = daily.parse().unwrap();
    for (key, value) in [("ending", json!(null)), ("shot", json!(null)), ("attempts", json!(0))] {
        daily["game"]["garden"][key] = value;
    }
    let row = "SELECT printf('%d, %d, %d, %d, %d, %d, %d, %d, %d', id, guild, channel, owner, day, status, due_at, version, format) FROM game_tables WHERE day > 0";
    let row: String = sqlx::query_scalar(row).fetch_one(&mut source).await.unwrap();

    // As the first release left it: its one migration, and nothing later.
    let sql = SqlStr::from_static(include_str!("../../../migrations/0001_tables_and_records.sql"));
    let first = Migration::new(1, "tables and records".into(), MigrationType::Simple, sql, false);
    let mut connection = scratch.database().connect().await.unwrap();
    Migrator::with_migrations(vec![first]).run_direct(None, &mut connection, false).await.unwrap();
    connection.close().await.unwrap();
    scratch.execute(&format!("INSERT INTO game_tables VALUES ({row}, '{daily}')")).await;

    let ahead =
        (daily["touched"].as_i64().unwrap() - jiff::Timestamp::now().as_millisecond()).to_string();
    let party = Party::launch(Discord::start().await, scratch, &[("TEST_CLOCK_AHEAD_MS", &ahead)])
        .ready()
        .await;
    let [ada, _] = people(5);
    let board = party.slash(&ada, "lapin daily").await;
    assert_says(&party.click(&ada, &board, "Fire").await.text(), "Perfect");
    assert_says(&party.leaders(&ada, "daily", "all").await, "100 pts");
}

#[tokio::test]
async fn a_half_played_daily_comes_through_the_migration() {
    a_half_played_daily_is_finished(Scratch::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_half_played_daily_comes_through_the_migration() {
    a_half_played_daily_is_finished(Scratch::postgres().await).await;
}
