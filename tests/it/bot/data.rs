//! A database that is damaged, newer, slow to answer, or still holding what was erased.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;
use sqlx::Connection;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::{Party, assert_refused, throws};
use crate::fake::{Discord, User, eventually};
use crate::support::{Scratch, assert_says};

const PAGE: usize = 4096;

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

impl Party {
    fn files_hold(&self, text: &str) -> bool {
        let read = |name| std::fs::read(self.scratch.folder.path().join(name)).unwrap_or_default();
        holds(&read("garden-party.db"), text) || holds(&read("garden-party.db-wal"), text)
    }
}

#[tokio::test]
async fn a_damaged_page_sets_its_channels_aside_and_the_other_timers_go_on() {
    let mut party = Party::start().await;
    let games = party.timed_games(40, 30).await;
    party.stop().await;
    party.scratch.execute("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").await;
    let file = party.scratch.folder.path().join("garden-party.db");
    let mut bytes = std::fs::read(&file).unwrap();
    let is_lost = |page: &[u8], game: &([User; 2], _)| holds(page, &game.0[1].id.to_string());
    let page = bytes.chunks_mut(PAGE).find(|page| is_lost(page, &games[0])).unwrap();
    let (lost, whole): (Vec<_>, Vec<_>) = games.iter().partition(|game| is_lost(page, game));
    page.fill(0xff);
    std::fs::write(&file, bytes).unwrap();

    party.restart().await;
    party.health_is("ok", "damaged").await;
    assert_says(&party.bot.log(), "on a damaged page");
    party.wait_out(31).await;
    party.wait_out(31).await;
    // A write to a neighbouring page may need the damaged one, and so fail too.
    eventually("most timers went on", async || {
        whole.iter().filter(|(_, board)| throws(board) == 1).count() >= 20
    })
    .await;
    assert_refused(&party.slash(&lost[0].0[0], "lcr roll").await, "damaged");
}

#[tokio::test]
async fn a_game_in_a_newer_format_is_left_untouched() {
    let mut party = Party::start().await;
    let (people, board) = party.long_game().await;
    party.stop().await;
    party.scratch.execute("UPDATE game_tables SET format = format + 100").await;
    party.restart().await;
    party.wait_out(31).await;
    assert_refused(&party.click(&people[0], &board, "Roll").await, "being upgraded");
    party.scratch.execute("UPDATE game_tables SET format = format - 100").await;
    assert_eq!(throws(&party.roll(&people, &board).await), 1);
}

#[tokio::test]
async fn a_forgotten_name_leaves_the_files_even_if_a_reader_held_the_log() {
    let mut party = Party::start().await;
    let name = "Zebedee Quill";
    let person = User::new(name);
    // Rows that come and grow between others, so that pages are split and rebalanced.
    for channel in 1..=60 {
        let host = if channel % 3 == 0 { person.clone() } else { User::new("Ada") };
        party.lcr(&[host.in_channel(channel)], json!({ "cpus": 1 + channel % 20 })).await;
    }
    let mut reader = party.scratch.database().connect().await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM game_tables").execute(&mut reader).await.unwrap();
    let question = party.slash(&person, "forget").await;
    party.click(&person, &question, "Confirm").await;
    party.bot.settle().await;
    assert!(party.files_hold(name));

    party.stop().await;
    sqlx::raw_sql("COMMIT").execute(&mut reader).await.unwrap();
    party.restart().await;
    eventually("the name was gone", async || {
        party.wait(0).await;
        !party.files_hold(name)
    })
    .await;
    reader.close().await.unwrap();
}

/// Passes everything on, but once `armed` it cuts a connection in place of the answer to its next update.
async fn lossy_proxy(server: String, armed: Arc<AtomicBool>) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let relay = async |mut client: TcpStream,
                       mut server: TcpStream,
                       armed: Arc<AtomicBool>|
           -> std::io::Result<()> {
        let mut asked = [0; 16_384];
        let mut answered = [0; 16_384];
        loop {
            tokio::select! {
                read = client.read(&mut asked) => match read? {
                    0 => return Ok(()),
                    length => server.write_all(&asked[..length]).await?,
                },
                read = server.read(&mut answered) => match &answered[..read?] {
                    [] => return Ok(()),
                    answer if holds(answer, "UPDATE 1") && armed.swap(false, Ordering::Relaxed) => return Ok(()),
                    answer => client.write_all(answer).await?,
                },
            }
        }
    };
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(relay(
                client,
                TcpStream::connect(&server).await.unwrap(),
                Arc::clone(&armed),
            ));
        }
    });
    port
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_commit_whose_answer_is_lost_is_read_back_and_counts_once() {
    let mut scratch = Scratch::postgres().await;
    let mut url: reqwest::Url = scratch.url.parse().unwrap();
    let armed = Arc::new(AtomicBool::new(false));
    let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(lossy_proxy(server, Arc::clone(&armed)).await)).unwrap();
    url.set_query(Some("sslmode=disable"));
    scratch.url = url.into();
    let party = Party::launch(Discord::start().await, scratch, &[]).ready().await;
    let (people, board) = party.long_game().await;
    party.bot.settle().await;

    armed.store(true, Ordering::Relaxed);
    party.roll(&people, &board).await;
    party.counts("done", 4).await;
    assert!(!armed.load(Ordering::Relaxed));
    assert_eq!([throws(&board), throws(&party.slash(&people[0], "lcr show").await)], [1, 1]);
}
