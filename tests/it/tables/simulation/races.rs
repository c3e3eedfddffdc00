//! Races in the simulation. They go through the use cases, since those write to two tables in turn.

use garden_party::internals::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{PEOPLE, World};
use crate::tables::actor;

fn caller(actor: Actor, picture: &Table) -> Caller {
    Caller {
        actor,
        place: picture.place,
        manages_server: false,
        may_write: true,
        language: Language::default(),
        pressed: Some(Pressed { table: picture.id, turn: picture.turn, is_pick: false }),
    }
}

impl World {
    /// Someone presses Play or End on a scoreboard, or makes a move in their own run.
    pub(super) async fn press_in_a_race(&mut self, picture: &Table) {
        let luck = &mut self.luck;
        let caller = caller(actor(PEOPLE.choose(luck).unwrap()), picture);
        let app = &self.tables.app;
        let outcome = match &picture.game {
            TableGame::Private(PrivateRun { run, .. }) => {
                let best = LapinMove::Lay(run.puzzle.best.route.clone());
                let moves = [(best, 4), (LapinMove::Fire, 5), (LapinMove::Quit, 1)];
                let play = moves.choose_weighted(luck, |(_, weight)| *weight).unwrap().0.clone();
                let actor = Actor { person: run.owner.clone(), moderator: false };
                app.play_lapin(&Caller { actor, ..caller }, play).await
            }
            _ if luck.random_ratio(1, 10) => app.end_race(&caller, picture.id).await,
            _ => app.enter_race(&caller, picture.id).await,
        };
        if let Err(failure) = outcome {
            self.note(Err(failure));
        }
        let race = match picture.game {
            TableGame::Private(PrivateRun { challenge: Challenge::Race(race), .. }) => race,
            _ => picture.id,
        };
        self.catch_up_with_a_race(race).await;
    }

    /// A use case does not say all that it saved, so the race and its runs are read back, and checked.
    pub(super) async fn catch_up_with_a_race(&mut self, id: TableId) {
        let was_open = self.answered[&id].is_live();
        let scoreboard = self.read_back(id).await.unwrap();
        let race = scoreboard.game.as_race().unwrap();
        for racer in &race.racers {
            // A save that failed may have left a racer with no run, until they press Play again.
            let run = self.read_back(racer.run).await;
            let merit = run.and_then(|run| run.game.run().unwrap().merit());
            if racer.finish.is_some() || !race.is_live() {
                assert_eq!(racer.finish, merit, "the scoreboard and a run disagree");
            }
        }
        if was_open && !race.is_live() {
            self.races_won += usize::from(race.winner().is_some());
        }
    }
}
