//! LCR around one keyboard: Enter plays each turn.

use std::io::{self, BufRead, Write};

use super::{Dialogue, number};
use crate::lcr::variant::Variant;
use crate::lcr::{Game, Phase, SEATS, Seat, chance};
use crate::table::Name;
use crate::view;
use crate::view::lcr::seats::{Nameplate, cpu_name};
use crate::view::lcr::story::{self, Teller};
use crate::view::words::say;

/// Who plays. With no names, the dialogue asks.
pub struct Company {
    pub names: Vec<String>,
    pub cpus: Option<u8>,
}

struct Entrant {
    name: String,
    cpu: bool,
    host: bool,
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    pub fn lcr(&mut self, company: Company, variant: &Variant) -> io::Result<()> {
        let language = self.language;
        let mut entrants = self.gather(company)?;
        let mut luck = variant.luck();
        luck.draw(|stream| chance::shuffle(&mut entrants, stream));
        let host = entrants.iter().position(|entrant| entrant.host).map(Seat::at);
        let mut game = variant.set_up(entrants.len(), host).map_err(io::Error::other)?;

        let name = |seat: Seat| entrants[seat.index()].name.clone();
        let plate = |seat| (seat, Nameplate { name: name(seat), tag: None });
        let teller =
            Teller { language, rules: game.rules(), name: &name, die: |face| face.symbol().into() };
        self.tell(&story::rules_line(language, variant))?;
        for oddity in story::oddities(language, variant, host.map(name)) {
            self.tell(&oddity.replace('`', ""))?;
        }
        loop {
            let played = match game.phase() {
                Phase::Pick(roller) => {
                    let richest = game.richest_opponent().filter(|_| entrants[roller.index()].cpu);
                    let opponent = richest.map_or_else(|| self.ask_opponent(&game, name), Ok)?;
                    game.take_from(opponent)
                }
                phase @ (Phase::Roll(seat) | Phase::Won(seat)) => {
                    self.tell(&format!(
                        "\n{}\n",
                        view::lcr::picture::as_a_list(
                            language,
                            &game,
                            game.seats().map(plate),
                            None
                        )
                        .join("\n")
                    ))?;
                    if let Phase::Won(_) = phase {
                        let chips = game.chips(seat) + game.pot();
                        let throws = game.throws();
                        return self.tell(&say!(
                            language,
                            "terminal-winner",
                            name = name(seat),
                            chips = chips,
                            throws = throws
                        ));
                    }
                    self.answer(&say!(language, "terminal-enter", name = name(seat)))?;
                    luck.draw(|stream| game.throw(|dice| chance::roll(dice, stream)))
                }
            };
            let throw = played.map_err(io::Error::other)?;
            if !matches!(game.phase(), Phase::Pick(seat) if entrants[seat.index()].cpu) {
                self.tell(&teller.throw(&throw, false))?;
            }
        }
    }

    fn gather(&mut self, Company { mut names, cpus }: Company) -> io::Result<Vec<Entrant>> {
        let language = self.language;
        let asked = names.is_empty();
        let fewest = *SEATS.start();
        let most = *SEATS.end();
        let given = usize::from(cpus.unwrap_or(0));
        while asked && names.len() + given < most {
            match self.answer(&say!(language, "terminal-name", number = names.len() + 1))? {
                name if name.is_empty() => break,
                name => names.push(name),
            }
        }
        let possible =
            fewest.saturating_sub(names.len()) as u8..=most.saturating_sub(names.len()) as u8;
        let cpus = match cpus.or((!asked).then_some(0)) {
            Some(cpus) if possible.contains(&cpus) => cpus,
            _ => self.ask_number(&say!(language, "terminal-cpus"), possible)?,
        };

        let people =
            names.iter().map(|name| (Name::first_of([name.as_str()]).as_str().to_owned(), false));
        let cpus = (1..=cpus).map(|number| (cpu_name(number), true));
        let entrant = |(index, (name, cpu))| Entrant { name, cpu, host: index == 0 };
        Ok(people.chain(cpus).enumerate().map(entrant).collect())
    }

    fn ask_opponent(&mut self, game: &Game, name: impl Fn(Seat) -> String) -> io::Result<Seat> {
        let language = self.language;
        for seat in game.opponents() {
            let chips = game.chips(seat);
            self.tell(&say!(
                language,
                "menu-seat",
                seat = seat.number(),
                name = name(seat),
                chips = chips
            ))?;
        }
        self.ask(&say!(language, "terminal-take"), |answer| {
            let chosen = |seat: &Seat| number(answer).map(usize::from) == Some(seat.number());
            game.opponents().find(chosen).ok_or_else(|| say!(language, "terminal-not-an-opponent"))
        })
    }
}
