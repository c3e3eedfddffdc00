//! What shared code asks of a game, whatever its kind.
//!
//! No match on the kind has a wildcard, so the compiler lists what a new game must answer.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::challenge::{Challenge, Daily, PrivateRun, Race, Sitting};
use super::lapin::{Crew, LapinTable, Origin};
use super::lcr::{LcrMove, LcrTable};
use super::record::Record;
use super::run::{LapinMove, Run};
use super::{Actor, Closure, Effect, Mention, Name, Now, Person, Refusal};
use crate::ids::{GuildId, TableId, UserId};
use crate::lapin::dealer::{Order, Puzzle};
use crate::lcr::odds::Page;
use crate::time::{Day, Timestamp};

#[derive(Debug, Clone, PartialEq)]
pub enum TableGame {
    Lcr(LcrTable),
    Lapin(LapinTable),
    /// A race's scoreboard.
    Race(Race),
    /// One player's run at a daily or in a race.
    Private(PrivateRun),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    Lcr(LcrMove),
    Lapin(LapinMove),
    /// Starts over on another garden, once this one has ended.
    Deal(Puzzle),
    EndRace,
    /// Asks for the board again.
    Show,
}

/// The place that a live game takes, and that no other can have meanwhile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// The channel's own table.
    Channel,
    /// The channel's race.
    Race,
    /// One member's garden, in the channel.
    Member(UserId),
    /// One player's run at a day's garden, in no channel.
    Daily(UserId, Day),
    /// One player's run in a race. The race keeps the list of its runs.
    Racer(UserId),
}

/// Questions that the shared code asks of any game.
impl TableGame {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Lcr(_) => Slot::Channel,
            Self::Lapin(lapin) => Slot::Member(lapin.run.owner.id),
            Self::Race(_) => Slot::Race,
            Self::Private(PrivateRun { run, challenge, .. }) => match challenge {
                Challenge::Daily(daily) => Slot::Daily(run.owner.id, daily.day),
                Challenge::Race(_) => Slot::Racer(run.owner.id),
            },
        }
    }

    /// Whether the game's board is for one player's eyes, and so is in no channel.
    pub fn is_private(&self) -> bool {
        self.as_private().is_ok()
    }

    /// Whether this is a member's game that the whole channel may move in.
    pub fn is_open_to_all(&self) -> bool {
        match self {
            Self::Lapin(lapin) => lapin.together,
            Self::Lcr(_) | Self::Race(_) | Self::Private(_) => false,
        }
    }

    /// Who last moved in a game that is open to all.
    pub fn last_mover(&self) -> Option<&Person> {
        match self {
            Self::Lapin(lapin) => lapin.crew.last.as_ref(),
            Self::Lcr(_) | Self::Race(_) | Self::Private(_) => None,
        }
    }

    /// Whether this is a graded garden, whose line is drawn as its mirrors are laid.
    pub fn draws_its_line(&self) -> bool {
        match self {
            Self::Lapin(lapin) => lapin.grade().is_some(),
            Self::Private(_) => true,
            Self::Lcr(_) | Self::Race(_) => false,
        }
    }

    /// Whether the game's board moves down when chat buries it.
    pub fn follows_chat(&self) -> bool {
        match self {
            Self::Lcr(_) | Self::Race(_) => true,
            Self::Lapin(_) | Self::Private(_) => false,
        }
    }

    pub fn is_live(&self) -> bool {
        match self {
            Self::Lcr(lcr) => lcr.is_live(),
            Self::Race(race) => race.is_live(),
            Self::Lapin(LapinTable { run, .. }) | Self::Private(PrivateRun { run, .. }) => {
                run.is_live()
            }
        }
    }

    /// Whether a game read from a save can be played and drawn.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Lcr(lcr) => lcr.is_sound(),
            Self::Race(Race { puzzle, .. }) => puzzle.garden.check(&puzzle.best.route).is_ok(),
            Self::Lapin(LapinTable { run, .. }) | Self::Private(PrivateRun { run, .. }) => {
                run.is_sound()
            }
        }
    }

    /// When a live game ends whatever its players do.
    pub fn closing_time(&self) -> Option<Timestamp> {
        match self {
            Self::Race(race) => race.is_live().then_some(race.closes),
            Self::Lcr(_) | Self::Lapin(_) | Self::Private(_) => None,
        }
    }

    /// When the present turn's time is up.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.turn_based()?.deadline()
    }

    /// How long a turn may take.
    pub fn turn_limit(&self) -> Option<Duration> {
        self.turn_based()?.timer.limit()
    }

    /// Whom the others are waiting for, and so whom to ping.
    pub fn player_up(&self) -> Option<UserId> {
        Some(self.turn_based()?.up()?.present()?.id)
    }

    /// When to ping the player who is up.
    pub fn ping_at(&self) -> Option<Timestamp> {
        self.turn_based()?.ping_at()
    }

    /// Whether the game goes on, and this player has been pinged and has yet to roll.
    pub fn is_pinged(&self, player: UserId) -> bool {
        self.turn_based().is_some_and(|lcr| lcr.is_pinged(player))
    }

    /// Those who have asked for a seat in the next game.
    pub fn waiting(&self) -> &[Person] {
        self.turn_based().map_or(&[], |lcr| &lcr.waiting)
    }

    /// Whether the game's board would be missing something if the odds were not ready.
    pub fn shows_odds(&self) -> bool {
        self.turn_based().is_some_and(LcrTable::shows_odds)
    }

    /// The page of odds that the game's boards may come to need.
    pub fn odds_page(&self) -> Option<Page> {
        match self {
            Self::Lcr(lcr) => lcr.odds_page(),
            Self::Lapin(_) | Self::Race(_) | Self::Private(_) => None,
        }
    }

    /// The LCR table, which is the only game that has turns.
    fn turn_based(&self) -> Option<&LcrTable> {
        match self {
            Self::Lcr(lcr) => Some(lcr),
            Self::Lapin(_) | Self::Race(_) | Self::Private(_) => None,
        }
    }
}

