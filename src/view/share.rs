//! A daily's result, as a player shares it. It gives nothing of the garden away.

use super::text::{escaped, small, stopwatch};
use super::words::say;
use super::{Button, Control, Message, Row, Style, marks, scoreboard};
use crate::language::Language;
use crate::table::Name;
use crate::table::challenge::Daily;
use crate::table::record::{Merit, Results};
use crate::table::streak::Streak;

pub struct Share<'a> {
    pub name: &'a Name,
    /// Whether the player won last week in the server where this is shared.
    pub is_the_champion: bool,
    pub daily: &'a Daily,
    pub merit: Merit,
    pub attempts: u32,
    /// The player's ranked dailies.
    pub results: Results,
    pub streak: Streak,
}

/// The same line, for a player who may not write in the channel.
pub fn to_copy(language: Language, share: &Share) -> Message {
    format!("{}\n\n{}", say!(language, "share-to-copy"), message(language, share).text).into()
}

pub fn message(language: Language, share: &Share) -> Message {
    let Share { daily, merit, attempts, .. } = *share;
    let result = say!(
        language,
        "share-result",
        points = scoreboard::points(language, merit),
        time = stopwatch(merit.time),
        undos = daily.undos
    );
    let (mark, name) = (marks::mark(Some(merit)), escaped(share.name));
    let crown = if share.is_the_champion { scoreboard::CROWN } else { "" };
    let mut lines = vec![format!("{mark} **{name}**{crown} · {result}")];
    let mut small_print =
        vec![say!(language, "share-day", day = super::text::date(language, daily.day))];
    small_print
        .extend((attempts > 1).then(|| say!(language, "share-attempts", attempts = attempts)));
    if daily.late {
        // A late daily is no part of the player's week.
        small_print.push(say!(language, "unranked"));
    } else {
        let week = [marks::week(&share.results, daily.day)].into_iter();
        lines.push(
            Vec::from_iter(week.chain(scoreboard::flame(language, share.streak))).join(" · "),
        );
    }
    lines.push(small(&small_print.join(" · ")));
    let play = Button::new(Control::Day(daily.day), say!(language, "button-play"), Style::Main);
    Message { text: lines.join("\n"), rows: vec![Row::Buttons(vec![play])] }
}
