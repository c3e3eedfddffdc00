//! The bot's own application: who it is, the link that invites it, and whether it may connect.

use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use serenity::all::{
    ApplicationId, BotGateway, GatewayIntents, Permissions, Shard, ShardId, ShardInfo,
};
use tokio::time::{sleep, timeout};

use super::Gateway;
use super::fatal::Fatal;
use super::http::{Application, Http, HttpError};
use crate::retry;
use crate::shards::Shards;

/// Past 1,000 identifies in a day, Discord resets the token. So the bot never spends its last few.
pub(super) const RESERVED_IDENTIFIES: u64 = 20;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// A turn's usual length. With a clock that is further off, Discord shows every timer as expired or far too long.
const MOST_CLOCK_ERROR: Duration = Duration::from_secs(30);

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// Gives the invite link if Discord takes the token, and would send this bot its commands.
pub async fn check_application(http: &Http) -> Result<String, Fatal> {
    let application = http.get_application().await?;
    let faults = faults_shown_by(&application);
    if faults.is_empty() {
        Ok(invite_link(application.id))
    } else {
        Err(Fatal::Misconfigured(faults))
    }
}

/// What Discord's answer shows to be wrong, each with its cure.
fn faults_shown_by(application: &Application) -> Vec<String> {
    let endpoint = "the application has an Interactions Endpoint URL, so Discord sends the commands there and none \
                    reaches this bot. Clear it on the General Information page of the Developer Portal";
    let code_grant = "Requires OAuth2 Code Grant is on, so the invite link will fail. Turn it off on the Bot page of \
                      the Developer Portal";
    let clock = format!(
        "this machine's clock is {} seconds off Discord's, so every timer will show the wrong time. Turn on its \
         time synchronisation",
        application.clock_error.as_secs()
    );
    let faults = [
        application.has_an_endpoint().then(|| endpoint.into()),
        application.bot_require_code_grant.then(|| code_grant.into()),
        (application.clock_error > MOST_CLOCK_ERROR).then_some(clock),
    ];
    faults.into_iter().flatten().collect()
}

/// Opens a connection and drops it unidentified, which spends nothing.
pub async fn check_gateway(http: &Http) -> Result<(), Fatal> {
    let url = Arc::new(http.get_bot_gateway().await?.url.into());
    let only = ShardInfo { id: ShardId(0), total: 1 };
    match timeout(CONNECT_TIMEOUT, Shard::new(url, "", only, GatewayIntents::empty(), None)).await {
        Ok(connected) => Ok(connected.map(drop)?),
        Err(_) => Err(Fatal::NoGateway("it did not answer in time".into())),
    }
}

/// Asks Discord for the bot's application, and retries for as long as Discord cannot be reached.
pub async fn application(http: &Http) -> Result<Application, Fatal> {
    let application = until_answered(|| http.get_application()).await?;
    for fault in faults_shown_by(&application) {
        tracing::warn!("{fault}");
    }
    Ok(application)
}

/// The gateway's address and this process's shards, once there are identifies enough to start them.
pub async fn gateway(http: &Http, configured: Option<Shards>) -> Result<Gateway, Fatal> {
    loop {
        let BotGateway { url, shards: advised, session_start_limit: limit, .. } =
            until_answered(|| http.get_bot_gateway()).await?;
        let shards = configured.unwrap_or(Shards::all(advised));
        if shards.total() < advised {
            tracing::warn!(
                "Discord advises {advised} shards, and GARDEN_PARTY_SHARDS has {}. One with over 2,500 servers cannot connect",
                shards.total()
            );
        }
        if limit.remaining >= RESERVED_IDENTIFIES + u64::from(shards.count()) {
            return Ok(Gateway { url, shards, identifies_left: limit.remaining });
        }
        let wait = Duration::from_millis(limit.reset_after).max(Duration::from_secs(1));
        tracing::warn!(
            "only {} of Discord's daily identifies are left, and running out resets the token. Waiting {} s",
            limit.remaining,
            wait.as_secs()
        );
        sleep(wait).await;
    }
}

async fn until_answered<T, F>(request: impl FnMut() -> F) -> Result<T, Fatal>
where
    F: Future<Output = Result<T, HttpError>>,
{
    let asking = request.retry(retry::BACKOFF).when(|error| !error.is_bad_token());
    Ok(asking.notify(retry::warn("reach Discord")).adjust(HttpError::stretch).await?)
}
