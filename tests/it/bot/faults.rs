//! The bot's own misfortunes: its disk, its bugs and its death.

use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::{Party, assert_refused, throws, up};
use crate::fake::{Discord, Frame, Interaction, Message, Process, Trouble, User, eventually};
use crate::support::{EXAMPLE, Scratch, assert_says};

async fn assert_moves_are_refused(party: &Party, people: &[User], board: &Message) {
    drop(party.begin(&Interaction::click(up(people, board), board, "Roll")));
    party.counts("failed", 1).await;
    assert_refused(&party.slash(up(people, board), "lcr roll").await, "Sorry");
    assert_eq!(party.bot.get("healthz").await, (503, "gateway: ok\ndatabase: down\n".into()));
    assert_says(&party.bot.log(), "saving game");
}

#[tokio::test]
async fn a_new_file_that_is_locked_says_that_sqlite_needs_a_local_disk() {
    let scratch = Scratch::sqlite();
    let mut rival = scratch.database().connect().await.unwrap();
    sqlx::raw_sql("BEGIN EXCLUSIVE").execute(&mut rival).await.unwrap();
    let mut party = Party::launch(Discord::start().await, scratch, &[]);
    assert!(!party.bot.exit().await.success());
    assert_says(&party.bot.log(), "SQLite needs a local disk");
}

#[tokio::test]
async fn a_locked_database_refuses_moves_with_an_apology_until_it_clears() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let mut rival = party.scratch.database().connect().await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut rival).await.unwrap();
    assert_moves_are_refused(&party, &people, &board).await;
    // Each waits a second for the lock, behind the others, and is still acknowledged in time.
    join_all((0..4).map(|_| party.click(up(&people, &board), &board, "Roll"))).await;
    party.counts("failed", 6).await;

    sqlx::raw_sql("ROLLBACK").execute(&mut rival).await.unwrap();
    assert_eq!(party.bot.get("healthz").await.0, 200);
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
}

