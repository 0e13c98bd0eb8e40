//! The limit on a search, so that no imported puzzle can keep the counter busy for long.

use std::time::Duration;

/// How much a search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Unlike a limit on time, a limit on guesses gives the same verdict on every machine.
    pub guesses: u64,
    pub(super) time_limit: Option<Duration>,
}

impl Budget {
    /// The hardest Killers use this up in about two seconds.
    pub const DEFAULT: Self = Self::from_guesses(250_000);

    pub const fn from_guesses(guesses: u64) -> Self {
        Self {
            guesses,
            time_limit: None,
        }
    }

    /// Also stops the search once this much time has gone by.
    pub const fn with_time_limit(self, limit: Duration) -> Self {
        Self {
            time_limit: Some(limit),
            ..self
        }
    }
}
