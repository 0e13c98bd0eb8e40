//! The one place where a server reads the date and time.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::{SignedDuration, Timestamp};

/// The host's clock, to the millisecond. The demo and the tests can shift it; clones shift
/// together.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    shift_ms: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let real = Timestamp::now();
        let shift_ms = self.shift_ms.load(Ordering::Relaxed);

        Timestamp::from_millisecond(real.as_millisecond().saturating_add(shift_ms)).unwrap_or(real)
    }

    /// Moves the clock, and returns how far it then is from the host's.
    pub fn shift(&self, by: SignedDuration) -> SignedDuration {
        let by_ms = by.as_millis() as i64;
        let before_ms = self.shift_ms.fetch_add(by_ms, Ordering::Relaxed);

        SignedDuration::from_millis(before_ms + by_ms)
    }
}
