//! Filling the seats, for a first game or a rematch.

use super::{LastGame, LcrMove, LcrTable, Presence, Round, Sitter, Stage, Timer};
use crate::lcr::variant::{STARTING_CHIPS, Variant};
use crate::lcr::{Game, SEATS, Seat, chance};
use crate::table::{Effect, Now, Person, Refusal, check_within};
use crate::time::{MINUTE, Timestamp};

/// The opponents of a host who starts alone.
const CPUS_FOR_COMPANY: usize = 3;

impl LcrTable {
    pub fn open(
        host: Person,
        cpus: u8,
        variant: Variant,
        timer: Timer,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        check_clash(&variant)?;
        check_within("chips", Some(variant.chips), STARTING_CHIPS)?;
        if usize::from(cpus) >= *SEATS.end() {
            return Err(Refusal::TableFull);
        }
        Ok(Self {
            variant,
            timer,
            host: Some(host.id),
            sitters: [here(host)].into_iter().chain((1..=cpus).map(Sitter::Cpu)).collect(),
            waiting: Vec::new(),
            earlier_wins: Vec::new(),
            stage: Stage::Lobby { opened: now, last_game: LastGame::default() },
        })
    }

    /// The game as it would start now, with the seats as they are listed.
    pub fn set_up(&self) -> Result<Game, Refusal> {
        let hosts = |sitter: &Sitter| self.host.is_some_and(|host| sitter.is(host));
        let host = self.sitters.iter().position(hosts).map(Seat::at);
        let game = self.variant.set_up(self.sitters.len(), host);
        game.or(Err(Refusal::TooFewPlayers))
    }

    pub fn is_ranked(&self) -> bool {
        match self.round() {
            Some(round) => round.ranked,
            None => self.variant.is_fair() && self.people() >= 2,
        }
    }

    pub fn people(&self) -> usize {
        self.sitters.iter().filter_map(Sitter::seated).count()
    }

    pub(super) fn play_in_lobby(
        &mut self,
        play: LcrMove,
        person: &Person,
        opened: Timestamp,
        now: Now,
    ) -> Result<Effect, Refusal> {
        let seated = self.presence_of(person.id).is_some();
        let until = opened + MINUTE;
        match play {
            LcrMove::Join if seated => return Err(Refusal::AlreadySeated),
            LcrMove::Join => return self.seat(here(person.clone())).and(Ok(Effect::Presence)),
            _ if !seated => return Err(Refusal::NotSeated),
            _ if self.host != Some(person.id) && now.at < until => {
                return Err(Refusal::HostOnly { until });
            }
            LcrMove::AddCpu => self.seat(self.new_cpu())?,
            LcrMove::RemoveCpu => self.remove_cpu()?,
            LcrMove::SetRules(rules) => {
                let variant = Variant { rules, ..self.variant };
                check_clash(&variant)?;
                self.variant = variant;
            }
            LcrMove::Roll => self.start()?,
            _ => return Err(Refusal::NotStarted),
        }
        Ok(Effect::Turn)
    }

    fn seat(&mut self, sitter: Sitter) -> Result<(), Refusal> {
        if self.sitters.len() >= *SEATS.end() {
            return Err(Refusal::TableFull);
        }
        self.sitters.push(sitter);
        Ok(())
    }

    fn remove_cpu(&mut self) -> Result<(), Refusal> {
        let last = self.sitters.iter().rposition(|sitter| sitter.person().is_none());
        self.sitters.remove(last.ok_or(Refusal::NoCpuToRemove)?);
        Ok(())
    }

    fn start(&mut self) -> Result<(), Refusal> {
        if self.sitters.len() == 1 {
            (0..CPUS_FOR_COMPANY).try_for_each(|_| self.seat(self.new_cpu()))?;
        }
        self.sort();
        let mut luck = self.variant.luck();
        luck.draw(|stream| chance::shuffle(&mut self.sitters, stream));
        let round = Round::new(self.set_up()?, luck, self.is_ranked());
        self.stage = Stage::Round(round);
        Ok(())
    }

    /// One order for one set of players, so that a seed's game does not depend on who came first.
    fn sort(&mut self) {
        self.sitters.sort_by_key(|sitter| match sitter {
            Sitter::Person(person, _) => (None, Some(person.id)),
            Sitter::Cpu(number) => (Some(*number), None),
        });
    }

    pub(super) fn rematch(&mut self, person: &Person, now: Timestamp) -> Result<Effect, Refusal> {
        let Some(winner) = self.winner() else {
            // Someone else pressed Rematch first, so this press asks for a seat at their rematch.
            return match self.stage {
                Stage::Lobby { .. } if self.presence_of(person.id).is_none() => {
                    self.seat(here(person.clone())).and(Ok(Effect::Presence))
                }
                _ => Ok(Effect::Aside),
            };
        };
        self.earlier_wins = self.tally();
        self.stage = Stage::Lobby { opened: now, last_game: LastGame::won_by(winner, self) };
        let others = self.sitters.iter().filter_map(Sitter::present).chain(&self.waiting);
        let people = [person].into_iter().chain(others.filter(|other| other.id != person.id));
        let cpus = self.sitters.iter().filter(|sitter| sitter.person().is_none());
        let sitters = people.cloned().map(here).chain(cpus.cloned());
        self.sitters = sitters.take(*SEATS.end()).collect();
        self.waiting.clear();
        self.sort();
        let host = self.host.filter(|&host| self.presence_of(host).is_some());
        self.host = host.or(Some(person.id));
        Ok(Effect::NewGame)
    }
}

fn here(person: Person) -> Sitter {
    Sitter::Person(person, Presence::Here)
}

fn check_clash(variant: &Variant) -> Result<(), Refusal> {
    variant.clash().map_or(Ok(()), |option| Err(Refusal::Clash("rules: wild", option)))
}
