//! Carries out a request, and says what the answer is. It sends nothing.

use std::sync::Arc;

use super::Bot;
use super::boards::Spot;
use super::request::{Caller, LcrOptions, Request, Source};
use crate::ids::{TableId, Turn};
use crate::language::Language;
use crate::lapin::dealer::{Order, Puzzle};
use crate::lcr::variant::Variant;
use crate::live::{Erased, Failure, Played, Target};
use crate::table::daily::DailyTable;
use crate::table::lapin::{LapinTable, Origin};
use crate::table::lcr::LcrTable;
use crate::table::run::LapinMove;
use crate::table::{Game, Move, Now, Refusal, Table};
use crate::time::Day;
use crate::view::{self, Form, Look, Message};

pub enum Answer {
    Board(Played, Spot),
    Private(Message),
    Public(Message),
    Form(Form),
    /// A daily's line, which may be asked for again should it fail to post.
    Share(TableId, Message),
    Forgotten(Vec<Erased>),
}

type Outcome = Result<Answer, Failure>;

impl Bot {
    pub async fn carry_out(&self, caller: &Caller, request: Request) -> Outcome {
        let (tables, language, user) = (&self.tables, caller.language, caller.actor.person.id);
        match request {
            Request::Play(target, seen, play) => {
                if play == Move::Lapin(LapinMove::Hint) {
                    self.charge(caller)?;
                }
                let played = self.play(caller, target, seen, &play).await?;
                Ok(Answer::Board(played, Spot::Here(Look::Plain)))
            }
            Request::StartLcr(options) => self.start_lcr(caller, options).await,
            Request::NewGarden { source, together } => {
                self.new_garden(caller, source, together).await
            }
            Request::Daily => self.daily(caller).await,
            Request::Look(id, look) => self.look(caller, id, look).await,
            Request::RouteForm(id) => self.route_form(caller, id).await,
            Request::NextGarden(id, seen) => self.next_garden(caller, id, seen).await,
            Request::Share(id) => self.share(caller, id).await,
            Request::Odds(target) => self.odds(caller, target).await,
            Request::Stats(player) => {
                let player = player.as_ref().unwrap_or(&caller.actor.person);
                // Outside a server there is nobody else's record to see.
                if caller.place.guild.is_none() && player.id != user {
                    return Err(Refusal::ServersOnly.into());
                }
                let stats =
                    tables.store.stats(player.id, caller.place.guild, tables.now().today).await?;
                Ok(Answer::Private(view::records::stats(language, &player.name, &stats)))
            }
            Request::Leaderboard(contest, period) => {
                let guild = caller.place.guild.ok_or(Refusal::ServersOnly)?;
                self.charge(caller)?;
                let since = period.first_day(tables.now().today);
                let standings = tables.store.leaderboard(guild, contest, since, user).await?;
                let language = self.public_language(caller);
                Ok(Answer::Public(view::records::leaderboard(
                    language, contest, period, &standings,
                )))
            }
            Request::Help(topic) => {
                Ok(Answer::Private(view::help::help(language, topic, |path| {
                    self.commands.link(path)
                })))
            }
            Request::AskToForget => Ok(Answer::Private(view::records::forget_question(language))),
            Request::Forget => {
                self.charge(caller)?;
                Ok(Answer::Forgotten(tables.forget(user, |guild| self.shards.serve(guild)).await?))
            }
        }
    }

    pub async fn play(
        &self,
        caller: &Caller,
        target: Target,
        seen: Option<Turn>,
        play: &Move,
    ) -> Result<Played, Failure> {
        let step = |table: &Table, now: Now| table.after(play, seen, &caller.actor, now);
        let played = self.tables.change(caller.place.channel, target, step).await?;
        self.prepare_odds(&played.table);
        Ok(played)
    }

    async fn open(&self, caller: &Caller, game: Game) -> Outcome {
        let table =
            Table::new(caller.place, self.public_language(caller), game, self.tables.clock.now());
        let played = self.tables.open(caller.place.channel, table).await?;
        self.prepare_odds(&played.table);
        Ok(Answer::Board(played, Spot::Anew))
    }

    async fn start_lcr(&self, caller: &Caller, options: LcrOptions) -> Outcome {
        let defaults = &self.lcr_defaults;
        let variant = Variant {
            rules: options.rules.unwrap_or(defaults.rules),
            chips: options.chips.unwrap_or(defaults.chips),
            dice: options.dice,
            faces: options.faces,
            cheat: options.cheat,
            seed: options.seed,
        };
        let (host, timer) = (caller.actor.person.clone(), options.timer.unwrap_or(defaults.timer));
        let lobby = LcrTable::open(host, options.cpus, variant, timer, self.tables.clock.now())?;
        self.open(caller, Game::Lcr(lobby)).await
    }

    async fn new_garden(&self, caller: &Caller, source: Source, together: bool) -> Outcome {
        self.charge(caller)?;
        let (origin, puzzle) = match source {
            Source::Dealt(order) => (Origin::Dealt(order), self.deal(order).await),
            Source::Code(garden) => {
                let solved = self.cpu_pool.run(|| Puzzle::solve(garden)).await;
                (Origin::Code, solved.map_err(Refusal::NoRoute)?)
            }
        };
        let (owner, now) = (caller.actor.person.clone(), self.tables.clock.now());
        self.open(caller, Game::Lapin(LapinTable::new(owner, together, origin, puzzle, now))).await
    }

