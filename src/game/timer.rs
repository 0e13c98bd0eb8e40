use std::time::Duration;

use jiff::Timestamp;

/// A bot cannot see a player leave, so this is the most that a gap between two actions counts for.
const LONGEST_GAP: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    /// The time up to `last_action`.
    pub counted: Duration,
    /// Unset until the first move.
    pub last_action: Option<Timestamp>,
    pub paused: bool,
}

impl Timer {
    pub fn elapsed(&self, now: Timestamp) -> Duration {
        let running_since = self.last_action.filter(|_| !self.paused);
        // A clock that was set back counts for nothing.
        let gap =
            running_since.and_then(|since| Duration::try_from(now.duration_since(since)).ok());
        self.counted + gap.unwrap_or_default().min(LONGEST_GAP)
    }

    pub(super) fn is_started(&self) -> bool {
        self.last_action.is_some()
    }

    pub(super) fn tick(&mut self, now: Timestamp, is_move: bool) {
        if is_move || self.is_started() {
            (self.counted, self.last_action) = (self.elapsed(now), Some(now));
        }
    }

    pub(super) fn stop(&mut self) {
        self.paused = true;
    }
}
