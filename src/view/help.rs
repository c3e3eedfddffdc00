//! `/help`: each game in one screen.

use super::Message;
use super::lapin::{Drawing, Steering};
use super::text::code_block;
use super::words::say;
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

/// `link` makes a command's path, such as `lcr start`, clickable. `offers_the_post` is for a reader who could turn
/// the daily's post on.
pub fn help(
    language: Language,
    topic: Option<Topic>,
    offers_the_post: bool,
    link: impl Fn(&str) -> String,
) -> Message {
    let page = match topic {
        None => say!(
            language,
            "help-overview",
            start = link("lcr start"),
            new = link("lapin new"),
            daily = link("lapin daily"),
            learn = link("lapin learn"),
            stats = link("stats"),
            leaderboard = link("leaderboard"),
            help = link("help"),
        ),
        Some(Topic::Lcr) => say!(
            language,
            "help-lcr",
            picture = code_block(&[say!(language, "help-lcr-picture")]),
            start = link("lcr start"),
            join = link("lcr join"),
            roll = link("lcr roll"),
            show = link("lcr show"),
            stop = link("lcr stop"),
        ),
        Some(Topic::Lapin) => say!(
            language,
            "help-lapin",
            picture = worked_garden().unwrap_or_default(),
            new = link("lapin new"),
            mirror = link("lapin mirror"),
            learn = link("lapin learn"),
            race = link("lapin race"),
            daily = link("lapin daily"),
        ),
    };
    let mut paragraphs = vec![page];
    if topic != Some(Topic::Lcr) {
        paragraphs.extend(
            offers_the_post.then(|| say!(language, "help-post", setup = link("admin setup"))),
        );
        paragraphs.push(say!(language, "help-describe", describe = link("lapin describe")));
    }
    paragraphs.push(say!(language, "help-data", forget = link("forget")));
    paragraphs.join("\n\n").into()
}

fn worked_garden() -> Option<String> {
    let garden: Garden = GARDEN.parse().ok()?;
    let route: Route = ROUTE.parse().ok()?;
    let letters = Steering::after(&garden, &route, None).letters;
    Some(Drawing { letters, ..Drawing::of_a_shot(&garden, &route) }.block())
}
