//! The LCR exercise's own game, in its own words, which are not translated.

use std::io::{self, BufRead, Write};

use super::Dialogue;
use crate::lcr::variant::Variant;
use crate::lcr::{Chips, DiceCount, Face, Game, Phase, Seat, Throw, chance};

impl<R: BufRead, W: Write> Dialogue<R, W> {
    /// Knockout, with a die for every chip and the seats in the order given. The first has the loaded die.
    pub fn lcr_exercise(
        &mut self,
        names: &[String],
        chips: Chips,
        seed: Option<i64>,
    ) -> io::Result<()> {
        let variant =
            Variant { chips, dice: DiceCount::All, cheat: true, seed, ..Variant::default() };
        let mut game = variant.set_up(names.len(), Some(Seat::at(0))).map_err(io::Error::other)?;
        let mut luck = variant.luck();
        while let Phase::Roll(_) = game.phase() {
            self.show_state(&game, names)?;
            self.tell("Press Enter to continue...")?;
            self.answer("")?;
            let mut shown = Vec::new();
            let throw = game.throw(|dice| {
                let side = luck.draw(|stream| chance::side(dice, stream));
                let face = dice.faces()[side];
                shown.push(if face == Face::Dot {
                    (side + 1).to_string()
                } else {
                    face.symbol().into()
                });
                face
            });
            self.tell_throw(&throw.map_err(io::Error::other)?, &shown, names)?;
        }
        let (Phase::Won(winner) | Phase::Roll(winner) | Phase::Pick(winner)) = game.phase();
        self.tell(&format!("The winner is {}", names[winner.index()]))
    }

    fn show_state(&mut self, game: &Game, names: &[String]) -> io::Result<()> {
        self.tell("Current State:")?;
        for seat in game.seats().filter(|&seat| !game.is_out(seat)) {
            self.tell(&format!("{}: {}", names[seat.index()], game.chips(seat)))?;
        }
        self.tell(&format!("Center Pot: {}\n", game.pot()))
    }

    fn tell_throw(&mut self, throw: &Throw, shown: &[String], names: &[String]) -> io::Result<()> {
        let [roller, left, right] =
            [throw.seat, throw.left, throw.right].map(|seat| &names[seat.index()]);
        self.tell(&format!("{roller} rolls: {}", shown.join(" ")))?;
        for face in &throw.faces {
            self.tell(&match face {
                Face::Left => format!("{roller} passes a chip to {left} on the left"),
                Face::Center => format!("{roller} puts a chip in the center pot"),
                Face::Right => format!("{roller} passes a chip to {right} on the right"),
                Face::Dot | Face::Wild => "Does Nothing".into(),
            })?;
        }
        Ok(())
    }
}
