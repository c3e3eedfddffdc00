//! The bot's own application: who it is, and the link that invites it.

use backon::Retryable;
pub use serenity::all::ApplicationId;
use serenity::all::{BotGateway, Permissions};

use super::fatal::Fatal;
use super::http::{Http, HttpError};
use crate::retry;

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// Gives the invite link if Discord takes the token. It spends no identify.
pub async fn check_token(http: &Http) -> Result<String, Fatal> {
    Ok(invite_link(http.get_application_id().await?))
}

/// The application's id, however long Discord takes to be reached.
pub async fn application_id(http: &Http) -> Result<ApplicationId, Fatal> {
    until_answered(|| http.get_application_id()).await
}

/// The gateway's address, shards and identifies left, however long Discord takes to be reached.
pub async fn bot_gateway(http: &Http) -> Result<BotGateway, Fatal> {
    until_answered(|| http.get_bot_gateway()).await
}

async fn until_answered<T, F>(request: impl FnMut() -> F) -> Result<T, Fatal>
where
    F: Future<Output = Result<T, HttpError>>,
{
    let asking = request.retry(retry::BACKOFF).when(|error| !error.is_bad_token());
    Ok(asking.notify(retry::warn("reach Discord")).adjust(HttpError::stretch).await?)
}
