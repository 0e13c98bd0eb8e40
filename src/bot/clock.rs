use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::{SignedDuration, Timestamp};

/// The host's clock, to the millisecond. The demo and the tests can shift it; clones shift together.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    shift_ms: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let shifted = Timestamp::now()
            .as_millisecond()
            .saturating_add(self.shift_ms.load(Ordering::Relaxed));
        Timestamp::from_millisecond(shifted).unwrap_or_else(|_| Timestamp::now())
    }

    pub fn shift(&self, by: SignedDuration) {
        self.shift_ms
            .fetch_add(by.as_millis() as i64, Ordering::Relaxed);
    }
}
