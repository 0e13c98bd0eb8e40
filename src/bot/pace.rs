//! Spacing out the calls that the bot makes by itself.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Interval, MissedTickBehavior};

/// Discord allows 50 calls a second. Answers to interactions do not count.
const CALLS_A_SECOND: u32 = 35;

pub struct Pace(Mutex<Interval>);

impl Default for Pace {
    fn default() -> Self {
        let mut ticks = tokio::time::interval(Duration::from_secs(1) / CALLS_A_SECOND);

        // A quiet spell must not save up calls for a burst.
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);

        Self(Mutex::new(ticks))
    }
}

impl Pace {
    /// Waits until one more call may be made. Callers are let through in the order that they came.
    pub async fn wait(&self) {
        self.0.lock().await.tick().await;
    }
}
