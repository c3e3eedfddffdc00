//! Every figure in docs/performance.md. `cargo bench` measures them all; `cargo bench -- odds` one.
//!
//! It reads `/proc`, so it needs Linux.

#[path = "../../tests/it/rules/exhaustive.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod exhaustive;
#[path = "../../tests/it/fake/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod fake;

mod bot;
mod engines;
mod records;
mod usage;

use std::time::{Duration, Instant};

fn main() {
    // One thread for the fake Discord, which leaves the bot the other cores.
    let on_one_thread =
        || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let sections: [(&str, &dyn Fn()); 14] = [
        ("odds", &engines::odds),
        ("solver", &engines::solver),
        ("dealer", &engines::dealer),
        ("records", &|| on_one_thread().block_on(records::a_million())),
        ("leaderboards", &|| on_one_thread().block_on(bot::beside_heavy_leaderboards())),
        ("busy", &|| on_one_thread().block_on(bot::beside_slow_work())),
        ("floor", &|| on_one_thread().block_on(bot::against_the_floor())),
        ("crowd", &|| on_one_thread().block_on(bot::with_many_live_games())),
        ("chat", &|| on_one_thread().block_on(bot::under_a_flood_of_chat())),
        ("upgrade", &|| on_one_thread().block_on(records::upgrading_many_games())),
        ("daily", &|| on_one_thread().block_on(bot::playing_one_daily())),
        ("restart", &|| on_one_thread().block_on(bot::restarting_with_timed_games())),
        ("posts", &|| on_one_thread().block_on(bot::posting_the_daily())),
        ("churn", &|| on_one_thread().block_on(bot::over_many_finished_games())),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            measure();
        }
    }
}

fn report(what: &str, figure: impl std::fmt::Display) {
    println!("  {what:<58} {figure}");
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

fn percentile<T: PartialOrd + Copy>(samples: &[T], percent: usize) -> T {
    let mut sorted = samples.to_vec();
    sorted.sort_by(|one, other| one.partial_cmp(other).unwrap());
    sorted[(sorted.len() * percent / 100).min(sorted.len() - 1)]
}
