//! Calls to Discord: what went wrong, in words that hold no token, and trying again.

use std::fmt;
use std::time::Duration;

use serenity::all::{self as discord, HttpError};

use crate::view::{ChannelId, MessageId};

/// The codes with which Discord says why it refused a call.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;
    pub const TAKES_NO_DIRECT_MESSAGES: isize = 50007;
    pub const NOT_A_TEXT_CHANNEL: isize = 50008;
    pub const MISSING_PERMISSION: isize = 50013;
    pub const HAS_THREAD_ALREADY: isize = 160004;
    pub const THREAD_LOCKED: isize = 160005;
}

const TOO_MANY_REQUESTS: u16 = 429;

/// A failed call. serenity's own errors print the URL, and with it an interaction's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestError {
    /// `code` is Discord's own, and is not positive if it gave none.
    Refused { status: u16, code: isize },
    /// No answer came that could be read, so the call may or may not have taken effect.
    NoAnswer,
    /// serenity would not send it.
    Malformed,
}

impl RestError {
    pub fn code(self) -> Option<isize> {
        match self {
            Self::Refused { code, .. } => Some(code),
            _ => None,
        }
    }

    /// Whether the channel is gone, or closed to the bot.
    ///
    /// The status alone cannot tell, since Discord's proxy also answers 403 when it blocks a host.
    pub fn is_channel_lost(self) -> bool {
        use code::*;

        matches!(
            self.code(),
            Some(UNKNOWN_CHANNEL | MISSING_ACCESS | MISSING_PERMISSION | THREAD_LOCKED)
        )
    }

    /// Whether the message has been deleted, alone or with its channel.
    pub fn is_message_gone(self) -> bool {
        matches!(
            self.code(),
            Some(code::UNKNOWN_MESSAGE | code::UNKNOWN_CHANNEL)
        )
    }

    pub fn is_already_answered(self) -> bool {
        self.code() == Some(code::ALREADY_ANSWERED)
    }

    /// Whether the same call to a channel would fail in the same way however late it was made.
    pub fn is_lasting(self) -> bool {
        let is_invalid = matches!(self, Self::Malformed | Self::Refused { status: 400, .. });

        is_invalid || self.is_channel_lost() || self.is_message_gone()
    }

    fn is_throttled(self) -> bool {
        matches!(
            self,
            Self::Refused {
                status: TOO_MANY_REQUESTS,
                ..
            }
        )
    }

    /// How long to wait before trying again at once, if that is worth doing.
    fn retry_after(self) -> Option<Duration> {
        match self {
            _ if self.is_throttled() => Some(Duration::from_secs(1)),
            Self::Refused { status: 500.., .. } | Self::NoAnswer => {
                Some(Duration::from_millis(200))
            }
            _ => None,
        }
    }
}

impl From<serenity::Error> for RestError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => Self::Refused {
                status: response.status_code.as_u16(),
                code: response.error.code,
            },
            serenity::Error::Model(_) => Self::Malformed,
            _ => Self::NoAnswer,
        }
    }
}

impl fmt::Display for RestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused { status, code: ..=0 } => {
                write!(f, "Discord answered with status {status}")
            }
            Self::Refused { status, code } => {
                write!(f, "Discord answered with status {status}, code {code}")
            }
            Self::NoAnswer => f.write_str("no answer came from Discord"),
            Self::Malformed => f.write_str("the message broke one of Discord's limits"),
        }
    }
}

impl std::error::Error for RestError {}

/// Makes a call up to three times, with waits that fit in the three seconds that an interaction
/// has.
pub async fn with_retries<T, Call>(call: impl FnMut() -> Call) -> Result<T, RestError>
where
    Call: Future<Output = serenity::Result<T>>,
{
    retry_while(|_| true, call).await
}

/// For a call that must not take effect twice. Only a 429 says for certain that it did not.
pub async fn with_retries_if_throttled<T, Call>(call: impl FnMut() -> Call) -> Result<T, RestError>
where
    Call: Future<Output = serenity::Result<T>>,
{
    retry_while(RestError::is_throttled, call).await
}

async fn retry_while<T, Call>(
    may_repeat: fn(RestError) -> bool,
    mut call: impl FnMut() -> Call,
) -> Result<T, RestError>
where
    Call: Future<Output = serenity::Result<T>>,
{
    const RETRIES: usize = 2;

    for _ in 0..RETRIES {
        let error = match call().await {
            Ok(value) => return Ok(value),
            Err(error) => RestError::from(error),
        };
        let wait = error
            .retry_after()
            .filter(|_| may_repeat(error))
            .ok_or(error)?;

        // Discord bans a host that earns too many of these, so each one is the host's business.
        if error.is_throttled() {
            tracing::warn!("a request will be tried again: {error}");
        }
        tokio::time::sleep(wait).await;
    }

    Ok(call().await?)
}

/// Makes a call once. serenity's rate limiter would otherwise sleep through a 429 of any length.
pub async fn once_with_timeout<T>(
    call: impl Future<Output = serenity::Result<T>>,
) -> Result<T, RestError> {
    let outcome = tokio::time::timeout(Duration::from_secs(9), call).await;

    Ok(outcome.map_err(|_| RestError::NoAnswer)??)
}

/// A stored id as serenity's type, which panics on zero.
pub fn channel_id(channel: ChannelId) -> discord::ChannelId {
    discord::ChannelId::new(channel.0.max(1))
}

/// A stored id as serenity's type, which panics on zero.
pub fn message_id(message: MessageId) -> discord::MessageId {
    discord::MessageId::new(message.0.max(1))
}
