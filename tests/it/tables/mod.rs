//! Tables, their boards and their store, with time passed in.

mod boards;
mod calendar;
mod evening;
mod guidance;
mod languages;
mod lapin;
mod lobby;
mod simulation;
mod steering;
mod store;
mod timers;
mod wired;

use std::sync::LazyLock;
use std::time::Duration;

use garden_party::internals::*;

const PLACE: Place = Place { guild: Some(GuildId(7_000_000_001)), channel: ChannelId(20) };

/// 2026-01-05, a Monday, at noon.
const NOON: Timestamp = Timestamp(1_767_614_400_000);

static NO_ODDS: LazyLock<OddsBook> = LazyLock::new(OddsBook::default);

/// One id for each name.
pub fn actor(name: &str) -> Actor {
    let id = name.bytes().fold(0, |id: u64, byte| (id * 257 + u64::from(byte)) % (1 << 50));
    Actor {
        person: Person { id: UserId(1 << 60 | id), name: Name::first_of([name]) },
        moderator: name == "Moderator",
    }
}

/// One table, and a clock that only the test moves.
#[derive(Clone)]
struct Scene {
    table: Table,
    now: Now<'static>,
    reachable_since: Timestamp,
}

impl Scene {
    fn of(game: TableGame) -> Self {
        let now = Now { at: NOON, today: Day(20_458), odds: &NO_ODDS };
        Self {
            table: Table { id: TableId(1), ..Table::new(PLACE, Language::default(), game, NOON) },
            now,
            reachable_since: Timestamp(0),
        }
    }

    /// The first of the people hosts. The timer is 30 seconds.
    fn lobby(people: &[&str], cpus: u8, variant: Variant) -> Self {
        let lobby =
            LcrTable::open(actor(people[0]).person, cpus, variant, Timer::default(), NOON).unwrap();
        let mut scene = Self::of(TableGame::Lcr(lobby));
        people[1..].iter().for_each(|name| scene.lcr(name, LcrMove::Join).unwrap());
        scene
    }

    fn started(people: &[&str], cpus: u8, variant: Variant) -> Self {
        let mut scene = Self::lobby(people, cpus, variant);
        scene.lcr(people[0], LcrMove::Roll).unwrap();
        scene
    }

    /// Ada's.
    fn garden(code: &str, origin: Origin, together: bool) -> Self {
        let puzzle = Puzzle::solve(code.parse().unwrap()).unwrap();
        let run = Run::new(actor("Ada").person, puzzle, NOON);
        Self::of(TableGame::Lapin(LapinTable::new(run, together, origin)))
    }

    fn press(&mut self, name: &str, play: &Move, seen: Option<Turn>) -> Result<(), Refusal> {
        self.table = self.table.after(play, seen, &actor(name), self.now)?;
        Ok(())
    }

    fn lcr(&mut self, name: &str, play: LcrMove) -> Result<(), Refusal> {
        self.press(name, &Move::Lcr(play), None)
    }

    fn lapin(&mut self, name: &str, play: LapinMove) -> Result<(), Refusal> {
        self.press(name, &Move::Lapin(play), None)
    }

    fn shoot(&mut self, route: &str) {
        self.lapin("Ada", LapinMove::Lay(route.parse().unwrap())).unwrap();
        self.lapin("Ada", LapinMove::FireAnyway).unwrap();
    }

    /// Lets time pass, and says whether the clock did anything but ping.
    fn wait(&mut self, seconds: u64) -> bool {
        self.now.at = self.now.at + Duration::from_secs(seconds);
        let Some(next) = self.table.after_tick(self.now, self.reachable_since) else {
            return false;
        };
        let before = std::mem::replace(&mut self.table, next);
        before.turn != self.table.turn || before.game.deadline() != self.table.game.deadline()
    }

    fn run(&self) -> &Run {
        &self.table.game.as_lapin().unwrap().run
    }

    fn state(&self) -> &LcrTable {
        self.table.game.as_lcr().unwrap()
    }

    fn throws(&self) -> u32 {
        self.state().round().unwrap().game.throws()
    }

    /// The person whom the game waits for.
    fn up(&self) -> Option<String> {
        Some(self.state().up()?.present()?.name.as_str().into())
    }

    /// Plays one step as whoever can: a pick, a person's roll, or a CPU's as `by`.
    fn step(&mut self, by: &str) {
        let game = &self.state().round().unwrap().game;
        let play = match game.phase() {
            garden_party::lcr::Phase::Pick(_) => LcrMove::Take(game.opponents().last().unwrap()),
            _ => LcrMove::Roll,
        };
        let person = self.state().up().unwrap().present().cloned();
        let mover = person.map_or(actor(by), |person| Actor { person, moderator: false });
        self.table = self.table.after(&Move::Lcr(play), None, &mover, self.now).unwrap();
    }

    fn play_until(&mut self, reached: impl Fn(&Self) -> bool) {
        while !reached(self) {
            self.step("Ada");
        }
    }

    fn presence(&self, name: &str) -> Option<Presence> {
        self.state().presence_of(actor(name).person.id)
    }

    fn board(&self) -> Message {
        board(&self.table, Look::Plain, self.now.odds)
    }

    fn records(&self) -> Vec<Record> {
        let before = Self::lobby(&["Nobody"], 0, Variant::default()).table;
        self.table.records_since(&before, self.now.today)
    }
}

/// A run at the garden of the worked example, begun at noon on its day.
fn daily(name: &str, day: Day) -> PrivateRun {
    let puzzle = Puzzle::solve(crate::support::EXAMPLE.parse().unwrap()).unwrap();
    let challenge = Challenge::Daily(Daily::new(day, NOON + HOUR * 12, false));
    let run = Run::new(actor(name).person, puzzle, NOON);
    PrivateRun::new(run, challenge, NOON + HOUR * 13, PLACE, Language::default())
}

/// Seeded, and with enough chips that nobody is out for a few rounds.
fn long_game() -> Variant {
    Variant { chips: 20, seed: Some(1), ..Variant::default() }
}
