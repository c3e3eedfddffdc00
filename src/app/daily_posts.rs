//! The daily's post in each server: which are due, what they say, and what became of them.

use std::time::Duration;

use super::reminders::Reminders;
use super::roster::Installation;
use super::{App, Caller};
use crate::ids::{GuildId, MessageId};
use crate::live::Failure;
use crate::store::StoreError;
pub use crate::store::{DailyPost, PostedDaily};
use crate::table::record::{Contest, Period, TOP};
use crate::table::server::{PostProblem, PostState};
use crate::time::Timestamp;
use crate::view::daily_post::{DayInServer, PODIUM};

/// A post that is to be sent.
pub struct NewPost {
    pub post: DailyPost,
    pub first_tried: Timestamp,
    pub content: DayInServer,
}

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

    /// Claims the server's post for today. None if the server no longer wants the post, or already has it. The post
    /// stays due until [`App::note_post`] hears how it went.
    pub async fn begin_post(&self, guild: GuildId) -> Result<Option<NewPost>, Failure> {
        let server = self.store.server_settings(guild).await?;
        let Some(channel) = server.channel.filter(|_| server.hour <= self.clock.hour()) else {
            return Ok(None);
        };
        let post = DailyPost { guild, day: self.clock.today(), channel };
        let Some(first_tried) = self.store.claim_post(post, self.clock.now()).await? else {
            return Ok(None);
        };
        Ok(Some(NewPost { post, first_tried, content: self.post_content(post).await? }))
    }

    /// For a post that is up, or that trying again today would not put up. Gives the reminders that are to follow it.
    pub async fn note_post(
        &self,
        post: DailyPost,
        sent: Result<MessageId, PostProblem>,
    ) -> Result<Vec<Reminders>, StoreError> {
        let state = match sent {
            Ok(message) => PostState::Posted(message),
            Err(PostProblem::CannotView) => PostState::GivenUp(self.why_unseen_in(post.guild)),
            Err(problem) => PostState::GivenUp(problem),
        };
        self.store.settle_post(post, state).await?;
        if sent.is_err() {
            return Ok(Vec::new());
        }
        self.store.count_post(post.guild, post.day).await?;
        self.claim_reminders(post).await
    }

    /// For an edit that was made, or that trying again would not make.
    pub async fn note_edit(
        &self,
        posted: PostedDaily,
        edited: Result<(), PostProblem>,
    ) -> Result<(), StoreError> {
        if edited == Err(PostProblem::Deleted) {
            self.store.settle_post(posted.post, PostState::GivenUp(PostProblem::Deleted)).await?;
        }
        self.store.mark_drawn(posted).await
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
    pub async fn todays_post(&self, guild: GuildId) -> Result<Option<PostedDaily>, StoreError> {
        self.store.posted_daily(guild, self.clock.today()).await
    }

    /// This process's posts whose results have changed.
    pub async fn outdated_posts(&self) -> Result<Vec<PostedDaily>, StoreError> {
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

    /// Reads everything that a daily's post shows.
    pub async fn post_content(
        &self,
        DailyPost { guild, day, .. }: DailyPost,
    ) -> Result<DayInServer, Failure> {
        let server = self.store.server_settings(guild).await?;
        let leaders = |days, top| self.store.leaders(guild, Contest::Daily, days, top, None);
        let yesterday = day.earlier_by(1);
        let last_week = match day.days_since_monday() {
            0 => leaders(Period::LastWeek.days(day), PODIUM).await?.standings,
            _ => Vec::new(),
        };
        Ok(DayInServer {
            language: self.defaults.language_in(&server).unwrap_or(server.post_language),
            day,
            grade: self.daily_garden(day).await?.grade().unwrap_or_default(),
            today: leaders(day..=day, TOP).await?,
            had_a_garden_yesterday: self.store.daily_garden(yesterday).await?.is_some(),
            podium: leaders(yesterday..=yesterday, PODIUM).await?.standings,
            last_week: last_week
                .into_iter()
                .filter(|standing| standing.merit.has_points())
                .collect(),
            champion: self.store.champion(guild, day).await?,
            streak: self.store.server_streak(guild, day).await?,
        })
    }
}
