//! Timed games through the real executable, under faults that overlap. `CHAOS_SEED` picks another run.

use std::time::Duration;

use futures_util::future::join_all;
use garden_party::internals::{Presence, Table};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sqlx::{AnyConnection, Connection};

use super::{Party, throws, up};
use crate::fake::{Interaction, RateLimits, Trouble, User, eventually};

const GAMES: u64 = 8;
const ROUNDS: usize = 14;
const TIMER: u64 = 600;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Outage {
    Gateway,
    Database,
    Both,
}

struct Chaos {
    party: Party,
    luck: ChaCha8Rng,
    people: Vec<[User; 2]>,
}

impl Chaos {
    /// The saved games, in the order of their channels.
    async fn saved(&self) -> Vec<Table> {
        let mut connection = self.party.scratch.database().connect().await.unwrap();
        let states =
            sqlx::query_scalar::<_, String>("SELECT state FROM game_tables ORDER BY channel");
        let states = states.fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        states.iter().map(|state| serde_json::from_str(state).unwrap()).collect()
    }

    async fn saved_throws(&self) -> Vec<u32> {
        self.saved()
            .await
            .iter()
            .map(|table| table.game.as_lcr().unwrap().round().unwrap().game.throws())
            .collect()
    }

    fn shown_throws(&self) -> Vec<u32> {
        (1..=GAMES).map(|channel| throws(&self.party.board(channel))).collect()
    }

    /// Everyone presses what they see, and gives up on an answer soon.
    async fn play(&self) {
        let party = &self.party;
        let clicks = self.people.iter().map(|people| {
            let board = party.board(people[0].channel);
            let label = if board.has("Roll") { "Roll" } else { "Continue" };
            party.begin(&Interaction::click(up(people, &board), &board, label))
        });
        let _ = tokio::time::timeout(Duration::from_millis(300), join_all(clicks)).await;
    }

    /// Nothing can catch up while the bot is dead, so this is when a board that is ahead would show.
    async fn kill(&mut self) {
        self.party.bot.kill();
        let (shown, saved) = (self.shown_throws(), self.saved_throws().await);
        let is_safe = shown.iter().zip(&saved).all(|(shown, saved)| shown <= saved);
        assert!(is_safe, "a move was shown and not saved: {shown:?} against {saved:?}");
        // A start backs off for longer than a test should wait.
        self.party.state().troubles.clear();
        self.party.restart().await;
    }

    fn trouble_discord(&mut self) {
        let troubles = [
            Trouble::error("", 503, 0),
            Trouble::error("PATCH", 500, 0),
            Trouble::error("POST", 502, 0).after_landing(),
            Trouble::error("PATCH", 504, 0).after_landing(),
            Trouble::silence("POST interactions").after_landing(),
            Trouble::rate_limit("PATCH", 0.4, true),
            Trouble::cloudflare("", 1).times(1),
        ];
        let bursts = troubles.sample(&mut self.luck, 2).cloned().collect::<Vec<_>>();
        self.party.state().troubles =
            bursts.into_iter().map(|burst| burst.times(self.luck.random_range(1..20))).collect();
    }

    async fn lock_the_database(&self) -> AnyConnection {
        let mut rival = self.party.scratch.database().connect().await.unwrap();
        eventually("the lock was free", async || {
            sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut rival).await.is_ok()
        })
        .await;
        rival
    }

    /// Every turn's time runs out while nobody can reach the bot.
    async fn outage(&mut self, outage: Outage) {
        self.party.bot.settle().await;
        let (gateway, database) = (outage != Outage::Database, outage != Outage::Gateway);
        let rival = if database { Some(self.lock_the_database().await) } else { None };
        if gateway {
            self.party.cut_gateway(0);
            eventually("it was noticed", async || {
                self.party.bot.get("healthz").await.1.contains("gateway: down")
            })
            .await;
        }
        let failures = || self.party.bot.log().matches("database is locked").count();
        if !gateway {
            // The bot learns that its database is down only by trying it.
            let before = failures();
            eventually("a move failed", async || {
                self.play().await;
                failures() > before
            })
            .await;
        }
        let before = failures();
        self.party.wait(TIMER + 1).await;
        if gateway {
            self.party.bot.settle().await;
        } else {
            eventually("a timer failed", async || failures() > before).await;
        }
        if let Some(rival) = rival {
            rival.close().await.unwrap();
        }
        self.party.state().gateway_down = false;
        self.party.health_is("ok", "ok").await;
        self.party.bot.settle().await;
        let late = |table: &Table| {
            table
                .game
                .as_lcr()
                .unwrap()
                .sitters
                .iter()
                .any(|sitter| sitter.presence() != Some(Presence::Here))
        };
        assert!(!self.saved().await.iter().any(late), "a turn was missed in {outage:?}");
    }
}

#[tokio::test]
async fn overlapping_faults_lose_no_move_cost_no_turn_and_leave_every_board_true() {
    let seed = std::env::var("CHAOS_SEED").map_or(1, |seed| seed.parse().unwrap());
    let party = Party::start().await;
    let people = party
        .timed_games(GAMES, TIMER as u32)
        .await
        .into_iter()
        .map(|(people, _)| people)
        .collect();
    party.state().rate_limits = Some(RateLimits::with_window(Duration::from_secs(1)));
    party.state().latency = Duration::from_millis(20);
    let mut chaos = Chaos { party, luck: ChaCha8Rng::seed_from_u64(seed), people };
    for round in 0..ROUNDS {
        chaos.trouble_discord();
        chaos.play().await;
        // serenity takes five seconds or more to come back from each cut, so there are few.
        match round % 7 {
            2 => chaos.outage(Outage::Database).await,
            5 if round < 7 => chaos.outage(Outage::Gateway).await,
            5 => chaos.outage(Outage::Both).await,
            _ if chaos.luck.random() => chaos.kill().await,
            _ => {}
        }
    }

    // A move that a kill kept from its board is drawn when the interrupted turn starts over.
    chaos.kill().await;
    chaos.party.wait_out(4 * ROUNDS as u64 * TIMER).await;
    eventually("every board was true", async || chaos.shown_throws() == chaos.saved_throws().await)
        .await;
    let saved = chaos.saved_throws().await;
    assert!(
        chaos.saved().await.iter().all(|table| table.game.deadline().is_some()),
        "a game was left paused"
    );
    assert!(saved.iter().sum::<u32>() > 2 * GAMES as u32, "hardly anything was played");
}
