//! The rewriting of rows that were saved in format 1.

use std::path::PathBuf;

use garden_party::internals::*;
use serde_json::{Value, json};
use sqlx::Connection;

use super::Party;
use super::releases::{people, releases, saved_by};
use crate::fake::Discord;
use crate::support::{Scratch, assert_says};

fn in_format_1() -> [PathBuf; 4] {
    ["0.1.0", "0.2.0", "0.3.0", "0.4.0"].map(|name| releases().join(name))
}

async fn upgraded(scratch: &Scratch) -> Store {
    Store::open(&scratch.database(), Default::default()).await.unwrap()
}

async fn states(scratch: &Scratch) -> Vec<Value> {
    let mut connection = scratch.database().connect().await.unwrap();
    let states =
        sqlx::query_scalar("SELECT state FROM game_tables ORDER BY id").fetch_all(&mut connection);
    let states: Vec<String> = states.await.unwrap();
    connection.close().await.unwrap();
    states.iter().map(|state| state.parse().unwrap()).collect()
}

/// Changes the JSON of the games that match, by the arguments of SQLite's `json_set`.
async fn edit(scratch: &Scratch, games: &str, changes: &str) {
    assert!(scratch.count(&format!("game_tables WHERE {games}")).await > 0);
    scratch
        .execute(&format!(
            "UPDATE game_tables SET state = json_set(state, {changes}) WHERE {games}"
        ))
        .await;
}

#[tokio::test]
async fn every_game_keeps_its_owner_route_chips_and_grade_and_a_second_start_changes_nothing() {
    for release in in_format_1() {
        let scratch = saved_by(&release);
        let before = states(&scratch).await;
        upgraded(&scratch).await.close().await;
        let after = states(&scratch).await;
        assert!(before.len() >= 7 && before.len() == after.len());
        for (old, new) in before.iter().zip(&after).filter(|(old, new)| old != new) {
            let (garden, lcr) = (&old["game"]["garden"], &old["game"]["lcr"]);
            let run = new.get("run").unwrap_or(&new["game"]["lapin"]["run"]);
            for key in ["owner", "route", "history", "attempts", "started", "ending"] {
                assert_eq!(run[key], garden[key], "{key}");
            }
            let was_hinted = !garden["advised_at"].is_null() || !garden["hints"][0].is_null();
            assert_eq!(!run["advised_at"].is_null(), was_hinted);
            let grade = &run["puzzle"]["grading"]["grade"];
            assert_eq!(grade.is_null(), garden.is_null() || garden["origin"] == "code");
            let known =
                [&garden["puzzle"]["grading"]["grade"], &garden["origin"]["dealt"]["graded"]];
            assert!(known.iter().all(|known| known.is_null() || *known == grade));
            for key in [
                "/sitters",
                "/stage/round/game/players",
                "/stage/round/game/pot",
                "/stage/round/luck",
            ] {
                assert_eq!(new["game"]["lcr"].pointer(key), lcr.pointer(key), "{key}");
            }
            assert_eq!(
                (&new["turn"], &new["messages"]["board"]),
                (&old["turn"], &old["posts"]["board"])
            );
        }
        assert_eq!(scratch.count("game_tables WHERE status = 2 OR format <> 2").await, 0);
        assert_eq!(scratch.count("records WHERE contest = 'daily' AND points = 100").await, 2);
        upgraded(&scratch).await.close().await;
        assert_eq!(states(&scratch).await, after);
    }
}

#[tokio::test]
async fn every_game_gets_its_columns_and_one_that_cannot_be_read_can_still_be_forgotten() {
    for release in in_format_1() {
        let scratch = saved_by(&release);
        scratch.execute("UPDATE game_tables SET state = state || ']' WHERE channel = 3").await;
        let store = upgraded(&scratch).await;
        let agree = async |column: &str, json: &str| {
            let readable = "game_tables WHERE channel <> 3 AND";
            assert_eq!(
                scratch.count(&format!("{readable} ({column}) <> ({json})")).await,
                0,
                "{column}"
            );
            scratch.count(&format!("{readable} {column}")).await
        };
        agree("timed = 1", "state ->> '$.game.lcr.stage.round.deadline' IS NOT NULL").await;
        agree("layout IS NOT NULL", "state ->> '$.game.race' IS NOT NULL").await;
        agree("race IS NOT NULL", "state ->> '$.challenge.race' IS NOT NULL").await;
        let over = "(status = 0 AND state ->> '$.game' IS NOT NULL) OR state ->> '$.run.ending' IS NOT NULL";
        assert!(agree("ended = 1", over).await >= 3);
        for person in people(1) {
            let indexed = format!(
                "id IN (SELECT table_id FROM table_mentions WHERE snowflake = {})",
                person.id
            );
            assert!(agree(&indexed, &format!("state LIKE '%{}%'", person.id)).await >= 3);
        }
        // The game that cannot be read is Ada's, and goes when she asks to be forgotten.
        store.tables_naming(UserId(people(1)[0].id)).await.unwrap();
        assert_eq!(scratch.count("game_tables WHERE channel = 3").await, 0);
    }
}

