//! Thousands of random steps by many players, against the real tables and store.
//!
//! `SIMULATION_SEED=7 cargo test simulation` replays one seed.

mod challenges;

use std::sync::Arc;

use garden_party::internals::*;
use garden_party::lapin::{Cell, Mirror, Route};
use garden_party::lcr::Rules;
use hashlink::LinkedHashMap;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::wired::Wired;
use super::{NOON, PLACE, actor};
use crate::support::Scratch;

const STEPS: usize = 5000;
const CHANNELS: u64 = 3;
const PEOPLE: [&str; 6] = ["Ada", "Ben", "Chloé", "Eli", "Fay", "Moderator"];

const BREAK_SAVES: &str =
    "CREATE TRIGGER no_updates BEFORE UPDATE ON game_tables BEGIN SELECT RAISE(ABORT, 'disk'); END;
    CREATE TRIGGER no_inserts BEFORE INSERT ON game_tables BEGIN SELECT RAISE(ABORT, 'disk'); END";
/// Fails a game's end halfway, after its row is written.
const BREAK_RESULTS: &str =
    "CREATE TRIGGER no_results BEFORE INSERT ON records BEGIN SELECT RAISE(ABORT, 'disk'); END";
const MEND: &str = "DROP TRIGGER IF EXISTS no_updates; DROP TRIGGER IF EXISTS no_inserts; DROP TRIGGER IF EXISTS no_results";

struct World {
    luck: ChaCha8Rng,
    scratch: Scratch,
    tables: Wired,
    broken: bool,
    /// Each table as its players were last told it was. Ids are random, so the seed picks by order of arrival.
    answered: LinkedHashMap<TableId, Arc<Table>>,
    /// Every picture that was drawn, whose buttons may yet be pressed.
    pictures: Vec<Arc<Table>>,
    /// Each private run as it was last read back.
    runs: LinkedHashMap<TableId, PrivateRun>,
    results: i64,
    races_won: usize,
    later_rounds: usize,
    duels_won: usize,
    failed_saves: usize,
}

async fn boot(scratch: &Scratch, at: Timestamp) -> Wired {
    let tables = Wired::on(scratch, Clock::stopped_at(at)).await;
    tables.load_deadlines(|_| true).await.unwrap();
    tables
}

impl World {
    async fn step(mut self) -> Self {
        match self.luck.random_range(0..200) {
            0 => {
                let at = self.tables.now().at + MINUTE * self.luck.random_range(0..60);
                self.tables.store.close().await;
                drop(self.tables);
                self.tables = boot(&self.scratch, at).await;
                self.assert_nothing_is_lost().await;
            }
            1..=2 if !self.broken => {
                self.broken = true;
                self.scratch
                    .execute([BREAK_SAVES, BREAK_RESULTS].choose(&mut self.luck).unwrap())
                    .await;
            }
            1..=12 if self.broken => self.mend().await,
            13..=24 => {
                let seconds = *[5, 30, 30, 30, 30, 30, 30, 61, 61, 600, 90_000]
                    .choose(&mut self.luck)
                    .unwrap();
                self.wait(seconds).await;
            }
            25..=42 => self.open().await,
            43..=44 => self.open_a_daily().await,
            45..=69 => self.press_in_a_run().await,
            _ => self.press().await,
        }
        self
    }

    async fn mend(&mut self) {
        self.broken = false;
        self.scratch.execute(MEND).await;
    }

    async fn wait(&mut self, seconds: i64) {
        self.tables.clock.advance(seconds * 1000);
        self.tables.reachability.note_heard(0, self.tables.clock.now());
        while let Some(channel) = self.tables.take_due() {
            if let Err(failure) = self.tables.app.tick(channel, async |_| true).await {
                self.note(Err(failure));
            }
            let here = |table: &&Arc<Table>| table.is_live() && table.place.channel == channel;
            for table in Vec::from_iter(self.answered.values().filter(here).cloned()) {
                if table.game.as_race().is_ok() {
                    self.catch_up_with_a_race(table.id).await;
                } else {
                    self.read_back(table.id).await;
                }
            }
        }
    }

    /// Takes what the store now holds of a table as what its players were told.
    async fn read_back(&mut self, id: TableId) -> Option<Arc<Table>> {
        let table = Arc::new(self.tables.store.table(id).await.unwrap()?);
        let before = self.answered.get(&id).cloned();
        if before.as_ref() != Some(&table) {
            self.note(Ok(Played { before, table: Arc::clone(&table), replaced: Vec::new() }));
        }
        Some(table)
    }

