//! The bot's own application: who it is, and the link that invites it.

use serde::de::DeserializeOwned;

use super::Fatal;
use super::backoff::Backoff;
use super::http::bodies::Identified;
use super::http::{Http, HttpError, Lane};

/// View Channel, Send Messages, and Send Messages in Threads.
const PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 38;

const APPLICATION: &str = "/oauth2/applications/@me";

pub fn invite_link(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={PERMISSIONS}"
    )
}

/// The application's id, at one asking.
pub async fn check(http: &Http) -> Result<u64, HttpError> {
    Ok(http.get::<Identified>(Lane::Bot, APPLICATION).await?.id())
}

/// The application's id, however long Discord takes to be reached.
pub async fn application(http: &Http) -> Result<u64, Fatal> {
    Ok(ask::<Identified>(http, APPLICATION).await?.id())
}

/// Keeps asking until Discord answers, or turns the token down.
pub async fn ask<T: DeserializeOwned>(http: &Http, path: &str) -> Result<T, Fatal> {
    let mut backoff = Backoff::default();
    loop {
        match http.get(Lane::Bot, path).await {
            Ok(answer) => return Ok(answer),
            Err(error) if error.is_bad_token() => return Err(Fatal::BadToken),
            Err(error) => backoff.after_request("reach Discord", &error).await,
        }
    }
}
