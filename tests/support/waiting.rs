//! Waiting for the bot, which works in a process of its own.

use std::time::{Duration, Instant};

/// The limit is only there so that a failure ends. No test depends on the bot's speed.
const LONGEST_WAIT: Duration = Duration::from_secs(150);

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Waits until something has happened. `event` names it, in case it never does.
pub async fn until(event: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + LONGEST_WAIT;

    while !has_happened() {
        assert!(Instant::now() < deadline, "still waiting until {event}");
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}
