//! Noticing that something which should be busy has gone quiet.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// When a part of the server last showed that it is alive.
#[derive(Default)]
pub struct Pulse {
    last_beat: Mutex<Option<Instant>>,
}

impl Pulse {
    /// After this much silence, a part counts as unhealthy.
    ///
    /// The slowest pulse is the gateway's, whose heartbeats come every 41 to 45 seconds.
    pub const UNHEALTHY_AFTER: Duration = Duration::from_secs(50);

    /// After this much, it counts as dead. That leaves time to exit within two minutes.
    pub const DEAD_AFTER: Duration = Duration::from_secs(110);

    /// A pulse whose silence starts to count after `delay`. The default one waits for its first
    /// beat.
    pub fn expected_in(delay: Duration) -> Self {
        Self {
            last_beat: Mutex::new(Some(Instant::now() + delay)),
        }
    }

    pub fn beat(&self) {
        *self.last_beat.lock() = Some(Instant::now());
    }

    pub fn silence(&self) -> Duration {
        let last_beat = *self.last_beat.lock();
        last_beat.map_or(Duration::ZERO, |at| at.elapsed())
    }

    pub fn is_healthy(&self) -> bool {
        self.silence() < Self::UNHEALTHY_AFTER
    }

    /// Logs each time that `part` stalls or recovers, and returns once it counts as dead.
    pub async fn watch(&self, part: &str) -> anyhow::Error {
        let mut was_healthy = true;

        while self.silence() < Self::DEAD_AFTER {
            let is_healthy = self.is_healthy();
            match (was_healthy, is_healthy) {
                (true, false) => tracing::warn!("{part} has stalled"),
                (false, true) => tracing::info!("{part} is working again"),
                _ => {}
            }

            was_healthy = is_healthy;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }

        anyhow::anyhow!(
            "{part} has shown no sign of life for {} s",
            self.silence().as_secs()
        )
    }
}
