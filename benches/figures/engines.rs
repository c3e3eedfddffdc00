//! The odds, the solver and the dealer.

use std::collections::HashMap;
use std::time::Duration;

use garden_party::internals::{
    Effort, Grade, NoRoute, OddsBook, Order, Page, Puzzle, Twist, Variant, solve,
};
use garden_party::lapin::{Garden, Size};
use garden_party::lcr::{DiceCount, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::exhaustive::{Best, blind_garden, by_every_jet, by_every_layout};
use crate::{percentile, report, timed};

fn luck() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

pub fn odds() {
    for rules in [Rules::Knockout, Rules::Classic] {
        let book = OddsBook::default();
        let page = Page::for_table(rules, DiceCount::Three, 6).unwrap();
        let took = timed(|| book.build(page));
        let kept = book.build(page).bytes() as f64 / f64::from(1 << 20);
        report(&format!("the 6-seat table, {rules:?}"), format!("{took:.0?}, {kept:.1} MiB kept"));
    }
    let game = Variant { rules: Rules::Wild, ..Variant::default() }.set_up(25, None).unwrap();
    report(
        "an estimate for 25 seats, Wild",
        format!("{:.0?}", timed(|| OddsBook::default().work_out(&game, &mut luck()))),
    );
}

pub fn solver() {
    let luck = &mut luck();
    let mut compare = |name: &str, search: fn(&Garden) -> Best, (rows, columns), count| {
        let gardens: Vec<Garden> = (0..count).map(|_| blind_garden(rows, columns, luck)).collect();
        let plain: Duration = gardens.iter().map(|garden| timed(|| search(garden))).sum();
        let ours: Duration =
            gardens.iter().map(|garden| timed(|| solve(garden, Effort::THOROUGH))).sum();
        let figure = format!(
            "{:.0} times as fast ({:.0?} a garden)",
            plain.div_duration_f64(ours),
            ours / count
        );
        report(&format!("{rows} by {columns}, against trying every {name}"), figure);
    };
    compare("layout", by_every_layout, (6, 5), 50);
    compare("jet", by_every_jet, (6, 5), 5000);
    compare("jet", by_every_jet, (9, 7), 100);
}

pub fn dealer() {
    let luck = &mut luck();
    let summary = |times: &[Duration]| {
        format!("p99 {:.1?}, worst {:.1?}", percentile(times, 99), percentile(times, 100))
    };
    let before = crate::usage::peak_mib(std::process::id());
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
        let mut dealt = Vec::new();
        let deal = |_| timed(|| dealt.push(Puzzle::deal(Order::Graded(grade), luck).unwrap()));
        let times = Vec::from_iter((0..200).map(deal));
        let median = percentile(&times, 50);
        report(
            &format!("dealing 200 {grade:?}"),
            format!("median {median:.1?}, {}", summary(&times)),
        );

        let mut shapes: HashMap<String, u32> = HashMap::new();
        for puzzle in &dealt[..100] {
            *shapes.entry(puzzle.shape().to_string()).or_default() += 1;
        }
        let commonest = shapes.values().max().unwrap();
        report(
            "  the first 100's shapes",
            format!("{}, the commonest {commonest} times", shapes.len()),
        );
        let having = |twist| {
            dealt[..100].iter().filter(|puzzle| puzzle.twists().any(|has| has == twist)).count()
        };
        report("  their twists", format!("{:?}", Twist::ALL.map(|twist| (twist, having(twist)))));
        let costing = |toll| dealt[..100].iter().filter(|it| it.best.damage == toll).count();
        report("  those with a statue to hit", 100 - costing(0));
        report("  those whose statue is 1", costing(1));
        let grown = crate::usage::peak_mib(std::process::id()) - before;
        report("  growth of peak memory while dealing", format!("{grown:.1} MiB"));
    }

    let mut deals = |order, count| {
        Vec::from_iter((0..count).map(|_| timed(|| Puzzle::deal(order, luck).unwrap())))
    };
    let sizes = || {
        Size::SIDES
            .flat_map(|rows| Size::SIDES.map(move |columns| Size::new(rows, columns).unwrap()))
    };
    let by_size = sizes().map(|size| (size, deals(Order::Sized(size), 200)));
    let (size, times) = by_size.max_by_key(|(_, times)| percentile(times, 99)).unwrap();
    report(
        &format!("dealing the slowest size, {} by {}", size.rows(), size.columns()),
        summary(&times),
    );

    let mut times = Vec::new();
    let mut unproven = 0;
    let mut unsolved = 0;
    for _ in 0..20_000 {
        let garden = blind_garden(16, 16, luck);
        times.push(timed(|| match Puzzle::solve(garden) {
            Ok(puzzle) => unproven += u32::from(!puzzle.best.proven),
            Err(why) => unsolved += u32::from(why == NoRoute::GaveUp),
        }));
    }
    report(
        "solving 20,000 blind 16 by 16 codes",
        format!("{}; {unproven} unproven, {unsolved} unsolved", summary(&times)),
    );
}
