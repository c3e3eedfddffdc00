//! The release executable, driven through the fake Discord.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;
use garden_party::internals::Database;
use serde_json::{Value, json};

use crate::fake::{Discord, GUILDS, Message, Process, RateLimits, TOKEN, User, eventually};
use crate::{percentile, report, usage};

const AT_ONCE: usize = 50;

/// A machine's speed drifts within seconds, so two bots are compared over many short rounds that alternate.
const ROUNDS: usize = 41;
const CLICKS: usize = 4000;
const LONE_CLICKS: usize = 300;

struct Rig {
    bot: Process,
    discord: Discord,
    folder: tempfile::TempDir,
}

/// One person among CPUs, and their board.
struct Seat {
    user: User,
    board: Message,
}

impl Rig {
    async fn start(bare: bool) -> Self {
        let discord = Discord::start().await;
        let folder = tempfile::tempdir().unwrap();
        discord.state().lean = true;
        let mut floor = Command::new(floor_target().join("release/floor"));
        floor
            .current_dir(folder.path())
            .env("DISCORD_TOKEN", TOKEN)
            .env("TOKIO_WORKER_THREADS", "1");
        floor.env("GARDEN_PARTY_API_URL", format!("http://{}", discord.address));
        let bot = Process::spawn(&mut if bare { floor } else { discord.bot(folder.path()) });
        eventually("the bot was up", async || {
            let state = discord.state();
            !state.commands.is_empty() && !state.identifies.is_empty()
        })
        .await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        Self { bot, discord, folder }
    }

    async fn open(&self, channel: u64, options: Value) -> Seat {
        let user = User::new("Ada").in_channel(channel);
        let board = self.discord.slash_with(&user, "lcr start", options).await.message;
        Seat { user, board }
    }

    /// Opens games in as many channels, and plays each some way in.
    async fn fill(&self, games: u64, options: Value) -> Vec<Seat> {
        let open = async |channel| {
            let seat = self.open(channel, options.clone()).await;
            for _ in 0..4 {
                self.click(&seat).await;
            }
            seat
        };
        futures_util::stream::iter(1..=games).map(open).buffer_unordered(AT_ONCE).collect().await
    }

    async fn click(&self, seat: &Seat) -> Duration {
        let label = ["Roll", "Continue", "Start", "Rematch"]
            .into_iter()
            .find(|label| seat.board.has(label));
        let answer = self.discord.click(&seat.user, &seat.board, label.unwrap()).await;
        assert!(!answer.private, "{}", answer.text());
        answer.took
    }

    /// Clicks through the seats, fifty at a time, going on from where the round before left off.
    /// Gives CPU microseconds and requests for each click.
    async fn load(&self, seats: &[Seat], round: usize) -> (f64, f64) {
        let cpu = usage::cpu(self.bot.id());
        let requests = self.discord.state().request_count;
        let share = CLICKS / AT_ONCE;
        let lanes = seats.chunks(seats.len() / AT_ONCE).map(async |lane| {
            for seat in lane.iter().cycle().skip(round * share).take(share) {
                self.click(seat).await;
            }
        });
        join_all(lanes).await;
        let spent = (usage::cpu(self.bot.id()) - cpu).as_micros() as f64;
        (
            spent / CLICKS as f64,
            (self.discord.state().request_count - requests) as f64 / CLICKS as f64,
        )
    }

    /// The median and the 99th percentile of clicks made one at a time, in microseconds.
    async fn lone_clicks(&self, seat: &Seat) -> [f64; 2] {
        let mut waits = Vec::new();
        for _ in 0..LONE_CLICKS {
            waits.push(self.click(seat).await.as_secs_f64() * 1e6);
        }
        [50, 99].map(|percent| percentile(&waits, percent))
    }

    fn memory(&self) -> f64 {
        usage::resident_mib(self.bot.id())
    }
}

fn floor_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("floor")
}

/// With the bot's own lock file, so that both have the same release of each library.
fn build_the_floor() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let package = root.join("benches/floor");
    std::fs::copy(root.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(package).args(["build", "--release", "--target-dir"]).arg(floor_target());
    assert!(cargo.status().unwrap().success());
}

pub async fn against_the_floor() {
    build_the_floor();
    let rigs = [Rig::start(false).await, Rig::start(true).await];
    compare("idle MiB", &[rigs.each_ref().map(Rig::memory)]);
    let fill = async |rig: &Rig| rig.fill(AT_ONCE as u64, json!({ "cpus": 3 })).await;
    let seats = [fill(&rigs[0]).await, fill(&rigs[1]).await];

    let round = async |side: usize| {
        let (cpu, requests) = rigs[side].load(&seats[side], 0).await;
        let [median, slowest] = rigs[side].lone_clicks(&seats[side][0]).await;
        [cpu, median, slowest, requests]
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push([round(0).await, round(1).await]);
    }
    let names =
        ["CPU a click, µs", "lone click, median µs", "lone click, p99 µs", "requests a click"];
    for (index, name) in names.into_iter().enumerate() {
        let pairs = rounds.iter().map(|round| round.map(|figures| figures[index]));
        compare(name, &Vec::from_iter(pairs));
    }
    compare("loaded MiB", &[rigs.each_ref().map(Rig::memory)]);
}

