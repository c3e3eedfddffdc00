//! `play`, `solve` and `odds`.

use std::io::{stdin, stdout};

use clap::{Args, Subcommand};
use serde_json::json;

use super::{CommandResult, print};
use crate::config::Config;
use crate::config::values::{one_of, rules_named, within};
use crate::language::Language;
use crate::lapin::dealer::Puzzle;
use crate::lapin::shortcut::Shortcut;
use crate::lapin::solver::{Effort, NoRoute};
use crate::lapin::twist::Twist;
use crate::lapin::{Garden, show_garden, start_jet};
use crate::lcr::odds::OddsBook;
use crate::lcr::variant::{STARTING_CHIPS, Variant};
use crate::lcr::{Chips, Dice, DiceCount, Rules, SEATS, Seat};
use crate::table::{Name, Refusal};
use crate::terminal::Dialogue;
use crate::terminal::lcr::Company;
use crate::view;
use crate::view::lcr::seats::cpu_name;

#[derive(Subcommand)]
pub enum Play {
    /// The dice game, for people at this keyboard and CPUs
    Lcr {
        /// The people who play; the first is the host. With none, the game asks
        #[arg(value_name = "NAME")]
        names: Vec<String>,
        /// How many CPUs play
        #[arg(long, value_parser = within(0..=25_u8))]
        cpus: Option<u8>,
        #[command(flatten)]
        table: TableFlags,
        /// The same seed and players give the same game
        #[arg(long, allow_negative_numbers = true)]
        seed: Option<i64>,
        /// The exercise's own game and dialogue: by default, you and three CPUs
        #[arg(long, conflicts_with_all = ["rules", "dice", "faces", "cheat"])]
        exercise: bool,
    },
    /// The puzzle of mirrors, a water jet and a rabbit
    Lapin {
        /// Play this garden, as in 6x5-dbcccebccdbbee
        #[arg(long, value_name = "CODE")]
        garden: Option<Garden>,
    },
}

#[derive(Args)]
pub struct TableFlags {
    /// Chips for each player, 1 to 20
    #[arg(long, value_parser = within(STARTING_CHIPS))]
    chips: Option<Chips>,
    /// knockout, classic or wild
    #[arg(long, value_parser = rules_named)]
    rules: Option<Rules>,
    /// three (at most), or all (one for every chip)
    #[arg(long, value_parser = |text: &str| one_of(text, &[("three", DiceCount::Three), ("all", DiceCount::All)]))]
    dice: Option<DiceCount>,
    /// Everyone's die: 2 to 20 of L, C, R and dots, as in LCR...
    #[arg(long, value_parser = str::parse::<Dice>)]
    faces: Option<Dice>,
    /// The host (for odds, seat 1) rolls a loaded die
    #[arg(long)]
    cheat: bool,
}

impl TableFlags {
    fn over(&self, usual: Variant) -> Result<Variant, String> {
        let variant = Variant {
            rules: self.rules.unwrap_or(usual.rules),
            chips: self.chips.unwrap_or(usual.chips),
            dice: self.dice.unwrap_or_default(),
            faces: self.faces,
            cheat: self.cheat,
            ..usual
        };
        match variant.clash() {
            Some(flag) => {
                Err(format!("--rules wild and --{flag} do not go together. Leave one out"))
            }
            None => Ok(variant),
        }
    }
}

