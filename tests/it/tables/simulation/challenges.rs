//! Races and dailies in the simulation. They go through the use cases, which do not say all that they saved.

use garden_party::internals::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{PEOPLE, World};
use crate::tables::{PLACE, actor};

fn caller(actor: Actor, place: Place, pressed: Option<Pressed>) -> Caller {
    Caller {
        actor,
        place,
        manages_server: false,
        may_write: true,
        language: Language::default(),
        pressed,
    }
}

impl World {
    pub(super) async fn open_a_daily(&mut self) {
        // In a DM, a daily has one record.
        let place = Place { guild: None, ..PLACE };
        let caller = caller(actor(PEOPLE.choose(&mut self.luck).unwrap()), place, None);
        if let Err(failure) = self.tables.app.open_daily(&caller, 0).await {
            self.note(Err(failure));
        }
        if let Some(saved) =
            self.tables.store.daily_run(caller.id(), self.tables.now().today).await.unwrap()
        {
            self.read_back_a_run(saved.run.id).await;
        }
    }

    /// Someone presses Play, Next round or End on a scoreboard.
    pub(super) async fn press_in_a_race(&mut self, picture: &Table) {
        let luck = &mut self.luck;
        let pressed =
            Pressed { table: picture.id, turn: picture.turn, is_pick: false, is_private: false };
        let race = picture.game.as_race().unwrap();
        let is_wanted = |actor: &Actor| {
            race.yet_to_enter().any(|awaited| awaited == actor.person.id)
                || race.check_may_continue(actor.person.id).is_ok()
        };
        let likely = PEOPLE.into_iter().map(actor).filter(is_wanted).choose(luck);
        let by = likely.filter(|_| luck.random_ratio(2, 3));
        let by = by.unwrap_or_else(|| actor(PEOPLE.choose(luck).unwrap()));
        let caller = caller(by, picture.place, Some(pressed));
        let outcome = if luck.random_ratio(1, 10) {
            self.tables.app.end_race(&caller, picture.id).await
        } else if race.is_between_rounds() {
            self.tables.app.next_round(&caller, picture.id).await
        } else {
            self.tables.app.enter_race(&caller, picture.id).await
        };
        if let Err(failure) = outcome {
            self.note(Err(failure));
        }
        self.catch_up_with_a_race(picture.id).await;
    }

    /// Someone makes a move in their own run, most often in one that is still open.
    pub(super) async fn press_in_a_run(&mut self) {
        let (luck, now) = (&mut self.luck, self.tables.now().at);
        let any_will_do = luck.random_ratio(1, 5);
        let runs =
            self.runs.values().filter(|run| any_will_do || run.run.is_live() && now < run.closes);
        let Some(private) = runs.choose(luck).cloned() else { return };
        let best = LapinMove::Lay(private.run.puzzle.best.route.clone());
        let moves = [(best, 4), (LapinMove::Fire, 5), (LapinMove::Undo, 1), (LapinMove::Quit, 1)];
        let play = moves.choose_weighted(luck, |(_, weight)| *weight).unwrap().0.clone();
        let pressed =
            Pressed { table: private.id, turn: private.turn, is_pick: false, is_private: true };
        let owner = Actor { person: private.run.owner.clone(), moderator: false };
        let outcome =
            self.tables.app.play_lapin(&caller(owner, private.place, Some(pressed)), play).await;
        let after = self.read_back_a_run(private.id).await;
        if let Err(failure) = outcome {
            assert_eq!(after, private, "a move that failed was saved");
            self.note(Err(failure));
        }
        if let Some(race) = private.race() {
            self.catch_up_with_a_race(race).await;
        }
    }

    async fn read_back_a_run(&mut self, id: TableId) -> PrivateRun {
        let run = self.tables.store.private_run(id).await.unwrap().expect("the run was saved").run;
        let before = self.runs.insert(id, run.clone());
        let has_just_finished =
            before.is_some_and(|before| before.run.is_live()) && run.run.finished().is_some();
        self.results += i64::from(has_just_finished && run.daily().is_some());
        run
    }

    pub(super) async fn catch_up_with_a_race(&mut self, id: TableId) {
        let was_open = self.answered[&id].is_live();
        let scoreboard = self.read_back(id).await.unwrap();
        let race = scoreboard.game.as_race().unwrap();
        for racer in &race.racers {
            let merit = self.read_back_a_run(racer.run).await.run.merit();
            assert_eq!(racer.finish, merit, "the scoreboard and a run disagree");
        }
        if was_open && !race.is_live() {
            self.races_won += usize::from(race.winner().is_some());
            self.duels_won += usize::from(race.winner().is_some() && race.as_duel().is_some());
            self.later_rounds += race.as_match().map_or(0, |rounds| usize::from(rounds.round - 1));
        }
    }
}