    async fn open(&mut self) {
        let luck = &mut self.luck;
        let now = self.tables.now();
        let person = actor(PEOPLE.choose(luck).unwrap()).person;
        let game = if luck.random() {
            let rules = *[Rules::Knockout, Rules::Classic, Rules::Wild].choose(luck).unwrap();
            let variant = Variant {
                rules,
                chips: luck.random_range(1..4),
                seed: Some(luck.random()),
                ..Variant::default()
            };
            TableGame::Lcr(
                LcrTable::open(person, luck.random_range(0..3), variant, Timer::default(), now.at)
                    .unwrap(),
            )
        } else {
            let order = Order::Graded(Grade::Easy);
            let puzzle = Puzzle::deal(order, luck).unwrap();
            if luck.random_ratio(1, 3) {
                let others = PEOPLE
                    .map(|name| actor(name).person)
                    .into_iter()
                    .filter(|other| other.id != person.id);
                let duel = Duel::new(
                    person.clone(),
                    rand::seq::IteratorRandom::choose(others, luck).unwrap(),
                );
                let formats = [
                    Format::FullTime,
                    Format::UntilFinished,
                    Format::Match(Match::new(3, Some(Grade::Easy))),
                    Format::Duel(duel),
                ];
                let format = formats.choose(luck).unwrap().clone();
                TableGame::Race(Race::new(
                    person.id,
                    format,
                    puzzle,
                    luck.random_range(3..10),
                    now.at,
                ))
            } else {
                let run = Run::new(person, puzzle, now.at);
                TableGame::Lapin(LapinTable::new(run, luck.random(), Origin::Dealt(order)))
            }
        };
        let place = Place { channel: ChannelId(luck.random_range(1..=CHANNELS)), ..PLACE };
        let table = Table {
            id: TableId(luck.random::<u32>().into()),
            ..Table::new(place, Language::default(), game, now.at)
        };
        let opened = self.tables.open(table).await;
        self.note(opened);
    }

    async fn press(&mut self) {
        let luck = &mut self.luck;
        let live: Vec<_> =
            self.answered.values().filter(|table| table.is_live()).cloned().collect();
        let recent = &self.pictures[self.pictures.len().saturating_sub(40)..];
        let Some(picture) =
            [&live[..], &live, recent, &self.pictures].choose(luck).unwrap().choose(luck).cloned()
        else {
            return;
        };
        let (play, likely) = match &picture.game {
            TableGame::Race(_) => return self.press_in_a_race(&picture).await,
            TableGame::Lcr(lcr) => (
                Move::Lcr(lcr_move(lcr, luck)),
                lcr.up().and_then(Sitter::present).map(|person| person.id).or(lcr.host),
            ),
            TableGame::Lapin(LapinTable { run, .. }) => {
                (garden_move(run, luck), Some(run.owner.id))
            }
        };
        let likely = PEOPLE
            .into_iter()
            .map(actor)
            .find(|actor| Some(actor.person.id) == likely)
            .filter(|_| luck.random_ratio(2, 3));
        let by = likely.unwrap_or_else(|| actor(PEOPLE.choose(luck).unwrap()));
        let (target, seen) = match (luck.random_ratio(1, 5), picture.game.as_lcr().ok()) {
            (true, Some(_)) => (Target::Lcr, None),
            (true, None) => (Target::Lapin(by.person.id), None),
            (false, _) => (Target::Table(picture.id), Some(picture.turn)),
        };
        let played = self
            .tables
            .change(picture.place.channel, target, |table, now| table.after(&play, seen, &by, now))
            .await;
        self.note(played);
    }

    fn note(&mut self, outcome: Result<Played, Failure>) {
        let played = match outcome {
            Ok(played) => played,
            Err(Failure::Refused(_)) => return,
            Err(Failure::Store(error)) => {
                assert!(self.broken, "{error}");
                return self.failed_saves += 1;
            }
        };
        assert_eq!(
            played.before.as_ref(),
            self.answered.get(&played.table.id),
            "a move began from a state that nobody was told of"
        );
        for table in played.replaced.into_iter().chain([played.table]) {
            super::boards::assert_fits(&board(&table, Look::Plain, &self.tables.odds), true);
            if let Some((lcr, round)) =
                table.game.as_lcr().ok().and_then(|lcr| Some((lcr, lcr.round()?)))
            {
                let held: u16 = round.game.seats().map(|seat| round.game.chips(seat)).sum();
                assert_eq!(
                    held + round.game.pot(),
                    lcr.variant.chips * lcr.sitters.len() as u16,
                    "chips are conserved"
                );
            }
            let before = self.answered.insert(table.id, Arc::clone(&table));
            if before.is_some_and(|before| before.is_live()) {
                self.results += match &table.game {
                    TableGame::Lcr(lcr) if lcr.winner().is_some() => {
                        lcr.sitters.iter().filter_map(Sitter::person).count() as i64
                    }
                    TableGame::Lcr(_) => 0,
                    TableGame::Race(race)
                        if !race.is_live() && race.closed == Some(Closure::TimeUp) =>
                    {
                        race.as_match().map_or(race.racers.len(), |rounds| rounds.totals.len())
                            as i64
                    }
                    TableGame::Race(_) => 0,
                    TableGame::Lapin(LapinTable { run, .. }) => run.finished().is_some().into(),
                };
            }
            self.pictures.push(table);
        }
    }

