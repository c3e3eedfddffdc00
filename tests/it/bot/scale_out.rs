//! Several processes on one PostgreSQL. `.ci/run` starts the server that these need.

use serde_json::json;

use super::operating::outcome;
use super::{Party, throws};
use crate::fake::{Discord, GUILDS, Message, Process, User, eventually};
use crate::support::{Scratch, assert_says};

impl Party {
    /// Its own bot runs shard 0 of 2, and the other process shard 1.
    async fn on_two_shards() -> (Self, Process) {
        let discord = Discord::start().await;
        discord.state().shards = 2;
        let party =
            Self::launch(discord, Scratch::postgres().await, &[("GARDEN_PARTY_SHARDS", "0/2")]);
        let other = party.another("1/2").await;
        (party.ready().await, other)
    }

    async fn another(&self, shards: &str) -> Process {
        let process = Process::spawn(self.executable().env("GARDEN_PARTY_SHARDS", shards));
        process.ready().await;
        process
    }

    async fn game_in(&self, server: usize) -> ([User; 2], Message) {
        let people =
            ["Ada", "Ben"].map(|name| User::new(name).at(Some(GUILDS[server]), 20 + server as u64));
        let board = self.lcr(&people, json!({ "chips": 10 })).await;
        self.roll(&people, &board).await;
        (people, board)
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_new_process_takes_a_killed_ones_shard_and_the_games_carry_on() {
    let (mut party, mut other) = Party::on_two_shards().await;
    let here = party.game_in(0).await;
    let there = party.game_in(1).await;
    other.kill();
    party.roll(&here.0, &here.1).await;
    let mut heir = party.another("1/2").await;
    assert_eq!(throws(&party.roll(&there.0, &there.1).await), 2);

    // Each process knows of its own server's game alone, and so fires only that timer.
    party.restart().await;
    assert_eq!([party.bot.metric("live_games").await, heir.metric("live_games").await], [1.0; 2]);
    heir.advance(std::time::Duration::from_secs(31)).await;
    eventually("its own timer fired", async || throws(&there.1) == 3).await;
    assert_eq!(throws(&here.1), 2);

    // Changing the split loses nothing either.
    heir.kill();
    party.stop().await;
    party.bot = party.another("0-1/2").await;
    for (people, board) in [here, there] {
        party.play_out(&people, &board).await;
    }
    assert_eq!(party.scratch.count("records").await, 4);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_daily_is_one_run_and_forget_reaches_every_process() {
    let (party, _other) = Party::on_two_shards().await;
    let ([there, ben], game) = party.game_in(1).await;
    let here = there.at(Some(GUILDS[0]), 30);
    let (first, second) =
        tokio::join!(party.slash(&here, "lapin daily"), party.slash(&there, "lapin daily"));
    party.shoot(&here, &first, &party.daily_answer().await).await;
    assert_says(&party.click(&there, &second, "Type").await.text(), "Perfect");
    assert_eq!(party.scratch.count("records").await, 3);

    party.click(&here, &party.slash(&here, "forget").await.message, "Confirm").await;
    assert_eq!(party.bot.metric("live_games").await, 0.0);
    // Even a request that changes nothing must not draw the name from the other process's memory.
    assert!(
        !party.slash(&ben, "lcr show").await.text().contains("Ada") && game.text().contains("Ada")
    );
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_lost_connection_is_regained_without_a_restart() {
    let party = Party::launch(Discord::start().await, Scratch::postgres().await, &[]).ready().await;
    let (people, board) = party.long_game().await;
    let others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    party.scratch.execute(&format!("SELECT pg_terminate_backend(pid, 5000) FROM {others}")).await;
    // The move that finds the connection dead may be refused; the next may not.
    party.click(super::up(&people, &board), &board, "Roll").await;
    assert!(throws(&party.roll(&people, &board).await) >= 1);
    assert_eq!(party.bot.get("healthz").await.0, 200);
    let locks = "pg_locks JOIN pg_database ON oid = database WHERE datname = current_database() AND locktype = 'advisory'";
    eventually("it had its locks again", async || party.scratch.count(locks).await == 3).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_the_connection_can_be_tls() {
    let mut scratch = Scratch::postgres().await;
    scratch.url += "?sslmode=require";
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    party.long_game().await;
    let connections = "pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE datname = current_database() AND pid <> pg_backend_pid()";
    assert!(party.scratch.count(&format!("{connections} AND ssl")).await >= 2);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_copied_database_carries_its_games_and_records_on() {
    let mut party = Party::start().await;
    let target = Scratch::postgres().await;
    let (people, board) = party.game_in(0).await;
    let daily = party.slash(&people[0], "lapin daily").await;
    party.shoot(&people[0], &daily, &party.daily_answer().await).await;
    let mut copy = party.executable();
    copy.args(["copy", &target.url]);
    assert_says(&outcome(&mut copy).await.1, "already using");
    party.stop().await;
    assert_says(&outcome(&mut copy).await.1, "records: 2 rows copied and verified");
    assert_says(&outcome(&mut copy).await.1, "already holds data");

    party.scratch = target;
    party.restart().await;
    assert_eq!(throws(&party.roll(&people, &board).await), 2);
    assert_says(&party.slash(&people[0], "leaderboard").await.text(), "100 pts");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_copy_that_does_not_verify_is_not_kept() {
    let mut party = Party::start().await;
    let target = Scratch::postgres().await;
    party.long_game().await;
    party.stop().await;
    drop(
        garden_party::internals::Store::open(&target.database(), Default::default()).await.unwrap(),
    );
    let garble = "CREATE FUNCTION garble() RETURNS trigger AS 'BEGIN NEW.due_at := 0; RETURN NEW; END' LANGUAGE plpgsql;
        CREATE TRIGGER garble BEFORE INSERT ON game_tables FOR EACH ROW EXECUTE FUNCTION garble()";
    target.execute(garble).await;
    let (copied, said) = outcome(party.executable().args(["copy", &target.url])).await;
    assert!(
        !copied && said.contains("differs") && target.count("game_tables").await == 0,
        "{said}"
    );
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_newcomer_waits_for_its_shard_and_one_that_disagrees_is_refused() {
    let (party, mut other) = Party::on_two_shards().await;
    let disagreements = [
        (["2/4", "UTC"], "has 2 shards in all, and this one has 4"),
        (["1/2", "Asia/Tokyo"], "not in this one's time zone, Asia/Tokyo"),
    ];
    for ([shards, zone], complaint) in disagreements {
        let settings = [("GARDEN_PARTY_SHARDS", shards), ("GARDEN_PARTY_TIME_ZONE", zone)];
        let (passed, said) = outcome(party.executable().envs(settings)).await;
        assert!(!passed && said.contains(complaint), "{said}");
    }

    let newcomer = Process::spawn(party.executable().env("GARDEN_PARTY_SHARDS", "1/2"));
    newcomer.logs("is running shard 1. Trying again").await;
    assert_eq!(party.state().identifies.len(), 2);
    other.kill();
    newcomer.ready().await;
    party.game_in(1).await;
}
