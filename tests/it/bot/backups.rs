//! Making backups, and restoring one.

use std::fs;

use super::operating::outcome;
use super::{Party, throws};
use crate::fake::{Discord, Process};
use crate::support::{Scratch, assert_says};

fn backups(party: &Party) -> Vec<String> {
    let entries = party.scratch.folder.path().join("backups").read_dir().unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn there_is_a_backup_for_each_day_and_before_a_migration_and_the_newest_are_kept() {
    let scratch = Scratch::sqlite();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/releases/0.1.0/saved.db");
    fs::copy(released, scratch.folder.path().join("garden-party.db")).unwrap();
    fs::create_dir(scratch.folder.path().join("backups")).unwrap();
    fs::write(scratch.folder.path().join("backups/mine.db"), "").unwrap();
    let mut party =
        Party::launch(Discord::start().await, scratch, &[("GARDEN_PARTY_BACKUPS_KEEP", "2")])
            .ready()
            .await;
    crate::fake::eventually("both were made", async || {
        party.bot.log().matches("is backed up").count() == 2
    })
    .await;
    let first = backups(&party);
    assert!(first.len() == 3 && first[1].starts_with("garden-party-before-upgrade-"), "{first:?}");
    let before = Scratch {
        url: format!("sqlite://{}/backups/{}", party.scratch.folder.path().display(), first[1]),
        ..Scratch::sqlite()
    };
    assert_eq!([before.count("_sqlx_migrations").await, before.count("game_tables").await], [1, 7]);

    party.bot.kill();
    let next_month = (30 * 86_400_000_i64).to_string();
    party.bot = Process::spawn(party.executable().env("TEST_CLOCK_AHEAD_MS", next_month));
    party.bot.logs("is backed up").await;
    let later = backups(&party);
    assert!(
        later.len() == 3
            && later[0] == first[0]
            && later[2] == "mine.db"
            && !later.contains(&first[1]),
        "{later:?}"
    );
}

#[tokio::test]
async fn a_backup_that_fails_costs_only_itself() {
    let scratch = Scratch::sqlite();
    fs::write(scratch.folder.path().join("backups"), "in the way").unwrap();
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    party.bot.logs("no backup could be made").await;
    let (people, board) = party.long_game().await;
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
}

#[tokio::test]
async fn restore_takes_only_a_whole_backup_and_keeps_what_it_replaces() {
    let mut party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.roll(&people, &board).await;
    assert!(outcome(party.executable().args(["backup", "my copy?.db"])).await.0);
    assert_says(
        &outcome(party.executable().args(["backup", "my copy?.db"])).await.1,
        "already exists",
    );
    party.roll(&people, &board).await;
    assert_says(
        &outcome(party.executable().args(["restore", "my copy?.db"])).await.1,
        "already using",
    );
    // The last move is now in the write-ahead log alone.
    party.bot.kill();

    let folder = party.scratch.folder.path().to_owned();
    let whole = fs::read(folder.join("my copy?.db")).unwrap();
    let altered = async |sql| {
        let other = Scratch::sqlite();
        fs::write(other.folder.path().join("garden-party.db"), &whole).unwrap();
        other.execute(sql).await;
        fs::read(other.folder.path().join("garden-party.db")).unwrap()
    };
    let refused = [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (b"a letter to a friend, and long enough to have a header".repeat(9), "not a database"),
        (Vec::new(), "not a garden-party database"),
        (altered("DROP TABLE game_tables").await, "not a garden-party database"),
        (altered("UPDATE _sqlx_migrations SET version = version + 99").await, "newer release"),
    ];
    let files = || {
        ["garden-party.db", "garden-party.db-wal"].map(|name| fs::read(folder.join(name)).unwrap())
    };
    let before = files();
    for (bytes, complaint) in refused {
        fs::write(folder.join("bad.db"), bytes).unwrap();
        let (passed, said) = outcome(party.executable().args(["restore", "bad.db"])).await;
        assert!(!passed && said.contains(complaint) && files() == before, "{said}");
    }

    assert_says(&outcome(party.executable().args(["restore", "my copy?.db"])).await.1, "kept as");
    let replaced =
        Scratch { url: format!("{}.replaced-1", party.scratch.url), ..Scratch::sqlite() };
    assert_eq!(replaced.count(r#"game_tables WHERE state LIKE '%"throws":2%'"#).await, 1);
    party.restart().await;
    // The posted board is a throw ahead of the backup, and its button brings it back in step.
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
    party.play_out(&people, &board).await;
}
