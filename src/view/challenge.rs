//! A private run's board, and the questions that can come before a daily's.

use super::lapin::lesson::Step;
use super::lapin::{Frame, RunView, Scoring, grade};
use super::text::relative;
use super::words::say;
use super::{Action, BoardRef, Button, Control, Look, Message, Row, Style, scoreboard};
use crate::language::Language;
use crate::table::challenge::{Challenge, Daily, PrivateRun};
use crate::table::record::{DailyStanding, Merit};
use crate::table::streak::RestDayNews;
use crate::time::{Day, Timestamp};

/// The lengths of a streak that are worth a line of their own.
const MILESTONES: [u32; 4] = [7, 30, 100, 365];

/// For someone who has never finished a garden, and so would spend their one run learning the rules.
pub fn offer_of_lessons(language: Language) -> Message {
    let buttons = vec![
        Button::new(
            Control::Lesson(Step::start_of(1)),
            say!(language, "button-warm-up"),
            Style::Main,
        ),
        Button::new(Control::StartTheClock, say!(language, "button-start-the-clock"), Style::Plain),
    ];
    Message { text: say!(language, "daily-first"), rows: vec![Row::Buttons(buttons)] }
}

pub fn day_is_over(language: Language, day: Day) -> Message {
    let buttons = vec![
        Button::new(Control::Today, say!(language, "button-play-today"), Style::Main),
        Button::new(Control::Unranked(day), say!(language, "button-play-unranked"), Style::Plain),
    ];
    Message {
        text: say!(language, "daily-over", day = super::text::date(language, day)),
        rows: vec![Row::Buttons(buttons)],
    }
}

/// A private run's board. `standing` is where a finished daily leaves its player.
pub fn board(
    private: &PrivateRun,
    look: Look,
    standing: Option<DailyStanding>,
    now: Timestamp,
) -> Message {
    let board = BoardRef::from(private);
    let language = board.language;
    let run = &private.run;
    let daily = private.daily();
    let ends = daily.map_or(private.closes, |daily| daily.ends);
    let is_open = now < ends;
    let closes = relative(ends);
    let counts = daily.is_some_and(|daily| !daily.late);
    let is_sealed = now < private.closes;
    let view = RunView {
        board,
        run,
        look,
        draws_its_line: true,
        scoring: Scoring::Points,
        keeps_the_answer: private.keeps_its_answer(now),
    };
    let grade = grade(language, run.puzzle.grade().unwrap_or_default());
    let title = match &private.challenge {
        Challenge::Daily(daily) => {
            say!(
                language,
                "daily-title",
                day = super::text::date(language, daily.day),
                grade = grade.as_str()
            )
        }
        Challenge::Race(_) => say!(language, "race-title", grade = grade.as_str()),
        Challenge::Duel(_) => say!(language, "duel-title", grade = grade.as_str()),
    };
    let confirm_quit = if counts { "daily-confirm-quit" } else { "garden-confirm-quit" };

    let mut small_print = Vec::new();
    small_print.extend(match private.challenge {
        Challenge::Race(_) => is_open.then(|| say!(language, "race-closes", when = closes)),
        Challenge::Duel(_) => is_open.then(|| say!(language, "duel-closes", when = closes)),
        Challenge::Daily(Daily { late: true, .. }) => Some(say!(language, "unranked")),
        Challenge::Daily(_) if run.is_live() && !is_open => {
            Some(say!(language, "daily-overnight", when = relative(private.closes)))
        }
        Challenge::Daily(_) if run.is_untouched() && run.is_live() => {
            Some(say!(language, "daily-clock"))
        }
        Challenge::Daily(_) => {
            (is_open && !run.is_live()).then(|| say!(language, "daily-next", when = closes))
        }
    });
    small_print.extend((!run.is_live() && !is_sealed).then(|| view.code()));

    let mut buttons = Vec::new();
    if !run.is_live() {
        buttons.extend(
            run.finished()
                .and(daily)
                .map(|_| Button::on(board, Action::Share, "button-share", Style::Main)),
        );
        buttons.push(Button::on(
            board,
            Action::NewGarden,
            "button-new-public-garden",
            Style::Plain,
        ));
        buttons.extend((daily.is_some() && !is_open).then(|| {
            Button::new(Control::Daily, say!(language, "button-play-today"), Style::Main)
        }));
    }
    let result = run.merit().map(|merit| result_line(language, merit, &grade, standing));
    let mut lines = Vec::from_iter(result);
    let was_won = run.merit().is_some_and(Merit::is_a_win);
    let streak = standing
        .map(|standing| standing.streak.current)
        .filter(|days| was_won && MILESTONES.contains(days));
    lines.extend(streak.map(|days| say!(language, "daily-milestone", days = days)));
    lines.extend(standing.and_then(|standing| standing.streak.news).map(|news| match news {
        RestDayNews::Earned => say!(language, "rest-day-earned"),
        RestDayNews::Spent => say!(language, "rest-day-spent"),
    }));
    view.board(Frame { title, confirm_quit, lines, small_print, buttons })
}

/// A finished run's points, and where a ranked daily leaves its player.
fn result_line(
    language: Language,
    merit: Merit,
    grade: &str,
    standing: Option<DailyStanding>,
) -> String {
    let mut parts = vec![scoreboard::points(language, merit)];
    if let Some(DailyStanding { place, is_today, is_their_fastest, streak }) = standing {
        let key = if is_today { "daily-place" } else { "daily-place-then" };
        // A place alone, or among those who let the rabbit stay, is nothing to announce.
        parts.extend(place.filter(|&(_, players)| players > 1 && merit.is_a_win()).map(
            |(place, players)| {
                say!(
                    language,
                    key,
                    place = say!(language, "ordinal", number = place),
                    players = players
                )
            },
        ));
        parts.extend(is_their_fastest.then(|| say!(language, "daily-fastest", grade = grade)));
        parts.extend(scoreboard::flame(language, streak));
    }
    parts.join(" · ")
}
