//! Calls to Discord: what went wrong, in words that hold no token, and trying again.

use std::fmt;
use std::time::Duration;

use serenity::all::HttpError;

/// serenity's own errors print the URL, and with it an interaction's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestError {
    Refused {
        status: u16,
        code: isize,
    },
    /// No answer came that could be read, so the call may or may not have taken effect.
    NoAnswer,
    /// serenity would not send it.
    Malformed,
}

impl RestError {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;

    pub fn code(self) -> Option<isize> {
        if let Self::Refused { code, .. } = self {
            Some(code)
        } else {
            None
        }
    }

    /// The channel or message is gone, or closed to the bot.
    pub fn is_barred(self) -> bool {
        matches!(
            self,
            Self::Refused {
                status: 403 | 404,
                ..
            }
        )
    }

    /// How long to wait before trying again, if that is worth doing.
    pub fn retry_after(self) -> Option<Duration> {
        match self {
            Self::Refused { status: 429, .. } => Some(Duration::from_secs(1)),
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

/// Makes a call up to three times, with waits that fit in the three seconds that an interaction has.
pub async fn persist<T, Call>(call: impl FnMut() -> Call) -> Result<T, RestError>
where
    Call: Future<Output = serenity::Result<T>>,
{
    persist_while(|_| true, call).await
}

/// For a call that must not take effect twice. Only a 429 says for certain that it did not.
pub async fn persist_if_throttled<T, Call>(call: impl FnMut() -> Call) -> Result<T, RestError>
where
    Call: Future<Output = serenity::Result<T>>,
{
    persist_while(
        |error| matches!(error, RestError::Refused { status: 429, .. }),
        call,
    )
    .await
}

async fn persist_while<T, Call>(
    may_repeat: fn(&RestError) -> bool,
    mut call: impl FnMut() -> Call,
) -> Result<T, RestError>
where
    Call: Future<Output = serenity::Result<T>>,
{
    for _ in 0..2 {
        match call().await.map_err(RestError::from) {
            Err(error) if may_repeat(&error) => {
                tokio::time::sleep(error.retry_after().ok_or(error)?).await
            }
            outcome => return outcome,
        }
    }
    Ok(call().await?)
}

/// Makes a call once. serenity's rate limiter would sleep through a 429 of any length.
pub async fn briefly<T>(call: impl Future<Output = serenity::Result<T>>) -> Result<T, RestError> {
    Ok(tokio::time::timeout(Duration::from_secs(9), call)
        .await
        .map_err(|_| RestError::NoAnswer)??)
}
