//! The daily's post in a server. It gives nothing of the garden away.

use std::time::Duration;

use super::lapin::grade;
use super::text::{mention, run_together, small, stopwatch};
use super::words::say;
use super::{Button, Control, Message, Names, Row, Style, scoreboard};
use crate::ids::UserId;
use crate::language::Language;
use crate::lapin::dealer::Grade;
use crate::table::Name;
use crate::table::record::{Leaders, Merit, Standing, TOP, usual_time};
use crate::time::Day;

/// How many are named of yesterday's best, of last week's, and of a crowd.
pub const PODIUM: usize = 3;

#[derive(Clone)]
pub struct DayInServer {
    pub language: Language,
    pub day: Day,
    pub grade: Grade,
    pub today: Leaders,
    /// False on a new bot's first day, which has no answer to show for the day before.
    pub had_a_garden_yesterday: bool,
    /// Yesterday's top three.
    pub podium: Vec<Standing>,
    /// Last week's top three. Empty except on Mondays.
    pub last_week: Vec<Standing>,
    /// Last week's winner, who wears a crown all this week.
    pub champion: Option<UserId>,
    /// Days in a row on which someone in the server won.
    pub streak: u32,
}

impl DayInServer {
    pub fn message(&self, names: Names) -> Message {
        match names {
            Names::Shown => post(self),
            Names::Hidden => post(&self.nameless()),
        }
    }

    fn nameless(&self) -> Self {
        let mut day = self.clone();
        for standing in
            day.today.standings.iter_mut().chain(&mut day.podium).chain(&mut day.last_week)
        {
            standing.player.name = Name::first_of([]);
        }
        day
    }
}

fn post(shown: &DayInServer) -> Message {
    let language = shown.language;
    let mut lines = vec![say!(
        language,
        "post-title",
        day = super::text::date(language, shown.day),
        grade = grade(language, shown.grade)
    )];
    let Leaders { standings, merits } = &shown.today;
    lines.extend(merits.is_empty().then(|| small(&say!(language, "post-intro"))));
    lines.extend(last_week(language, &shown.last_week));
    let is_a_crowd = merits.len() > TOP;
    let named = scoreboard::lines(language, standings, shown.champion).into_iter();
    lines.extend(named.take(if is_a_crowd { PODIUM } else { TOP }));
    lines.extend(is_a_crowd.then(|| crowd(language, merits)));
    let winners = shown.podium.iter().filter(|standing| standing.merit.has_points());
    let placed = |standing| scoreboard::placed(standing, &shown.podium, shown.champion);
    let podium = Vec::from_iter(winners.map(placed));
    let podium =
        (!podium.is_empty()).then(|| say!(language, "post-yesterday", podium = podium.join(" ")));
    let streak = (shown.streak > 0).then(|| say!(language, "post-streak", days = shown.streak));
    let small_print = Vec::from_iter(podium.into_iter().chain(streak));
    lines.extend((!small_print.is_empty()).then(|| small(&small_print.join(" · "))));
    let button = |control, key, style| Button::new(control, say!(language, key), style);
    let yesterday =
        button(Control::Answer(shown.day.earlier_by(1)), "button-yesterday", Style::Plain);
    let mut buttons = vec![button(Control::Day(shown.day), "button-play", Style::Main)];
    buttons.extend(shown.had_a_garden_yesterday.then_some(yesterday));
    buttons.push(button(Control::Remind, "button-remind", Style::Plain));
    Message { text: lines.join("\n"), rows: vec![Row::Buttons(buttons)] }
}

/// One line about everyone who has finished.
fn crowd(language: Language, merits: &[Merit]) -> String {
    let perfect = merits.iter().filter(|merit| merit.is_perfect()).count();
    let percent = say!(language, "percent", number = 100 * perfect / merits.len());
    let mut parts = vec![say!(language, "post-crowd", players = merits.len(), perfect = percent)];
    let wins = merits.iter().filter(|merit| merit.is_a_win()).map(|merit| merit.time);
    parts.extend(
        usual_time(wins).map(|time| say!(language, "post-usual-time", time = stopwatch(time))),
    );
    parts.join(" · ")
}

/// The champion's line, with those who came next. None if nobody scored.
fn last_week(language: Language, best: &[Standing]) -> Option<String> {
    let name = |standing| scoreboard::name(standing, best);
    let (first, others) = best.split_first()?;
    let points = scoreboard::points(language, first.merit);
    let (champion, others) = match others {
        [second, rest @ ..] if second.merit.points == first.merit.points && second.place > 1 => {
            // A stopwatch drops fractions, and "0:00 less" would be no reason.
            let margin = stopwatch(
                second.merit.time.saturating_sub(first.merit.time).max(Duration::from_secs(1)),
            );
            let key = "post-champion-by-time";
            (
                say!(
                    language,
                    key,
                    name = name(first),
                    points = points,
                    margin = margin,
                    second = name(second)
                ),
                rest,
            )
        }
        _ => (say!(language, "post-champion", name = name(first), points = points), others),
    };
    let runners_up = match others {
        [] => return Some(champion),
        [second] => {
            say!(language, "post-second", name = name(second), points = second.merit.points)
        }
        [second, third, ..] => say!(
            language,
            "post-second-and-third",
            name = name(second),
            points = second.merit.points,
            third = name(third),
            theirs = third.merit.points
        ),
    };
    Some(run_together(language, &[champion, runners_up]))
}

/// The message that pings the members who asked for a reminder.
pub fn mentions(members: &[UserId]) -> Message {
    let mentions = Vec::from_iter(members.iter().copied().map(mention));
    small(&format!("🔔 {}", mentions.join(" "))).into()
}

/// The private answer to Remind me.
pub fn reminder(language: Language, is_on: bool) -> Message {
    say!(language, if is_on { "reminder-on" } else { "reminder-off" }).into()
}
