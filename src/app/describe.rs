//! `/lapin describe`: finding the garden that a player means, and putting it into words.

use super::gardens::Found;
use super::last_seen::Seen;
use super::{App, Caller, Output, Response};
use crate::live::{Failure, Target};
use crate::view::lapin::lesson::Lesson;
use crate::view::lapin::{Scoring, describe};

impl App {
    /// Describes whatever the caller last looked at in this channel: a lesson, a garden in play, or an ended one.
    pub async fn describe_garden(&self, caller: &Caller) -> Result<Response, Failure> {
        let language = caller.language;
        let seen = match self.last_seen.here(caller) {
            Some(Seen::Lesson(step)) => {
                return Ok(Output::Private(describe::lesson(language, &Lesson::at(step)?)).into());
            }
            Some(Seen::Garden(table)) => {
                self.find(caller, Target::Table(table)).await.map(Found::Public).ok()
            }
            Some(Seen::Run(run)) => {
                self.load_run(run).await.map(|run| Found::Private(run.into())).ok()
            }
            None => None,
        };
        let garden = self.ended_or_newer_garden(caller, seen).await?;
        let run = garden.run()?;
        let sealed =
            matches!(&garden, Found::Private(run) if run.keeps_its_answer(self.clock.now()));
        let scoring = match garden {
            Found::Public(_) => Scoring::Score,
            Found::Private(_) => Scoring::Points,
        };
        let description = match run.ending {
            None => describe::in_play(language, run, garden.draws_its_line()),
            Some(ending) => describe::ended(language, run, ending, scoring, sealed),
        };
        Ok(Output::Private(description).into())
    }

    /// The garden that was `seen` if it is over, unless one that the caller can play in has been touched since.
    async fn ended_or_newer_garden(
        &self,
        caller: &Caller,
        seen: Option<Found>,
    ) -> Result<Found, Failure> {
        let in_play = self.find_garden(caller).await;
        let Some(ended) = seen.filter(|seen| seen.run().is_ok_and(|run| !run.is_live())) else {
            return in_play;
        };
        match in_play {
            Ok(garden) if garden.touched() > ended.touched() => Ok(garden),
            Ok(_) | Err(Failure::Refused(_)) => Ok(ended),
            Err(failure) => Err(failure),
        }
    }
}
