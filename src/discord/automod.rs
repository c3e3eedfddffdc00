//! A server's AutoMod may block a message for a player's name, which is the only text that the bot does not choose.

use super::http::HttpError;
use crate::view::Names;

/// Sends a message, and if AutoMod blocks it, sends it again without names. `names` then stays hidden.
pub async fn send<T, F>(names: &mut Names, send: impl Fn(Names) -> F) -> Result<T, HttpError>
where
    F: Future<Output = Result<T, HttpError>>,
{
    match send(*names).await {
        Err(error) if error.is_censored() && *names == Names::Shown => {
            *names = Names::Hidden;
            send(Names::Hidden).await
        }
        sent => sent,
    }
}
