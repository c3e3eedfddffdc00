//! `/admin`

use super::lcr::story::rules_name;
use super::text::{escaped, relative};
use super::words::say;
use super::{Button, Control, Message, Row, Style};
use crate::language::Language;
use crate::table::Person;
use crate::table::server::{PostProblem, PostState, ServerSettings};
use crate::time::{Day, Timestamp};

pub enum NextPost {
    At(Timestamp),
    AtOnce,
    /// The post has stopped until someone in the server plays.
    Resting,
}

pub fn settings(
    language: Language,
    server: &ServerSettings,
    zone: &str,
    next: NextPost,
    last: Option<(Day, PostState)>,
) -> Message {
    let daily = match server.channel {
        None => say!(language, "admin-daily-off"),
        Some(channel) => {
            let channel = format!("<#{channel}>");
            let place = say!(
                language,
                "admin-daily-on",
                channel = channel,
                hour = server.hour,
                zone = zone
            );
            let last_line = last.map(|(day, state)| last_post(language, day, state));
            let sentences = [
                Some(place),
                last_line,
                Some(next_post(language, next, last.map(|(_, state)| state))),
            ];
            Vec::from_iter(sentences.into_iter().flatten()).join(" ")
        }
    };
    let boards = match server.language {
        Some(chosen) => say!(chosen, "language-name"),
        None => say!(language, "admin-any-language"),
    };
    let rules = rules_name(language, server.rules.unwrap_or_default());
    say!(language, "admin-settings", daily = daily, language = boards, rules = rules).into()
}

fn last_post(language: Language, day: Day, state: PostState) -> String {
    let day = super::text::date(language, day);
    match state {
        PostState::Pending => say!(language, "admin-last-pending", day = day),
        PostState::Posted(_) => say!(language, "admin-last-posted", day = day),
        PostState::GivenUp(problem) => {
            say!(language, "admin-last-missing", day = day, cure = cure(language, problem))
        }
    }
}

/// The line that says when the daily is next posted. After a refusal, it promises only a try.
fn next_post(language: Language, next: NextPost, last: Option<PostState>) -> String {
    let was_refused =
        matches!(last, Some(PostState::GivenUp(problem)) if problem != PostProblem::Deleted);
    let key = if was_refused { "admin-next-try" } else { "admin-next" };
    match next {
        NextPost::At(at) => say!(language, key, when = relative(at)),
        NextPost::AtOnce => say!(language, key, when = say!(language, "admin-at-once")),
        NextPost::Resting => say!(language, "admin-resting"),
    }
}

pub(super) fn cure(language: Language, problem: PostProblem) -> String {
    let grant =
        |permission| say!(language, "cure-permission", permission = say!(language, permission));
    match problem {
        PostProblem::NotInServer => say!(language, "cure-not-in-server"),
        PostProblem::CannotView => grant("permission-view"),
        PostProblem::CannotSend => grant("permission-send"),
        PostProblem::CannotSendInThreads => grant("permission-send-in-threads"),
        PostProblem::NotInThread => say!(language, "cure-not-in-thread"),
        PostProblem::ThreadLocked => say!(language, "cure-locked"),
        PostProblem::Blocked => say!(language, "cure-blocked"),
        PostProblem::Deleted => say!(language, "cure-deleted"),
        PostProblem::Other => say!(language, "cure-other"),
    }
}

pub fn unrank_question(language: Language, player: &Person) -> Message {
    let confirm =
        Button::new(Control::Unrank(player.id), say!(language, "button-confirm"), Style::Danger);
    Message {
        text: say!(language, "admin-unrank-question", name = escaped(&player.name)),
        rows: vec![Row::Buttons(vec![confirm])],
    }
}
