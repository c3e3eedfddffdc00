//! What the operator has chosen for the games, and what each server's admins choose over that.

use super::{App, Caller, Output, Response};
use crate::ids::UserId;
use crate::language::Language;
use crate::lcr::{Chips, Rules};
use crate::live::Failure;
use crate::store::{Erasure, StoreError};
use crate::table::check_within;
use crate::table::lcr::Timer;
use crate::table::server::{PostState, ServerSettings, SettingsChange};
use crate::view;
use crate::view::admin::NextPost;
use crate::view::words::say;

/// The operator's defaults, for servers that have not chosen their own.
#[derive(Clone, Copy)]
pub struct Defaults {
    /// The language of the messages that a whole channel reads.
    pub language: Option<Language>,
    pub lcr: LcrDefaults,
    pub costly_per_minute: u32,
    /// The secret that every garden follows from.
    pub dealer_seed: u64,
}

impl Defaults {
    /// The language of what a whole channel reads, if the server or else the operator has chosen one.
    pub(super) fn language_in(&self, server: &ServerSettings) -> Option<Language> {
        server.language.or(self.language)
    }
}

/// What `/lcr start` uses for the options that it is not given.
#[derive(Clone, Copy)]
pub struct LcrDefaults {
    pub rules: Rules,
    pub chips: Chips,
    pub timer: Timer,
}

/// The settings that apply to a caller: the server's own, over the operator's defaults.
pub(super) struct InForce {
    pub language: Language,
    pub lcr: LcrDefaults,
}

/// What `/admin setup` was given.
#[derive(Default)]
pub struct Setup {
    pub daily: Option<bool>,
    pub hour: Option<u8>,
    /// The inner None hands the choice back to the operator and the players.
    pub language: Option<Option<Language>>,
    pub rules: Option<Rules>,
}

impl App {
    /// Changes what was given, and says how things then stand.
    pub async fn set_up(&self, caller: &Caller, setup: Setup) -> Result<Response, Failure> {
        let guild = caller.admins_server()?;
        check_within("hour", setup.hour, 0..=23)?;
        let today = self.clock.today();
        let change = SettingsChange {
            language: setup.language,
            rules: setup.rules,
            channel: setup.daily.map(|daily| daily.then_some(caller.place.channel)),
            hour: setup.hour,
            post_language: setup.daily.map(|_| caller.language),
        };
        if setup.daily.is_some() {
            self.store.reopen_post(guild, today).await?;
        }
        if change != SettingsChange::default() {
            self.store.change_server_settings(guild, change).await?;
        }
        let server = self.store.server_settings(guild).await?;
        let last = self.store.last_post(guild, today).await?;
        let is_settled =
            last.is_some_and(|(post, state)| post.day == today && state != PostState::Pending);
        let due = self.clock.start_of(if is_settled { today.next() } else { today }, server.hour);
        let next = match due > self.clock.now() {
            _ if self.store.is_resting(guild).await? => NextPost::Resting,
            true => NextPost::At(due),
            false => NextPost::AtOnce,
        };
        // A post that failed in the old channel says nothing about the newly chosen one.
        let last = last
            .filter(|(post, _)| Some(post.channel) == server.channel)
            .map(|(post, state)| (post.day, state));
        self.wake_the_poster();
        let rules = server.rules.unwrap_or(self.defaults.lcr.rules);
        let language = self.defaults.language_in(&server);
        let settings = view::admin::settings(
            caller.language,
            &ServerSettings { language, rules: Some(rules), ..server },
            self.clock.zone_name(),
            next,
            last,
        );
        Ok(Output::Private(settings).into())
    }

    pub async fn unrank(&self, caller: &Caller, player: UserId) -> Result<Response, Failure> {
        self.erase(Erasure::Member(player, caller.admins_server()?)).await?;
        Ok(Output::Replacement(say!(caller.language, "admin-unrank-done").into()).into())
    }

    /// The server's own choices come first, then the operator's, then the caller's language.
    pub(super) async fn in_force(&self, caller: &Caller) -> Result<InForce, StoreError> {
        let server = match caller.place.guild {
            Some(guild) => self.store.server_settings(guild).await?,
            None => ServerSettings::default(),
        };
        let lcr = self.defaults.lcr;
        Ok(InForce {
            language: self.defaults.language_in(&server).unwrap_or(caller.language),
            lcr: LcrDefaults { rules: server.rules.unwrap_or(lcr.rules), ..lcr },
        })
    }
}