/// Access to one kind of game. Each can refuse, since a stray button may point a use case at another kind.
impl TableGame {
    pub fn as_lcr(&self) -> Result<&LcrTable, Refusal> {
        match self {
            Self::Lcr(lcr) => Ok(lcr),
            Self::Lapin(_) | Self::Race(_) | Self::Private(_) => Err(Refusal::GameOver),
        }
    }

    pub fn as_race(&self) -> Result<&Race, Refusal> {
        match self {
            Self::Race(race) => Ok(race),
            Self::Lcr(_) | Self::Lapin(_) | Self::Private(_) => Err(Refusal::GameGone),
        }
    }

    pub fn as_race_mut(&mut self) -> Result<&mut Race, Refusal> {
        match self {
            Self::Race(race) => Ok(race),
            Self::Lcr(_) | Self::Lapin(_) | Self::Private(_) => Err(Refusal::GameGone),
        }
    }

    pub fn as_private(&self) -> Result<&PrivateRun, Refusal> {
        match self {
            Self::Private(private) => Ok(private),
            Self::Lcr(_) | Self::Lapin(_) | Self::Race(_) => Err(Refusal::GameGone),
        }
    }

    pub fn as_private_mut(&mut self) -> Result<&mut PrivateRun, Refusal> {
        match self {
            Self::Private(private) => Ok(private),
            Self::Lcr(_) | Self::Lapin(_) | Self::Race(_) => Err(Refusal::GameGone),
        }
    }

    /// The garden being played, whoever can see it.
    pub fn run(&self) -> Result<&Run, Refusal> {
        match self {
            Self::Lapin(LapinTable { run, .. }) | Self::Private(PrivateRun { run, .. }) => Ok(run),
            Self::Lcr(_) | Self::Race(_) => Err(Refusal::GameGone),
        }
    }

    /// Sets whether this garden's first board suggests the lessons. Other games are left alone.
    pub fn advise_the_lessons(&mut self, advise: bool) {
        match self {
            Self::Lapin(LapinTable { run, .. }) | Self::Private(PrivateRun { run, .. }) => {
                run.advises_the_lessons = advise
            }
            Self::Lcr(_) | Self::Race(_) => {}
        }
    }