/// Reports each side's median, and the median and the quartiles of the rounds' own ratios.
fn compare(what: &str, rounds: &[[f64; 2]]) {
    let median =
        |side: usize| percentile(&Vec::from_iter(rounds.iter().map(|pair| pair[side])), 50);
    let ratios = Vec::from_iter(rounds.iter().map(|[one, other]| one / other));
    let [low, ratio, high] = [25, 50, 75].map(|percent| percentile(&ratios, percent));
    let figures = format!("{:.1} against {:.1}", median(0), median(1));
    report(what, format!("{figures}: {ratio:.2} times ({low:.2} to {high:.2})"));
}

pub async fn with_many_live_games() {
    // With this many chips no game ends, so both bots keep their count and get the same kind of click.
    let crowd = async |games| {
        let rig = Rig::start(false).await;
        let seats = rig.fill(games, json!({ "cpus": 3, "chips": 20 })).await;
        let live = rig.bot.metric("live_games").await;
        report(&format!("memory with {live} live games"), format!("{:.1} MiB", rig.memory()));
        (rig, seats)
    };
    let (small, few_seats) = crowd(10_000).await;
    let (mut rig, seats) = crowd(100_000).await;
    let mut rounds = Vec::new();
    for round in 0..ROUNDS {
        rounds.push([rig.load(&seats, round).await.0, small.load(&few_seats, round).await.0]);
    }
    compare("CPU a click at 100,000 live games, against 10,000, µs", &rounds);
    let slowest =
        join_all(seats[..1000].iter().map(|seat| rig.click(seat))).await.into_iter().max().unwrap();
    report("1,000 channels click at once: the slowest answer", format!("{slowest:.0?}"));

    let cpu = usage::cpu(rig.bot.id());
    let rest = Duration::from_secs(65);
    tokio::time::sleep(rest).await;
    report(
        "idle with 100,000 live games, share of a core",
        format!("{:.2}%", 100.0 * (usage::cpu(rig.bot.id()) - cpu).div_duration_f64(rest)),
    );

    rig.bot.kill();
    let began = Instant::now();
    rig.bot = Process::spawn(&mut rig.discord.bot(rig.folder.path()));
    rig.bot.logs("connected to Discord").await;
    rig.click(&seats[50_000]).await;
    let answering = began.elapsed();
    rig.bot.ready().await;
    let games = rig.bot.metric("live_games").await;
    report(
        &format!("start-up with {games} saved games"),
        format!("answering in {answering:.0?}, timers in {:.0?}", began.elapsed()),
    );
}

pub async fn over_many_finished_games() {
    let rig = Rig::start(false).await;
    let mut clicks = 0;
    let play = async |channel| {
        let seat = rig.open(channel, json!({ "cpus": 4 })).await;
        let mut clicks = 0;
        while !seat.board.has("Rematch") {
            rig.click(&seat).await;
            clicks += 1;
        }
        clicks
    };
    for games in (4000..=20_000).step_by(4000) {
        let played =
            futures_util::stream::iter(games - 3999..=games).map(play).buffer_unordered(AT_ONCE);
        clicks += played.collect::<Vec<u64>>().await.iter().sum::<u64>();
        report(
            &format!("memory after {games} finished games, {clicks} clicks"),
            format!("{:.1} MiB", rig.memory()),
        );
    }
}

pub async fn under_a_flood_of_chat() {
    let rig = Rig::start(false).await;
    let ada = User::new("Ada");
    rig.discord.slash(&ada, "help").await;
    let before = usage::peak_mib(rig.bot.id());
    (0..30_000).for_each(|_| rig.discord.chat(&ada));
    rig.discord.begin(&rig.discord.command(&ada, "help", &json!({}))).await.unwrap();
    let grown = usage::peak_mib(rig.bot.id()) - before;
    report("30,000 chat messages at once: growth of peak memory", format!("{grown:.1} MiB"));
}

