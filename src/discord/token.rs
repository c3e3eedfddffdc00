//! The bot's token.

use std::str::FromStr;

use reqwest::header::HeaderValue;

/// The bot's token. It has no `Debug` or `Display`, so it cannot be logged by accident.
#[derive(Clone)]
pub struct BotToken(HeaderValue);

impl BotToken {
    pub fn header(&self) -> HeaderValue {
        self.0.clone()
    }

    /// `Bot …`, as serenity takes it.
    pub fn with_prefix(&self) -> String {
        String::from_utf8_lossy(self.0.as_bytes()).into_owned()
    }
}

/// Reads a token as people paste it: with spaces, quotes or a `Bot ` prefix.
impl FromStr for BotToken {
    type Err = &'static str;

    fn from_str(pasted: &str) -> Result<Self, Self::Err> {
        let wrapping = |c: char| c.is_whitespace() || "\"'`“”‘’«»\u{feff}\u{200b}".contains(c);
        let mut words = pasted.split(wrapping).filter(|word| !word.is_empty()).peekable();
        words.next_if(|word| word.eq_ignore_ascii_case("bot"));
        let token: String = words.collect();
        let complaint = "that is not a bot token. Copy it from your application's Bot page in the Developer Portal";
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(complaint);
        }
        let mut header = HeaderValue::from_str(&format!("Bot {token}")).or(Err(complaint))?;
        header.set_sensitive(true);
        Ok(Self(header))
    }
}