    /// What New garden deals after this game.
    pub fn next_order(&self) -> Result<Order, Refusal> {
        match self {
            Self::Lapin(lapin) => Ok(lapin.next_order()),
            Self::Private(private) => Ok(private.next_order()),
            Self::Lcr(_) | Self::Race(_) => Err(Refusal::GameGone),
        }
    }

    /// Refuses unless this member may place mirrors in the garden.
    pub fn check_mover(&self, user: UserId) -> Result<(), Refusal> {
        match self {
            Self::Lapin(lapin) => lapin.check_mover(user),
            Self::Private(private) => private.run.check_owner(user),
            Self::Lcr(_) | Self::Race(_) => Err(Refusal::GameGone),
        }
    }
}

/// What a table does to its game.
impl TableGame {
    pub(super) fn play(
        &mut self,
        play: &Move,
        by: &Actor,
        idle_at: Timestamp,
        now: Now,
    ) -> Result<Effect, Refusal> {
        match self {
            Self::Lcr(lcr) => match play {
                Move::Lcr(play) => lcr.play(*play, by, idle_at, now),
                Move::Show => Ok(Effect::Aside),
                Move::Lapin(_) | Move::Deal(_) | Move::EndRace => Err(Refusal::GameGone),
            },
            Self::Lapin(lapin) => match play {
                Move::Lapin(play) => lapin.play(play, by, idle_at, now.at),
                Move::Deal(puzzle) => lapin.start_over(puzzle, &by.person, now.at),
                Move::Show => Ok(lapin.run.dry()),
                Move::Lcr(_) | Move::EndRace => Err(Refusal::GameGone),
            },
            Self::Race(race) => match play {
                Move::EndRace => race.end(by, now.at),
                Move::Lcr(_) | Move::Lapin(_) | Move::Deal(_) | Move::Show => {
                    Err(Refusal::GameGone)
                }
            },
            Self::Private(private) => match play {
                _ if private.close_if_lapsed(now.at) => Ok(Effect::Turn),
                Move::Lapin(play) => private.play(play, by, now.at),
                Move::Show => Ok(private.run.dry()),
                Move::Lcr(_) | Move::Deal(_) | Move::EndRace => Err(Refusal::GameGone),
            },
        }
    }

    /// The LCR table, which is the only game that has a turn timer.
    pub(super) fn timed(&mut self) -> Option<&mut LcrTable> {
        match self {
            Self::Lcr(lcr) => Some(lcr),
            Self::Lapin(_) | Self::Race(_) | Self::Private(_) => None,
        }
    }

    /// Puts a race's closing time off if an outage calls for that, and says whether it did.
    pub(super) fn hold_open(&mut self, reachable_since: Timestamp, now: Timestamp) -> bool {
        match self {
            Self::Race(race) => {
                race.closes = race.closes_given(reachable_since);
                race.closes > now
            }
            Self::Lcr(_) | Self::Lapin(_) | Self::Private(_) => false,
        }
    }

    pub(super) fn close(&mut self, why: Closure) {
        match self {
            Self::Lcr(lcr) => lcr.close(why),
            Self::Race(race) => race.close(why),
            Self::Lapin(LapinTable { run, .. }) | Self::Private(PrivateRun { run, .. }) => {
                run.close(why)
            }
        }
    }

    /// Takes a person out of a game that is not theirs alone.
    pub(super) fn forget(&mut self, person: UserId, now: Now) {
        match self {
            Self::Lcr(lcr) => lcr.forget(person, now),
            Self::Lapin(lapin) => lapin.forget(person),
            Self::Race(race) => race.forget(person),
            Self::Private(_) => {}
        }
    }