/// Two hundred people steer in one daily at once, all from one channel, where someone else is playing LCR.
pub async fn playing_one_daily() {
    const PLAYERS: usize = 200;
    let rig = Rig::start(false).await;
    // A slow click is deferred, so its token must be remembered.
    rig.discord.state().lean = false;
    let dice = rig.open(User::CHANNEL, json!({ "cpus": 3, "chips": 20 })).await;
    let mut seats = Vec::new();
    for _ in 0..PLAYERS {
        let user = User::new("Ada");
        let board = rig.discord.slash(&user, "lapin daily").await.message;
        seats.push(Seat { user, board });
    }

    let cpu = usage::cpu(rig.bot.id());
    let mut rounds = Vec::new();
    for label in ["a ↓", "Undo"].into_iter().cycle().take(ROUNDS) {
        let steer =
            async |seat: &Seat| rig.discord.click(&seat.user, &seat.board, label).await.took;
        let (waits, roll) =
            tokio::join!(biased; join_all(seats.iter().map(steer)), rig.click(&dice));
        rounds.push([percentile(&waits, 50), percentile(&waits, 100), roll]);
        rig.bot.settle().await;
    }
    let cpu = (usage::cpu(rig.bot.id()) - cpu) / (ROUNDS * PLAYERS) as u32;
    report("CPU a steering click", format!("{cpu:.0?}"));
    let names =
        ["200 steer at once: the median answer", "the slowest answer", "a roll behind them"];
    for (index, name) in names.into_iter().enumerate() {
        let waits = Vec::from_iter(rounds.iter().map(|round| round[index]));
        report(name, format!("{:.0?}", percentile(&waits, 50)));
    }
}

