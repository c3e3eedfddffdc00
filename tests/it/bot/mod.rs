//! The real executable, played through the fake Discord.

mod backups;
mod chaos;
mod crowds;
mod daily;
mod daily_post;
mod data;
mod delivery;
mod duels;
mod fairness;
mod faults;
mod gateway;
mod lapin;
mod lcr;
mod matches;
mod newcomers;
mod operating;
mod outages;
mod ownership;
mod payloads;
mod race;
mod releases;
mod reminders;
mod removals;
mod scale_out;
mod timers;
mod upgrade;
mod week;
mod welcome;

use std::borrow::Borrow;
use std::ops::Deref;
use std::process::Command;
use std::time::Duration;

use futures_util::StreamExt;
use garden_party::internals::Puzzle;
use serde_json::{Value, json};

use crate::fake::{Answer, Discord, Message, Process, UNTIL_NOON, User, eventually};
use crate::support::{Scratch, assert_says};

/// A Discord, a database and a bot. Any fault that Discord noted fails the test as it ends.
pub struct Party {
    pub bot: Process,
    discord: Discord,
    pub scratch: Scratch,
    settings: Vec<(&'static str, String)>,
}

impl Deref for Party {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.discord.state().faults, Vec::<String>::new());
        }
    }
}

fn command(discord: &Discord, scratch: &Scratch, settings: &[(&str, String)]) -> Command {
    let mut command = discord.bot(scratch.folder.path());
    command.env("GARDEN_PARTY_DATABASE_URL", &scratch.url).envs(settings.iter().cloned());
    command
}

impl Party {
    async fn start() -> Self {
        Self::with(&[]).await
    }