impl Play {
    pub fn run(self, config: &Config) -> CommandResult {
        let language = config.language.unwrap_or_default();
        let dialogue = Dialogue { language, input: stdin().lock(), output: stdout().lock() };
        match self {
            Self::Lcr { names, cpus, table, seed, exercise: true } => {
                let cpus = cpus.unwrap_or(if names.len() > 1 { 0 } else { 3 });
                let mut seats: Vec<String> = names
                    .iter()
                    .map(|name| Name::first_of([name.as_str()]).as_str().into())
                    .collect();
                seats.extend(seats.is_empty().then(|| "Player".into()));
                seats.extend((1..=cpus).map(cpu_name));
                let chips = table.chips.unwrap_or(Variant::default().chips);
                dialogue.run(|dialogue| dialogue.lcr_exercise(&seats, chips, seed))?;
            }
            Self::Lcr { names, cpus, table, seed, exercise: false } => {
                let rules = config.lcr.rules;
                let chips = config.lcr.chips;
                let variant = table.over(Variant { rules, chips, seed, ..Variant::default() })?;
                if names.len() + usize::from(cpus.unwrap_or(0)) > *SEATS.end() {
                    return Err(format!(
                        "LCR seats {} at most, people and CPUs together",
                        SEATS.end()
                    )
                    .into());
                }
                dialogue.run(|dialogue| dialogue.lcr(Company { names, cpus }, &variant))?;
            }
            Self::Lapin { garden } => {
                if let Some(Err(why)) = garden.clone().map(Puzzle::solve) {
                    return Err(view::refusal::sentence(language, &Refusal::NoRoute(why)).into());
                }
                dialogue.run(|dialogue| dialogue.lapin(garden))?;
            }
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Solve {
    /// The garden's code, as in 6x5-dbcccebccdbbee
    #[arg(value_name = "CODE")]
    garden: Garden,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> CommandResult {
        let solved = Puzzle::solve(self.garden);
        if self.json {
            let puzzle = solved.as_ref().ok();
            let proven = puzzle.filter(|puzzle| puzzle.best.proven);
            let answer = json!({
                "shape": proven.map(|puzzle| puzzle.shape().to_string()),
                "twists": proven.and_then(|puzzle| Twist::all_in(&puzzle.garden, &puzzle.best, Effort::COUNTING)),
                "shortcut": proven
                    .and_then(|puzzle| Shortcut::find(&puzzle.garden, &puzzle.best, Effort::COUNTING))
                    .map(|shortcut| shortcut.0.to_string()),
                "best_score": puzzle.map(|puzzle| puzzle.best_score().points()),
                "mirrors": puzzle.map(|puzzle| puzzle.best.route.len()),
                "route": puzzle.map(|puzzle| puzzle.best.route.to_string()),
                "perfect_routes": match &solved {
                    Ok(puzzle) => puzzle.perfect_routes(),
                    Err(why) => (*why == NoRoute::Unwinnable).then_some(0),
                },
                "proven": solved.as_ref().map_or_else(|why| *why == NoRoute::Unwinnable, |puzzle| puzzle.best.proven),
            });
            return print(&answer.to_string());
        }
        match solved {
            Err(NoRoute::Unwinnable) => print("This garden cannot be won."),
            Err(NoRoute::GaveUp) => print("No winning route was found in the time allowed."),
            Ok(ref puzzle @ Puzzle { ref garden, ref best, .. }) => {
                let picture =
                    show_garden(garden, &best.route, Some(&start_jet(garden, &best.route)));
                let kind = if best.proven { "possible" } else { "found" };
                let score = puzzle.best_score();
                print(&format!(
                    "{picture}Route: {}\nMirrors: {}\nScore: {score} (best {kind})",
                    best.route,
                    best.route.len()
                ))
            }
        }
    }
}

#[derive(Args)]
pub struct Odds {
    /// How many seats, 2 to 25
    #[arg(long, value_parser = within(SEATS))]
    players: usize,
    #[command(flatten)]
    table: TableFlags,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

impl Odds {
    pub fn run(self) -> CommandResult {
        let game = self.table.over(Variant::default())?.set_up(self.players, Some(Seat::at(0)))?;
        let odds = OddsBook::default().work_out(&game, &mut rand::rng());
        if self.json {
            // Chains are kept in single precision, so further digits would be noise.
            let rounded = |number: f64| (number * 1e6).round() / 1e6;
            let win: Vec<f64> = odds.win.iter().copied().map(rounded).collect();
            let mut answer = json!({ "win": win, "throws": rounded(odds.throws), "exact": odds.margin.is_none() });
            if let Some(margin) = odds.margin {
                answer["margin"] = rounded(margin).into();
            }
            return print(&answer.to_string());
        }
        for (chance, seat) in odds.win.iter().zip(1..) {
            print(&format!("seat {seat:2} {:6.2}%", chance * 100.0))?;
        }
        print(&view::lcr::odds_footer(Language::default(), &odds))
    }
}