/// A limit on file size fails the bot's writes as a full disk would.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_with_an_apology_until_it_clears() {
    let mut party = Party::start().await;
    party.stop().await;
    let plain = party.executable();
    let mut shielded = std::process::Command::new("sh");
    shielded
        .args(["-c", r#"trap "" XFSZ; exec "$0""#])
        .arg(plain.get_program())
        .current_dir(party.scratch.folder.path());
    party.bot = Process::spawn(
        shielded
            .env_clear()
            .envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?)))),
    );
    party.bot.ready().await;
    let (people, board) = party.long_game().await;
    let limit = |bytes: &str| {
        let arguments = [format!("--pid={}", party.bot.id()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    // Room for the log's few lines, and less than the database's own log has already written.
    limit("8192");
    assert_moves_are_refused(&party, &people, &board).await;
    limit("unlimited");
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
}

#[tokio::test]
async fn a_slow_command_is_acknowledged_and_then_answered_in_public_or_refused_in_private() {
    let party = Party::start().await;
    let people = ["Ada", "Ben", "Eli"].map(User::new);
    party.slash(&people[0], "lcr start").await;
    party.counts("done", 1).await;
    let mut rival = party.scratch.database().connect().await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut rival).await.unwrap();
    let join = |person| party.command(person, "lcr join", &json!({}));
    // Each waits a second for the database, one behind the other.
    let answers =
        join_all([join(&people[1]), join(&people[2])].iter().map(|join| party.interact(join)))
            .await;
    party.counts("failed", 2).await;
    assert!(answers.iter().any(|answer| answer.callback == 5));
    answers.iter().for_each(|answer| assert_refused(answer, "cannot reach its saved games"));
    sqlx::raw_sql("ROLLBACK").execute(&mut rival).await.unwrap();

    // Eli's board waits behind Ben's, which Discord leaves unanswered for two seconds.
    party.state().troubles = vec![Trouble::silence("POST interactions").times(1)];
    let sent = party.requests("POST interactions");
    drop(party.begin(&join(&people[1])));
    eventually("Ben's was sent", async || party.requests("POST interactions") > sent).await;
    party.interact(&join(&people[2])).await;
    eventually("the board was posted", async || party.board(User::CHANNEL).text().contains("Eli"))
        .await;
}

#[tokio::test]
async fn an_unreadable_game_is_set_aside_and_the_others_go_on() {
    let mut party = Party::start().await;
    let (people, board) = party.long_game().await;
    let garden = party.slash_with(&people[0], "lapin new", json!({ "garden": EXAMPLE })).await;
    party.stop().await;
    party.scratch.execute("UPDATE game_tables SET state = '{' WHERE owner = 0").await;
    party.restart().await;
    assert_refused(&party.click(&people[0], &board, "Roll").await, "long gone");
    assert_says(&party.bot.log(), "set aside");
    assert_says(&party.click(&people[0], &garden, "Hint").await.text(), "Next is");
    assert!(party.slash(&people[0], "lcr start").await.has("Join"));
    assert_eq!(party.scratch.count("game_tables WHERE state = '{'").await, 1);
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_and_left_untouched() {
    let mut party = Party::start().await;
    party.bot.terminate();
    party.bot.exit().await;
    party
        .scratch
        .execute(
            "INSERT INTO _sqlx_migrations VALUES (99, 'later', CURRENT_TIMESTAMP, TRUE, X'00', 0)",
        )
        .await;
    let bytes = || std::fs::read(party.scratch.folder.path().join("garden-party.db")).unwrap();
    let before = bytes();
    for command in ["serve", "check"] {
        let mut refused = Process::spawn(party.executable().arg(command));
        assert_eq!(refused.exit().await.code(), Some(1));
        assert_says(&refused.log(), "newer release");
    }
    assert!(bytes() == before);
}

async fn another_programs_migrations_are_named(scratch: Scratch) {
    let table =
        "CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT NOT NULL)";
    scratch.execute(table).await;
    let discord = Discord::start().await;
    for version in [1_i64, 20_260_101_120_000] {
        let row = format!(
            "DELETE FROM _sqlx_migrations; INSERT INTO _sqlx_migrations VALUES ({version}, 'create users')"
        );
        scratch.execute(&row).await;
        for command in ["serve", "check"] {
            let mut refused = Process::spawn(super::command(&discord, &scratch, &[]).arg(command));
            assert_eq!(refused.exit().await.code(), Some(1));
            assert_says(&refused.log(), "another program's migrations");
        }
    }
}

#[tokio::test]
async fn a_database_that_another_sqlx_program_migrated_is_refused_as_such() {
    another_programs_migrations_are_named(Scratch::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_database_that_another_sqlx_program_migrated_is_refused_as_such() {
    another_programs_migrations_are_named(Scratch::postgres().await).await;
}

#[tokio::test]
async fn a_second_process_on_the_same_file_is_refused() {
    let party = Party::start().await;
    let mut second = Process::spawn(&mut party.executable());
    assert_eq!(second.exit().await.code(), Some(1));
    assert_says(&second.log(), "another garden-party is already using");
    assert_eq!(party.state().identifies.len(), 1);
}

#[tokio::test]
async fn a_panic_in_a_command_or_a_click_is_logged_counted_and_answered() {
    let mut party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.stop().await;
    // The next move overflows the count of turns, which panics in a test's build.
    let last_turn = format!(r#"REPLACE(state, '"turn":1,', '"turn":{},')"#, u64::MAX);
    party.scratch.execute(&format!("UPDATE game_tables SET state = {last_turn}")).await;
    party.restart().await;
    let player = up(&people, &board);
    let board = party.slash(player, "lcr show").await;
    assert_refused(&party.click(player, &board, "Roll").await, "something went wrong");
    assert_refused(&party.slash(player, "lcr roll").await, "something went wrong");
    party.counts("panicked", 2).await;
    assert_says(&party.bot.log(), "attempt to add with overflow");
    assert_eq!(throws(&party.slash(player, "lcr show").await), 0);
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_is_logged_counted_and_answered() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    let mut garbled = Interaction::click(&people[0], &board, "Roll");
    garbled.payload["data"]["component_type"] = "secret-type".into();
    assert_refused(&party.interact(&garbled).await, "something went wrong");
    party.send(0, Frame::Text("{ secret-nonsense".into()));

    assert_eq!(throws(&party.roll(&people, &board).await), 1);
    party.counts("unreadable", 1).await;
    let log = party.bot.log();
    assert!(
        log.contains("an interaction could not be parsed") && log.contains("invalid type"),
        "{log}"
    );
    assert!(!log.contains("secret-"), "{log}");
}

/// Games that last thousands of throws, one to a channel.
async fn endless_games(party: &Party, channels: u64) -> Vec<([User; 1], Message)> {
    let open = async |channel| {
        let ada = [User::new("Ada").in_channel(channel)];
        let board = party.lcr(&ada, json!({ "cpus": 24, "chips": 20, "rules": "classic", "faces": "C..................." })).await;
        (ada, board)
    };
    join_all((1..=channels).map(open)).await
}

fn roll(ada: &User, board: &Message) -> Interaction {
    Interaction::click(ada, board, if board.has("Roll") { "Roll" } else { "Continue" })
}

#[tokio::test]
async fn on_sigterm_moves_in_flight_are_saved_and_answered_and_the_exit_is_clean() {
    let mut party = Party::start().await;
    let games = endless_games(&party, 10).await;
    party.state().latency = Duration::from_millis(1500);
    let sent = party.requests("POST interactions");
    // The second click on each board cannot be answered until the first is.
    let clicks = games.iter().flat_map(|([ada], board)| [roll(ada, board), roll(ada, board)]);
    let answers: Vec<_> =
        clicks.collect::<Vec<_>>().iter().map(|click| party.begin(click)).collect();
    eventually("the first answers were on their way", async || {
        party.requests("POST interactions") >= sent + 10
    })
    .await;
    party.bot.terminate();
    let exit = tokio::time::timeout(Duration::from_secs(5), party.bot.exit()).await;
    assert!(exit.unwrap().success());
    assert!(answers.into_iter().all(|mut answer| answer.try_recv().is_ok()));

    party.state().latency = Duration::ZERO;
    party.restart().await;
    for ([ada], _) in &games {
        assert_eq!(throws(&party.slash(ada, "lcr show").await), 1);
    }
}

#[tokio::test]
async fn sigterm_at_any_moment_of_starting_is_a_clean_exit() {
    for milliseconds in [0, 2, 5, 10, 20, 40, 80] {
        let mut party = Party::launch(Discord::start().await, Scratch::sqlite(), &[]);
        party.bot.logs("starting").await;
        tokio::time::sleep(Duration::from_millis(milliseconds)).await;
        party.bot.terminate();
        assert!(party.bot.exit().await.success());
        party.restart().await;
    }
}

#[tokio::test]
async fn a_hundred_kills_at_random_moments_under_load_lose_no_answered_move() {
    let mut party = Party::start().await;
    let mut luck = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let games = endless_games(&party, 8).await;
    let played = || games.iter().map(|(_, board)| throws(board)).sum::<u32>();
    // A slow machine gets more kills, up to a thousand, until as many moves have been under way.
    for _ in (0..1000).take_while(|&kills| kills < 100 || played() <= 1000) {
        let load =
            join_all(games.iter().map(
                async |([ada], board)| {
                    while party.begin(&roll(ada, board)).await.is_ok() {}
                },
            ));
        let _ = tokio::time::timeout(Duration::from_micros(luck.random_range(1000..40_000)), load)
            .await;
        party.bot.kill();
        party.restart().await;
        for ([ada], board) in &games {
            // A click on the last answered picture plays on from it, or shows the one move saved since.
            let answered = throws(board);
            assert_eq!(throws(&party.interact(&roll(ada, board)).await), answered + 1);
        }
    }
}

#[tokio::test]
async fn costly_commands_and_live_games_are_limited_and_the_refusal_says_when() {
    let party = Party::with(&[
        ("GARDEN_PARTY_LIMITS_COSTLY_PER_MINUTE", "3"),
        ("GARDEN_PARTY_LIMITS_LIVE_GAMES", "2"),
    ])
    .await;
    let [ada, ben] = ["Ada", "Ben"].map(User::new);
    party.slash_with(&ada, "lcr start", json!({ "cpus": 1 })).await;
    for command in ["lapin new", "lapin archive", "lcr odds"] {
        assert!(party.slash(&ada, command).await.text().contains("```"));
    }
    assert!(party.slash(&ada, "lapin hint").await.has("Hint"));
    for command in ["lapin new", "lapin archive", "lcr odds"] {
        assert_refused(&party.slash(&ada, command).await, "Try again <t:");
    }
    assert_refused(&party.slash(&ben, "lapin new").await, "as many games as it can");
    party.slash(&ada, "lapin quit").await;
    party.wait(20).await;
    assert!(party.slash(&ada, "lapin new").await.has("Type"));
}

#[tokio::test]
async fn nothing_is_held_for_games_that_have_ended() {
    let party = Party::start().await;
    for channel in 1..=5 {
        let ada = [User::new("Ada").in_channel(channel)];
        party.play_out(&ada, &party.lcr(&ada, json!({ "cpus": 1 })).await).await;
        for command in ["lapin new", "lapin quit", "lapin daily", "lcr roll"] {
            party.slash(&ada[0], command).await;
        }
    }
    party.bot.settle().await;
    // These two wait for a sweep, and the others go with their games.
    assert!(party.held("limited_users").await > 0 && party.held("rate_limit_buckets").await > 0);
    party.wait(61).await;
    for kind in ["channels", "boards", "limited_users", "redraws", "rate_limit_buckets"] {
        eventually(&format!("no {kind} were held"), async || {
            party.bot.metric(&format!("held{{kind=\"{kind}\"}}")).await == 0.0
        })
        .await;
    }
}

#[tokio::test]
async fn a_task_that_dies_is_named() {
    let mut tasks = garden_party::internals::Tasks::default();
    tasks.spawn("lives", std::future::pending());
    tasks.spawn("panics", async { panic!("as the test asked") });
    assert_eq!(tasks.first_to_die().await, "panics");
}

#[tokio::test]
async fn a_log_line_says_which_interaction_and_game_it_is_about() {
    let party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.state().troubles = vec![Trouble::error("POST interactions", 404, 10062)];
    let click = Interaction::click(up(&people, &board), &board, "Roll");
    drop(party.begin(&click));
    party.bot.logs("did not reach Discord").await;
    let id = click.payload["id"].as_str().unwrap();
    let game = click.payload["data"]["custom_id"].as_str().unwrap().split(':').nth(1).unwrap();
    assert_says(&party.bot.log(), &format!("interaction{{id={id} channel=20 game={game}}}"));
}
