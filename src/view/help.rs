//! The welcome, and `/help`: each game in one screen.

use super::lapin::{Drawing, Steering};
use super::text::{code_block, small};
use super::words::say;
use super::{Button, Control, Message, Row, Style};
use crate::language::Language;
use crate::lapin::{Garden, Route};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Lcr,
    Lapin,
}

/// The worked picture: a small garden, one button from a win.
const GARDEN: &str = "3x4-bbadcabd";
const ROUTE: &str = r"1 2 \";

/// What a server sees first. `offers_the_post` is for a server whose daily post is off.
pub fn welcome(language: Language, offers_the_post: bool) -> Message {
    let button = |control, key, style| Button::new(control, say!(language, key), style);
    let mut rows = vec![Row::Buttons(vec![
        button(Control::Learn, "button-learn", Style::Main),
        button(Control::Today, "button-play-today", Style::Plain),
        button(Control::Race, "button-race", Style::Plain),
        button(Control::Dice, "button-dice", Style::Plain),
    ])];
    let post_here = button(Control::PostHere, "button-post-here", Style::Plain);
    rows.extend(offers_the_post.then(|| Row::Buttons(vec![post_here])));
    Message { text: format!("### 🐇 Garden Party\n{}", say!(language, "welcome")), rows }
}

/// `link` makes a command's path, such as `lcr start`, clickable. `offers_the_post` is for a reader who could turn
/// the daily's post on.
pub fn help(
    language: Language,
    topic: Option<Topic>,
    offers_the_post: bool,
    link: impl Fn(&str) -> String,
) -> Message {
    let mut page = match topic {
        None => welcome(language, offers_the_post),
        Some(topic) => rules(language, topic, &link).into(),
    };
    let more = || {
        say!(
            language,
            "help-more",
            help = link("help"),
            stats = link("stats"),
            leaderboard = link("leaderboard")
        )
    };
    let describe = || say!(language, "help-describe", describe = link("lapin describe"));
    let small_print = [
        topic.is_none().then(more),
        (topic != Some(Topic::Lcr)).then(describe),
        Some(say!(language, "help-data", forget = link("forget"))),
    ];
    page.text.extend(small_print.iter().flatten().map(|line| format!("\n{}", small(line))));
    page
}

fn rules(language: Language, topic: Topic, link: &impl Fn(&str) -> String) -> String {
    match topic {
        Topic::Lcr => say!(
            language,
            "help-lcr",
            picture = code_block(&[say!(language, "help-lcr-picture")]),
            start = link("lcr start"),
            join = link("lcr join"),
            roll = link("lcr roll"),
            show = link("lcr show"),
            stop = link("lcr stop"),
        ),
        Topic::Lapin => say!(
            language,
            "help-lapin",
            picture = worked_garden().unwrap_or_default(),
            new = link("lapin new"),
            mirror = link("lapin mirror"),
            learn = link("lapin learn"),
            race = link("lapin race"),
            daily = link("lapin daily"),
        ),
    }
}

fn worked_garden() -> Option<String> {
    let garden: Garden = GARDEN.parse().ok()?;
    let route: Route = ROUTE.parse().ok()?;
    let letters = Steering::after(&garden, &route, None).letters;
    Some(Drawing { letters, ..Drawing::of_a_shot(&garden, &route) }.block())
}