    async fn with(settings: &[(&'static str, &str)]) -> Self {
        Self::launch(Discord::start().await, Scratch::sqlite(), settings).ready().await
    }

    /// Does not wait for the bot to come up.
    fn launch(discord: Discord, scratch: Scratch, settings: &[(&'static str, &str)]) -> Self {
        let settings: Vec<_> =
            settings.iter().map(|&(name, value)| (name, value.to_owned())).collect();
        Self {
            bot: Process::spawn(&mut command(&discord, &scratch, &settings)),
            discord,
            scratch,
            settings,
        }
    }

    async fn ready(self) -> Self {
        self.bot.ready().await;
        self
    }

    /// The command that runs this party's bot.
    fn executable(&self) -> Command {
        command(&self.discord, &self.scratch, &self.settings)
    }

    /// `kill -9`, once the bot has nothing in hand. For a kill in mid-flight, use `bot.kill()`.
    async fn stop(&mut self) {
        if self.bot.is_running() {
            self.bot.settle().await;
        }
        self.bot.kill();
    }

    async fn restart(&mut self) {
        self.stop().await;
        self.bot = Process::spawn(&mut self.executable());
        self.bot.ready().await;
    }

    /// Starts a killed bot again, with its clock this many seconds on from the first process's.
    async fn start_later(&mut self, seconds: u64) {
        let ahead = *UNTIL_NOON + seconds as i64 * 1000;
        self.bot = Process::spawn(self.executable().env("TEST_CLOCK_AHEAD_MS", ahead.to_string()));
        self.bot.ready().await;
    }

    async fn wait(&self, seconds: u64) {
        self.bot.advance(Duration::from_secs(seconds)).await;
    }

    /// Moves the clock on, and waits until the bot has done all that this makes it do.
    async fn wait_out(&self, seconds: u64) {
        self.wait(seconds).await;
        self.bot.settle().await;
    }

    /// Waits until exactly this many interactions have been dealt with, with this outcome.
    async fn counts(&self, outcome: &str, count: u64) {
        let metric = format!("interactions_total{{outcome=\"{outcome}\"}}");
        let reached = async || self.bot.metric(&metric).await == count as f64;
        eventually(&format!("{metric} was {count}"), reached).await;
    }

    async fn health_is(&self, gateway: &str, database: &str) {
        let report = format!("gateway: {gateway}\ndatabase: {database}\n");
        let status = if [gateway, database] == ["ok"; 2] { 200 } else { 503 };
        eventually(&report, async || self.bot.get("healthz").await == (status, report.clone()))
            .await;
    }

    async fn held(&self, kind: &str) -> usize {
        self.bot.metric(&format!("held{{kind=\"{kind}\"}}")).await as usize
    }

    /// Timed games of Ada and Ben, in the channels from 1 on.
    async fn timed_games(&self, channels: u64, timer: u32) -> Vec<([User; 2], Message)> {
        let open = async |channel| {
            let people = ["Ada", "Ben"].map(|name| User::new(name).in_channel(channel));
            let board = self.lcr(&people, json!({ "chips": 20, "timer": timer })).await;
            (people, board)
        };
        let games = futures_util::stream::iter(1..=channels).map(open).buffered(25).collect().await;
        self.bot.settle().await;
        games
    }

    /// Seats the people, the first as host, and starts the game.
    async fn lcr(&self, people: &[User], options: Value) -> Message {
        let board = self.slash_with(&people[0], "lcr start", options).await.message;
        for person in &people[1..] {
            self.click(person, &board, ":join").await;
        }
        self.click(&people[0], &board, ":roll").await;
        board
    }

    /// Ada and Ben, in a game that will not end by itself for many turns.
    async fn long_game(&self) -> ([User; 2], Message) {
        let people = ["Ada", "Ben"].map(User::new);
        let board = self.lcr(&people, json!({ "chips": 20 })).await;
        (people, board)
    }

    /// One turn, by whoever it is for.
    async fn roll(&self, people: &[User], board: &Message) -> Answer {
        let answer = self.click(up(people, board), board, ":roll").await;
        assert!(!answer.private, "{}", answer.text());
        answer
    }

    async fn play_out(&self, people: &[User], board: &Message) {
        while !board.has(":rematch") {
            self.roll(people, board).await;
        }
    }

    /// Quits a daily or a race, which asks first.
    async fn give_up(&self, user: &User) -> Answer {
        self.click(user, &self.slash(user, "lapin quit").await.message, "Confirm").await
    }

    /// Types the whole layout into the form, and fires even if the bot asks first.
    async fn shoot(&self, user: &User, board: &Message, route: &str) -> Answer {
        let opened = self.click(user, board, ":route").await;
        self.submit(user, &opened, route).await;
        let fired = self.click(user, board, ":fire").await;
        if board.has(":fire-anyway") {
            self.click(user, board, ":fire-anyway").await
        } else {
            fired
        }
    }
}

/// The label of a button that takes a chip from an opponent, while a wild's pick is pending.
fn opponent(board: &Message) -> Option<String> {
    Some(board.json()["components"][2]["components"][0]["label"].as_str()?.to_owned())
}

/// Whoever the board waits for; on a CPU's turn, the first.
fn up<'a>(people: &'a [User], board: &Message) -> &'a User {
    people
        .iter()
        .find(|person| board.text().contains(&format!("<@{}>", person.id)))
        .unwrap_or(&people[0])
}

fn throws(board: &impl Borrow<Message>) -> u32 {
    board.borrow().between("throw ", "\n").unwrap().parse().unwrap()
}

/// The garden that is drawn on the board, solved. A cell's symbol ends under the last digit of its column's number.
fn puzzle(board: &Message) -> Puzzle {
    let drawing = board.between("```\n", "```").unwrap();
    let (header, rows) = drawing.split_once('\n').unwrap();
    let header = format!("{header} ").into_bytes();
    let ends = Vec::from_iter(
        (0..header.len() - 1).filter(|&at| header[at] != b' ' && header[at + 1] == b' '),
    );
    let rows: Vec<&str> = rows.lines().collect();
    let digits = rows.len().to_string().len();
    let letters = |mark: String| {
        let holds = |&(row, column): &(usize, usize)| {
            let symbol = &rows[row][ends[column] + 1 - digits..=ends[column]];
            symbol.trim_start_matches([' ', '(', '[', '-']) == mark
        };
        let cells =
            (0..rows.len()).flat_map(|row| (0..ends.len()).map(move |column| (row, column)));
        String::from_iter(
            cells
                .filter(holds)
                .flat_map(<[usize; 2]>::from)
                .map(|index| char::from(b'a' + index as u8)),
        )
    };
    let marks =
        ["R".to_owned()].into_iter().chain((1..=rows.len()).map(|statue| statue.to_string()));
    let code = format!("{}x{}-{}", rows.len(), ends.len(), String::from_iter(marks.map(letters)));
    Puzzle::solve(code.parse().unwrap()).unwrap()
}

#[track_caller]
fn assert_refused(answer: &Answer, cause: &str) {
    assert!(answer.private && answer.callback != 7, "not a private refusal: {}", answer.text());
    assert_says(&answer.text(), cause);
}
