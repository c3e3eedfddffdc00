//! The daily's post in each server: which are due, what they say, and what became of them.

use std::time::Duration;

use super::roster::Installation;
use super::{App, Caller};
use crate::ids::{GuildId, MessageId, UserId};
use crate::live::Failure;
use crate::store::StoreError;
pub use crate::store::{DailyPost, OutdatedPost};
use crate::table::record::{Contest, Period, TOP};
use crate::table::server::{PostProblem, PostState};
use crate::time::Timestamp;
use crate::view::daily_post::{self, DayInServer};
use crate::view::{Message, Names};

/// How many of yesterday's best, and last week's, are named.
const PODIUM: usize = 3;

impl App {
    /// Sleeps for this long, or until a post may have come due.
    pub async fn wait_for_due_posts(&self, longest: Duration) {
        let _ = tokio::time::timeout(longest, self.post_wanted.notified()).await;
    }

    pub fn wake_the_poster(&self) {
        self.post_wanted.notify_one();
    }

    /// Whether the caller manages a server whose daily post is off. False if that cannot be read, so that `/help`
    /// works without the database.
    pub async fn could_turn_the_post_on(&self, caller: &Caller) -> bool {
        let Some(guild) = caller.place.guild.filter(|_| caller.manages_server) else {
            return false;
        };
        self.store.server_settings(guild).await.is_ok_and(|server| server.channel.is_none())
    }

    /// This process's servers whose post for today is due. Older days are never made up.
    pub async fn due_posts(&self) -> Result<Vec<GuildId>, StoreError> {
        let mut due = Vec::new();
        let mut after = GuildId(0);
        loop {
            let page = self.store.servers_due(self.clock.today(), self.clock.hour(), after).await?;
            let Some(&last) = page.last() else { return Ok(due) };
            after = last;
            due.extend(page.into_iter().filter(|&guild| self.roster.serves(Some(guild))));
        }
    }

    /// Claims the server's post for today, and says when the post was first tried. None if the server no longer
    /// wants the post, or already has it.
    pub async fn claim_post(
        &self,
        guild: GuildId,
    ) -> Result<Option<(DailyPost, Timestamp)>, Failure> {
        let server = self.store.server_settings(guild).await?;
        let Some(channel) = server.channel.filter(|_| server.hour <= self.clock.hour()) else {
            return Ok(None);
        };
        let post = DailyPost { guild, day: self.clock.today(), channel };
        Ok(self
            .store
            .claim_post(post, self.clock.now())
            .await?
            .map(|first_tried| (post, first_tried)))
    }

    /// For a post that is known to be up, or that trying again today would not put up.
    pub async fn settle_post(
        &self,
        post: DailyPost,
        outcome: Result<MessageId, PostProblem>,
    ) -> Result<(), StoreError> {
        self.store
            .settle_post(post, outcome.map_or_else(PostState::GivenUp, PostState::Posted))
            .await?;
        match outcome {
            Ok(_) => self.store.count_post(post.guild, post.day).await,
            Err(_) => Ok(()),
        }
    }

    /// Why the bot cannot see a channel of the server. No permission helps a bot that is not a member.
    pub fn why_unseen_in(&self, guild: GuildId) -> PostProblem {
        match self.roster.installation(guild) {
            Installation::Member | Installation::Unknown => PostProblem::CannotView,
            Installation::CommandsOnly | Installation::Removed | Installation::Unlisted => {
                PostProblem::NotInServer
            }
        }
    }

    /// Today's post in the server, if it is thought to be up.
    pub async fn todays_post(
        &self,
        guild: GuildId,
    ) -> Result<Option<(DailyPost, MessageId)>, StoreError> {
        let today = self.clock.today();
        Ok(match self.store.last_post(guild, today).await? {
            Some((post, PostState::Posted(message))) if post.day == today => Some((post, message)),
            _ => None,
        })
    }

    /// This process's posts whose results have changed.
    pub async fn outdated_posts(&self) -> Result<Vec<OutdatedPost>, StoreError> {
        let mut outdated = Vec::new();
        let mut after = GuildId(0);
        loop {
            let page = self.store.outdated_posts(after).await?;
            let Some(last) = page.last() else { return Ok(outdated) };
            after = last.post.guild;
            outdated.extend(
                page.into_iter().filter(|outdated| self.roster.serves(Some(outdated.post.guild))),
            );
        }
    }

    pub async fn mark_post_drawn(&self, outdated: OutdatedPost) -> Result<(), StoreError> {
        self.store.mark_drawn(outdated).await
    }

    /// Reads everything that a daily's post shows, and returns a function that draws the post with or without
    /// names.
    pub async fn post_painter(
        &self,
        post: DailyPost,
        reminded: Vec<UserId>,
    ) -> Result<impl Fn(Names) -> Message, Failure> {
        let server = self.store.server_settings(post.guild).await?;
        let language = server.language.or(self.defaults.language).unwrap_or(server.post_language);
        let shown = self.day_in_server(post, reminded).await?;
        Ok(move |names| match names {
            Names::Shown => daily_post::post(language, &shown),
            Names::Hidden => daily_post::post(language, &shown.nameless()),
        })
    }

    async fn day_in_server(
        &self,
        DailyPost { guild, day, .. }: DailyPost,
        reminded: Vec<UserId>,
    ) -> Result<DayInServer, Failure> {
        let leaders = |days, top| self.store.leaders(guild, Contest::Daily, days, top, None);
        let yesterday = day.earlier_by(1);
        let last_week = match day.days_since_monday() {
            0 => leaders(Period::LastWeek.days(day), PODIUM).await?.standings,
            _ => Vec::new(),
        };
        Ok(DayInServer {
            day,
            grade: self.daily_garden(day).await?.grade(),
            today: leaders(day..=day, TOP).await?,
            had_a_garden_yesterday: self.store.daily_garden(yesterday).await?.is_some(),
            podium: leaders(yesterday..=yesterday, PODIUM).await?.standings,
            last_week: last_week
                .into_iter()
                .filter(|standing| standing.merit.has_points())
                .collect(),
            champion: self.store.champion(guild, day).await?,
            streak: self.store.server_streak(guild, day).await?,
            reminded,
        })
    }
}