    async fn assert_nothing_is_lost(&self) {
        for (id, table) in &self.answered {
            assert_eq!(
                self.tables.store.table(*id).await.unwrap().as_ref(),
                Some(&**table),
                "an answered move was lost"
            );
        }
        for person in PEOPLE.map(|name| super::actor(name).person.id) {
            let named = format!("(state LIKE '%{person}%')");
            let indexed =
                format!("(id IN (SELECT table_id FROM table_mentions WHERE snowflake = {person}))");
            let astray =
                self.scratch.count(&format!("game_tables WHERE {named} <> {indexed}")).await;
            assert_eq!(astray, 0, "/forget finds exactly the games that name someone");
        }
        assert_eq!(
            self.scratch.count("game_tables").await,
            (self.answered.len() + self.runs.len()) as i64
        );
        for (id, run) in &self.runs {
            assert_eq!(self.tables.store.private_run(*id).await.unwrap().unwrap().run, *run);
        }
        assert_eq!(self.scratch.count("records").await, self.results, "each result counts once");
        assert_eq!(
            self.tables.live_games(),
            self.answered.values().filter(|table| table.is_live()).count()
        );
    }
}

fn lcr_move(lcr: &LcrTable, luck: &mut ChaCha8Rng) -> LcrMove {
    use LcrMove::{AddCpu, Join, Leave, Rematch, RemoveCpu, Roll, Skip, Stop, Take};
    let opponent =
        lcr.round().and_then(|round| round.game.opponents().last()).map_or(Rematch, Take);
    let moves = [
        (Roll, 24),
        (Skip, 6),
        (opponent, 8),
        (Join, 8),
        (Leave, 2),
        (AddCpu, 1),
        (RemoveCpu, 1),
        (Rematch, 3),
        (Stop, 1),
    ];
    moves.choose_weighted(luck, |(_, weight)| *weight).unwrap().0
}

fn garden_move(garden: &Run, luck: &mut ChaCha8Rng) -> Move {
    let cell = Cell::new(luck.random_range(1..7), luck.random_range(1..6));
    Move::Lapin(match luck.random_range(0..14) {
        0..=3 => LapinMove::Place(Route::from_iter([(cell, *Mirror::BOTH.choose(luck).unwrap())])),
        4 => LapinMove::Remove(vec![cell]),
        5 => LapinMove::Lay(garden.puzzle.best.route.clone()),
        6..=8 => LapinMove::Fire,
        9 => LapinMove::Undo,
        10 => LapinMove::Hint,
        11 => LapinMove::Quit,
        12 => return Move::Show,
        _ => return Move::Deal(garden.puzzle.clone()),
    })
}

#[tokio::test]
async fn no_move_is_lost_no_result_counts_twice_and_no_game_is_stuck() {
    let seeds = std::env::var("SIMULATION_SEED")
        .map_or(1..=3, |seed| seed.parse().map(|seed| seed..=seed).unwrap());
    for seed in seeds {
        println!("SIMULATION_SEED={seed}");
        let scratch = Scratch::sqlite();
        let luck = ChaCha8Rng::seed_from_u64(seed);
        let tables = boot(&scratch, NOON).await;
        let mut world = World {
            luck,
            scratch,
            tables,
            broken: false,
            answered: LinkedHashMap::new(),
            pictures: Vec::new(),
            runs: LinkedHashMap::new(),
            results: 0,
            races_won: 0,
            later_rounds: 0,
            duels_won: 0,
            failed_saves: 0,
        };
        for _ in 0..STEPS {
            world = world.step().await;
        }
        world.mend().await;
        world.assert_nothing_is_lost().await;
        assert!(
            world.results > 50 && world.races_won > 2 && world.failed_saves > 10,
            "the run was too tame to show anything"
        );

        assert!(
            world.later_rounds > 0 && world.duels_won > 0,
            "no match or duel got far enough to show anything"
        );

        // Left alone, every game finishes, or pauses and is closed.
        for _ in 0..20 {
            world.wait(86_400).await;
        }
        world.assert_nothing_is_lost().await;
        assert_eq!((world.tables.live_games(), world.tables.channels_held()), (0, 0));
    }
}
