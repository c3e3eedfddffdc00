//! Making backups, and restoring one.

use std::fs;
use std::path::Path;

use garden_party::internals::{Backups, Database, Day, Store};

use super::operating::outcome;
use super::releases::{releases, saved_by};
use super::{Party, throws};
use crate::fake::{Discord, eventually};
use crate::support::{Scratch, assert_says};

const TWO_THROWS: &str = r#"game_tables WHERE state LIKE '%"throws":2%'"#;

fn backups(scratch: &Scratch) -> Vec<String> {
    let entries = scratch.folder.path().join("backups").read_dir().unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The first release's database, with these files in `backups/`.
fn outdated(backups: &[impl AsRef<Path>]) -> Scratch {
    let scratch = saved_by(&releases().join("0.1.0"));
    let folder = scratch.folder.path();
    fs::create_dir(folder.join("backups")).unwrap();
    for name in backups {
        fs::write(folder.join("backups").join(name), "").unwrap();
    }
    scratch
}

#[tokio::test]
async fn only_nightly_backups_push_a_nightly_one_out() {
    let expired =
        ["garden-party-2020-01-02.db", "garden-party-before-upgrade-2020-01-01-120000.db"];
    let kept = [
        "garden-party-2020-01-03.db",
        "garden-party-2999-01-01.db",
        "garden-party-before-upgrade-2020-01-04-120000.db",
        "garden-party-mine.db",
    ];
    let scratch = outdated(&[&expired[..], &kept].concat());
    let keep_two = [("GARDEN_PARTY_BACKUPS_KEEP", "2")];
    let party = Party::launch(Discord::start().await, scratch, &keep_two).ready().await;
    eventually("the old ones went", async || {
        backups(&party.scratch).iter().all(|name| !expired.contains(&name.as_str()))
    })
    .await;
    let (old, new): (Vec<_>, Vec<_>) =
        backups(&party.scratch).into_iter().partition(|name| kept.contains(&name.as_str()));
    assert!(old == kept && new.len() == 2 && new[1].ends_with("-schema-1.db"), "{old:?} {new:?}");
    let before = Scratch {
        url: format!("sqlite://{}/backups/{}", party.scratch.folder.path().display(), new[1]),
        ..Scratch::sqlite()
    };
    assert_eq!([before.count("_sqlx_migrations").await, before.count("game_tables").await], [1, 7]);
}

#[tokio::test]
async fn a_start_that_fails_deletes_no_backup_and_piles_up_none() {
    let nightly = Vec::from_iter((1..=7).map(|day| format!("garden-party-2020-01-0{day}.db")));
    let scratch = outdated(&nightly);
    let discord = Discord::start().await;
    let fail_twice = async |complaint| {
        for _ in 0..2 {
            let (passed, said) = outcome(&mut discord.bot(scratch.folder.path())).await;
            assert!(!passed && said.contains(complaint), "{said}");
        }
        backups(&scratch)
    };
    let old_process = scratch.database().claim().unwrap();
    assert_eq!(fail_twice("already using").await, nightly);
    drop(old_process);

    scratch.execute("CREATE TABLE servers (in_the_way BIGINT)").await;
    let with_one_more = fail_twice("already exists").await;
    assert_eq!(with_one_more[..with_one_more.len() - 1], nightly);
    scratch.execute("DROP TABLE servers").await;

    discord.state().refuse_identifies = Some(4004);
    assert_eq!(fail_twice("refused DISCORD_TOKEN").await, with_one_more);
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
    party.stop().await;

    let folder = party.scratch.folder.path().to_owned();
    let whole = fs::read(folder.join("my copy?.db")).unwrap();
    let altered = async |sql| {
        let other = Scratch::sqlite();
        fs::write(other.folder.path().join("garden-party.db"), &whole).unwrap();
        other.execute(sql).await;
        fs::read(other.folder.path().join("garden-party.db")).unwrap()
    };
    // One bit of a key in an index, which leaves every page well formed.
    let mut flipped = whole.clone();
    let key = people[0].id.to_be_bytes();
    flipped[whole.windows(8).position(|bytes| bytes == key).unwrap() + 7] ^= 1;
    let refused = [
        (flipped, "damaged"),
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
    assert!(!folder.join("garden-party.db.replaced-1-wal").exists());
    assert!(outcome(party.executable().args(["restore", "garden-party.db.replaced-1"])).await.0);
    assert_eq!(party.scratch.count(TWO_THROWS).await, 1);

    // A database that was copied after a kill is whole only with its log.
    assert!(outcome(party.executable().args(["restore", "my copy?.db"])).await.0);
    fs::write(folder.join("split.db"), &before[0]).unwrap();
    fs::write(folder.join("split.db-wal"), &before[1]).unwrap();
    assert!(outcome(party.executable().args(["restore", "split.db"])).await.0);
    assert_eq!(party.scratch.count(TWO_THROWS).await, 1);

    assert!(outcome(party.executable().args(["restore", "my copy?.db"])).await.0);
    party.restart().await;
    // The posted board is a throw ahead of the backup, and its button brings it back in step.
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
    party.play_out(&people, &board).await;
}

#[tokio::test]
async fn restore_leaves_no_journal_for_sqlite_to_play_over_the_restored_database() {
    let mut party = Party::start().await;
    party.long_game().await;
    assert!(outcome(party.executable().args(["backup", "copy.db"])).await.0);
    party.stop().await;

    // A journal as a crash leaves it: that of a transaction too large for the cache, and never finished.
    let other = Scratch::sqlite();
    let mut crashing = other.database().connect().await.unwrap();
    let spill = "CREATE TABLE filler (bytes); PRAGMA cache_size = 1; BEGIN;
                 INSERT INTO filler VALUES (randomblob(400000))";
    sqlx::raw_sql(spill).execute(&mut crashing).await.unwrap();
    let folder = party.scratch.folder.path();
    let journal = "garden-party.db-journal";
    fs::copy(other.folder.path().join(journal), folder.join(journal)).unwrap();
    fs::remove_file(folder.join("garden-party.db")).unwrap();

    assert!(outcome(party.executable().args(["restore", "copy.db"])).await.0);
    assert_says(&outcome(party.executable().arg("check")).await.1, "ok, with 1 live game");
}

#[tokio::test]
async fn an_upgrade_that_cannot_be_backed_up_first_does_not_begin() {
    let scratch = saved_by(&releases().join("0.1.0"));
    fs::write(scratch.folder.path().join("backups"), "in the way").unwrap();
    let (passed, said) = outcome(&mut Discord::start().await.bot(scratch.folder.path())).await;
    assert!(!passed && said.contains("no backup could be made first"), "{said}");
    assert_eq!(scratch.count("_sqlx_migrations").await, 1);
}

#[cfg(unix)]
#[tokio::test]
async fn the_database_its_side_files_and_its_copies_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = outdated(&["garden-party-2020-01-01.db"]);
    let folder = scratch.folder.path().to_owned();
    fs::write(folder.join("garden-party.db.replaced-1"), "").unwrap();
    let ours = || {
        let entries = [folder.clone(), folder.join("backups")]
            .into_iter()
            .flat_map(|it| it.read_dir().unwrap());
        let is_ours =
            |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with("garden-party");
        Vec::from_iter(entries.map(Result::unwrap).filter(is_ours).map(|entry| entry.path()))
    };
    for path in ours() {
        fs::set_permissions(path, fs::Permissions::from_mode(0o644)).unwrap();
    }
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    party.bot.logs("garden-party-2027-01-04.db").await;
    assert!(outcome(party.executable().args(["backup", "garden-party-mine.db"])).await.0);
    assert!(ours().len() >= 9, "{:?}", ours());
    for path in ours() {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{path:?}");
    }
}

/// A new database of this name in the scratch folder, and its backups.
async fn backups_of(scratch: &Scratch, name: &str, keep: usize) -> Backups {
    let database = Database::Sqlite(scratch.folder.path().join(name));
    Store::open(&database, Default::default()).await.unwrap().close().await;
    Backups::of(&database, keep).unwrap()
}

#[tokio::test]
async fn databases_in_one_folder_each_keep_their_own_backups() {
    let scratch = Scratch::sqlite();
    for name in ["garden-party.db", "garden-party-beta.db", "garden-party.sqlite"] {
        let backups = backups_of(&scratch, name, 1).await;
        for day in [Day(1), Day(2)] {
            backups.for_the_day(day).await.unwrap();
        }
    }
    assert_eq!(
        backups(&scratch),
        [
            "garden-party-1970-01-03.db",
            "garden-party-1970-01-03.sqlite",
            "garden-party-beta-1970-01-03.db"
        ]
    );
}

#[tokio::test]
async fn a_replaced_database_expires_as_a_backup_does_and_after_a_week_with_no_backups() {
    for (keep, days_kept) in [(2, 2), (0, 7)] {
        let scratch = Scratch::sqlite();
        let backups = backups_of(&scratch, "garden-party.db", keep).await;
        let replaced = scratch.folder.path().join("garden-party.db.replaced-1");
        fs::File::create(&replaced).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        for day in 1..=days_kept + 1 {
            backups.for_the_day(Day(day)).await.unwrap();
            assert_eq!(replaced.exists(), day <= days_kept, "keeping {keep}, on day {day}");
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn on_a_full_disk_the_older_backups_go_but_never_the_last() {
    let scratch = Scratch::sqlite();
    let nightly = backups_of(&scratch, "garden-party.db", 7).await;
    for day in 1..=3 {
        nightly.for_the_day(Day(day)).await.unwrap();
    }
    // A sparse file takes no room, and makes the database look larger than the disk.
    let file = scratch.folder.path().join("garden-party.db");
    let free = fs4::available_space(&file).unwrap();
    fs::File::options().write(true).open(file).unwrap().set_len(free).unwrap();
    assert_says(&nightly.for_the_day(Day(4)).await.unwrap_err().to_string(), "nearly full");
    assert_eq!(backups(&scratch), ["garden-party-1970-01-04.db"]);
}
