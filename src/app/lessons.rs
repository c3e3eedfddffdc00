//! The lessons, and the first garden after them.

use super::lapin::Source;
use super::last_seen::Seen;
use super::{App, Board, Caller, Output, Placement, Response};
use crate::lapin::dealer::{Grade, Order};
use crate::live::{Failure, Target};
use crate::table::{Now, Refusal, Table, check_within};
use crate::view::Message;
use crate::view::lapin::lesson::{LESSONS, Lesson, Step};

impl App {
    pub fn begin_lesson(&self, caller: &Caller, number: u8) -> Result<Response, Failure> {
        check_within("lesson", Some(number), 1..=LESSONS.len() as u8)?;
        Ok(Output::Private(self.lesson_board(caller, Step::start_of(number.into()))?).into())
    }

    pub fn continue_lesson(&self, caller: &Caller, step: Step) -> Result<Response, Failure> {
        Ok(Output::Replacement(self.lesson_board(caller, step)?).into())
    }

    /// Deals an easy garden. Someone who left a garden to take the lessons gets that one back.
    pub async fn garden_after_the_lessons(&self, caller: &Caller) -> Result<Response, Failure> {
        let easy = Source::Dealt(Order::Graded(Grade::Easy));
        match self.start_garden(caller, easy, false).await {
            Err(Failure::Refused(Refusal::GardenHere)) => {}
            started => return started,
        }
        let step = |table: &Table, _: Now| {
            let mut next = table.clone();
            next.game.as_lapin_mut()?.run.advises_the_lessons = false;
            Ok(next)
        };
        let table = self.change(caller, Target::Lapin(caller.id()), step).await?.table;
        self.last_seen.note(caller, Seen::Garden(table.id));
        Ok(Board { placement: Placement::New, ..Board::in_place(table) }.into())
    }

    fn lesson_board(&self, caller: &Caller, step: Step) -> Result<Message, Refusal> {
        let board = Lesson::at(step.clone())?.board(caller.language);
        self.last_seen.note(caller, Seen::Lesson(step));
        Ok(board)
    }
}