    /// Its owner goes on at the same table. Anyone else is dealt a garden of their own.
    async fn next_garden(&self, caller: &Caller, id: TableId, seen: Turn) -> Outcome {
        let table = self.find(caller, id).await?;
        let order = table.game.next_order()?;
        if table.game.is_private() || table.game.check_mover(caller.actor.person.id).is_err() {
            return self.new_garden(caller, Source::Dealt(order), false).await;
        }
        let played = if table.turn == seen {
            self.charge(caller)?;
            let deal = Move::Deal(self.deal(order).await);
            self.play(caller, Target::Table(id), Some(seen), &deal).await?
        } else {
            Played::unchanged(&table)
        };
        Ok(Answer::Board(played, Spot::Here(Look::Plain)))
    }

    async fn daily(&self, caller: &Caller) -> Outcome {
        let (tables, player, channel) = (&self.tables, &caller.actor.person, caller.place.channel);
        let today = tables.now().today;
        let target = Target::Daily(player.id, today);
        if tables.store.daily_run(player.id, today).await?.is_none() {
            let puzzle = self.garden_of(today).await?;
            let now = tables.clock.now();
            let run = DailyTable::new(player.clone(), today, puzzle, now);
            tables
                .open(channel, Table::new(caller.place, caller.language, Game::Daily(run), now))
                .await?;
        }
        let resume = |run: &Table, now: Now| {
            let run = run.listed_in(caller.place.guild, player).after(
                &Move::Show,
                None,
                &caller.actor,
                now,
            )?;
            // The board is private, so it follows its reader's language.
            Ok(Table { language: caller.language, ..run })
        };
        Ok(Answer::Board(tables.change(channel, target, resume).await?, Spot::Anew))
    }

    async fn garden_of(&self, day: Day) -> Result<Puzzle, Failure> {
        let store = &self.tables.store;
        Ok(match store.daily_garden(day).await? {
            Some(puzzle) => puzzle,
            None => {
                store
                    .settle_daily_garden(
                        day,
                        self.deal(Order::Graded(DailyTable::grade(day))).await,
                    )
                    .await?
            }
        })
    }

    async fn share(&self, caller: &Caller, id: TableId) -> Outcome {
        let table = self.find(caller, id).await?;
        let day = table.game.as_daily()?.day;
        let streak = self.tables.store.streak(caller.actor.person.id, day).await?;
        let claimed = self.play(caller, Target::Table(id), None, &Move::Share(true)).await?;
        let run = claimed.table.game.as_daily()?;
        Ok(Answer::Share(id, view::daily::share(self.public_language(caller), run, streak)))
    }

    async fn look(&self, caller: &Caller, id: TableId, look: Look) -> Outcome {
        let table = self.find(caller, id).await?;
        let garden = table.game.run()?;
        match table.game.check_mover(caller.actor.person.id) {
            Ok(()) => Ok(Answer::Board(Played::unchanged(&table), Spot::Here(look))),
            // An onlooker may see the answer too, but not in place of the owner's last shot.
            Err(_) if garden.ending.is_some() => {
                let theirs = Table { language: caller.language, ..Table::clone(&table) };
                Ok(Answer::Private(view::board(&theirs, look, &self.tables.odds).text.into()))
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    async fn route_form(&self, caller: &Caller, id: TableId) -> Outcome {
        let table = self.find(caller, id).await?;
        let garden = table.game.run()?;
        table.game.check_mover(caller.actor.person.id)?;
        Ok(match garden.ending {
            None => Answer::Form(view::lapin::route_form(caller.language, &table, garden)),
            Some(_) => Answer::Board(Played::unchanged(&table), Spot::Here(Look::Plain)),
        })
    }

    async fn odds(&self, caller: &Caller, target: Target) -> Outcome {
        let table = self.tables.find(caller.place.channel, target).await?;
        let lcr = table.game.as_lcr().ok().filter(|_| table.is_live()).ok_or(Refusal::GameOver)?;
        let game = lcr.round().map_or_else(|| lcr.set_up(), |round| Ok(round.game.clone()))?;
        self.charge(caller)?;
        let book = Arc::clone(&self.tables.odds);
        let odds = match book.look_up(&game) {
            Some(odds) => odds,
            None => self.cpu_pool.run(move || book.work_out(&game, &mut rand::rng())).await,
        };
        Ok(Answer::Private(view::lcr::odds(caller.language, lcr, &odds)))
    }

    async fn find(&self, caller: &Caller, id: TableId) -> Result<Arc<Table>, Failure> {
        self.tables.find(caller.place.channel, Target::Table(id)).await
    }

    async fn deal(&self, order: Order) -> Puzzle {
        self.cpu_pool.run(move || Puzzle::deal(order, &mut rand::rng())).await
    }

    pub fn prepare_odds(&self, table: &Table) {
        if let Some(page) = table.game.odds_page() {
            self.cpu_pool.prepare(&self.tables.odds, page);
        }
    }

    fn charge(&self, caller: &Caller) -> Result<(), Refusal> {
        self.limiter.charge(caller.actor.person.id, self.tables.clock.now())
    }

    fn public_language(&self, caller: &Caller) -> Language {
        self.language.unwrap_or(caller.language)
    }
}