/// Every game falls due at once, under Discord's rate limits, with no interaction token left.
pub async fn restarting_with_timed_games() {
    const GAMES: u64 = 2000;
    let mut rig = Rig::start(false).await;
    let open = async |channel| {
        let seat = rig.open(channel, json!({ "chips": 20, "timer": 120 })).await;
        let guest = User::new("Ben").in_channel(channel);
        rig.discord.click(&guest, &seat.board, "Join").await;
        rig.click(&seat).await;
        let is_up = seat.board.text().contains(&format!("<@{}>", seat.user.id));
        Seat { user: if is_up { seat.user } else { guest }, board: seat.board }
    };
    let seats: Vec<Seat> =
        futures_util::stream::iter(1..=GAMES).map(open).buffered(AT_ONCE).collect().await;
    rig.bot.kill();
    rig.discord.state().rate_limits = Some(RateLimits::with_window(Duration::from_secs(5)));
    rig.discord.state().latency = Duration::from_millis(250);
    rig.bot = Process::spawn(&mut rig.discord.bot(rig.folder.path()));
    rig.bot.ready().await;
    rig.bot.advance(Duration::from_secs(121)).await;

    let began = Instant::now();
    let mut slowest = Duration::ZERO;
    for seat in seats.iter().step_by(20) {
        let clicked = Instant::now();
        rig.click(seat).await;
        eventually("the roll was shown", async || {
            seat.board.between("throw ", "\n") != Some("0".into())
        })
        .await;
        slowest = slowest.max(clicked.elapsed());
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    rig.bot.settle().await;
    let log = rig.bot.log();
    report("the slowest of 100 rolls to show", format!("{slowest:.1?}"));
    report("every board drawn again within", format!("{:.0?}", began.elapsed()));
    report("games paused", log.matches("is paused").count());
    report("requests that broke a limit", rig.discord.state().rate_limits.as_ref().unwrap().broken);
}

/// Every server has the same hour, and Discord keeps to its limits.
pub async fn posting_the_daily() {
    const SERVERS: u64 = 10_000;
    let rig = Rig::start(false).await;
    let seat = rig.open(SERVERS + 1, json!({ "cpus": 3, "chips": 20 })).await;
    let set_up = async |number: u64| {
        let admin = User::admin().at(Some(number << 22), number);
        rig.discord.slash_with(&admin, "admin setup", json!({ "daily": true, "hour": 13 })).await
    };
    futures_util::stream::iter(1..=SERVERS).map(set_up).buffer_unordered(AT_ONCE).count().await;
    rig.discord.state().rate_limits = Some(RateLimits::with_window(Duration::from_secs(5)));
    rig.discord.state().latency = Duration::from_millis(250);
    let mut quiet = Vec::new();
    for _ in 0..50 {
        quiet.push(rig.click(&seat).await);
    }

    rig.bot.advance(Duration::from_secs(3600)).await;
    let began = Instant::now();
    let mut waits = Vec::new();
    while rig.discord.messages(SERVERS).is_empty() {
        waits.push(rig.click(&seat).await);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    report("10,000 posts", format!("{:.0?}", began.elapsed()));
    tokio::time::sleep(Duration::from_secs(12)).await;
    report(
        "servers with exactly one",
        (1..=SERVERS).filter(|&channel| rig.discord.messages(channel).len() == 1).count(),
    );
    report("requests that broke a limit", rig.discord.state().rate_limits.as_ref().unwrap().broken);
    for percent in [50, 100] {
        let ratio = percentile(&waits, percent).div_duration_f64(percentile(&quiet, percent));
        report(
            &format!("a click meanwhile against before, percentile {percent}"),
            format!("{ratio:.2} times"),
        );
    }
}

/// One server with a million results asks for 40 all-time leaderboards at once, while another plays.
pub async fn beside_heavy_leaderboards() {
    let rig = Rig::start(false).await;
    // A slow leaderboard is deferred, so its token must be remembered.
    rig.discord.state().lean = false;
    let database = Database::Sqlite(rig.folder.path().join("garden-party.db"));
    let fill = sqlx::query(
        "WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 999999)
         INSERT INTO records SELECT 1 + n % 2000, $1, n, 0, 'daily', 20000 + n % 365, 'Someone', 1, 0, 1, 0, 0, n
         FROM counted",
    );
    let mut connection = database.connect().await.unwrap();
    fill.bind(GUILDS[1] as i64).execute(&mut connection).await.unwrap();

    // A new game in a new channel both reads the database and writes to it.
    let mut channels = 1..;
    let mut starts_until = async |is_done: &dyn Fn(usize) -> bool| {
        let mut waits = Vec::new();
        while !is_done(waits.len()) {
            let began = Instant::now();
            let seat = rig.open(channels.next().unwrap(), json!({ "cpus": 3 })).await;
            rig.click(&seat).await;
            waits.push(began.elapsed());
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        waits
    };
    let quiet = starts_until(&|count| count == 300).await;
    let finished = std::cell::Cell::new(false);
    let ask = async |channel| {
        let user = User::new("Eli").at(Some(GUILDS[1]), channel);
        rig.discord.slash_with(&user, "leaderboard", json!({ "period": "all" })).await
    };
    let leaderboards = async {
        let answers = join_all((100_001..=100_040).map(ask)).await;
        rig.bot.settle().await;
        finished.set(true);
        answers
    };
    let is_finished = |_| finished.get();
    let (answers, busy) = tokio::join!(leaderboards, starts_until(&is_finished));
    let refusals = answers.iter().filter(|answer| answer.text().contains("very busy"));
    report("leaderboards refused", format!("{} of 40", refusals.count()));
    compare_waits("opening and starting a game", &busy, &quiet);
}

/// Thirty people ask for an expert garden and ten for a large table's odds, while someone else plays.
pub async fn beside_slow_work() {
    let rig = Rig::start(false).await;
    // Slow work is deferred, so its token must be remembered.
    rig.discord.state().lean = false;
    rig.open(1, json!({ "cpus": 24, "rules": "wild" })).await;
    let seat = rig.open(2, json!({ "cpus": 3, "chips": 20 })).await;
    let mut channels = 100..;
    let mut play_until = async |is_done: &dyn Fn(usize) -> bool| {
        let mut waits = Vec::new();
        while !is_done(waits.len()) {
            let newcomer = User::new("Eli").in_channel(channels.next().unwrap());
            let garden = rig.discord.slash(&newcomer, "lapin new").await.took;
            waits.push([rig.click(&seat).await, garden]);
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        waits
    };
    let quiet = play_until(&|count| count == 200).await;
    let finished = std::cell::Cell::new(false);
    let ask = async |number: u64| {
        let (channel, command, options) = match number % 4 {
            0 => (1, "lcr odds", json!({})),
            _ => (10 + number, "lapin new", json!({ "difficulty": "expert" })),
        };
        rig.discord.slash_with(&User::new("Ben").in_channel(channel), command, options).await
    };
    let crowd = async {
        let began = Instant::now();
        let answers = join_all((0..40).map(ask)).await;
        finished.set(true);
        let served = answers.iter().filter(|answer| answer.text().contains("```")).count();
        report("slow requests served", format!("{served} of 40, in {:.1?}", began.elapsed()));
    };
    let is_finished = |_| finished.get();
    let ((), busy) = tokio::join!(crowd, play_until(&is_finished));
    for (index, what) in ["a move", "an easy garden"].into_iter().enumerate() {
        let of = |waits: &[[Duration; 2]]| Vec::from_iter(waits.iter().map(|pair| pair[index]));
        compare_waits(what, &of(&busy), &of(&quiet));
    }
}

/// Reports the median and the slowest wait beside other work, against those of a quiet bot.
fn compare_waits(what: &str, busy: &[Duration], quiet: &[Duration]) {
    for percent in [50, 100] {
        let [busy, quiet] = [busy, quiet].map(|waits| percentile(waits, percent));
        report(
            &format!("{what} meanwhile, percentile {percent}"),
            format!("{busy:.1?} against {quiet:.1?}: {:.2} times", busy.div_duration_f64(quiet)),
        );
    }
}