    pub(super) fn mentions(&self) -> Box<dyn Iterator<Item = Mention> + '_> {
        match self {
            Self::Lcr(lcr) => Box::new(lcr.people_named().map(Mention::Person)),
            Self::Lapin(lapin) => Box::new(lapin.people_named().map(Mention::Person)),
            Self::Race(race) => {
                let racers = race.racers.iter().map(|racer| racer.person.id);
                Box::new(racers.chain(race.host).map(Mention::Person))
            }
            Self::Private(private) => {
                let servers = private.daily().into_iter().flat_map(Daily::servers);
                Box::new(
                    servers.map(Mention::Server).chain([Mention::Person(private.run.owner.id)]),
                )
            }
        }
    }

    pub(super) fn hide_names(&mut self) {
        let hide = |person: &mut Person| person.name = Name::first_of([]);
        match self {
            Self::Lcr(lcr) => lcr.people_mut().for_each(hide),
            Self::Lapin(lapin) => lapin.people_mut().for_each(hide),
            Self::Race(race) => {
                race.racers.iter_mut().map(|racer| &mut racer.person).for_each(hide)
            }
            Self::Private(private) => hide(&mut private.run.owner),
        }
    }

    pub(super) fn records(&self, guild: Option<GuildId>, today: Day) -> Vec<Record> {
        match self {
            Self::Lcr(lcr) => lcr.records(guild, today),
            Self::Lapin(lapin) => lapin.records(guild, today),
            Self::Race(race) => race.records(guild, today),
            Self::Private(private) => private.records(guild),
        }
    }
}

impl Slot {
    /// The member whose game is in this slot. None for the channel's own.
    pub fn owner(self) -> Option<UserId> {
        match self {
            Self::Channel | Self::Race => None,
            Self::Member(owner) | Self::Daily(owner, _) | Self::Racer(owner) => Some(owner),
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Self::Channel | Self::Race | Self::Member(_) | Self::Racer(_) => None,
            Self::Daily(_, day) => Some(day),
        }
    }
}

/// A game as it is saved, where a private run is a garden with an origin of its own.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Saved<'a> {
    Lcr(Cow<'a, LcrTable>),
    Race(Cow<'a, Race>),
    Garden {
        together: bool,
        origin: SavedOrigin,
        #[serde(default, skip_serializing_if = "Crew::is_empty")]
        crew: Crew,
        #[serde(flatten)]
        sitting: Sitting,
        #[serde(flatten)]
        run: Cow<'a, Run>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedOrigin {
    Dealt(Order),
    Code,
    Daily(Daily),
    Race(TableId),
}

impl Serialize for TableGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = match self {
            Self::Lcr(lcr) => Saved::Lcr(Cow::Borrowed(lcr)),
            Self::Race(race) => Saved::Race(Cow::Borrowed(race)),
            Self::Lapin(LapinTable { run, together, origin, crew }) => Saved::Garden {
                together: *together,
                origin: match *origin {
                    Origin::Dealt(order) => SavedOrigin::Dealt(order),
                    Origin::Code => SavedOrigin::Code,
                },
                crew: crew.clone(),
                sitting: Sitting::default(),
                run: Cow::Borrowed(run),
            },
            Self::Private(PrivateRun { run, challenge, sitting }) => Saved::Garden {
                together: false,
                origin: match challenge.clone() {
                    Challenge::Daily(daily) => SavedOrigin::Daily(daily),
                    Challenge::Race(race) => SavedOrigin::Race(race),
                },
                crew: Crew::default(),
                sitting: *sitting,
                run: Cow::Borrowed(run),
            },
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TableGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Saved::deserialize(deserializer)? {
            Saved::Lcr(lcr) => Self::Lcr(lcr.into_owned()),
            Saved::Race(race) => Self::Race(race.into_owned()),
            Saved::Garden { together, origin, crew, sitting, run } => {
                let run = run.into_owned();
                match origin {
                    SavedOrigin::Dealt(order) => Self::Lapin(LapinTable {
                        run,
                        together,
                        crew,
                        origin: Origin::Dealt(order),
                    }),
                    SavedOrigin::Code => {
                        Self::Lapin(LapinTable { run, together, crew, origin: Origin::Code })
                    }
                    SavedOrigin::Daily(daily) => Self::Private(PrivateRun {
                        run,
                        sitting,
                        challenge: Challenge::Daily(daily),
                    }),
                    SavedOrigin::Race(race) => {
                        Self::Private(PrivateRun { run, sitting, challenge: Challenge::Race(race) })
                    }
                }
            }
        })
    }
}