#[tokio::test]
async fn what_was_once_worked_out_from_a_save_is_written_into_it() {
    let scratch = saved_by(&releases().join("0.2.0"));
    let won = "'$.game.garden.ending', json('{\"won\":{\"damage\":99,\"at\":1}}'), '$.game.garden.attempts', 1";
    edit(&scratch, "day = 20808", won).await;
    edit(&scratch, "day = 20815", "'$.game.garden.origin.daily.shared', json('true')").await;
    edit(&scratch, "channel = 3", "'$.game.lcr.stage.round.odds_missed', json('false')").await;
    edit(&scratch, "channel = 1", "'$.game.lcr.stage.lobby.last_winner', json('{\"cpu\":1}')")
        .await;
    edit(&scratch, "owner = -1", "'$.game.race.racers[0].finish.points', 545455").await;
    scratch.execute("UPDATE records SET points = 545455 WHERE contest = 'daily'").await;
    let store = upgraded(&scratch).await;

    let counts = [
        "records WHERE contest = 'late_daily' AND day = 20808",
        "records WHERE contest = 'daily' AND guild = 0 AND points = 55",
        "game_tables WHERE state ->> '$.challenge.daily.shared_in[0]' = guild",
        "game_tables WHERE channel = 3 AND state ->> '$.game.lcr.stage.round.odds_missed'",
        "game_tables WHERE state ->> '$.game.lcr.stage.lobby.last_game.winner.cpu' = 1",
        "game_tables WHERE state ->> '$.game.race.racers[0].finish.points' = 55",
    ];
    for rows in counts {
        assert_eq!(scratch.count(rows).await, 1, "{rows}");
    }
    assert_eq!(store.daily_garden(Day(20_815)).await.unwrap().unwrap().grade(), Some(Grade::Easy));
}

#[tokio::test]
async fn an_upgrade_that_is_cut_short_goes_on_at_the_next_start() {
    let scratch = saved_by(&releases().join("0.4.0"));
    let copies = "WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 1200)
        INSERT INTO game_tables (id, guild, channel, owner, day, status, due_at, version, format, state, ended)
        SELECT n, guild, channel, owner, day, status, due_at, version, format, json_set(state, '$.id', n), ended
        FROM counted, game_tables WHERE channel = 4;
        CREATE TRIGGER cut BEFORE UPDATE OF format ON game_tables WHEN old.id = 700 BEGIN SELECT RAISE(ABORT, 'cut'); END";
    scratch.execute(copies).await;
    let games = scratch.count("game_tables").await;
    assert!(Store::open(&scratch.database(), Default::default()).await.is_err());
    assert_eq!(scratch.count("game_tables WHERE format = 2").await, 500);
    scratch.execute("DROP TRIGGER cut").await;
    upgraded(&scratch).await;
    assert_eq!(scratch.count("game_tables WHERE format = 2 AND status < 2").await, games);
}

#[tokio::test]
async fn a_half_played_daily_is_finished_after_the_upgrade() {
    let scratch = saved_by(&releases().join("0.1.0"));
    let unfired =
        "'$.game.garden.ending', NULL, '$.game.garden.shot', NULL, '$.game.garden.attempts', 0";
    edit(&scratch, "day > 0", unfired).await;
    scratch.execute("DELETE FROM records").await;
    let touched =
        states(&scratch).await.iter().filter_map(|state| state["touched"].as_i64()).max().unwrap();
    let ahead = (touched - jiff::Timestamp::now().as_millisecond()).to_string();
    let party = Party::launch(Discord::start().await, scratch, &[("TEST_CLOCK_AHEAD_MS", &ahead)])
        .ready()
        .await;
    let [ada, _] = people(5);
    let board = party.slash_with(&ada, "lapin daily", json!({})).await;
    assert_says(&board.text(), "hard");
    assert_says(&party.click(&ada, &board, "Fire").await.text(), "Perfect");
    assert_says(&party.leaders(&ada, "daily", "all").await, "100 pts");
}
