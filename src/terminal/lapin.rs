//! Lapin Vorace, in the words of the original exercise.

use std::io::{self, BufRead, Write};

use super::Dialogue;
use crate::language::Language;
use crate::lapin::{
    Cell, Garden, Mirror, Outcome, PlacementError, Route, Score, Size, calculate_score,
    create_garden, notation, show_garden, start_jet,
};
use crate::table::Refusal;
use crate::view::text::decimal;
use crate::view::words::say;
use crate::view::{self, refusal};

/// Plays Lapin Vorace as a dialogue in English. With no garden, it asks for a size and deals one.
///
/// # Errors
/// If reading or writing fails. The end of the input is no error: it leaves the game.
pub fn play(garden: Option<Garden>, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let language = Language::default();
    Dialogue { language, input, output }.run(|dialogue| dialogue.lapin(garden))
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    pub fn lapin(&mut self, garden: Option<Garden>) -> io::Result<()> {
        let language = self.language;
        self.tell(&say!(language, "terminal-welcome"))?;
        let garden = match garden {
            Some(garden) => garden,
            None => self.deal()?,
        };
        self.tell(&say!(language, "terminal-good-luck", mirrors = garden.mirrors()))?;

        let mut route = Route::default();
        let mut attempts = 0;
        loop {
            write!(self.output, "{}", show_garden(&garden, &route, None))?;
            self.tell(&say!(language, "terminal-menu"))?;
            match self.ask_number("", 1..=3)? {
                1 => {
                    attempts += 1;
                    if self.fire(&garden, &std::mem::take(&mut route), attempts)? {
                        return Ok(());
                    }
                }
                2 => self.add_mirror(&garden, &mut route)?,
                _ => return self.tell(&say!(language, "terminal-goodbye")),
            }
        }
    }

    fn deal(&mut self) -> io::Result<Garden> {
        let rows = self.ask_number(&say!(self.language, "terminal-statues"), Size::SIDES)?;
        let columns = self.ask_number(&say!(self.language, "terminal-mirrors"), Size::SIDES)?;
        let size = Size::new(rows, columns).map_err(io::Error::other)?;
        Ok(create_garden(size, rand::random()))
    }

    fn add_mirror(&mut self, garden: &Garden, route: &mut Route) -> io::Result<()> {
        let language = self.language;
        let size = garden.size();
        let cell = loop {
            let row = self.ask_number(&say!(language, "terminal-row"), 1..=size.rows())?;
            let column = self.ask_number(&say!(language, "terminal-column"), 1..=size.columns())?;
            let cell = Cell::new(row, column);
            let mut trial = route.clone();
            trial.place(cell, Mirror::Slash);
            match garden.check(&trial) {
                Ok(()) => break cell,
                Err(PlacementError::NoMirrorsLeft) => {
                    return self.tell(&say!(language, "terminal-no-mirrors-left"));
                }
                Err(error) => {
                    self.tell(&refusal::sentence(language, &Refusal::Placement(error, size)))?
                }
            }
        };
        let mirror = self.ask(&say!(language, "terminal-slant"), |answer| {
            notation::mirror(answer).ok_or_else(|| say!(language, "terminal-not-a-mirror"))
        })?;
        route.place(cell, mirror);
        Ok(())
    }

    /// Says whether the game is over.
    fn fire(&mut self, garden: &Garden, route: &Route, attempts: u32) -> io::Result<bool> {
        let language = self.language;
        let jet = start_jet(garden, route);
        write!(self.output, "{}", show_garden(garden, route, Some(&jet)))?;
        let mishap = view::lapin::mishap(language, garden, &jet);
        let (verdict, over) = match &jet.outcome {
            Outcome::Won { statues_hit } => {
                let score = decimal(language, calculate_score(garden, statues_hit, attempts));
                (say!(language, "terminal-won", score = score), true)
            }
            Outcome::Crossed { .. } => (
                say!(
                    language,
                    "terminal-lost",
                    mishap = mishap,
                    score = Score::CROSSED.to_string()
                ),
                true,
            ),
            Outcome::WrongExit { .. } | Outcome::MissedRabbit => {
                (say!(language, "terminal-try-again", mishap = mishap), false)
            }
        };
        self.tell(&verdict).and(Ok(over))
    }
}
